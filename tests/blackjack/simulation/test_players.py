"""With no strategy, the simulator plays for the edge that `house_edge` gives."""

import random

import pytest

from blackjack import Rules, SimulationError
from blackjack.analysis import basic_strategy, house_edge, shoe_counts
from blackjack.analysis.odds import upcard_share
from blackjack.card_values import VALUES
from blackjack.simulation import Counting, simulate, trips
from blackjack.simulation.players import Player, for_workers
from tests.strategies import rules_from, slow_after

LEEWAY = 0.0005  # A chart goes by totals, so it does slightly worse than best play.


def random_rules(seed, **fixed):
    charlie = [5, 6, 5, 7, None, None][seed % 6]
    return rules_from(random.Random(seed).choice, charlie=charlie, **fixed)


@pytest.mark.parametrize("seed", slow_after(1, [0, 1, 2, 3, 6, 7, 8, 9]))
def test_the_default_under_a_charlie_has_exactly_the_edge_of_best_play(seed):
    rules = random_rules(seed)
    played, _ = for_workers(rules, None, None, on_a_bankroll=False)
    edge = -sum(upcard_share(rules, shoe_counts(rules), upcard, played) for upcard in VALUES)
    assert edge == pytest.approx(house_edge(rules), abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [Rules.parse("CHARLIE5=2:1, 0%"), *(random_rules(n, decks=6, penetration=0) for n in range(6))],
    ids=str,
)
def test_simulate_and_trips_agree_with_the_house_edge(rules):
    exact = house_edge(rules)
    result = simulate(rules, 2e7, seed=1)
    assert result.edge == pytest.approx(exact, abs=LEEWAY + 4 * result.stderr)
    visits = trips(rules, 1000, bankroll=100_000, rounds=1000, seed=1)
    assert -visits.mean / 1000 == pytest.approx(exact, abs=LEEWAY + 4 * visits.stderr / 1000)


@pytest.mark.slow
def test_a_seat_that_cannot_double_or_split_still_plays_for_the_charlie():
    visits = trips("CHARLIE5=2:1, 0%", 200_000, bankroll=1, rounds=1, seed=1)
    exact = house_edge(Rules(charlie=5, charlie_pays=2, double="none", max_hands=1))
    assert -visits.mean == pytest.approx(exact, abs=4 * visits.stderr)


@pytest.mark.slow
def test_best_play_fits_at_a_full_table():
    assert simulate("1D CHARLIE7=2:1 RSA HSA DAN ES", 1000, seats=7, seed=1).rounds == 1000


def test_index_plays_under_a_charlie_need_a_chart():
    counting = Counting(deviations="i18")
    with pytest.raises(SimulationError, match=r"Charlie.*basic_strategy\(rules\)"):
        simulate("CHARLIE5", 1, counting=counting)
    with pytest.raises(SimulationError, match="Charlie"):
        trips("CHARLIE5", 1, bankroll=10, rounds=1, counting=counting)
    chart = basic_strategy("CHARLIE5")
    assert simulate("CHARLIE5", 1, strategy=chart, counting=counting).rounds == 1


def test_the_default_strategy_is_named():
    assert str(Player.of(Rules(), None, None)) == "basic strategy"
    assert str(Player.of(Rules(charlie=5), None, None)).startswith("best play")
