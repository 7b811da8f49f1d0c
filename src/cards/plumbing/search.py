"""Finding particular cards among others, when some of them may be equal.

A card is matched with an equal one if it can be. Failing that, a plain card is matched with a card
of a subclass that has its rank and suit.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import indexOf
from typing import TypeAlias

from cards.card import Card, plain
from cards.checks import quote

#: The place of each wanted card that was found, in the order wanted, and the cards that were not.
Found: TypeAlias = tuple[list[int], list[Card]]
#: This lists cards with their places, in the order in which they are to be tried.
Candidates: TypeAlias = Callable[[], Iterable[tuple[int, Card]]]


def find_first(wanted: Sequence[Card], among: Sequence[Card]) -> Found:
    """Find the wanted cards. Where there are more copies than are wanted, take the first ones."""
    if len(wanted) == 1:  # This is the usual case, and Python's own search is much faster.
        try:
            return [indexOf(among, wanted[0])], []
        except ValueError:
            pass
    return find_at(wanted, lambda: enumerate(among))


def find_last(wanted: Sequence[Card], among: Sequence[Card]) -> Found:
    """Do as `find_first` does, but choose the last copies, which in a pile are the topmost."""
    if len(wanted) == 1:
        try:
            return [len(among) - 1 - indexOf(reversed(among), wanted[0])], []
        except ValueError:
            pass
    return find_at(wanted, lambda: from_the_top(among))


def from_the_top(cards: Sequence[Card]) -> Iterable[tuple[int, Card]]:
    return zip(reversed(range(len(cards))), reversed(cards), strict=True)


def find_at(wanted: Sequence[Card], candidates: Candidates) -> Found:
    """Do as `find_first` does, among cards that each come with their place."""
    if not wanted:
        return [], []
    places = _paired(enumerate(wanted), candidates())
    return _with_plain_matches(wanted, places, candidates)


def find_same(wanted: Sequence[Card], among: Sequence[Card]) -> Found:
    """Do as `find_first` does, but prefer the very object that is wanted to an equal one."""
    if set(map(type, wanted)) <= {Card}:  # Equal plain cards are one object.
        return find_first(wanted, among)
    places = _paired_by([id, _itself], wanted, among)
    return _with_plain_matches(wanted, places, lambda: enumerate(among))


def find_equal(wanted: Sequence[Card], among: Sequence[Card]) -> Found:
    """Find only equal cards. Prefer the very object, and then one that has the same data."""
    if set(map(type, wanted)) <= {Card}:
        return _found(wanted, _paired(enumerate(wanted), enumerate(among)))
    return _found(wanted, _paired_by([id, _with_data, _itself], wanted, among))


def data_of(card: Card) -> str:
    """Return all that a card holds as text, which tells apart equal cards with different data."""
    return f"{type(card).__name__} {object.__getstate__(card)!r}"


def _itself(card: Card) -> object:
    return card


def _with_data(card: Card) -> object:
    return card, data_of(card)


def _with_plain_matches(
    wanted: Sequence[Card], places: dict[int, int], candidates: Candidates
) -> Found:
    """Finish a search, by letting each plain card that has no place stand for its rank and suit."""
    if len(places) < len(wanted):
        taken = set(places.values())
        places |= _paired(
            ((turn, card) for turn, card in enumerate(wanted) if turn not in places),
            ((place, plain(card)) for place, card in candidates() if place not in taken),
        )
    return _found(wanted, places)


def _paired_by(
    keys: Iterable[Callable[[Card], object]], wanted: Sequence[Card], among: Sequence[Card]
) -> dict[int, int]:
    """Let each of the keys in turn pair the remaining cards for which it is the same."""
    places: dict[int, int] = {}
    for key in keys:
        taken = set(places.values())
        places |= _paired(
            ((turn, key(card)) for turn, card in enumerate(wanted) if turn not in places),
            ((place, key(card)) for place, card in enumerate(among) if place not in taken),
        )
    return places


def _paired(
    wanted: Iterable[tuple[int, object]], among: Iterable[tuple[int, object]]
) -> dict[int, int]:
    """Map the number of each wanted thing to that of the first equal thing that is still free."""
    waiting: dict[object, list[int]] = {}
    for turn, thing in reversed(list(wanted)):
        waiting.setdefault(thing, []).append(turn)
    places = {}
    for place, thing in among:
        if thing in waiting:
            places[waiting[thing].pop()] = place
            if not waiting[thing]:
                del waiting[thing]
        if not waiting:  # Stop before asking for another, which may take a search to find.
            break
    return places


def _found(wanted: Sequence[Card], places: dict[int, int]) -> Found:
    missing = [card for turn, card in enumerate(wanted) if turn not in places]
    return [places[turn] for turn in sorted(places)], missing


def quote_cards(cards: Iterable[Card]) -> str:
    """Name each of the cards once, for an error message."""
    return quote(" ".join(map(str, dict.fromkeys(cards))))
