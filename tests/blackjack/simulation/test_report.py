import attrs
import pytest

from blackjack import SimulationError, plots
from blackjack.simulation import Counting, simulate
from tests.strategies import PUBLISHED_CHART


@pytest.fixture(scope="module")
def flat():
    return simulate("6D", 10_000, seed=1)


@pytest.mark.parametrize(
    ("errors", "fitted", "verdict"),
    [
        (-2.1, False, "does not win in the long run"),
        (-1.9, False, "cannot be told from 0"),
        (1.9, False, "cannot be told from 0"),
        (2.1, False, "Bankroll for a 5% risk"),
        (5.9, True, "may owe this net to luck"),
        (6.1, True, "Bankroll for a 5% risk"),
    ],
)
def test_the_verdict_goes_by_standard_errors(flat, errors, fitted, verdict):
    result = (
        simulate("6D", 10_000, seed=1, counting=Counting()).with_ramp({1: 2}) if fitted else flat
    )
    assert verdict in attrs.evolve(result, mean=errors * result.stderr).describe()


def test_a_report_says_which_strategy_was_played(flat):
    assert "Strategy: basic strategy" in flat.describe()
    assert "Strategy: your chart" in simulate("6D", 10, strategy=PUBLISHED_CHART).describe()


def test_the_bankroll_and_the_risk_follow_the_formula_for_ruin(flat):
    result = attrs.evolve(flat, mean=0.01, std=1.0, stderr=0.001)
    report = result.describe(risk=0.1, bankroll=100)
    assert "10% risk of ruin: 115 units" in report  # ln(10) / 0.02
    assert "with 100 units: 13.53%" in report  # exp(-2)


def test_only_a_run_with_a_count_has_a_table_of_counts(flat):
    assert "true count" in simulate("6D", 10_000, seed=1, counting=Counting("hi-lo")).describe()
    assert "count" not in flat.describe()


@pytest.mark.parametrize("options", [{"risk": 5}, {"bankroll": -1}, {"rounds": 100}])
def test_a_bad_argument_is_refused_even_if_the_report_would_not_use_it(flat, options):
    with pytest.raises(SimulationError, match=next(iter(options))):
        flat.describe(**options)


@pytest.mark.parametrize(
    ("plan", "count", "said"),
    [
        (Counting("hi-lo", deviations="i18"), "hi-lo", "with index plays, counting hi-lo"),
        (Counting("Zen"), "zen", "with no index plays, counting zen"),
        (Counting({"5": 1, "A": -1}), "your own tags", "no index plays, counting your own tags"),
    ],
)
def test_a_report_its_dict_and_its_plots_name_the_count_and_the_index_plays(plan, count, said):
    result = simulate("6D", 10_000, seed=1, counting=plan).with_ramp({1: 2})
    assert said in result.describe()
    assert said in plots.by_count(result).axes[0].get_title()
    assert said in plots.bankroll(result).axes[0].get_title()
    fields = result.to_dict()
    assert (fields["count"], fields["index_plays"]) == (count, bool(plan.deviations))


def test_a_report_gives_the_share_of_rounds_bet_if_some_were_sat_out(flat):
    result = simulate("6D", 10_000, seed=1, counting=Counting(ramp={-1000: 0, 1: 4}))
    share = sum(at.frequency for count, at in result.by_count.items() if count >= 1)
    assert f"Rounds bet: {share:.2%}" in result.describe()
    assert f"average bet: {4 * share:.2f}, counting the rounds sat out as 0" in result.describe()
    assert "sat out" not in flat.describe()
