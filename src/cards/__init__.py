"""Playing cards for any game."""

from cards.card import Card, Rank, Suit
from cards.deck import Deck
from cards.errors import (
    CardParseError,
    CardsError,
    MissingCardError,
    NotEnoughCardsError,
    OrderError,
    OutOfRangeError,
    PackError,
    SavedDeckError,
    SeedError,
)
from cards.pack import Pack, parse_cards

__all__ = [
    "Card",
    "CardParseError",
    "CardsError",
    "Deck",
    "MissingCardError",
    "NotEnoughCardsError",
    "OrderError",
    "OutOfRangeError",
    "Pack",
    "PackError",
    "Rank",
    "SavedDeckError",
    "SeedError",
    "Suit",
    "parse_cards",
]
