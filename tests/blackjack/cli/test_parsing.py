import json
import shlex

import pytest

from blackjack import Rules
from blackjack.analysis import expected_values
from blackjack.cli.parsing import parse
from tests.blackjack.cli.runner import assert_refused, run


def meaning(line):
    return vars(parse(shlex.split(line)))


# What each command takes for a flag that is left out. A released flag must keep its default.
DEFAULTS = {
    "play": dict.fromkeys(["seed", "cards", "bankroll", "seats", "save"])
    | {"coach": False, "plain": False},
    "odds": {"json": False, "seen": ""},
    "edge": {"json": False, "strategy": None, "codes": None},
    "chart": {"json": False, "output": None},
    "indices": {"json": False, "count": "hi-lo", "start": None},
    "simulate": dict.fromkeys(["seed", "strategy", "codes", "count", "ramp", "deviations"])
    | dict.fromkeys(["spread", "bankroll", "workers", "plot", "start", "trip"])
    | {"json": False, "rounds": "1e8", "sit_out": False, "risk": 0.05, "seats": 1},
}
RELEASED = [
    ("", "play", {}),
    ("--seed -5 --seats 3 --plain", "play", {"seed": "-5", "seats": 3, "plain": True}),
    ("--seed edge --save help", "play", {"seed": "edge", "save": "help"}),
    ("--seed 6D --coach", "play", {"seed": "6D", "coach": True}),
    ("--seed=--coach --bankroll 2.5", "play", {"seed": "--coach", "bankroll": "2.5"}),
    ("play --cards 6d --rules 6d", "play", {"cards": "6d", "rules": "6d"}),
    ("play --rules ''", "play", {"rules": ""}),
    ("odds 16 10", "odds", {"hand": "16", "upcard": "10"}),
    ("odds 10 6", "odds", {"hand": "10", "upcard": "6"}),
    ("odds 22 6d", "odds", {"hand": "22", "upcard": "6d"}),
    ("odds 'T 6' T", "odds", {"hand": "T 6", "upcard": "T"}),
    ("odds 'soft 18' --json 9", "odds", {"hand": "soft 18", "upcard": "9", "json": True}),
    ("odds --json -16 10", "odds", {"hand": "-16", "upcard": "10", "json": True}),
    ("odds --seen 5 T,6 T", "odds", {"hand": "T,6", "upcard": "T", "seen": "5"}),
    ("odds 8s --seen 2d 6d", "odds", {"hand": "8s", "upcard": "6d", "seen": "2d"}),
    ("odds -- 16 10", "odds", {"hand": "16", "upcard": "10"}),
    ("odds 16 --json -- 10", "odds", {"hand": "16", "upcard": "10", "json": True}),
    ("edge --rules 1D --rules=2D", "edge", {"rules": "2D"}),
    ("edge --strategy a 6D --strategy b", "edge", {"strategy": ["a", "6D", "b"]}),
    ("edge --strategy a --codes B=Ds", "edge", {"strategy": ["a"], "codes": "B=Ds"}),
    ("chart --output 6D.csv --json", "chart", {"output": "6D.csv", "json": True}),
    ("indices --count zen", "indices", {"count": "zen"}),
    ("simulate --ramp -1:0,2:4 --seed -3", "simulate", {"ramp": "-1:0,2:4", "seed": "-3"}),
    ("simulate --ramp 3:2 --rounds 1e3", "simulate", {"ramp": "3:2", "rounds": "1e3"}),
    ("simulate --spread 8 --sit-out", "simulate", {"spread": 8, "sit_out": True}),
    ("simulate --risk .1 --bankroll 40", "simulate", {"risk": 0.1, "bankroll": 40}),
]


@pytest.mark.parametrize(("line", "command", "given"), RELEASED)
def test_a_released_command_line_keeps_its_meaning(line, command, given):
    released = {"command": command, "rules": None, **DEFAULTS[command], **given}
    found = meaning(line)
    assert {name: found[name] for name in released} == released


