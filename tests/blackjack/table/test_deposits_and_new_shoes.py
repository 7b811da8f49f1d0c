"""Money in and out, and new shoes."""

from decimal import Decimal

import attrs
import pytest

from blackjack import AmountError, IllegalActionError, OutOfTurnError, Table, TableError
from blackjack.strategy import CardCounter, Counting
from tests.strategies import PUBLISHED_CHART


def finished(table, bets=1):
    view = table.deal(bets)
    while not view.over:
        view = table.play(PUBLISHED_CHART(view))
    return view


def test_a_seat_with_nothing_has_a_floor():
    table = Table(seats=2, bankroll=[0, "7.5"])
    assert table.balances == table.bankroll == (0, Decimal("7.5"))
    for broke in (table, Table(seats=2, bankroll=0)):
        with pytest.raises(AmountError, match="balance of 0"):
            Table.from_json(broke.to_json()).deal(1)


@pytest.mark.parametrize(("seats", "bankroll"), [(1, [1, 2]), (2, [1]), (1, []), (7, [1] * 8)])
def test_a_list_needs_an_amount_for_each_seat(seats, bankroll):
    with pytest.raises(TableError, match="bankroll"):
        Table(seats=seats, bankroll=bankroll)


def test_a_refused_call_changes_nothing():
    table = Table(bankroll=10, cards="2s 3s 4s 5s")
    saved = table.to_json()
    with pytest.raises(AmountError, match=r"10\.01 is more than the seat's balance of 10"):
        table.withdraw("10.01")
    for call in (lambda: table.withdraw(1, step=1), lambda: table.new_shoe(step=1)):
        with pytest.raises(OutOfTurnError):
            call()
    assert table.to_json() == saved
    table.deal(1)
    for call in (lambda: table.withdraw(1), table.new_shoe):
        with pytest.raises(IllegalActionError, match="during a round"):
            call()


@pytest.mark.parametrize("bankroll", ["0.00000001", 10**15])
def test_a_winner_can_always_take_everything(bankroll):
    table = Table(bankroll=bankroll, cards="As 5d Ks 9d")
    table.deal(bankroll)
    for _ in range(2):  # The second time it is nothing.
        table.withdraw(table.balances[0])
    assert table.balances == (0,)


def test_a_new_shoe_deals_as_a_new_table_would():
    table, fresh = Table("1D BURN1", seed=1, cards="As Ks"), Table("1D BURN1", seed="next")
    finished(table)
    table.new_shoe(seed="next")
    assert (table.seed, table.tally.rounds) == ("next", 1)
    assert attrs.evolve(table.view(), step=0) == fresh.view()
    for _ in range(30):
        assert attrs.evolve(finished(table), step=0) == attrs.evolve(finished(fresh), step=0)


@pytest.mark.parametrize("seed", range(20))
def test_a_counter_starts_again_at_a_new_shoe_that_it_was_not_shown(seed):
    table = Table(seed="old")
    counter, fresh = (CardCounter(Counting(), PUBLISHED_CHART) for _ in range(2))
    counter.see(finished(table))
    table.new_shoe(seed=seed)
    counter.see(view := finished(table))
    fresh.see(view)
    assert counter.running_count == fresh.running_count


def test_a_seat_that_sits_out_moves_money_during_a_round():
    table = Table(seats=2, bankroll=[100, 0], cards="Ts 9d Kh 8c")
    dealt = table.deal([10, None])
    table.deposit(50, seat=1, step=dealt.step)
    with pytest.raises(OutOfTurnError):
        table.deposit(50, seat=1, step=dealt.step)
    table.withdraw(20, seat=1)
    assert table.view() == attrs.evolve(dealt, step=dealt.step + 2, shuffled=False)
    for same in (Table.from_json(table.to_json()), table):
        assert same.balances == (90, 30)
        same.play("stand", step=dealt.step + 2)
        assert same.balances == (110, 30)


def test_a_seat_that_has_bust_moves_no_money_until_the_round_is_paid():
    table = Table(seats=2, bankroll=100, cards="Ts 9s 7d 6h 9h Tc Ks")
    table.deal(10)
    table.play("hit")
    for call in (table.deposit, table.withdraw):
        with pytest.raises(IllegalActionError, match="Seat 1 has a stake"):
            call(5, seat=0)


def test_a_deposit_during_a_round_does_not_upset_a_counter():
    table = Table(seats=2, bankroll=10, cards="2s 3d 4h 5c 6s Td")
    counter = CardCounter(Counting(), PUBLISHED_CHART)
    counter.see(table.deal([1, None]))
    table.deposit(5, seat=1)
    counter.see(table.view())
    table.deposit(5, seat=1)
    counter.see(table.play("hit"))
    table.deposit(5, seat=1)
    counter.see(table.play("stand"))
    assert counter.running_count == 5 - 1
