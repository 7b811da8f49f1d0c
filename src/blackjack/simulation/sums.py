"""The totals of some rounds at unit bets, from which any ramp's result can be worked out."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

import attrs
import numpy as np

from blackjack.simulation.records import COUNT_ZERO, ONE, ROUNDS, Record, class_of

_SCALE = 2**20
_FEW_BATCHES = 30  # With fewer batches than this, rounds are treated as independent instead.


@attrs.define
class Sums:
    """Totals kept as Python ints, so that they cannot overflow and add up alike in any order."""

    outcomes: Counter[tuple[int, float]] = attrs.Factory(Counter)  # Rounds, by count and net.
    # The workspace's products on and above the diagonal, times _SCALE.
    products: Counter[tuple[int, int]] = attrs.Factory(Counter)

    def add(self, other: "Sums") -> None:
        self.outcomes.update(other.outcomes)
        self.products.update(other.products)


def sums_in(tables: Record, work: Record) -> Sums:
    used = 1 + np.count_nonzero(tables["nets"])  # Only the first of the nets in use is 0.
    buckets, codes = np.divmod(np.flatnonzero(work["outcomes"][:, :used] != 0), used)
    outcomes = zip((buckets - COUNT_ZERO).tolist(), tables["nets"][codes].tolist(), strict=True)
    rows, columns = np.nonzero(np.triu(work["products"]))
    places = zip(rows.tolist(), columns.tolist(), strict=True)
    products = map(round, (work["products"][rows, columns] * _SCALE).tolist())
    return Sums(
        Counter(dict(zip(outcomes, work["outcomes"][buckets, codes].tolist(), strict=True))),
        Counter(dict(zip(places, products, strict=True))),
    )


def batch_error(sums: Sums, bets: Mapping[int, float], mean: float) -> float | None:
    """The standard error of the mean under these bets, if there are batches enough to judge it.

    The mean is a ratio of sums over batches, so its error is that of won - mean * rounds.
    """
    batches = sums.products[ONE, ONE] // _SCALE
    if batches < _FEW_BATCHES:
        return None
    members = defaultdict(list)
    for (count, net), times in sorted(sums.outcomes.items()):
        members[class_of(count)].append((bets[count], net * net * times))
    weights, terms = {ROUNDS: -mean}, []
    for place, squares in members.items():
        # A class at either end may hold counts with different bets. It is given their weighted
        # mean, and the second line corrects each round's own square for that.
        total = math.fsum(square for _, square in squares) or 1
        weights[place] = math.fsum(bet * square for bet, square in squares) / total
        terms += [(bet**2 - weights[place] ** 2) * square for bet, square in squares]
    for (row, column), product in sums.products.items():
        both = weights.get(row, 0) * weights.get(column, 0)
        terms.append((1 if row == column else 2) * both * product / _SCALE)
    return math.sqrt(max(0, math.fsum(terms)) * batches / (batches - 1)) / sums.outcomes.total()
