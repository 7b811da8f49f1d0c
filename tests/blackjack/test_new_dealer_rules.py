"""A rule about the dealer is written once, in ``rules/``, and every engine follows it.

The tests add rules to a copy of the source as "Adding a rule" in the manual says, and run the
checks in ``new_dealer_rules.py`` on that copy. They are slow because the kernels compile again.
``test_one_room.py`` has quick checks of the same kind.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack

HERE = Path(__file__).parent

FIELDS = """
    push_22: bool = _choice("push_22", False)
    dealer_to_18: bool = _choice("dealer_to_18", False)
    dealer_stops_at_4: bool = _choice("dealer_stops_at_4", False)
"""
TOKENS = """
    "PUSH22": ("push_22", True),
    "TO18": ("dealer_to_18", True),
    "STOP4": ("dealer_stops_at_4", True),
"""
DRAWING = """
    if rules.dealer_stops_at_4 and size == 4:
        return False
    if rules.dealer_to_18:
        return best(score) < 18
"""
PAYING = """
    elif rules.push_22 and dealer.total == 22 and best(holding.score) <= 21 and not natural:
        outcome = Outcome.PUSH
"""


def insert(path, lines, before):
    source = path.read_text()
    assert source.count(before) == 1
    path.write_text(source.replace(before, lines.lstrip("\n") + before))


@pytest.mark.slow
def test_play_analysis_and_simulation_follow_rules_added_in_rules_alone(tmp_path):
    package = tmp_path / "blackjack"
    shutil.copytree(Path(blackjack.__file__).parent, package, ignore=lambda *_: ["__pycache__"])
    rules = package / "rules"
    insert(rules / "rules.py", FIELDS, before="\n    def __attrs_post_init__")
    insert(rules / "tokens.py", TOKENS, before='    "S17":')
    insert(rules / "dealer.py", DRAWING, before="    return DEALER_DRAWS[")
    insert(rules / "payouts.py", PAYING, before="    else:\n        outcome = compare(")

    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
    }
    command = [sys.executable, "-m", "pytest", "-q", str(HERE / "new_dealer_rules.py")]
    run = subprocess.run(command, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