@pytest.mark.parametrize(
    ("line", "rules"), [("rules 2D -- H17", "2D H17"), ("rules ''", "6D"), ("rules -- 1D", "1D")]
)
def test_a_released_way_to_describe_rules_keeps_its_meaning(line, rules):
    assert run(*shlex.split(line)).stdout.endswith(f"In short: {Rules.parse(rules)}\n")


@pytest.mark.parametrize(
    "start", ["", "play", "rules", "odds 16 10", "odds T 6 vs T", "edge", "chart", "indices"]
)
@pytest.mark.parametrize("rules", ["2D H17", "8 decks, no DAS", "vegas strip rules"])
def test_rules_as_bare_words_mean_the_same_as_the_flag(start, rules):
    assert meaning(f"{start} {rules}") == meaning(f"{start} --rules '{rules}'")


def test_rules_may_stand_on_both_sides_of_flags():
    assert meaning("simulate 2D --ramp 1:2 H17 --seed 1 6:5 --json") == meaning(
        "simulate --rules '2D H17 6:5' --ramp 1:2 --seed 1 --json"
    )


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
        ("odds 16 vs 10 6", "unknown rule '6'"),
        ("edge 2D --rules H17", "both as --rules 'H17' and as the bare words '2D'"),
        ("--rules '' 2D", "both"),
        ("6D H71", "did you mean 'H17'?"),
        ("--cards As 9d", "'9d' may be a part of --cards"),
        ("odds 16 10 --seen=5h 6d", "'6d' may be a part of --seen"),
        ("simulate --ramp -1:0 2:4", "'2:4' may be a part of --ramp"),
        ("edge --strategy a.csv 6D", "write it before --strategy"),
        ("egde --json", "did you mean edge?"),
        ("sim", "did you mean simulate?"),
        ("index", "did you mean indices?"),
        ("CHART", "did you mean chart?"),
        ("version", "did you mean --version?"),
        ("help ods", "did you mean odds?"),
        ("help odds edge", "one command at a time"),
        ("poker", "the commands are play, drill, rules, odds,"),
        ("''", "unknown command ''"),
        ("--rules 6D edge", "start with blackjack edge"),
        ("--json chart", "start with blackjack chart"),
        ("edge --rule=6D", "did you mean --rules?"),
        ("edge -json", "did you mean --json?"),
        ("--bank 100", "did you mean --bankroll?"),
        ("--se 1", "did you mean --seed or --seats?"),
        ("--verison", "did you mean --version?"),
        ("--plain --version", "--version must come first"),
        ("odds 16 10 --seed 1", "--seed is a flag of play, drill and simulate, but not of odds"),
    ],
)
def test_a_mistake_is_refused_with_what_to_write(line, mention):
    assert_refused(run(*shlex.split(line)), mention)


@pytest.mark.parametrize("line", ["--no-coach", "edge --decks 6", "simulate -d 6", "-v"])
def test_no_flag_is_offered_that_means_something_else(line):
    result = run(*line.split())
    assert_refused(result, "unknown flag")
    assert "did you mean" not in result.stderr


@pytest.mark.parametrize("command", ["", "rules", "help", *DEFAULTS])
def test_help_before_a_command_is_that_commands_help(command, capsys):
    outputs = []
    for line in (f"help {command}", f"{command} --help"):
        with pytest.raises(SystemExit, match="0"):
            meaning(line)
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert f"blackjack {command}" in outputs[0].splitlines()[0]


@pytest.mark.parametrize("command", ["indices", "simulate"])
def test_a_negative_start_is_not_taken_for_a_flag(command):
    assert meaning(f"{command} --start -12 6D")["start"] == -12


def test_an_error_about_a_flag_has_no_colour_codes(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert_refused(run("edge", "--nonsense"), "(see blackjack edge --help)")
