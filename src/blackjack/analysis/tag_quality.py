"""How well a counting system's tags follow what the cards are worth."""

import statistics
from collections.abc import Mapping
from typing import Any

import attrs

from blackjack.analysis.indices import as_counting
from blackjack.analysis.odds import effects_of_removal
from blackjack.counting.plan import Counting
from blackjack.rules import Rules

_RANKS = "A23456789TTTT"


@attrs.frozen
class Correlations:
    """From -1 to 1, over the thirteen ranks, with no side count."""

    #: With the effects of removal, and so with the player's advantage.
    betting: float
    #: With the effects of removal on the insurance bet.
    insurance: float


def correlations(
    rules: Rules | str, counting: Counting | str | Mapping[Any, float] = "hi-lo"
) -> Correlations:
    """How well a count, or a system's name or tags, tells when to bet and when to insure.

    >>> round(correlations("6D", "hi-lo").insurance, 2)
    0.76
    """
    tags, effects = as_counting(counting).tags, effects_of_removal(rules)
    by_rank = [tags[rank] for rank in _RANKS]
    if len(set(by_rank)) == 1:  # Such tags tell nothing.
        return Correlations(0.0, 0.0)
    return Correlations(
        statistics.correlation(by_rank, [effects[rank] for rank in _RANKS]),
        statistics.correlation(by_rank, [rank != "T" for rank in _RANKS]),
    )
