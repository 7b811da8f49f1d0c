import json
import math

import pytest

from blackjack.analysis import index_plays
from blackjack.simulation import Counting, Deviation, simulate
from tests.blackjack.cli.runner import assert_refused, run


@pytest.mark.parametrize("rounds", ["1e5", "100_000", "100,000"])
def test_json_is_the_librarys_result(rounds):
    flags = ["--rounds", rounds, "--seed", 1, "--count", "zen", "--ramp", "-9:0,1:2", "--seats", 2]
    fields = json.loads(run("simulate", "--json", *flags).stdout)
    result = simulate("6D", 100_000, seed=1, counting=Counting("zen", ramp={-9: 0, 1: 2}), seats=2)
    for name in ("rounds", "seed", "mean", "std", "stderr", "edge", "n0", "score"):
        assert fields[name] == getattr(result, name)
    assert fields["by_count"]["1"]["edge"] == result.by_count[1].edge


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
        (["--risk", "5"], "risk"),
        (["--bankroll", "-1"], "bankroll"),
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
    assert "simulate more rounds" in output("--rounds", "1e3", "--ramp", "2:8")
    plan = ("--rounds", "5e6", "--ramp", "2:8", "--risk", 0.01)
    fields = json.loads(output(*plan, "--json"))
    needed = -math.log(0.01) * fields["std"] ** 2 / (2 * fields["mean"])
    assert fields["bankroll_for"] == pytest.approx(needed)
    assert f"1% risk of ruin: {needed:,.0f} units" in output(*plan)
    assert f"with 500 units: {fields['risk_of_ruin']:.2%}" in output(*plan)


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
    assert f"1. {plays[0]}\n" in run("indices", "--rules", "6D H17 LS").stdout


def test_indices_of_an_unknown_system_are_refused():
    assert_refused(run("indices", "--count", "red-7"), "'red-7'")


def test_a_ramp_fitted_to_a_short_run_sizes_no_bankroll():
    output = run("simulate", "--rounds", "1e4", "--seed", 1, "--spread", 8, "--sit-out").stdout
    assert "luck" in output
    assert "Bankroll" not in output
