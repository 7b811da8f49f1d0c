"""A round as an immutable value."""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal

import attrs

from blackjack.errors import AmountError
from blackjack.money import Amount, as_amount
from blackjack.points import card_points
from blackjack.round.flow import Bets, Flow
from blackjack.round.view import SeatResult, View
from blackjack.rules import Rules, as_rules
from blackjack.terms import Action, as_action
from cards.checks import at_most
from cards.pack import Cards, as_cards

MAX_SEATS = 7
_NO_LIST = (int, Decimal, str, bytes, bytearray, Mapping, Set)  # One amount, or a wrong type.


def as_bets(bets: Amount | Iterable[Amount | None], seats: int = 1) -> Bets:
    """Read a list of bets, or one bet that each of the seats makes."""
    if isinstance(bets, _NO_LIST) or not isinstance(bets, Iterable):
        return (as_amount(bets),) * seats  # type: ignore[arg-type]
    listed = at_most(MAX_SEATS, "bets", bets, AmountError)
    amounts = tuple([None if bet is None else as_amount(bet) for bet in listed])
    if not any(amounts):
        raise AmountError("every seat sits out, and at least one must bet")
    return amounts


@attrs.frozen(repr=False, unsafe_hash=False)
class Round:
    """One round from known cards: an immutable value with no randomness, for replay and search.

    It holds the hole card and the cards to come, so show players its :meth:`view`.

    >>> dealt = Round.deal("6D H17", "8s Td 8h 7c Ts Ks", bets=[10])
    >>> dealt.legal_actions
    ('stand', 'hit', 'double', 'split')
    >>> dealt.play("split").play("stand").play("stand").results[0].net
    Decimal('20')
    """

    _flow: Flow

    @classmethod
    def deal(
        cls, rules: Rules | str, cards: Cards, bets: Amount | Iterable[Amount | None] = 1
    ) -> "Round":
        """Deal from these cards, the first on top, to one seat for each bet. None sits out.

        This call and :meth:`play` raise :class:`~cards.NotEnoughCardsError` if the cards run out.
        """
        cards = as_cards(cards)
        for card in cards:
            card_points(card)
        return cls(Flow.deal(as_rules(rules), cards, as_bets(bets), None))

    def play(self, action: Action | str) -> "Round":
        """The round after this action, or :class:`IllegalActionError`."""
        return Round(self._flow.after(as_action(action)))

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._flow.rules

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What may be played now, in the order of :class:`Action`."""
        return self._flow.legal

    @property
    def seat(self) -> int | None:
        """Whose turn it is, counting from 0, or None when the round is over."""
        return None if self.over else self._flow.seat

    @property
    def over(self) -> bool:
        """Whether the round is settled."""
        return not self._flow.legal

    @property
    def cards_used(self) -> int:
        """How many cards have been dealt."""
        return self._flow.used

    @property
    def results(self) -> tuple[SeatResult, ...]:
        """One entry for each seat, and none until the round is over."""
        return self._flow.results

    def view(self) -> View:
        """What the players can see. Its ``step`` counts the actions played."""
        return self._flow.view(len(self._flow.played))

    def __hash__(self) -> int:
        flow = self._flow
        return hash((flow.rules, flow.cards[: flow.used], flow.bets, flow.played))

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.seat} to play"
        return f"<Round: {self.cards_used} cards used, {state}>"
