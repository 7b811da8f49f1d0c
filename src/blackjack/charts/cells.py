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
LETTERS = {SURRENDER: "r", SPLIT: "p", DOUBLE: "d", HIT: "h", STAND: "s"}  # In a cell's order.

_ACTIONS = {letter: action for action, letter in LETTERS.items()}
_CODE = re.compile("r?(p|p?d?[hs])")


def card_label(points: int) -> str:
    return "A" if points == ACE else str(points)


class Row(NamedTuple):
    kind: str  # "hard", "soft" or "pair".
    number: int  # The total, or the points of each card of a pair.

    def __str__(self) -> str:
        return f"pair {card_label(self.number)}" if self.kind == "pair" else f"{self[0]} {self[1]}"

    def as_total(self) -> "Row":
        """The row that a pair plays by when it is not split."""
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


def is_code(code: str, row: Row) -> bool:
    """Whether this is a whole cell, such as ``Dh``, and one that the row can hold."""
    return bool(_CODE.fullmatch(code.lower())) and (row.kind == "pair" or "p" not in code.lower())


def choices_of(code: str, rules: Rules) -> Iterator[Action]:
    """A cell's actions in order. A split with a fallback holds only where doubling may follow."""
    doubles_after_split = rules.double_after_split and rules.double != "none"
    for letter in code.lower():
        if letter != "p" or code[-1] in "Pp" or doubles_after_split:
            yield _ACTIONS[letter]


def usual_fallback(action: Action, row: Row) -> Action:
    """What a hand does in place of a double or a surrender, if nobody says."""
    kind, total = row.as_total()
    stands = total >= 17 if action is SURRENDER else kind == "soft" and total >= 18
    return STAND if stands else HIT
