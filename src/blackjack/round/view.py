"""What the players can see. Nothing here leads to the hole card, the shoe or the seed.

attrs fills a frozen class faster without slots, so these have none.
"""

from collections.abc import Iterator
from decimal import Decimal
from enum import Enum
from typing import Any

import attrs

from blackjack.actions import Action
from blackjack.money import ZERO, written
from blackjack.round.events import Event
from blackjack.rules import Rules, SideBet
from blackjack.scoring import score
from blackjack.totals import Outcome, Score
from cards import Card

_IF_ANY = ("side_bet", "side_bets")  # Keys that a dict has only where a side bet was made.


@attrs.frozen(slots=False)
class Hand:
    """A hand on the table. It iterates over its cards, so the scoring functions take it."""

    cards: tuple[Card, ...]
    score: Score
    #: The stake on this hand, twice the first bet after a double.
    bet: Decimal
    doubled: bool = False
    surrendered: bool = False

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)


@attrs.frozen(slots=False)
class SideStake:
    """A side bet on the table."""

    side_bet: SideBet
    bet: Decimal


@attrs.frozen(slots=False)
class Seat:
    """A place at the table."""

    #: One hand, more after a split, and none for a seat that sits out.
    hands: tuple[Hand, ...]
    #: The stake on insurance, or 0.
    insurance: Decimal = ZERO
    side_bets: tuple[SideStake, ...] = ()


@attrs.frozen(slots=False)
class HandResult:
    """How one hand was settled."""

    cards: tuple[Card, ...]
    bet: Decimal
    outcome: Outcome
    #: What the hand won, negative for a loss.
    net: Decimal

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)


@attrs.frozen(slots=False)
class SideBetResult:
    """How one side bet was settled."""

    kind: str
    bet: Decimal
    #: The hand that won, such as ``"flush"``, or None.
    hand: str | None
    net: Decimal


@attrs.frozen(slots=False)
class SeatResult:
    """How one seat was settled."""

    #: What the seat won in all, insurance and side bets included.
    net: Decimal
    #: What its insurance won.
    insurance: Decimal
    hands: tuple[HandResult, ...]
    side_bets: tuple[SideBetResult, ...] = ()


@attrs.frozen(slots=False)
class View:
    """All that a player may know at one moment. It is safe to show, log, pickle or send."""

    rules: Rules
    #: The dealer's cards that are face up.
    dealer: tuple[Card, ...]
    seats: tuple[Seat, ...]
    #: Whose turn it is, or None when the round is over.
    seat: int | None = None
    #: Which of that seat's hands is in turn, or None.
    hand_index: int | None = None
    #: The cards of that hand, or none.
    hand: tuple[Card, ...] = ()
    legal_actions: tuple[Action, ...] = ()
    #: True between rounds, and before the first.
    over: bool = True
    #: One entry for each seat, once the round is settled.
    results: tuple[SeatResult, ...] = ()
    #: A number that rises with every change.
    step: int = 0
    #: The cards still in the shoe.
    cards_left: int = 0
    #: Whether the round ran out of cards and was called off.
    void: bool = False
    #: Whether the shoe was shuffled since the view of the step before.
    shuffled: bool = False
    #: Whether it will be shuffled before the next deal.
    shuffle_due: bool = False
    #: The round so far, in order.
    events: tuple[Event, ...] = attrs.field(default=(), repr=False)

    @property
    def dealer_score(self) -> Score:
        """The score of the dealer's cards that are face up."""
        return score(self.dealer)

    def to_dict(self) -> dict[str, Any]:
        """The view in JSON types: cards as codes, and rules and amounts as strings.

        The keys ``side_bet`` and ``side_bets`` are there only where a side bet was made.
        """
        plain: dict[str, Any] = _plain(self)
        return plain | {"dealer_score": list(self.dealer_score)}


def _plain(value: Any) -> Any:
    match value:
        case Card():
            return value.code
        case Decimal():
            return written(value)
        case Rules() | Enum():
            return str(value)
        case tuple():
            return [_plain(item) for item in value]
        case _ if attrs.has(type(value)):
            fields = attrs.asdict(value, recurse=False)
            return {
                name: _plain(item) for name, item in fields.items() if item or name not in _IF_ANY
            }
    return value
