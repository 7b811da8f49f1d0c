"""Picking some of a pile's cards: by name, by number or by place."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from cards.card import Card
from cards.checks import quote, whole
from cards.deck.state import DISCARDS, STOCK, DeckState, pile_in_words
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError
from cards.pack import Pack, as_cards
from cards.search import find_last, quote_cards

#: Some cards of a pile: these very cards, this many from the top, those at a slice of its places,
#: or None for all of them.
Choice: TypeAlias = tuple[Card, ...] | int | slice | None


def as_choice(cards: Any, pack: Pack) -> Choice:
    """Check an argument that picks cards from a pile. An argument that was left out is `...`."""
    if cards is ...:
        return None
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
    return as_cards(cards, pack)


def card_count(n: int) -> int:
    """Check an argument that gives a number of cards."""
    return whole("the number of cards", n, 0, 2**63)


def choose(state: DeckState, name: str, choice: Choice) -> tuple[Sequence[int], tuple[Card, ...]]:
    """Return the places of the chosen cards in rising order, and the cards in the order chosen."""
    pile = state.piles[name]
    size = len(pile)
    if choice is None:
        return range(size), tuple(pile)
    if isinstance(choice, int):
        if choice > size:
            raise _too_few(state, name, choice)
        return range(size - choice, size), tuple(pile[size - choice :])
    if isinstance(choice, slice):
        return sorted(range(size)[choice]), tuple(pile[choice])
    places, missing = find_last(choice, pile)
    if missing:
        raise missing_from(name, missing)
    return places, choice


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
