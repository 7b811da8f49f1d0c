"""What a seat can bet, and what an action costs."""

from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from blackjack import AmountError, BlackjackError, IllegalActionError, Table

LIMITS = st.none() | st.integers(1, 30)


def allows(table, bet):
    try:
        table.check_bet(bet)
    except AmountError:
        return False
    return True


@given(st.integers(1, 7), st.integers(0, 6), LIMITS, LIMITS)
def test_the_range_is_of_the_bets_that_the_table_takes(chip, chips, min_bet, max_bet):
    try:
        table = Table(bankroll=chip * chips, chip=chip, min_bet=min_bet, max_bet=max_bet)
    except BlackjackError:
        assume(False)
    bets = [bet for bet in range(1, 50) if allows(table, bet)]
    assert table.bet_range() == ((bets[0], bets[-1]) if bets else None)


def test_a_table_with_no_limits_has_no_most():
    assert Table().bet_range() == (Decimal("0.00000001"), None)
    assert Table(min_bet=5, max_bet=50).bet_range() == (5, 50)


def test_each_seat_has_its_own_range():
    table = Table(seats=2, bankroll=[100, "2.50"], min_bet=1)
    assert [table.bet_range(seat) for seat in (0, 1)] == [(1, 100), (1, Decimal("2.5"))]
    with pytest.raises(BlackjackError, match="seat"):
        table.bet_range(2)


@pytest.mark.parametrize(
    ("cards", "action", "chip", "cost"),
    [
        ("8s 6d 8h Tc 2c 2d", "split", None, 5),
        ("8s 6d 8h Tc 2c", "hit", None, 0),
        ("Ts Ad 6h 9c", "insure", None, 2.5),
        ("Ts Ad 6h 9c", "insure", 1, 2),
        ("Ts Ad 6h 9c", "decline", 1, 0),
    ],
)
def test_an_action_costs_what_it_takes_from_the_balance(cards, action, chip, cost):
    table = Table("6D", bankroll=100, chip=chip, cards=cards)
    assert table.deal(5).cost(action) == cost
    table.play(action)
    assert table.balances == (95 - cost,)


def test_the_cost_is_for_the_hand_in_turn():
    table = Table("6D", seats=2, cards="5s 5c 6d 6h 6s Tc 9d")
    assert table.deal([5, 20]).cost("double") == 5
    assert table.play("double").cost("double") == 20
    with pytest.raises(IllegalActionError, match="split"):
        table.view().cost("split")
