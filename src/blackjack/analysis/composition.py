"""A shoe as ten counts: aces, 2 to 9, and tens."""

from collections.abc import Iterable, Mapping, Set
from typing import TypeAlias, TypeVar

from blackjack.card_values import INDEX, LABELS, VALUES, deck_counts, hand_points
from blackjack.errors import ShoeError
from blackjack.rules import Rules, as_rules
from cards import Cards
from cards.checks import at_most, quote, whole

Composition: TypeAlias = tuple[float, ...]  # Whole numbers, except in the typical shoe at a count.
N = TypeVar("N", int, float)

MAX_COUNT = 1_000_000_000


def shoe_counts(rules: Rules | str, *, seen: Cards = ()) -> tuple[int, ...]:
    """Count the cards in the rules' shoe, in the form that a `shoe` argument takes.

    The result is ten counts: the aces, each of 2 to 9, and the cards worth ten. Any cards that you
    pass as `seen`, such as those of earlier rounds, are left out.

    >>> shoe_counts("1D", seen="A 5 5 K")
    (3, 4, 4, 4, 2, 4, 4, 4, 4, 15)
    """
    return without(deck_counts(as_rules(rules).decks), hand_points(seen))


def as_shoe(rules: Rules, shoe: Iterable[int] | None) -> Composition:
    if shoe is None:
        return shoe_counts(rules)
    if isinstance(shoe, str | bytes | Mapping | Set):
        raise TypeError(
            "a shoe must be a sequence of ten counts, such as shoe_counts(rules, seen=cards) "
            f"gives, not {quote(shoe)}"
        )
    counts = at_most(100, "counts", shoe, ShoeError)
    if len(counts) != len(VALUES):
        raise ShoeError(f"a shoe is ten counts (aces, 2 to 9, tens), not {quote(counts)}")
    return tuple(whole("a count of cards", count, 0, MAX_COUNT, ShoeError) for count in counts)


def without(shoe: tuple[N, ...], points: Iterable[int]) -> tuple[N, ...]:
    """The shoe after cards with these points have been dealt from it."""
    left = list(shoe)
    for value in points:
        left[INDEX[value]] -= 1
        if left[INDEX[value]] <= -1:
            raise ShoeError(
                f"the shoe has too few cards worth {LABELS[value]!r} for the cards given: "
                "check them, or use more decks"
            )
    return tuple(left)


def chance_of(shoe: Composition, points: Iterable[int]) -> float:
    """The chance that these are the next cards, in this order."""
    left, size, chance = list(shoe), sum(shoe), 1.0
    for value in points:
        index = INDEX[value]
        if left[index] <= 0:
            return 0.0
        chance *= left[index] / size
        left[index] -= 1
        size -= 1
    return chance
