import json
import re
import shlex
from pathlib import Path

import pytest

from blackjack.analysis import expected_values
from blackjack.cli.entry import parse
from tests.blackjack.cli.runner import assert_refused, run

ROOT = Path(__file__).parents[3]
COMMANDS = ["play", "drill", "rules", "odds", "edge", "chart", "indices", "simulate"]
# The manual shows these as mistakes, or with a word that stands for the user's own.
# "blackjack pays 2:1" is a rule, and not a command.
NOT_TO_RUN = re.compile("10 6 6d|HAND|FILE|TEXT|--cards As 9d|^pays ")


def lines_in_the_manual():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.rst"))]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    quoted = re.findall(r"`blackjack ([^`]+)`", text)
    in_blocks = re.findall(
        r"^(?: {3}\$ blackjack| {0,3}blackjack(?=.*#| \w+ .*--)) ([^#\n]*)", text, re.M
    )
    lines = {" ".join(line.split()) for line in quoted + in_blocks}
    return sorted(line for line in lines if not NOT_TO_RUN.search(line))


def test_the_search_finds_each_way_in_which_the_manual_shows_a_command_line():
    found = lines_in_the_manual()
    assert {"odds 8s vs A", "indices --output card.png", 'edge --rules "6D H17" --json'} <= set(
        found
    )
    assert any("--bankroll 100 --cards" in line for line in found)
    assert any(line.endswith("--max-bet 500 --bankroll 30000") for line in found)


@pytest.mark.slow
@pytest.mark.parametrize("line", lines_in_the_manual())
def test_every_command_line_in_the_manual_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = shlex.split(line)
    try:
        result = run(*words)
    except SystemExit as exit_after_help:
        status = exit_after_help.code
    else:
        status = result.returncode
        assert result.stdout, result.stderr
    assert status == 0


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("--seed -5 --seats 3 --plain", {"seed": "-5", "seats": 3, "plain": True}),
        ("--seed edge --save help", {"seed": "edge", "save": "help"}),
        ("--seed=--coach --bankroll 2.5", {"seed": "--coach", "bankroll": "2.5"}),
        ("play --cards 6d --rules 6d", {"cards": "6d", "rules": "6d"}),
        ("8 decks, H17 --coach", {"words": ["8", "decks,", "H17"], "coach": True}),
        ("edge --strategy a 6D --strategy b", {"strategy": ["a", "6D", "b"]}),
        ("simulate 2D --ramp -1000:25,2:50 --seed -3", {"ramp": "-1000:25,2:50", "seed": "-3"}),
        ("indices --start -12", {"start": -12}),
    ],
)
def test_flags_take_their_values(line, given):
    found = vars(parse(shlex.split(line)))
    assert {name: found[name] for name in given} == given


@pytest.mark.parametrize("start", ["", "play", "rules", "odds 16 10", "odds T 6 vs T", "edge"])
@pytest.mark.parametrize("rules", ["2D H17", "8 decks, no DAS", "vegas strip rules"])
def test_rules_as_bare_words_mean_the_same_as_the_flag(start, rules):
    seed = " --seed 1" if start in ("", "play") else ""
    bare, flag = (
        run(*shlex.split(f"{start} {way}{seed}")) for way in (rules, f"--rules '{rules}'")
    )
    assert (bare.returncode, bare.stdout) == (0, flag.stdout)


@pytest.mark.parametrize(
    ("words", "hand", "upcard", "rules"),
    [
        ("16 vs 10", "hard 16", "T", "6D"),
        ("10 VS 6", "hard 10", "6", "6D"),
        ("10 6 vs 6d", "T,6", "6", "6D"),
        ("soft 18 v A 1D H17", "soft 18", "A", "1D H17"),
        ("T 4 2 against T", "T,4,2", "T", "6D"),
        ("T,6 T 2D", "T,6", "T", "2D"),
        ("16 vs 10 early surrender vs 10", "hard 16", "T", "ES10"),
    ],
)
def test_odds_are_for_the_hand_before_vs(words, hand, upcard, rules):
    values = json.loads(run("odds", *words.split(), "--json").stdout)
    assert values == expected_values(hand, upcard, rules)


@pytest.mark.parametrize(
    ("line", "mention"),
    [
        ("odds", "for example: blackjack odds 16 vs 10"),
        ("odds 16 vs", "for example"),
        ("odds vs 10", "for example"),
        ("odds T 6 T", "write vs before that card"),
        ("odds soft 18 9", "write vs before that card"),
        ("odds 10 6 6d", "write vs before that card"),
        ("odds 16 vs 10 6", "'6'"),
        ("edge 2D --rules H17", "both as --rules 'H17' and as the bare words '2D'"),
        ("6D H71", "'H17'"),
        ("--cards As 9d", "'9d' comes after a flag"),
        ("odds 16 10 --seen=5h 6d", "'6d' comes after a flag"),
        ("simulate --ramp -1:0 2:4", "'2:4' comes after a flag"),
        ("edge --json 6D", "before the flags"),
        ("--rules 6D edge", "'edge' comes after a flag"),
        ("egde --json", "invalid choice: 'egde'"),
        ("help ods", "invalid choice: 'ods'"),
        ("''", "invalid choice: ''"),
        ("--bank 100", "unrecognized arguments: --bank 100"),
        ("odds 16 10 --seed 1", "unrecognized arguments: --seed 1 (see blackjack odds --help)"),
    ],
)
def test_a_mistake_is_refused_in_one_line(line, mention):
    assert_refused(run(*shlex.split(line)), mention)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_before_a_command_is_that_commands_help(command, capsys):
    outputs = []
    for line in (f"help {command}", f"{command} --help"):
        with pytest.raises(SystemExit, match="0"):
            parse(line.split())
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert f"blackjack {command}" in outputs[0].splitlines()[0]


def test_an_error_about_a_flag_has_no_colour_codes(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert_refused(run("edge", "--nonsense"), "(see blackjack edge --help)")
