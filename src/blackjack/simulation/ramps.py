"""Finding the betting ramps that are worth choosing among.

Write m for the mean net and q for the mean squared net. SCORE rises with m / sqrt(q), and the risk
of ruin falls as m / q rises. So a ramp that is best by either makes m - k * q greatest, for some k.
For any one k, each count bets in proportion to its m / q, rounded, once counts that would break the
order are pooled. Lowering k then raises one pool's bet by one step at a time, and we choose among
the ramps that are met on the way.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack.counting.deviations import MAX_INDEX
from blackjack.counting.plan import says_its_floor


class Totals(NamedTuple):
    """The sum of some rounds' nets, and the sum of their squares."""

    nets: float
    squares: float


class _Raise(NamedTuple):
    """One step of a climb, in which the pool at `place` goes from one bet to the next."""

    place: int
    low: float
    high: float


class Climb:
    """The ramps on the way from the lowest bets to the highest. Each is known by its number."""

    def __init__(self, by_count: Mapping[int, Totals], bets: Sequence[float]) -> None:
        """`by_count` is for bets of one unit, and `bets` lists those allowed, from the lowest."""
        self._starts, pools = _pooled(by_count)
        self._least = least = bets[0]

        def best_first(step: _Raise) -> tuple[float, int]:
            pool = pools[step.place]
            worth = pool.nets / pool.squares / (step.low + step.high)
            return -worth, -step.place  # In a tie the higher count goes first, so no ramp falls.

        raises = [
            _Raise(place, low, high)
            for place, pool in enumerate(pools)
            for low, high in pairwise(bets)
            if pool.nets > 0
        ]
        self._raises = sorted(raises, key=best_first)
        nets = least * sum(pool.nets for pool in pools)
        squares = least**2 * sum(pool.squares for pool in pools)
        #: What the rounds come to under each ramp.
        self.totals = [Totals(nets, squares)]
        for place, low, high in self._raises:
            nets += pools[place].nets * (high - low)
            squares += pools[place].squares * (high**2 - low**2)
            self.totals.append(Totals(nets, squares))

    def ramp(self, number: int) -> dict[int, float]:
        """Return one ramp, with its floor and then a step wherever its bet rises."""
        bets = [self._least] * len(self._starts)
        for step in self._raises[:number]:
            bets[step.place] = step.high
        steps = zip(self._starts, bets, [None, *bets], strict=False)
        return {start: bet for start, bet, before in steps if bet != before}


def best_steps(by_count: Mapping[int, Totals], least: int, most: int) -> dict[int, float] | None:
    """Return the ramp of whole units that has the highest SCORE, or None if no ramp wins."""
    climb = Climb(by_count, range(least, most + 1))
    ratios = [nets * abs(nets) / squares if squares else 0 for nets, squares in climb.totals]
    if (top := max(ratios)) <= 0:
        return None
    ramp = climb.ramp(next(n for n, ratio in enumerate(ratios) if ratio >= top * (1 - 1e-12)))
    if ramp[-MAX_INDEX] != 1:
        return ramp
    above_the_floor = {count: bet for count, bet in ramp.items() if count != -MAX_INDEX} or {0: 1}
    return above_the_floor if says_its_floor(above_the_floor) else ramp


def _pooled(by_count: Mapping[int, Totals]) -> tuple[list[int], list[Totals]]:
    """Pool neighbouring counts, until each pool deserves a larger bet than the one below it.

    Return the lowest count of each pool, and the totals of each.
    """
    starts: list[int] = []
    pools: list[Totals] = []
    for start, (nets, squares) in sorted(by_count.items()):
        pool = Totals(nets, squares)
        while pools and (
            not -MAX_INDEX < start <= MAX_INDEX or not _deserves_more(pool, pools[-1])
        ):
            start, last = starts.pop(), pools.pop()
            pool = Totals(last.nets + pool.nets, last.squares + pool.squares)
        starts.append(start if starts else -MAX_INDEX)
        pools.append(pool)
    return starts, pools


def _deserves_more(pool: Totals, other: Totals) -> bool:
    return pool.nets * other.squares > other.nets * pool.squares
