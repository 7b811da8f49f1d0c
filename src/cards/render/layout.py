"""What both kinds of picture need to know about a hand."""

from collections.abc import Iterable
from typing import TypeAlias

from cards.card import NUMBER_RANKS, Card, Suit, fixed_order, is_built_in
from cards.checks import each_card, expect, quote, whole
from cards.given import read_card, read_cards

MAX_DRAWN = 10_000

Shown: TypeAlias = Card | str | Iterable[Card | str | None] | None


def checked(per_row: int, fan: bool | None, is_view: bool) -> tuple[int, bool]:
    """Check two arguments of every picture. By default, only the piles of a view are fanned."""
    is_fanned = is_view if fan is None else expect("fan", fan, bool, "True or False")
    return whole("per_row", per_row, 1, MAX_DRAWN), is_fanned


def rows_of(cards: Shown, per_row: int) -> list[list[Card | None]]:
    """Return the cards in rows, with None for each one that is face down."""
    if isinstance(cards, Card | str):
        cards = read_cards(cards)
    elif cards is not None and not isinstance(cards, Iterable):
        raise TypeError(f"expected cards to draw or a deck.view(player), not {quote(cards)}")
    listed = [None] if cards is None else each_card(cards, "cards to draw", MAX_DRAWN)
    faces = [None if card is None else read_card(card) for card in listed]
    if isinstance(cards, set | frozenset):
        faces.sort(key=lambda card: fixed_order(card) if card else ())
    return [faces[start : start + per_row] for start in range(0, len(faces), per_row)]


def pip_count(card: Card) -> int:
    """Return the number of pips on a card, or 0 if it shows an emblem or its rank instead."""
    if is_own(card) or card.rank not in NUMBER_RANKS:
        return 0
    return NUMBER_RANKS.index(card.rank) + 1


def is_own(card: Card) -> bool:
    """Say whether the card has a rank or a suit that is a game's own, or has no suit."""
    return not is_built_in(card) or card.suit is Suit.NONE
