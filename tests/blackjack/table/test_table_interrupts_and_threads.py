"""A call on a table happens whole or not at all."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from operator import methodcaller

import pytest

from blackjack import OutOfTurnError, Table
from tests.interrupts import (
    Interrupter,
    finishes_in_forked_children,
    finishes_on_another_thread,
    needs_fork,
    needs_timers,
)

BETWEEN_ROUNDS = {"deal": [2], "deposit": [5, 1], "withdraw": [3, 1], "new_shoe": []}


def state(table):
    return table.to_json(), table.view(), table.balances, table.tally


@needs_timers
@pytest.mark.parametrize("interrupts", [3, pytest.param(50, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("rules", "seats"), [("1D 50% BURN1", 2), ("1D 100% RSA HSA", 7)])
def test_an_interrupted_call_is_whole_or_undone(rules, seats, interrupts):
    table, twin = (Table(rules, seats=seats, bankroll=10**6, seed=1) for _ in range(2))
    with Interrupter() as interrupter:
        pick = interrupter.random.choice
        while interrupter.wants_more(["play", *BETWEEN_ROUNDS], each=interrupts):
            legal = twin.view().legal_actions
            name = "play" if legal else pick(list(BETWEEN_ROUNDS))
            seed = {"seed": pick(range(99))} if name == "new_shoe" else {}
            call = methodcaller(name, *([pick(legal)] if legal else BETWEEN_ROUNDS[name]), **seed)
            interrupter.check(table, twin, name, call, state)
    assert Table.from_json(table.to_json()).view() == twin.view()
    legal = table.view().legal_actions
    assert finishes_on_another_thread(lambda: table.play(legal[0]) if legal else table.deal(2))


def test_a_reader_beside_playing_threads_sees_only_whole_states():
    def play_one_step(table):
        view = table.view()
        if view.over:
            return table.deal(2, step=view.step)
        return table.play(view.legal_actions[-1], step=view.step)

    table, twin = (Table("1D", seats=2, bankroll=10**6, seed=1) for _ in range(2))
    views, balances = [twin.view()], {twin.balances}
    for _ in range(1000):
        views.append(play_one_step(twin))
        balances.add(twin.balances)

    def play_every_step():
        for before, after in pairwise(views):
            with suppress(OutOfTurnError):  # The other thread took this step first.
                if before.over:
                    assert table.deal(2, step=before.step) == after
                else:
                    assert table.play(before.legal_actions[-1], step=before.step) == after

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(2) as pool:
            players = [pool.submit(play_every_step) for _ in range(2)]
            while not all(player.done() for player in players):
                view = table.view()
                assert view == views[view.step]
                assert table.balances in balances
    finally:
        sys.setswitchinterval(interval)
    assert [player.exception() for player in players] == [None, None]
    assert state(table) == state(twin)


@pytest.mark.slow
@needs_fork
def test_a_forked_child_finds_no_lock_held():
    table = Table(bankroll=0)
    assert finishes_in_forked_children(lambda: table.deposit(1))
