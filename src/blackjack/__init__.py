"""Blackjack: scoring, rules, rounds and tables."""

from typing import TYPE_CHECKING

from blackjack.actions import Action
from blackjack.card_values import HandLike, Upcard
from blackjack.errors import (
    AmountError,
    BlackjackError,
    ChartError,
    CountingError,
    HandError,
    IllegalActionError,
    OutOfTurnError,
    ReplayError,
    RulesError,
    SavedTableError,
    ShoeError,
    SideBetError,
    SimulationError,
    TableError,
)
from blackjack.scoring import (
    best_total,
    dealer_should_hit,
    is_bust,
    is_natural,
    is_soft,
    judge,
    score,
)
from blackjack.totals import DealerRule, Outcome, Score
from cards import NotEnoughCardsError
from cards.plumbing.extras import MissingExtraError
from cards.plumbing.lazy import on_first_use

if TYPE_CHECKING:
    # This is left out of __all__, so that `import *` never replaces the `render` of `cards`.
    from blackjack import render as render
    from blackjack.money import Amount
    from blackjack.round import (
        Event,
        Hand,
        HandResult,
        Round,
        Seat,
        SeatResult,
        SideBetResult,
        SideBets,
        SideStake,
        View,
    )
    from blackjack.rules import Rules, SideBet
    from blackjack.strategy import Chart
    from blackjack.table import Table, Tally
else:
    __getattr__, __dir__ = on_first_use(
        __name__,
        money=["Amount"],
        render=[],
        round=[
            "Event",
            "Hand",
            "HandResult",
            "Round",
            "Seat",
            "SeatResult",
            "SideBetResult",
            "SideBets",
            "SideStake",
            "View",
        ],
        rules=["Rules", "SideBet"],
        strategy=["Chart"],
        table=["Table", "Tally"],
    )

__version__ = "3.0.0"

__all__ = [
    "Action",
    "Amount",
    "AmountError",
    "BlackjackError",
    "Chart",
    "ChartError",
    "CountingError",
    "DealerRule",
    "Event",
    "Hand",
    "HandError",
    "HandLike",
    "HandResult",
    "IllegalActionError",
    "MissingExtraError",
    "NotEnoughCardsError",
    "OutOfTurnError",
    "Outcome",
    "ReplayError",
    "Round",
    "Rules",
    "RulesError",
    "SavedTableError",
    "Score",
    "Seat",
    "SeatResult",
    "ShoeError",
    "SideBet",
    "SideBetError",
    "SideBetResult",
    "SideBets",
    "SideStake",
    "SimulationError",
    "Table",
    "TableError",
    "Tally",
    "Upcard",
    "View",
    "best_total",
    "dealer_should_hit",
    "is_bust",
    "is_natural",
    "is_soft",
    "judge",
    "score",
]
