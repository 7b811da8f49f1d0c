"""Playing cards for any game."""

from typing import TYPE_CHECKING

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
from cards.groups import by_rank, by_suit, runs
from cards.lazy import on_first_use
from cards.order import Order
from cards.pack import Pack, parse_cards
from cards.tricks import Tricks

if TYPE_CHECKING:
    from cards import render
else:
    __getattr__, __dir__ = on_first_use(__name__, render=[])

__all__ = [
    "Card",
    "CardParseError",
    "CardsError",
    "Deck",
    "MissingCardError",
    "NotEnoughCardsError",
    "Order",
    "OrderError",
    "OutOfRangeError",
    "Pack",
    "PackError",
    "Rank",
    "SavedDeckError",
    "SeedError",
    "Suit",
    "Tricks",
    "by_rank",
    "by_suit",
    "parse_cards",
    "render",
    "runs",
]
