"""Playing cards for any game."""

from typing import TYPE_CHECKING

from cards import checks, saving
from cards.card import Card, Rank, Suit
from cards.card_tuple import CardTuple
from cards.deck import EVERYONE, NOBODY, Deck, DeckView, Pile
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
from cards.given import Cards, parse_cards
from cards.groups import by_rank, by_suit, runs
from cards.order import Order
from cards.pack import Pack, as_cards
from cards.plumbing.lazy import on_first_use
from cards.selection import Selection
from cards.tricks import Tricks

if TYPE_CHECKING:
    from cards import poker, render
    from cards.draws import chance
    from cards.melds import Melds
    from cards.points import Points
else:
    __getattr__, __dir__ = on_first_use(
        __name__, draws=["chance"], melds=["Melds"], points=["Points"], poker=[], render=[]
    )


__all__ = [
    "EVERYONE",
    "NOBODY",
    "Card",
    "CardParseError",
    "CardTuple",
    "Cards",
    "CardsError",
    "Deck",
    "DeckView",
    "Melds",
    "MissingCardError",
    "NotEnoughCardsError",
    "Order",
    "OrderError",
    "OutOfRangeError",
    "Pack",
    "PackError",
    "Pile",
    "PileError",
    "Points",
    "Rank",
    "SavedDeckError",
    "SeedError",
    "Selection",
    "Suit",
    "Tricks",
    "as_cards",
    "by_rank",
    "by_suit",
    "chance",
    "checks",
    "parse_cards",
    "poker",
    "render",
    "runs",
    "saving",
]
