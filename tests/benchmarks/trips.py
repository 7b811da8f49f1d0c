"""Trips with a user's generator, against the same trips in a loop at a table."""

import tracemalloc
from functools import partial

from blackjack import Table
from blackjack.analysis import basic_strategy
from blackjack.simulation import trips
from tests.benchmarks.measuring import Figure, best_times

RULES, BANKROLL, ROUNDS = "6D H17", 10**6, 200  # With so much money, every trip goes the distance.


def martingale(seat):
    bet = 10
    while True:
        yield bet
        if seat.net:
            bet = 2 * bet if seat.net < 0 else 10


def at_a_table(count):
    chart = basic_strategy(RULES)
    for seed in range(count):
        table, bet = Table(RULES, bankroll=BANKROLL, seed=seed), 10
        for _ in range(ROUNDS):
            view = table.deal(min(bet, 500))
            while not view.over:
                view = table.play(chart(view))
            if net := view.results[0].net:
                bet = 2 * bet if net < 0 else 10


def peak_memory(call):
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def figures():
    run = partial(trips, RULES, bets=martingale, bankroll=BANKROLL, max_bet=500, seed=1)
    full = partial(run, rounds=ROUNDS)
    looped, few, many = best_times(
        partial(at_a_table, 100), partial(full, 10_000), partial(full, 100_000), repeat=3
    )
    yield Figure("10,000 trips of 200 rounds", 100 * looped / few, "x the speed at a Table", 30)
    yield Figure("  in millions of rounds a second", 10_000 * ROUNDS / few / 1e6, "")
    yield Figure("ten times the trips", many / few, "x the time", at_most=11)
    small, large = (peak_memory(partial(run, count, rounds=2)) for count in (10_000, 1_000_000))
    # The three arrays of the result take 24 bytes for each trip.
    yield Figure("memory for each further trip", (large - small) / 990_000, "bytes", at_most=24.5)
