"""A strategy that is a function, as the table of its answers. The engines play by this table."""

from collections.abc import Mapping
from functools import cached_property
from typing import TypeAlias

import attrs
import numpy as np

from blackjack.actions import DECLINE, STAND, Action
from blackjack.analysis.hands import HOLDINGS, KINDS
from blackjack.totals import best, soft

Legal: TypeAlias = tuple[Action, ...]

# [hand]: a number that is the same for hands with one total, softness and pair. In the second
# array they must have the same number of cards too.
_TOTALS = np.array([(2 * best(h.score) + soft(h.score)) * 11 + h.pair for h in HOLDINGS])[KINDS]
_TOTALS_AND_SIZES = 22 * _TOTALS + np.array([holding.size for holding in HOLDINGS])[KINDS]


@attrs.frozen(cache_hash=True)
class Answers:
    """What a function does in each position. Tables are equal if their answers are."""

    #: For an upcard and some legal actions, the place among them of each hand's answer.
    rows: tuple[tuple[tuple[int, Legal], bytes], ...]

    @classmethod
    def of(cls, asked: Mapping[tuple[int, Legal], Mapping[int, Action]]) -> "Answers":
        """Make the table from the answers for each upcard, legal actions and hand."""
        return cls(tuple((key, _row(key[1], answers)) for key, answers in asked.items()))

    def action(self, hand: int, upcard: int, legal: Legal) -> Action:
        """Return the answer for a hand, which is given by its number from `hands.py`."""
        row = self._by_question.get((upcard, legal))
        return legal[row[hand]] if row else _passive(legal)

    @cached_property
    def _by_question(self) -> dict[tuple[int, Legal], bytes]:
        return dict(self.rows)


def _passive(legal: Legal) -> Action:
    return DECLINE if DECLINE in legal else STAND


def _row(legal: Legal, answers: Mapping[int, Action]) -> bytes:
    """Give every hand an answer, though the function was asked only about those that it reaches.

    The others never come up, so any answer is right for them. Each gets that of the hand most like
    it, because the simulator can then merge hands that play alike.
    """
    hands, places = list(answers), [legal.index(action) for action in answers.values()]
    row = np.full(len(KINDS), legal.index(_passive(legal)), np.int8)
    for likeness in (_TOTALS, _TOTALS_AND_SIZES, np.arange(len(KINDS))):
        known = np.full(likeness.max() + 1, -1, np.int8)
        known[likeness[hands]] = places
        row = np.where(known[likeness] < 0, row, known[likeness])
    return row.tobytes()
