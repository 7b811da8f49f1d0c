"""What has happened in a round, one step at a time."""

from decimal import Decimal
from typing import Literal

import attrs

from blackjack.actions import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.money import ZERO, subtract, written
from cards import Card

_VERBS = {
    STAND: "stands",
    HIT: "hits",
    DOUBLE: "doubles",
    SPLIT: "splits",
    SURRENDER: "surrenders",
    INSURE: "insures",
    DECLINE: "declines",
}


@attrs.frozen
class Event:
    """One thing that every player saw happen. A field that does not apply is None.

    ``str(event)`` is a short sentence for players, and so counts seats and hands from 1.
    :doc:`/table` lists the kinds.
    """

    kind: Literal["bet", "card", "action", "peek", "reveal", "settle"]
    #: None for the dealer.
    seat: int | None = None
    #: The place of the hand among the seat's hands, as they lie at that moment.
    hand: int | None = None
    #: None for the hole card, until it is revealed.
    card: Card | None = None
    #: The choice made. It is ``insure`` too when insurance is settled.
    action: Action | None = None
    #: A stake, or the net of what is settled.
    amount: Decimal | None = None
    #: The kind of a side bet that is made or settled.
    side_bet: str | None = None

    def __str__(self) -> str:
        who = "The dealer" if self.seat is None else f"Seat {self.seat + 1}"
        where = f"hand {self.hand + 1}" if self.hand else self.side_bet
        return f"{who} {self._did()}{f' on {where}' if where else ''}."

    def _did(self) -> str:
        amount = self.amount or ZERO
        match self.kind:
            case "bet":
                return f"bets {written(amount)}"
            case "card":
                return f"gets {self.card or 'a card face down'}"
            case "peek":
                return "has no blackjack"
            case "reveal":
                return f"turns over {self.card}"
            case "action" if self.action:
                return _VERBS[self.action] + (f" for {written(amount)}" if amount else "")
        lost = f"loses {written(subtract(ZERO, amount))}" if amount else "pushes"
        fared = f"wins {written(amount)}" if amount > 0 else lost
        return fared + (" on insurance" if self.action else "")
