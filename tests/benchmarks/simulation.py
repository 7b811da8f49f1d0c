from functools import partial

from blackjack.simulation import Counting, simulate
from tests.benchmarks import yardstick
from tests.benchmarks.measuring import Figure, best_times

GOALS = {1: (5.5, 3.3), 3: (2.3, 1.5), 7: (1.1, 0.8)}  # By seats: flat, and counting.


def figures():
    counting = Counting("hi-lo", ramp={1: 2, 2: 4, 3: 8, 4: 12}, deviations="i18")
    for seats, goals in GOALS.items():
        rounds = 48_000_000 // (seats + 1)
        run = partial(simulate, "6D H17 75%", rounds, seed=1, seats=seats, workers=1)
        calls = [run, partial(run, counting=counting)]
        shuffling, *times = best_times(yardstick.shuffle_shoes, *calls, repeat=15)
        for name, taken, goal in zip(["flat bets", "Hi-Lo, ramp, i18"], times, goals, strict=True):
            speed = rounds / taken / (yardstick.ROUNDS / shuffling)
            what = f"simulate, {seats} at the table, {name}"
            yield Figure(what, speed, "x the yardstick's speed", goal)
            yield Figure("  in millions of rounds a second", rounds / taken / 1e6, "")
    run = partial(simulate, "6D H17 75%", 96_000_000, seed=1)
    one, two = best_times(partial(run, workers=1), partial(run, workers=2))
    yield Figure("two workers", one / two, "x the speed of one", 1.7)
