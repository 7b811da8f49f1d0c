"""What has happened in a round, one step at a time."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, ParamSpec, cast

import attrs

from blackjack.actions import Action
from blackjack.errors import TableError
from blackjack.money import ZERO, spoken
from blackjack.round.names import safe_names, seat_name
from blackjack.round.narration import verb, wins_or_loses
from blackjack.round.plain_data import from_plain, json_schema, to_plain
from cards import Card

P = ParamSpec("P")


@attrs.frozen
class Event:
    """One thing that every player saw happen. A field that does not apply to it is None.

    ``str(event)`` is the sentence that :meth:`describe` gives. It counts seats and hands from 1,
    whereas the fields count them from 0. :doc:`/front-end` lists each kind of event.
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

    def describe(self, names: Iterable[str | None] | None = None) -> str:
        """Return a short sentence that tells the players what happened.

        `names` gives a name for each seat. Without it, the first seat is called "Seat 1". A seat
        whose name is None keeps that default.

        >>> Table(cards="Ts 9d Kh 8c").deal(10).events[0].describe(["Ann"])
        'Ann bets 10.'
        """
        who = self._who(None if names is None else safe_names(names))
        sentence = f"{who} {self._what_happened(who)}"
        if self.hand:  # A seat's first hand needs no number.
            return f"{sentence} on hand {self.hand + 1}."
        if self.side_bet:
            return f"{sentence} on {self.side_bet}."
        return f"{sentence}."

    def to_dict(self) -> dict[str, Any]:
        """Return the event as a dict that is ready for JSON, as it appears in a view's dict."""
        plain: dict[str, Any] = to_plain(self)
        return plain

    def __str__(self) -> str:
        return self.describe()

    def _who(self, names: tuple[str, ...] | None) -> str:
        if self.seat is None:
            return "The dealer"
        if names is None:
            return seat_name(self.seat)
        if self.seat >= len(names):
            raise TableError(
                f"names must have one name for each seat, but it has {len(names)} and this "
                f"event is about {seat_name(self.seat)}"
            )
        return names[self.seat]

    def _what_happened(self, who: str) -> str:
        amount = self.amount or ZERO
        match self.kind:
            case "bet":
                return f"{verb(who, 'bet')} {spoken(amount)}"
            case "card":
                return f"{verb(who, 'get')} {self.card or 'a card face down'}"
            case "peek":
                return "has no blackjack"
            case "reveal":
                return f"turns over {self.card}"
            case "action" if self.action:
                return verb(who, self.action) + (f" for {spoken(amount)}" if amount else "")
        return wins_or_loses(who, amount) + (" on insurance" if self.action else "")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cards.plumbing.pydantic_fields import dict_schema

        return dict_schema(cls, lambda data: from_plain(cls, data, "event"))

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return json_schema(cls)


def _cached(make: Callable[P, Event]) -> Callable[P, Event]:
    """Apply `lru_cache`, but keep the types of the arguments for the type checker."""
    return cast("Callable[P, Event]", lru_cache(maxsize=8192)(make))


#: Makes an event as `Event` does, but reuses an equal one if it can. A round has about a dozen
#: events and the same ones keep recurring, and a table needs the saving to meet its speed goal.
shared_event = _cached(Event)
