"""Playing cards for any game."""

from typing import TYPE_CHECKING

from cards import checks, saving
from cards.card import Card, Rank, Suit
from cards.deck import Deck, DeckView, Pile
from cards.errors import (
    CardParseError,
    CardsError,
    MissingCardError,
    NotEnoughCardsError,
    OrderError,
    OutOfRangeError,
    PackError,
    PileError,
    SavedDeckError,
    SeedError,
)
from cards.groups import by_rank, by_suit, runs
from cards.order import Order
from cards.pack import Cards, Pack, as_cards, parse_cards
from cards.tricks import Tricks

if TYPE_CHECKING:
    from cards import render
else:

    def __getattr__(name):
        """Load the pictures on first use, so that a game without them never pays for them."""
        if name != "render":
            raise AttributeError(f"module 'cards' has no attribute {name!r}")
        import cards.render

        return cards.render

    def __dir__():
        return sorted({*globals(), "render"})


__all__ = [
    "Card",
    "CardParseError",
    "Cards",
    "CardsError",
    "Deck",
    "DeckView",
    "MissingCardError",
    "NotEnoughCardsError",
    "Order",
    "OrderError",
    "OutOfRangeError",
    "Pack",
    "PackError",
    "Pile",
    "PileError",
    "Rank",
    "SavedDeckError",
    "SeedError",
    "Suit",
    "Tricks",
    "as_cards",
    "by_rank",
    "by_suit",
    "checks",
    "parse_cards",
    "render",
    "runs",
    "saving",
]
