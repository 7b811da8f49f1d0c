from functools import partial

from blackjack.simulation import Counting, simulate
from tests.benchmarks import yardstick
from tests.benchmarks.measuring import Figure, best_times

ROUNDS = 24_000_000


def figures():
    run = partial(simulate, "6D H17 75%", ROUNDS, seed=1, workers=1)
    counting = Counting("hi-lo", ramp={1: 2, 2: 4, 3: 8, 4: 12}, deviations="i18")
    shuffling, flat, counted, two = best_times(
        yardstick.shuffle_shoes,
        run,
        partial(run, counting=counting),
        partial(run, workers=2),
        repeat=15,
    )
    speed = ROUNDS / (yardstick.ROUNDS / shuffling)
    yield Figure("simulate, flat bets, one core", speed / flat, "x the yardstick's speed", 4.5)
    yield Figure("  in millions of rounds a second", ROUNDS / flat / 1e6, "")
    yield Figure("Hi-Lo with a ramp and i18", speed / counted, "x the yardstick's speed", 3)
    yield Figure("  in millions of rounds a second", ROUNDS / counted / 1e6, "")
    yield Figure("two workers", flat / two, "x the speed of one", 1.7)
