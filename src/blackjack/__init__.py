"""Blackjack: scoring, rules, rounds and tables."""

from typing import TYPE_CHECKING

from blackjack.errors import (
    AmountError,
    BlackjackError,
    ChartError,
    CountingError,
    HandError,
    IllegalActionError,
    MissingExtraError,
    OutOfTurnError,
    RulesError,
    SavedTableError,
    ShoeError,
    SimulationError,
    TableError,
)
from blackjack.scoring import (
    Score,
    best_total,
    dealer_should_hit,
    is_bust,
    is_natural,
    is_soft,
    judge,
    score,
)
from blackjack.terms import Action, Outcome
from cards import NotEnoughCardsError
from cards.lazy import on_first_use

if TYPE_CHECKING:
    from blackjack.round import Hand, HandResult, Round, Seat, SeatResult, View
    from blackjack.rules import Rules
    from blackjack.strategy import Chart
    from blackjack.table import Table, Tally
else:
    __getattr__, __dir__ = on_first_use(
        __name__,
        round=["Hand", "HandResult", "Round", "Seat", "SeatResult", "View"],
        rules=["Rules"],
        strategy=["Chart"],
        table=["Table", "Tally"],
    )

__version__ = "1.0.0"

__all__ = [
    "Action",
    "AmountError",
    "BlackjackError",
    "Chart",
    "ChartError",
    "CountingError",
    "Hand",
    "HandError",
    "HandResult",
    "IllegalActionError",
    "MissingExtraError",
    "NotEnoughCardsError",
    "OutOfTurnError",
    "Outcome",
    "Round",
    "Rules",
    "RulesError",
    "SavedTableError",
    "Score",
    "Seat",
    "SeatResult",
    "ShoeError",
    "SimulationError",
    "Table",
    "TableError",
    "Tally",
    "View",
    "best_total",
    "dealer_should_hit",
    "is_bust",
    "is_natural",
    "is_soft",
    "judge",
    "score",
]
