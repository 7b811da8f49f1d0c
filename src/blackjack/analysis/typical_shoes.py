"""The typical shoe at each count, and how often a counter meets it.

A shoe's *lean* is its true count by tags that are shifted to balance. The typical shoe at a lean
has each value's share tilted in proportion to its tag.
"""

import math
from typing import NamedTuple

import numpy as np

from blackjack.analysis.composition import shoe_counts
from blackjack.analysis.kernels import Floats, Ints
from blackjack.card_values import INDEX, TEN
from blackjack.counting.deviations import MAX_INDEX
from blackjack.counting.plan import Counting, count_of, initial_count, scaled_tags
from blackjack.rules import Rules
from blackjack.table.shoe import cut_card

_DEPTHS, _COUNTS, _SOLVED = 16, 200, 11  # How many depths, counts at each, and shoes to solve.
FULL_SHOE = _SOLVED // 2  # The place of the untilted shoe among those to solve.
_HI_LO_VARIANCE = 10 / 13
_IN_A_ROUND = 5  # Roughly how many cards a round has shown by the time of a decision.


class Moments(NamedTuple):
    """The moments in a shoe at which a counter decides."""

    leans: Floats
    counts: Ints  # As the counter reckons them.
    weights: Floats  # The chance of each, times the units that a counter usually bets.


class TypicalShoes:
    def __init__(self, rules: Rules, counting: Counting) -> None:
        self.full = np.array(shoe_counts(rules), float)
        tags = np.array(scaled_tags(counting), float)
        self.shifted = tags - np.average(tags, weights=self.full)
        self.variance = float(np.average(self.shifted**2, weights=self.full))
        self.moments = self._moments(rules, counting)
        #: Every count from the lowest that a counter meets to the highest.
        self.counts = np.arange(self.moments.counts.min(), self.moments.counts.max() + 1)
        self._rules, self._counting = rules, counting

    def count_after(self, points: list[int]) -> int:
        """Return the count when only these cards have been dealt from a fresh shoe."""
        tags = scaled_tags(self._counting)
        running = initial_count(self._counting, self._rules) + sum(tags[INDEX[p]] for p in points)
        return count_of(self._counting, running, int(self.full.sum()) - len(points))

    def by_count(self, leans: Floats, values: Floats) -> Floats:
        """Given a value at each of some leans, return its weighted sum at each of `counts`."""
        weighted = np.interp(self.moments.leans, leans, values) * self.moments.weights
        return np.bincount(self.moments.counts - self.counts[0], weighted).astype(float)

    def lean(self, shoes: Floats) -> Floats:
        leans: Floats = -(shoes @ self.shifted) / shoes.sum(axis=-1)
        return leans

    def to_solve(self) -> Floats:
        """[shoe, value]: shoes across the leans that occur, closest together near the middle."""
        leans, _, weights = self.moments
        usual = math.sqrt(np.average(leans**2, weights=weights) + self.variance / 52**2)
        tilt = self.shifted / self.variance
        reach = min(4 * usual, 0.6 / np.abs(tilt).max())  # No value may come near running out.
        steps = reach * np.sinh(np.linspace(-1.5, 1.5, _SOLVED)) / np.sinh(1.5)
        shoes: Floats = self.full * (1 - np.outer(steps, tilt))
        return shoes

    def _moments(self, rules: Rules, counting: Counting) -> Moments:
        """Model the sum of the tags seen as normal, moving in steps of the tags' common factor."""
        size, tags = int(self.full.sum()), scaled_tags(counting)
        mean, unit, found = float(self.full @ tags) / size, math.gcd(*tags), []
        deepest = min(size - 2 * _IN_A_ROUND, max(0, cut_card(rules) - rules.burn))
        for depth in range(_DEPTHS):
            seen = _IN_A_ROUND + int((depth + 0.5) / _DEPTHS * deepest)
            spread = math.sqrt(self.variance * seen * (size - seen) / (size - 1)) or unit
            step = unit * math.ceil(10 * spread / unit / _COUNTS)
            middle, reach = round(seen * mean / step), math.ceil(5 * spread / step)
            for total in range((middle - reach) * step, (middle + reach + 1) * step, step):
                count = count_of(counting, initial_count(counting, rules) + total, size - seen)
                excess = total - seen * mean
                chance = math.exp(-((excess / spread) ** 2) / 2) * step / spread
                found.append((excess / (size - seen), count, chance))
        leans, counts, chances = np.array(found).T
        # A usual spread: 2 units for each point of the count, on Hi-Lo's scale, from 1 to 8.
        direction = tags[INDEX[5]] - tags[INDEX[TEN]]
        scale = math.copysign(math.sqrt(_HI_LO_VARIANCE / (self.variance or 1)), direction)
        weights = chances * np.clip(2 * 52 * scale * leans, 1, 8)
        counts = np.clip(counts, -MAX_INDEX, MAX_INDEX).astype(np.int64)
        return Moments(leans, counts, weights / chances.sum())
