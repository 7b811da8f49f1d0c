"""The rows and columns of a chart, and what a cell means."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.actions import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import ACE, TEN
from blackjack.rules import Rules
from blackjack.rules.player import Holding, holding_of
from blackjack.totals import best, soft

UPCARDS = (*range(2, TEN + 1), ACE)
# The letter for each action, in the order in which a cell lists its choices.
LETTERS = {SURRENDER: "r", SPLIT: "p", DOUBLE: "d", HIT: "h", STAND: "s"}

_ACTIONS = {letter: action for action, letter in LETTERS.items()}
_CODE = re.compile("r?(p|p?d?[hs])")


def card_label(points: int) -> str:
    return "A" if points == ACE else str(points)


class Row(NamedTuple):
    kind: str  # "hard", "soft" or "pair".
    number: int  # The total, or the points of each card of a pair.

    def __str__(self) -> str:
        if self.kind == "pair":
            return f"pair {card_label(self.number)}"
        return f"{self.kind} {self.number}"

    def as_total(self) -> "Row":
        """Return the row by which a pair is played when it is not split."""
        if self.kind != "pair":
            return self
        return total_row(holding_of([self.number] * 2))


ROWS = (
    *(Row("hard", total) for total in range(4, 21)),
    *(Row("soft", total) for total in range(12, 21)),
    *(Row("pair", points) for points in UPCARDS),
)


def total_row(holding: Holding) -> Row:
    return Row("soft" if soft(holding.score) else "hard", best(holding.score))


def row_played(holding: Holding, legal: tuple[Action, ...]) -> Row:
    """Return a pair's own row if it may be split, and otherwise that of the hand's total."""
    return Row("pair", holding.pair) if holding.pair and SPLIT in legal else total_row(holding)


def is_code(code: str, row: Row) -> bool:
    """Say whether the row can hold this code. ``Dh`` is a code, but ``D`` alone is not."""
    return bool(_CODE.fullmatch(code.lower())) and (row.kind == "pair" or "p" not in code.lower())


def choices_of(code: str, rules: Rules) -> Iterator[Action]:
    """Yield a cell's actions, the preferred one first.

    A code such as ``Ph`` means to split only if the rules allow doubling after a split.
    """
    doubles_after_split = rules.double_after_split and rules.double != "none"
    always_splits = code[-1] in "Pp"
    for letter in code.lower():
        if letter != "p" or always_splits or doubles_after_split:
            yield _ACTIONS[letter]


def usual_fallback(action: Action, row: Row) -> Action:
    """Return what a hand usually does when it may not double, or may not surrender."""
    kind, total = row.as_total()
    stands = total >= 17 if action is SURRENDER else kind == "soft" and total >= 18
    return STAND if stands else HIT
