import subprocess
import sys

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Chart, HandError, Round, Rules, ShoeError
from blackjack.analysis import (
    action_values,
    basic_strategy,
    costly_cells,
    dealer_odds,
    effects_of_removal,
    expected_values,
    house_edge,
)
from blackjack.analysis.solver import NO_EFFECT
from tests import strategies
from tests.strategies import PUBLISHED_CHART, RULE_CHOICES

shoes = st.tuples(*[st.integers(0, 12)] * 9, st.integers(16, 50))
few = settings(max_examples=settings().max_examples // 4)


@given(strategies.rules(), shoes, st.integers(1, 10))
def test_the_dealers_odds_sum_to_one(rules, shoe, upcard):
    shoe = [count + (value == upcard) for value, count in enumerate(shoe, start=1)]
    odds = dealer_odds(upcard, rules, shoe=shoe)
    assert sum(odds.values()) == pytest.approx(1, abs=1e-12)
    assert min(odds.values()) >= 0


@pytest.mark.slow
@few
@given(strategies.rules(max_hands=1), shoes)
def test_allowing_a_double_or_a_surrender_never_hurts(rules, shoe):
    edge = house_edge(rules, shoe=shoe)
    for barred in ({"double": "none"}, {"surrender": "none"}):
        assert edge <= house_edge(attrs.evolve(rules, **barred), shoe=shoe) + 1e-11


@pytest.mark.slow
@few
@given(strategies.rules(max_hands=1), shoes, strategies.charts)
def test_no_chart_beats_best_play(rules, shoe, chart):
    edge = house_edge(rules, shoe=shoe)
    for strategy in (chart, basic_strategy(rules, shoe=shoe)):
        assert edge <= house_edge(rules, strategy=strategy, shoe=shoe) + 1e-11


@pytest.mark.slow
def test_a_chart_with_another_fallback_can_beat_basic_strategy():
    basic = basic_strategy("6D LS")
    standing = Chart(basic.rows | {"hard 16": "S S S S S H H Rh Rs Rh"})
    assert house_edge("6D LS", strategy=standing) < house_edge("6D LS", strategy=basic)


@pytest.mark.parametrize("field", strategies.RULE_CHOICES)
@pytest.mark.slow
def test_each_field_of_rules_moves_the_edge_or_is_listed_as_having_no_effect(field):
    other = next(value for value in RULE_CHOICES[field] if value != getattr(Rules(), field))
    # Original bets only is a form of the game with no hole card, and odds need a Charlie.
    charlie = 5 if field == "charlie_pays" else None
    usual = Rules(hole_card=field != "original_bets_only", charlie=charlie)
    moved = abs(house_edge(attrs.evolve(usual, **{field: other})) - house_edge(usual)) > 1e-12
    assert moved == (field not in NO_EFFECT)


@pytest.mark.slow
@few
@given(strategies.rules(original_bets_only=True), shoes)
def test_original_bets_only_has_the_edge_of_a_peek(rules, shoe):
    peek = attrs.evolve(rules, original_bets_only=False, hole_card=True)
    assert house_edge(rules, shoe=shoe) == pytest.approx(house_edge(peek, shoe=shoe), abs=1e-13)


@pytest.mark.parametrize(
    ("names", "cards"),
    [
        (["soft 18", "Soft18"], "A 7"),
        (["8s", "pair of 8s", "eights", "pair 8"], "8 8"),
        (["aces", "As", "pair of aces"], "A A"),
        (["19", 19, np.int64(19), "hard 19", [10, 9], np.array([10, 9])], "T 9"),
        (["22"], "2 2"),
    ],
)
def test_a_hand_may_be_named(names, cards):
    for name in names:
        assert expected_values(name, 9, "1D") == pytest.approx(expected_values(cards, 9, "1D"))


def test_a_total_weighs_its_hands_by_their_chance_of_being_played():
    # With the ace out, T,6 comes 16 x 4 ways and escapes a natural 34 times in 49.
    weights = {"T 6": 64 * 34, "9 7": 16 * 33}
    hit = sum(weight * expected_values(h, "A", "1D")["hit"] for h, weight in weights.items())
    assert expected_values("16", "A", "1D")["hit"] == pytest.approx(hit / sum(weights.values()))


@pytest.mark.parametrize("name", ["hard 20", "soft 12", "soft 5", "hard 21", 30, "xs"])
def test_a_name_that_stands_for_no_hand_is_an_error(name):
    with pytest.raises(HandError):
        expected_values(name, 9, "6D")


@pytest.mark.slow
def test_small_cards_leaving_help_the_player_and_high_cards_hurt():
    effects = effects_of_removal("1D")
    assert list(effects) == list("A23456789T")
    assert max(effects, key=effects.get) == "5"
    assert all(effects[card] > 0 for card in "234567")
    assert all(effects[card] < 0 for card in "9TA")


def test_a_natural_is_worth_its_payout_unless_it_can_still_be_matched():
    assert expected_values("A K", "T", "1D 6:5") == pytest.approx({"stand": 1.2})
    assert expected_values("A K", "T", "1D ENHC") == pytest.approx({"stand": 1.5 * 46 / 49})


def test_early_surrender_gives_up_far_more_hands_against_an_ace():
    rows = basic_strategy("6D ES").rows
    given_up = [total for total in range(4, 21) if rows[f"hard {total}"][-1][0] == "R"]
    assert {5, 6, 7, 12, 13, 14, 15, 16, 17} <= set(given_up) <= {4, 5, 6, 7, *range(12, 18)}


def test_a_costly_cell_costs_what_mending_it_gains():
    rules = "6D H17 LS"
    timid = Chart(PUBLISHED_CHART.rows | {"hard 11": "Dh Dh Dh Dh H Dh Dh Dh Dh Dh"})
    [cell] = costly_cells(rules, timid)
    gain = house_edge(rules, strategy=timid) - house_edge(rules, strategy=PUBLISHED_CHART)
    assert attrs.astuple(cell) == ("hard 11", "6", "H", "Dh", pytest.approx(gain))


def test_advice_on_the_questions():
    view = Round.deal("1D ES", "Ts As 6h 9c").view()
    played = expected_values("T 6", "A", "1D")["hit"]
    assert action_values(view) == pytest.approx(
        {"surrender": -0.5, "decline": -15 / 49 + 34 / 49 * played}
    )
    view = Round.deal("1D", "Ts As 6h 9c").view()
    assert action_values(view) == pytest.approx({"insure": 15 / 49 - 34 / 49 / 2, "decline": 0})


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: house_edge("6D", shoe=[4] * 9), ShoeError),
        (lambda: house_edge("6D", shoe=[-1] + [24] * 9), ShoeError),
        (lambda: house_edge("6D", shoe=[0] * 10), ShoeError),
        (lambda: house_edge("6D", shoe=[4.5] * 10), TypeError),
        (lambda: house_edge("6D", strategy="basic"), TypeError),
        pytest.param(
            lambda: basic_strategy("6D", shoe=[2] * 10), ShoeError, marks=pytest.mark.slow
        ),
        (lambda: dealer_odds("2", "6D", shoe=[0, 5] + [0] * 8), ShoeError),
        (lambda: expected_values("2 2 2 2", "2", "1D"), ShoeError),
        (lambda: expected_values("9 9", "A", "6D", shoe=[1] + [0] * 7 + [2, 30]), ShoeError),
        (lambda: expected_values("T T 2", "5", "6D"), HandError),
        (lambda: expected_values("T 2", "5 5", "6D"), HandError),
    ],
)
def test_a_question_with_no_answer_is_an_error(call, error):
    with pytest.raises(error):
        call()


