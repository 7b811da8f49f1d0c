"""What has happened in a round, one step at a time."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import Literal, ParamSpec, cast

import attrs

from blackjack.actions import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.money import ZERO, subtract, written
from cards import Card

P = ParamSpec("P")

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
    """One thing that every player saw happen. A field that does not apply to it is None.

    ``str(event)`` is a short sentence for the players. It counts seats and hands from 1, whereas
    the fields count them from 0. :doc:`/table` describes each kind of event.
    """

    kind: Literal["bet", "card", "action", "peek", "reveal", "settle"]
    #: The seat that the event is about, or None if it is about the dealer.
    seat: int | None = None
    #: The index of the hand among the seat's hands, as they lie at that moment.
    hand: int | None = None
    #: The card that was dealt or revealed. It is None when the hole card is dealt face down.
    card: Card | None = None
    #: The player's choice. The event that settles insurance also has ``"insure"`` here.
    action: Action | None = None
    #: The money that was staked. In a ``settle`` event it is the amount won, negative for a loss.
    amount: Decimal | None = None
    #: The kind of side bet, such as ``"21+3"``, if the event makes or settles one.
    side_bet: str | None = None

    def __str__(self) -> str:
        who = "The dealer" if self.seat is None else f"Seat {self.seat + 1}"
        sentence = f"{who} {self._what_happened()}"
        if self.hand:  # A seat's first hand needs no number.
            return f"{sentence} on hand {self.hand + 1}."
        if self.side_bet:
            return f"{sentence} on {self.side_bet}."
        return f"{sentence}."

    def _what_happened(self) -> str:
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
        return _wins_or_loses(amount) + (" on insurance" if self.action else "")


def _wins_or_loses(net: Decimal) -> str:
    if net > 0:
        return f"wins {written(net)}"
    if net < 0:
        return f"loses {written(subtract(ZERO, net))}"
    return "pushes"


def _cached(make: Callable[P, Event]) -> Callable[P, Event]:
    """Apply `lru_cache`, but keep the types of the arguments for the type checker."""
    return cast("Callable[P, Event]", lru_cache(maxsize=8192)(make))


#: Makes an event as `Event` does, but reuses an equal one if it can. A round has about a dozen
#: events and the same ones keep recurring, and a table needs the saving to meet its speed goal.
shared_event = _cached(Event)
