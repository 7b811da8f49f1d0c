"""The exact chance of a draw."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb
from typing import Any

from cards import checks
from cards.card import Card
from cards.checks import MAX_CARDS, quote, whole
from cards.errors import CardsError, NotEnoughCardsError, OutOfRangeError
from cards.given import Cards
from cards.pack import as_cards
from cards.selection import Kinds, Selection, named_in

MAX_DRAWS = 1_000
MAX_WANTED = 100
MAX_STEPS = 1_000_000


def chance(
    cards: Cards,
    wanted: Selection | Callable[[Card], object] | Mapping[Any, int],
    draws: int = 1,
    *,
    at_least: int | None = None,
    at_most: int | None = None,
) -> Fraction:
    """Return the exact chance that so many of the cards drawn at random from `cards` are wanted.

    `wanted` is a selection, or a function that says whether a card is wanted. The number of wanted
    cards among the `draws` must be from `at_least` to `at_most`. With neither, it must be at least
    one, and with `at_most` alone it may be 0. No card is put back.

    `wanted` may also be a mapping, which asks for at least so many of each kind. Its kinds may not
    overlap.

    >>> chance(Pack.STANDARD, Rank.ACE, draws=2, at_least=2)
    Fraction(1, 221)
    >>> chance(Pack.STANDARD, {Rank.ACE: 1, Rank.KING: 1}, draws=2)
    Fraction(8, 663)
    """
    listed, draws = as_cards(cards), whole("draws", draws, 0, MAX_DRAWS)
    if draws > len(listed):
        raise NotEnoughCardsError(f"cannot draw {draws:,} cards from {len(listed):,}")
    vocabulary = listed._vocabulary()
    others, groups = set(range(len(listed))), []
    for kind, fewest, most in _requests(wanted, at_least, at_most):
        is_wanted = kind if callable(kind) else Kinds(frozenset(named_in(kind, vocabulary))).match
        places = {place for place, card in enumerate(listed) if is_wanted(card)}
        if not places <= others:
            card = listed[min(places - others)]
            raise CardsError(f"the wanted kinds overlap: {quote(card.name)} is of two of them")
        others -= places
        groups.append((len(places), range(fewest, min(most, len(places), draws) + 1)))
    return Fraction(_ways(groups, len(others), draws), comb(len(listed), draws))


def _requests(wanted: Any, at_least: int | None, at_most: int | None) -> list[tuple[Any, int, int]]:
    """Return each kind that is wanted, with the fewest and the most of it that will do."""
    if isinstance(wanted, Mapping):
        if at_least is not None or at_most is not None:
            raise CardsError("a mapping gives its own numbers: leave out at_least and at_most")
        return [
            (kind, whole(f"the number of {quote(kind)}", number, 0, MAX_CARDS), MAX_CARDS)
            for kind, number in checks.at_most(MAX_WANTED, "wanted kinds", wanted.items())
        ]
    if at_least is None:
        at_least = 1 if at_most is None else 0
    fewest = whole("at_least", at_least, 0, MAX_CARDS)
    most = MAX_CARDS if at_most is None else whole("at_most", at_most, 0, MAX_CARDS)
    if most < fewest:
        raise OutOfRangeError(f"at_most is {most}, which is less than at_least, which is {fewest}")
    return [(wanted, fewest, most)]


def _ways(groups: list[tuple[int, range]], others: int, draws: int) -> int:
    """Count the draws that take an allowed number from each group, which has a size too."""
    ways, steps = {0: 1}, 0  # By the number of cards that have been taken so far.
    for size, allowed in groups:
        if (steps := steps + len(ways) * len(allowed)) > MAX_STEPS:
            raise OutOfRangeError(f"this takes more than {MAX_STEPS:,} steps: draw fewer cards")
        choices, more = {count: comb(size, count) for count in allowed}, Counter[int]()
        for taken, so_far in ways.items():
            for count in range(allowed.start, min(allowed.stop, draws - taken + 1)):
                more[taken + count] += so_far * choices[count]
        ways = more
    return sum(so_far * comb(others, draws - taken) for taken, so_far in ways.items())
