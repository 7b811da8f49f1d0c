"""Errors that an app can pass on to its players."""

import pickle

import pytest

from blackjack import (
    AmountError,
    IllegalActionError,
    OutOfTurnError,
    ReplayError,
    Round,
    SideBetError,
    Table,
)

CARDS = "2s 3s 4s 5s 2h 3h 4h 5h 6h"


@pytest.fixture
def table():
    return Table(seats=3, bankroll=[100, 10, 100], max_bet=50, cards=CARDS, side_bets=["21+3"])


def refusal(kind, call):
    """Return the error that the call raises, as another process would receive it."""
    with pytest.raises(kind) as caught:
        call()
    return pickle.loads(pickle.dumps(caught.value))


@pytest.mark.parametrize(
    "call",
    [
        lambda table: Table("6D", seats=3, bankroll=[100, 5, 100]).deal(10),
        lambda table: Table(seats=3, bankroll=[1, -1, 1]),
        lambda table: Table(seats=3, min_bet=5).deal([5, 4, 5]),
        lambda table: Round.deal("6D", CARDS, [1, 0]),
        lambda table: table.deal([1, "ten", 1]),
        lambda table: table.deal([None, 51, 1]),
        lambda table: table.deal(10, side_bets={"21+3": 5}),
        lambda table: table.deal(1, side_bets={"21+3": [1, -1, 1]}),
        lambda table: table.deal(1, side_bets=[None, {"21+3": "x"}, None]),
        lambda table: table.check_bet("x", 1),
        lambda table: table.check_bet(11, 1),
        lambda table: table.deposit(0, 1),
        lambda table: table.withdraw(11, 1),
        lambda table: table.withdraw(-1, 1),
    ],
)
def test_an_error_about_one_seats_money_says_which_seat(table, call):
    error = refusal(AmountError, lambda: call(table))
    assert error.seat == 1
    assert str(error).startswith("for Seat 2, ")


@pytest.mark.parametrize(
    "call",
    [
        lambda table: table.deal("ten"),
        lambda table: table.deal(1, side_bets={"21+3": -1}),
        lambda table: table.deal([1, 1]),
        lambda table: table.deal([None] * 3),
        lambda table: Table(seats=3, bankroll=-1),
        lambda table: Table(min_bet=0),
    ],
)
def test_any_other_error_about_money_has_no_seat(table, call):
    error = refusal(AmountError, lambda: call(table))
    assert error.seat is None
    assert "Seat" not in str(error)


@pytest.mark.parametrize("bet", [11, "ten", [11]])
def test_the_only_seat_is_given_but_needs_no_name(bet):
    error = refusal(AmountError, lambda: Table(bankroll=10).deal(bet))
    assert error.seat == 0
    assert str(error).startswith("a bet ")


def test_a_move_out_of_turn_gives_the_seat_that_asked(table):
    table.deal(1)
    error = refusal(OutOfTurnError, lambda: table.play("hit", seat=1))
    assert (error.seat, str(error)) == (1, "it is the turn of Seat 1, not of Seat 2")
    assert refusal(OutOfTurnError, lambda: table.play("hit", seat=1, step=0)).seat is None
    for missing in (-1, 3):
        with pytest.raises(OutOfTurnError, match=f"no seat with the index {missing}") as caught:
            table.play("hit", seat=missing)
        assert caught.value.seat is None


def test_every_message_counts_seats_from_1(table):
    with pytest.raises(SideBetError, match="Seat 1 has a side bet and no main bet"):
        table.deal([None, 1, 1], side_bets={"21+3": 1})
    with pytest.raises(SideBetError, match="Seat 1 bets on perfect pairs twice"):
        Round.deal("6D", CARDS, side_bets={"perfect pairs": 1, "Perfect Pairs": 1})
    dealt = Round.deal("6D", "Ts 9d Kh 8c")
    assert "Seat 1 to play" in repr(dealt)
    record = dealt.play("stand").view().to_dict()
    del record["events"][5]
    with pytest.raises(ReplayError, match="an action by Seat 1"):
        Round.replay(record)


@pytest.mark.parametrize(
    ("sides", "kind"),
    [
        ({"21+3": 5}, AmountError),
        ({"21+3": 0}, AmountError),
        ({"perfect pairs": 1}, SideBetError),
        (5, TypeError),
    ],
)
def test_check_bet_refuses_the_side_bets_that_a_deal_would(table, sides, kind):
    checked = refusal(kind, lambda: table.check_bet(10, 1, side_bets=sides))
    dealt = refusal(kind, lambda: table.deal(10, side_bets=[None, sides, None]))
    assert (str(checked), vars(checked)) == (str(dealt), vars(dealt))


def test_check_bet_returns_the_main_bet_and_stakes_nothing(table):
    before = table.to_json()
    assert table.check_bet(6, 1, side_bets={"21+3": 4}) == 6
    assert table.check_bet(10, 1, side_bets={"21+3": None}) == 10
    assert table.to_json() == before


def test_an_action_may_be_written_in_any_case(table):
    dealt = Round.deal("6D", CARDS)
    assert dealt.play("HIT") == dealt.play("Hit") == dealt.play("hit")
    table.deal(1)
    assert table.play("Stand").events[-1].action == "stand"
    with pytest.raises(IllegalActionError, match="unknown action 'Twist'"):
        table.play("Twist")
