"""Choosing the melds that leave the least deadwood.

The first natural card that is left is either in one of its groups or is deadwood. Each choice is
tried, and the answer for each remainder of the hand is remembered. Wild cards differ only in their
worth, so it is enough to count how many have been used, and to use the costliest first.
"""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, TypeAlias

from cards.card import Card
from cards.errors import OutOfRangeError
from cards.melds.groups import Group

MAX_STEPS = 10_000_000

#: The natural cards of a meld, and its number of wild cards.
Piece: TypeAlias = tuple[tuple[Card, ...], int]
_Choice: TypeAlias = tuple[int, tuple[Piece, ...]]  # What some melds are worth, and those melds.


def whole_worths(cards: Sequence[Card], points: Callable[[Card], Any]) -> dict[Card, int]:
    """Return a whole number for each card, whose sums compare exactly as the points do.

    Each card also counts for a little more than its points, so that fewer cards break a tie.
    """
    ratios = {card: points(card).as_integer_ratio() for card in cards}
    scale = (len(cards) + 1) * math.lcm(*[below for _, below in ratios.values()])
    return {card: above * scale // below + 1 for card, (above, below) in ratios.items()}


class Search:
    """Finds the melds that are worth most.

    The search is quickest if `natural` is in order of rank. `wild` goes from the costliest down.
    """

    def __init__(
        self, natural: list[Card], wild: list[Card], groups: list[Group], worths: dict[Card, int]
    ) -> None:
        self._worths, self._spare = worths, len(wild)
        self._wild_worth = list(accumulate([worths[card] for card in wild], initial=0))
        self._starting_with: dict[Card, list[Group]] = {card: [] for card in natural}
        # Groups that need few wild cards are tried first, and among those the long ones.
        for group in sorted(groups, key=lambda group: (group[1], -len(group[0]))):
            self._starting_with[min(group[0], key=natural.index)].append(group)
        self._known: dict[tuple[tuple[Card, ...], int], _Choice] = {}
        self._steps = 0
        in_a_group = {card for cards, _, _ in groups for card in cards}
        useful = [card for card in natural if card in in_a_group]
        # Equal cards must lie together, so that every group of the first card left starts with it.
        self._natural = tuple(sorted(useful, key=natural.index))

    def pieces(self) -> tuple[Piece, ...]:
        return self._best(self._natural, used=0)[1]

    def _best(self, left: tuple[Card, ...], used: int) -> _Choice:
        """Return the best melds among these natural cards, once so many wild cards are used."""
        while left and not self._starting_with[left[0]]:
            left = left[1:]
        if not left:
            return 0, ()
        if (left, used) not in self._known:
            self._known[left, used] = self._tried(left, used)
        return self._known[left, used]

    def _tried(self, left: tuple[Card, ...], used: int) -> _Choice:
        worths, wild_worth, groups = self._worths, self._wild_worth, self._starting_with[left[0]]
        self._steps += len(groups)
        if self._steps > MAX_STEPS:
            raise OutOfRangeError("this hand can be melded in too many ways: try fewer cards")
        everything = sum([worths[card] for card in left if worths[card] > 0])
        everything += max(wild_worth[used:]) - wild_worth[used]

        most_worth = 0
        pieces: tuple[Piece, ...] = ()
        for cards, fewest, most in groups:
            if used + fewest > self._spare:
                break
            if (rest := _without(left, cards)) is None:
                continue
            for wild in range(fewest, min(most, self._spare - used) + 1):
                worth, others = self._best(rest, used + wild)
                worth += sum(map(worths.__getitem__, cards))
                worth += wild_worth[used + wild] - wild_worth[used]
                if worth > most_worth:
                    most_worth, pieces = worth, ((cards, wild), *others)
                if worth == everything:
                    return most_worth, pieces
        if everything - max(0, worths[left[0]]) > most_worth:
            as_deadwood = self._best(left[1:], used)
            if as_deadwood[0] > most_worth:
                return as_deadwood
        return most_worth, pieces


def _without(left: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """Return what is left without these cards, or None if they are not all there."""
    rest = list(left)
    for card in cards:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)
