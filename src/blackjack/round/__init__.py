"""One round, from the deal to the payout."""

from blackjack.round.bets import SideBets
from blackjack.round.events import Event
from blackjack.round.round import Round
from blackjack.round.view import Hand, HandResult, Seat, SeatResult, SideBetResult, SideStake, View

__all__ = [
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
]
