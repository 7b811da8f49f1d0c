"""What the players can see. Nothing here leads to the hole card, the shoe or the seed.

These classes have no slots, because attrs makes a frozen value faster without them.
"""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

import attrs

from blackjack.actions import Action, as_legal
from blackjack.money import ZERO
from blackjack.round.events import Event
from blackjack.round.names import seat_names
from blackjack.round.narration import narrate
from blackjack.round.plain_data import damaged, from_plain, json_schema, to_plain
from blackjack.rules import Rules, SideBet
from blackjack.rules.payouts import stake_in_money
from blackjack.scoring import score
from blackjack.totals import Outcome, Score
from cards import Card, CardTuple
from cards.checks import quote

NO_CARDS: CardTuple = CardTuple()


@attrs.frozen(slots=False)
class Hand:
    """A player's hand. Iterating over it gives its cards, so the scoring functions accept it."""

    cards: CardTuple
    score: Score
    #: The money staked on this hand. After a double it is twice the seat's first bet.
    bet: Decimal
    doubled: bool = False
    surrendered: bool = False

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, value: object) -> bool:
        return value in self.cards


@attrs.frozen(slots=False)
class SideStake:
    """A side bet that a seat has made, and the money staked on it."""

    side_bet: SideBet
    bet: Decimal


@attrs.frozen(slots=False)
class Seat:
    """The hands and stakes at one seat of the table."""

    #: The seat's hands. There are several after a split, and none if the seat sits out.
    hands: tuple[Hand, ...]
    #: The money staked on insurance, which is 0 if the seat has not insured.
    insurance: Decimal = ZERO
    side_bets: tuple[SideStake, ...] = ()


@attrs.frozen(slots=False)
class HandResult:
    """How one hand was settled."""

    cards: CardTuple
    bet: Decimal
    outcome: Outcome
    #: The amount that the hand won, not counting its stake. It is negative for a loss.
    net: Decimal

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, value: object) -> bool:
        return value in self.cards


@attrs.frozen(slots=False)
class SideBetResult:
    """How one side bet was settled."""

    kind: str
    bet: Decimal
    #: The name of the winning hand, such as ``"flush"``, or None if the bet lost.
    hand: str | None
    net: Decimal


@attrs.frozen(slots=False)
class SeatResult:
    """How one seat was settled."""

    #: The amount that the seat won in all, with insurance and side bets. It is negative for a loss.
    net: Decimal
    #: The amount won on insurance. It is negative for a loss, and 0 if the seat did not insure.
    insurance: Decimal
    hands: tuple[HandResult, ...]
    side_bets: tuple[SideBetResult, ...] = ()


@attrs.frozen(slots=False)
class View:
    """Everything that the players may know at one moment.

    A view holds nothing secret, so it is safe to show, log, pickle or send.
    """

    rules: Rules
    #: The dealer's cards that are face up.
    dealer: CardTuple
    seats: tuple[Seat, ...]
    #: The seat whose turn it is, counting from 0, or None when the round is over.
    seat: int | None = None
    #: The index of the hand being played among that seat's hands, or None when the round is over.
    hand_index: int | None = None
    #: The cards of the hand being played. This is empty when the round is over.
    hand: CardTuple = NO_CARDS
    #: The actions that the rules allow for that hand and that the seat can pay for.
    legal_actions: tuple[Action, ...] = ()
    #: Whether no round is in progress. This is also true before the first deal.
    over: bool = True
    #: The result for each seat. This is empty until the round has been paid.
    results: tuple[SeatResult, ...] = ()
    #: A number that rises with every change. Pass it back to a table to refuse a stale request.
    step: int = 0
    #: The number of cards still in the shoe.
    cards_left: int = 0
    #: Whether the round ran out of cards and was called off.
    void: bool = False
    #: Whether the shoe was shuffled between the previous step and this one.
    shuffled: bool = False
    #: Whether the shoe will be shuffled before the next deal.
    shuffle_due: bool = False
    #: Everything that has happened in the round so far, in order.
    events: tuple[Event, ...] = attrs.field(default=(), repr=False)
    #: The smallest unit of money at this table, or None if any amount may be staked.
    chip: Decimal | None = None

    @property
    def dealer_score(self) -> Score:
        """The score of the dealer's cards that are face up."""
        return score(self.dealer)

    def cost(self, action: Action | str) -> Decimal:
        """Return the further stake that a legal action needs, which is 0 for most of them.

        >>> Table(cards="Ts As 6h", chip=1).deal(5).cost("insure")
        Decimal('2')
        """
        chosen = as_legal(action, self.legal_actions)
        hand = self.seats[self.seat or 0].hands[self.hand_index or 0]
        return stake_in_money(hand.bet, chosen, self.chip)

    def to_dict(self) -> dict[str, Any]:
        """Return the view as a dict that :func:`json.dumps` accepts.

        Cards are written as their codes, and the rules and amounts as strings. The keys
        ``side_bet`` and ``side_bets`` appear only where a side bet was made, and ``chip`` appears
        only if the table has one.
        """
        plain: dict[str, Any] = to_plain(self)
        return plain | {"dealer_score": list(self.dealer_score)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """Make a view again from the dict that :meth:`to_dict` gave.

        A dict that is damaged, or that contradicts itself, raises :class:`BlackjackError`. So does
        one whose results are not what its cards and stakes win. This does not prove that the round
        was played fairly, which is what :meth:`Round.replay` does.
        """
        from blackjack.round.consistency import check_consistent  # It is built on these classes.

        if not isinstance(data, Mapping):
            raise TypeError(f"expected a view's dict, as json.loads gives it, not {quote(data)}")
        fields = dict(data)
        dealer_score = fields.pop("dealer_score", None)
        view: View = from_plain(cls, fields, "view")
        if from_plain(Score, dealer_score, "view.dealer_score") != view.dealer_score:
            raise damaged("view.dealer_score", "is not the score of the dealer's cards")
        check_consistent(view)
        return view

    def describe(self, names: Iterable[str | None] | None = None) -> str:
        """Return a few sentences on where the round stands, or on who won what and why.

        `names` gives a name for each seat. Without it, the first seat is called "Seat 1". A seat
        whose name is None keeps that default. A player named "You" is spoken to directly. Control
        characters in a name are written out as text.

        >>> table = Table(cards="Ts 9d Kh 7c 9s")
        >>> table.deal(10).describe(["Ann"])
        'The dealer shows 9♦. Ann has 10♠ K♥ (20). Ann may stand, hit, double or split.'
        >>> table.play("stand").describe(["You"])
        'The dealer busts with 25. You win 10.'
        """
        return narrate(self, seat_names(names, len(self.seats)))

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        # A notebook asks the view itself, but the pictures are built on views. So this import runs
        # against the order of the layers, and pyproject.toml lists it as an exception.
        from blackjack.render import svg

        return svg(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cards.plumbing.pydantic_fields import dict_schema

        return dict_schema(cls, cls.from_dict)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        described = json_schema(cls)
        described["properties"]["dealer_score"] = json_schema(Score)
        described["required"].append("dealer_score")
        return described
