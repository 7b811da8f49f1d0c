import json
import math
import re

import pytest

from blackjack.analysis import index_plays
from blackjack.simulation import Counting, Deviation, simulate
from tests.blackjack.cli.runner import assert_refused, run, spawn


@pytest.mark.parametrize("rounds", ["1e5", "100_000", "100,000"])
def test_json_is_the_librarys_result(rounds):
    flags = [
        "--rounds",
        rounds,
        "--seed",
        1,
        "--count",
        "zen",
        "--ramp",
        "-1000:0,-8:1,1:2",
        "--seats",
        2,
    ]
    fields = json.loads(run("simulate", "--json", *flags).stdout)
    result = simulate(
        "6D", 100_000, seed=1, counting=Counting("zen", ramp={-1000: 0, -8: 1, 1: 2}), seats=2
    )
    for name in ("rounds", "seed", "mean", "std", "stderr", "edge", "n0", "score", "score_stderr"):
        assert fields[name] == getattr(result, name)
    assert {float(net): share for net, share in fields["outcomes"].items()} == result.outcomes
    assert fields["by_count"]["1"]["edge"] == result.by_count[1].edge


@pytest.mark.slow
def test_results_come_with_their_error_and_a_plot(tmp_path):
    result = run("simulate", "--rounds", "1e6", "--seed", "\x1b", "--plot", tmp_path / "a.svg")
    assert "+/- 0.11" in result.stdout
    assert "\x1b" not in result.stdout
    assert "True count before the deal" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "mention"),
    [
        *[
            (["--rounds", n], "rounds")
            for n in ("0", "-5", "1.5", "1,5", "nan", "inf", "1e99", "many")
        ],
        *[(["--ramp", ramp], "ramp") for ramp in ("", "1", "1:x", "1:-2", "1:nan", "1:2,+1:3")],
        *[(["--ramp", ramp], "a number of units") for ramp in ("1:2,2:2x4", "1.5:2", "1:2:3")],
        (["--ramp", "1:2,2"], "a list like 1:2,2:4, not '1:2,2'"),
        (["--ramp", "1:2,1:3"], "gives '1' twice"),
        (["--ramp", "1:2,01:3"], "each count once"),
        (["--risk", "5"], "risk"),
        (["--bankroll", "-1"], "bankroll"),
        (["--trip", "100"], "give --bankroll too"),
        *[(["--bankroll", "50", "--trip", n], "--trip") for n in ("0", "-5", "1.5", "1e16", "nan")],
        *[(["--count", "ko", "--start", n], "start") for n in ("low", "nan", "-1e99")],
        (["--count", "red-7"], "'red-7'"),
        (["--count", "ko", "--deviations", "i18"], "Hi-Lo"),
        (["--plot", "plot.txt"], ".png"),
        (["--spread", "0"], "--spread"),
        (["--sit-out"], "--spread"),
        (["--spread", "8", "--ramp", "1:2"], "keep one"),
    ],
)
def test_bad_input_is_one_line_and_status_2(flags, mention):
    assert_refused(run("simulate", *flags), mention)


@pytest.mark.slow
def test_a_bankroll_is_sized_only_for_a_plan_that_clearly_wins():
    def output(*flags):
        return run("simulate", "--rules", "2D", "--seed", 1, "--bankroll", 500, *flags).stdout

    assert "no bankroll is enough" in output("--rounds", "5e6")
    assert "simulate more rounds" in output("--rounds", "1e3", "--ramp", "-1000:1,2:8")
    plan = ("--rounds", "5e6", "--ramp", "-1000:1,2:8", "--risk", 0.01)
    fields = json.loads(output(*plan, "--json"))
    needed = -math.log(0.01) * fields["std"] ** 2 / (2 * fields["mean"])
    assert fields["bankroll_for"] == pytest.approx(needed)
    assert f"1% risk of ruin: {needed:,.0f} units" in output(*plan)
    assert f"with 500 units: {fields['risk_of_ruin']:.2%}" in output(*plan)


