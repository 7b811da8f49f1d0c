"""A call on a table happens whole or not at all."""

from operator import methodcaller

import pytest

from blackjack import Table
from tests.interrupts import Interrupter, finishes_on_another_thread, needs_timers

BETWEEN_ROUNDS = {"deal": [2], "deposit": [5, 1], "withdraw": [3, 1], "new_shoe": []}


def state(table):
    return table.to_json(), table.view(), table.balances, table.tally


@needs_timers
@pytest.mark.parametrize(("rules", "seats"), [("1D 50% BURN1", 2), ("1D 100% RSA HSA", 7)])
def test_an_interrupted_call_is_whole_or_undone(rules, seats):
    table, twin = (Table(rules, seats=seats, bankroll=10**6, seed=1) for _ in range(2))
    with Interrupter() as interrupter:
        pick = interrupter.random.choice
        while interrupter.wants_more(["play", *BETWEEN_ROUNDS]):
            legal = twin.view().legal_actions
            name = "play" if legal else pick(list(BETWEEN_ROUNDS))
            seed = {"seed": pick(range(99))} if name == "new_shoe" else {}
            call = methodcaller(name, *([pick(legal)] if legal else BETWEEN_ROUNDS[name]), **seed)
            interrupter.check(table, twin, name, call, state)
    assert Table.from_json(table.to_json()).view() == twin.view()
    legal = table.view().legal_actions
    assert finishes_on_another_thread(lambda: table.play(legal[0]) if legal else table.deal(2))
