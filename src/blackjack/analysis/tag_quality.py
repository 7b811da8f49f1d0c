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
    """How closely a counting system's tags follow what the cards are worth.

    Each figure is a correlation from -1 to 1 over the thirteen ranks. No side count is assumed.
    """

    #: The correlation of the tags with the effects of removal. It says how well the count follows
    #: the player's advantage, and so how well it tells when to raise the bet.
    betting: float
    #: The correlation of the tags with each card's effect on the insurance bet.
    insurance: float


def correlations(
    rules: Rules | str, counting: Counting | str | Mapping[Any, float] = "hi-lo"
) -> Correlations:
    """Measure how well a counting system tells when to raise the bet and when to insure.

    `counting` is a :class:`~blackjack.strategy.Counting`, the name of a system, or a mapping of
    tags.

    >>> round(correlations("6D", "hi-lo").insurance, 2)
    0.76
    """
    tags, effects = as_counting(counting).tags, effects_of_removal(rules)
    by_rank = [tags[rank] for rank in _RANKS]
    if len(set(by_rank)) == 1:  # Equal tags say nothing about the shoe.
        return Correlations(0.0, 0.0)
    return Correlations(
        statistics.correlation(by_rank, [effects[rank] for rank in _RANKS]),
        statistics.correlation(by_rank, [rank != "T" for rank in _RANKS]),
    )