def test_a_flat_bettor_is_told_the_score_the_shares_and_the_risk_of_a_trip():
    flags = ["simulate", "--rounds", "1e6", "--seed", 1, "--bankroll", 50]
    result = simulate("6D", 1e6, seed=1)
    output = run(*flags).stdout
    assert f"SCORE: {result.score:.1f} +/- {result.score_stderr:.1f}\n" in output
    assert "add --trip N" in output
    shares = re.search(r"won (.*)%, pushed (.*)%, lost (.*)%", output).groups()
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.02)
    assert list(map(float, shares)) == pytest.approx([43, 9, 48], abs=1)

    risk = result.risk_of_ruin(50, rounds=1000)
    output = run(*flags, "--trip", "1,000").stdout
    assert f"Risk of ruin with 50 units in 1,000 rounds: {risk:.2%}" in output
    assert "no bankroll is enough" not in output
    fields = json.loads(run(*flags, "--trip", "1e3", "--json").stdout)
    assert (fields["risk_of_ruin"], fields["trip"]) == (risk, 1000)


def test_a_ramp_that_never_bets_has_no_shares():
    assert "sat out every round" in run("simulate", "--rounds", "1e5", "--ramp", "-1000:0").stdout


def test_a_ramp_in_money_must_say_its_floor():
    flags = ["simulate", "--rounds", "1e3", "--json", "--ramp"]
    assert_refused(run(*flags, "1:50,2:125"), "-1000:1")
    assert run(*flags, "-1000:25,1:50,2:125").stderr == ""


@pytest.mark.parametrize("start", [["--start", "-12"], ["--start=-12"], ["--start", "-1.2e1"]])
@pytest.mark.slow
def test_start_is_the_count_after_a_shuffle(start):
    fields = json.loads(
        run("simulate", "6D", "0%", *start, "--count", "ko", "--rounds", 99, "--json").stdout
    )
    assert list(fields["by_count"]) == ["-12"]


@pytest.mark.slow
def test_start_moves_every_index_of_a_running_count_alike():
    def indices(*flags):
        plays = json.loads(run("indices", "6D", "--count", "ko", "--json", *flags).stdout)["plays"]
        return [play["index"] for play in plays[:10]]

    assert indices("--start", "-12") == [index + 8 for index in indices()]  # KO starts at -20.


@pytest.mark.slow
def test_without_the_compiler_simulate_says_why_in_one_line():
    result = spawn("simulate", "--rounds", "10", NUMBA_DISABLE_JIT="1")
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"unset NUMBA_DISABLE_JIT" in result.stderr


def test_one_round_is_too_few_to_judge():
    output = run("simulate", "--rounds", 1, "--count", "ko").stdout
    assert "too few rounds to judge" in output
    assert "+/-" not in output
    assert json.loads(run("simulate", "--rounds", 1, "--json").stdout)["stderr"] is None


@pytest.mark.slow
def test_the_best_ramp_is_printed_as_it_can_be_given():
    flags = ["simulate", "--rules", "2D", "--seed", 1, "--rounds", "4e6", "--deviations", "derived"]
    _, found, *rest = run(*flags, "--spread", 8, "--sit-out").stdout.splitlines()
    assert found.startswith("Best ramp: -1000:0,")
    assert run(*flags, "--ramp", found.split()[-1]).stdout.splitlines()[1:] == rest
    assert "no ramp" in run("simulate", "--rules", "6:5", "--rounds", "1e6", "--spread", 2).stdout


@pytest.mark.slow
def test_indices_are_those_of_the_library():
    plays = index_plays("6D H17 LS", "hi-lo")
    fields = json.loads(run("indices", "--rules", "6D H17 LS", "--json").stdout)
    assert tuple(Deviation(**play) for play in fields["plays"]) == plays
    assert f"1. {plays[0]}, otherwise decline\n" in run("indices", "--rules", "6D H17 LS").stdout


