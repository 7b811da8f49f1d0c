"""A call that does not say whose money or hand it means moves none."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import AmountError, OutOfTurnError, Table, TableError
from tests.strategies import DATA


def test_a_deposit_that_would_limit_nothing_is_refused():
    table = Table(seats=2)
    with pytest.raises(TableError, match="bankroll=0"):
        table.deposit(20, seat=1)
    assert (table.balances, table.view().step) == ((0, 0), 0)


def test_a_saved_table_with_no_bankroll_can_still_withdraw_its_balance():
    """This sample is from version 2.0, where such a table took a deposit of 20."""
    table = Table.from_json((DATA / "stored" / "table-5-deposit.json").read_text())
    assert (table.bankroll, table.balances) == (None, (0, 20))
    table.withdraw(20, seat=1)
    assert table.balances == (0, 0)


@pytest.mark.parametrize(
    "call",
    [
        lambda table, **seat: table.deposit(5, **seat),
        lambda table, **seat: table.withdraw(5, **seat),
        lambda table, **seat: table.check_bet(5, **seat),
        lambda table, **seat: table.bet_range(**seat),
    ],
)
def test_a_table_with_several_seats_needs_to_be_told_which(call):
    table = Table(seats=3, bankroll=100)
    with pytest.raises(TableError, match="seat=0"):
        call(table)
    with pytest.raises(TypeError):
        call(Table(bankroll=100), seat=None)
    assert table.balances == (100, 100, 100)
    call(table, seat=2)
    call(Table(bankroll=100))


def test_a_seat_that_was_not_found_plays_no_hand():
    table = Table(cards="Ts 9d 6h 8c")
    with pytest.raises(OutOfTurnError, match="deal first"):
        table.play("hit", seat=None)
    view = table.deal(10)
    with pytest.raises(OutOfTurnError, match="None") as error:
        table.play("hit", seat={}.get("stranger"))
    assert (table.view(), error.value.seat) == (view, None)


@given(st.integers(1, 60), st.integers(0, 9), st.decimals(0, 60, places=1), st.integers(0, 1))
def test_a_bet_is_checked_against_funds_as_the_deal_checks_it(bet, side, funds, seat):
    table = Table(seats=2, min_bet=3, max_bet=50, chip=1, side_bets=["21+3"])
    sides = {"21+3": side} if side else None
    fits = 3 <= bet <= 50 and bet + side <= funds
    most = min(50, int(funds))
    assert table.bet_range(seat, funds=funds) == ((3, most) if most >= 3 else None)
    if fits:
        assert table.check_bet(bet, seat, side_bets=sides, funds=funds) == Decimal(bet)
        table.deal(bet, side_bets=sides, funds=funds)
        return
    with pytest.raises(AmountError) as error:
        table.check_bet(bet, seat, side_bets=sides, funds=funds)
    assert error.value.seat == seat
    with pytest.raises(AmountError):
        table.deal(bet, side_bets=sides, funds=funds)


def test_funds_are_one_amount_and_a_table_with_a_bankroll_refuses_them():
    for table, funds, error in [(Table(bankroll=5), 9, TableError), (Table(), [9], TypeError)]:
        with pytest.raises(error, match="funds"):
            table.check_bet(1, funds=funds)
        with pytest.raises(error, match="funds"):
            table.bet_range(funds=funds)
