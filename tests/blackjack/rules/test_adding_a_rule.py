"""A rule is declared once and written once, in ``rules/``, and every engine follows it.

The test adds a rule to a copy of the source as "Adding a rule" in the manual says, and runs the
checks in ``added_rule_checks.py`` on that copy. It is slow because the kernels compile again.
``test_engines_follow_the_rules.py`` has quick checks of the same kind.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack

HERE = Path(__file__).parent

FIELD = """
    dealer_stops_at_4: bool = switch(
        "dealer_stops_at_4",
        "STOP4",
        meaning="the dealer stands on four cards",
        says="The dealer stands on any four cards",
    )
"""
DRAWING = """
    if rules.dealer_stops_at_4 and size == 4:
        return False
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
    insert(rules / "fields.py", FIELD, before="\n\n#: The declaration of each field")
    insert(rules / "dealer.py", DRAWING, before="    return DEALER_DRAWS[")

    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
    }
    command = [sys.executable, "-m", "pytest", "-q", str(HERE / "added_rule_checks.py")]
    run = subprocess.run(command, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