def test_indices_of_an_unknown_system_are_refused():
    assert_refused(run("indices", "--count", "red-7"), "'red-7'")


def test_a_ramp_fitted_to_a_short_run_sizes_no_bankroll():
    output = run("simulate", "--rounds", "1e4", "--seed", 1, "--spread", 8, "--sit-out").stdout
    assert "luck" in output
    assert "Bankroll" not in output


@pytest.mark.parametrize(
    ("flags", "has_bankroll", "has_risk"),
    [
        ("--rounds 1e6 --ramp 1:2,2:8", False, False),
        ("--rounds 1e6 --ramp 1:2,2:8 --trip 100", False, True),
        ("--rounds 10 --trip 100", False, False),
        ("--rounds 5e6 --ramp=-1000:0,3:10", True, True),
    ],
)
def test_json_gives_a_bankroll_and_a_risk_just_where_the_text_does(flags, has_bankroll, has_risk):
    words = f"simulate 6D H17 --seed 1 --bankroll 100 {flags}".split()
    text, fields = run(*words).stdout, json.loads(run(*words, "--json").stdout)
    assert ("Bankroll for" in text, fields["bankroll_for"] is not None) == (has_bankroll,) * 2
    assert ("Risk of ruin with" in text, fields["risk_of_ruin"] is not None) == (has_risk,) * 2


STAKES = "simulate 6D H17 LS 80% --rounds 2e7 --seed 1 --min-bet 25 --max-bet 500"


def test_the_stakes_are_the_librarys():
    flags = f"{STAKES} --bankroll 20000 --risk 0.1 --sit-out --chip 5 --per-hour 60".split()
    stakes = simulate("6D H17 LS 80%", 2e7, seed=1, counting=Counting()).stakes(
        bankroll=20_000, min_bet=25, max_bet=500, risk=0.1, sit_out=True, chip=5, rounds_per_hour=60
    )
    assert run(*flags).stdout.endswith(f"{stakes}\n")
    assert json.loads(run(*flags, "--json").stdout)["stakes"] == json.loads(
        json.dumps(stakes.to_dict())
    )


def test_the_limits_may_span_exactly_1000_chips():
    flags = "simulate --rounds 10 --min-bet 0.7 --max-bet 10.7 --chip 0.01 --bankroll 100"
    done = run(*flags.split())
    assert ("Rounds: 10" in done.stdout, "chips" in done.stderr) == (True, False)


def test_a_run_is_still_printed_if_its_stakes_are_refused():
    flags = f"{STAKES} --bankroll 1000".split()
    assert_refused(done := run(*flags), "the smallest that would do")
    assert "House edge" in done.stdout
    assert json.loads(run(*flags, "--json").stdout)["stakes"] is None


@pytest.mark.parametrize(
    ("flags", "mention"),
    [
        ("--min-bet 25 --bankroll 100", "--max-bet"),
        ("--min-bet 25 --max-bet 50", "--bankroll"),
        ("--min-bet 25 --max-bet 10 --bankroll 100", "hold no bet"),
        ("--min-bet 5 --max-bet 5010 --bankroll 100", "over 1,000 chips"),
        ("--min-bet 25 --max-bet 500 --chip 0.25 --bankroll 100", "over 1,000 chips"),
        ("--min-bet 5 --max-bet 50 --bankroll 100 --per-hour 1e7", "--per-hour"),
        ("--min-bet nan --max-bet 10 --bankroll 100", "--min-bet"),
        *[(f"{flag} 5", "--min-bet") for flag in ("--max-bet", "--chip", "--per-hour")],
        *[
            (f"--min-bet 5 --max-bet 50 --bankroll 100 {flag}", flag.split()[0])
            for flag in ("--spread 4", "--ramp 1:2", "--trip 10")
        ],
    ],
)
def test_flags_for_the_stakes_are_checked_before_the_run(flags, mention):
    assert_refused(run("simulate", "--rounds", "1e15", *flags.split()), mention)
