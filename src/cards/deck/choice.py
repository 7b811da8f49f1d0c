"""Picking some of a pile's cards: by a selection, by number or by place."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

import attrs

from cards.card import Card
from cards.checks import MAX_CARDS, at_most, quote, whole
from cards.deck.blocks import distinct
from cards.deck.state import DISCARDS, STOCK, DeckState, pile_in_words
from cards.deck.viewers import EVERYONE, MAX_VIEWERS, NOBODY, Viewers
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError
from cards.pack import Pack
from cards.plumbing.search import Found, find_at, find_last, from_the_top, quote_cards
from cards.selection import Named, find_named, named_in


@attrs.frozen
class Places:
    """Some places as a caller gave them. They may be negative, or lie outside the pile."""

    given: tuple[int, ...]


#: Some cards of a pile: those of a selection, this many from the top, those at some places or at a
#: slice of them, or None for all of them.
Choice: TypeAlias = tuple[Named, ...] | int | Places | slice | None


def as_choice(cards: Any, place: Any, pack: Pack) -> Choice:
    """Check the two arguments that pick cards from a pile. One that was left out is `...`."""
    if place is not ...:
        if cards is not ...:
            raise TypeError("pass either cards or place, since both say which cards are meant")
        return _as_places(place)
    if cards is ...:
        return None
    if cards is None:
        raise TypeError("expected cards, not None: if a search found no card, check for that first")
    if isinstance(cards, slice):
        for bound in (cards.start, cards.stop, cards.step):
            if bound is not None:
                whole("each part of a slice", bound, -(2**63), 2**63)
        if cards.step == 0:
            raise OutOfRangeError(f"the step of a slice cannot be 0, as it is in {quote(cards)}")
        return cards
    # A NumPy array of cards has an __index__ too, but it is not a number.
    if hasattr(cards, "__index__") and not isinstance(cards, Iterable):
        return card_count(cards)
    named = named_in(cards, pack._words)
    if pack._words.has_subclasses:  # It is quicker to search for the pack's own card.
        return tuple([pack._meant_by.get(n, n) if isinstance(n, Card) else n for n in named])
    return named


def _as_places(given: Any) -> Places:
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Mapping):
        return Places((as_place(given),))
    places = tuple(map(as_place, at_most(MAX_CARDS, "places", given)))
    return Places(tuple(sorted(places)) if isinstance(given, set | frozenset) else places)


def as_place(place: object) -> int:
    return whole("a place", place, -MAX_CARDS, MAX_CARDS)


def place_in(state: DeckState, name: str, place: int) -> int:
    """Check that a pile has this place, and return it counted from the bottom."""
    size = len(state.piles[name])
    if not -size <= place < size:
        has = f"its places run from 0 to {size - 1:,}" if size else "it is empty"
        raise OutOfRangeError(f"{pile_in_words(name)} has no place {place:,}: {has}")
    return place % size


def card_count(n: int) -> int:
    """Check an argument that gives a number of cards."""
    return whole("the number of cards", n, 0, 2**63)


def choose(state: DeckState, name: str, choice: Choice, shown_first: bool = True) -> Sequence[int]:
    """Return the places of the chosen cards, in the order chosen."""
    pile = state.piles[name]
    size = len(pile)
    if choice is None:
        return range(size)
    if isinstance(choice, int):
        if choice > size:
            raise _too_few(state, name, choice)
        return range(size - choice, size)
    if isinstance(choice, slice):
        return range(size)[choice]
    if isinstance(choice, Places):
        places = [place_in(state, name, place) for place in choice.given]
        if len(set(places)) < len(places):
            raise OutOfRangeError(f"{quote(choice.given)} gives one place twice: keep one")
        return places
    find = partial(find_to_move, state, name) if shown_first else partial(find_last, among=pile)
    places, missing = find_named(choice, pile, find)
    if missing:
        raise missing_from(name, missing)
    return places


def top_places(state: DeckState, name: str, count: int) -> range:
    """Return the places of so many cards from the top of a pile, with the topmost first."""
    top = len(state.piles[name]) - 1
    if count > top + 1:
        raise _too_few(state, name, count)
    return range(top, top - count, -1)


def find_to_move(state: DeckState, name: str, cards: Sequence[Card]) -> Found:
    """Find named cards in a pile: the copies that were shown most widely, and then the topmost.

    If a secret copy left and a shown one stayed, the players would learn that there had been two.
    """
    pile = state.piles[name]
    if name not in state.shown or not cards:
        return find_last(cards, pile)

    by_place, owners = state.shown[name], state.viewers_of(name)
    audiences = {viewers: _audience(viewers, owners) for viewers in distinct(by_place)}
    widest_first = sorted(set(audiences.values()), reverse=True)
    if len(widest_first) < 2:
        return find_last(cards, pile)

    def candidates() -> Iterator[tuple[int, Card]]:
        for audience in widest_first:
            for candidate, viewers in zip(from_the_top(pile), reversed(by_place), strict=True):
                if audiences[viewers] == audience:
                    yield candidate

    return find_at(cards, candidates)


def _audience(viewers: Viewers, owners: Viewers) -> int:
    """Count those who see a card besides its pile's owners. One that is not shown comes last."""
    if viewers is EVERYONE:
        return MAX_VIEWERS + 1
    return -1 if viewers == NOBODY else sum(player not in owners for player in viewers)


def missing_from(name: str, cards: list[Card]) -> MissingCardError:
    return MissingCardError(f"{pile_in_words(name)} lacks {quote_cards(cards)}")


def _too_few(state: DeckState, name: str, count: int) -> NotEnoughCardsError:
    """Say that a pile is too small, and for the stock, which call would refill it."""
    size = len(state.piles[name])
    wanted = "1 card" if count == 1 else f"{count:,} cards"
    message = f"{wanted} wanted, but {pile_in_words(name)} has {size:,}"
    in_all = len(state.pack) * state.copies
    if name != STOCK or size == in_all:
        return NotEnoughCardsError(message)
    if count <= size + len(state.piles[DISCARDS]):
        advice = "call deck.reshuffle() to bring back the discards, or deck.reset() for every card"
    elif count <= in_all:
        advice = "call deck.reset() to bring back every card, including those that were dealt"
    else:
        advice = f"even after deck.reset() it would have only {in_all:,}"
    return NotEnoughCardsError(f"{message}: {advice}")