def test_a_shoe_may_be_a_numpy_array_and_huge():
    shoe = np.array([4] * 9 + [16]) * 10**7
    assert dealer_odds("T", "6D", shoe=shoe)["blackjack"] == pytest.approx(1 / 13)


@pytest.mark.slow
def test_kernels_load_where_no_cache_can_be_written():
    program = """
from numba.core import caching
def read_only(self): raise PermissionError
caching._CacheLocator.ensure_cache_path = read_only
from blackjack.analysis import dealer_odds
assert dealer_odds("T", "1D")["blackjack"] > 0.07
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_two_cards_that_are_offered_early_surrender_are_valued_before_the_peek():
    after = expected_values("T 6", "A", "1D")
    before = {action: -15 / 49 + 34 / 49 * value for action, value in after.items()}
    assert expected_values("T 6", "A", "1D ES") == pytest.approx(before | {"surrender": -0.5})
    assert expected_values("T 6", "A", "1D ES10") == pytest.approx(after)
    assert expected_values("T 4 2", "A", "1D ES") == expected_values("T 4 2", "A", "1D")
    for hand, play in [(16, "surrender"), (5, "surrender"), (11, "hit"), ("8s", "surrender")]:
        values = expected_values(hand, "A", "6D ES")
        assert max(values, key=values.get) == play
