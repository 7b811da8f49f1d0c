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
    from cards import poker, render
    from cards.draws import chance
    from cards.melds import Melds
    from cards.points import Points
else:

    def __getattr__(name):
        """Load these parts on first use, so that a game without them never pays for them."""
        match name:
            case "Melds":
                from cards.melds import Melds

                return Melds
            case "Points":
                from cards.points import Points

                return Points
            case "chance":
                from cards.draws import chance

                return chance
            case "poker":
                import cards.poker

                return cards.poker
            case "render":
                import cards.render

                return cards.render
        raise AttributeError(f"module 'cards' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Card",
    "CardParseError",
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
