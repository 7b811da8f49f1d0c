"""Reading the cards that a call is given, whether they are objects or text."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from cards.card import Card, fixed_order
from cards.card_tuple import CardTuple, loose_tuple
from cards.checks import each_card, quote
from cards.errors import CardParseError
from cards.plumbing.pairs import advice_on_pair
from cards.plumbing.searchable import CardT
from cards.plumbing.sequence import CardHolder
from cards.text.vocabulary import built_in_card, built_in_cards

if TYPE_CHECKING:
    from cards.pack import Pack

Cards: TypeAlias = CardT | str | Iterable[CardT | str]


def parse_cards(text: str | Iterable[str]) -> CardTuple:
    """Read any number of built-in cards from text.

    The cards may be separated by spaces or commas, or run together, and they may be in brackets or
    quotes. :ref:`The tutorial <notation>` lists the ways to write a card.

    >>> parse_cards("AsKd") == parse_cards("[A♠, K♦]") == parse_cards(["SA", "DK"])
    True
    """
    return loose_tuple(read_texts(text, built_in_cards))


def read_texts(
    text: str | Iterable[str], read: Callable[[Sequence[str]], tuple[Card, ...]]
) -> tuple[Card, ...]:
    cards = read([text] if isinstance(text, str) else each_card(text, "texts of cards"))
    return tuple(sorted(cards, key=fixed_order)) if isinstance(text, set | frozenset) else cards


def read_card(card: Card | str, pack: "Pack | None" = None) -> Card:
    """Read one card. With no pack, its text must be that of a built-in card."""
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return pack._notation.read_one(card) if pack else built_in_card(card)
    raise TypeError(
        f"a card must be a Card or text such as 'As', not {quote(card)}{advice_on_pair(card)}"
    )


def read_cards(cards: Cards, pack: "Pack | None" = None) -> tuple[Any, ...]:
    """Do as the public `as_cards` does, but return a plain tuple, which is quicker to work on."""
    if isinstance(cards, CardHolder):
        return tuple(cards._contents())
    if type(cards) is CardTuple and cards._words and all(cards):  # None of them is hidden.
        return tuple(cards)
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        return pack._notation.read(cards) if pack else built_in_cards([cards])
    items = each_card(cards)
    try:
        read = [item if type(item) is Card else read_card(item, pack) for item in items]
    except (CardParseError, TypeError) as error:
        if advice := advice_on_pair(items):
            raise type(error)(f"{error}{advice}") from None
        raise
    return tuple(sorted(read, key=fixed_order) if isinstance(cards, (set, frozenset)) else read)


def read_noting_text(
    cards: Cards, pack: "Pack | None" = None
) -> tuple[tuple[Any, ...], tuple[Card, ...]]:
    """Read cards. Return all of them, and then those of them that were given as text."""
    if isinstance(cards, CardHolder):
        return tuple(cards._contents()), ()
    if isinstance(cards, (Card, str)) or type(cards) is CardTuple:
        read = read_cards(cards, pack)
        return read, read if isinstance(cards, str) else ()
    items = cards if isinstance(cards, (set, frozenset)) else each_card(cards)
    read = read_cards(items, pack)
    return read, tuple([read_card(item, pack) for item in items if isinstance(item, str)])
