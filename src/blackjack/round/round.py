"""A round as an immutable value."""

from collections.abc import Iterable, Mapping
from types import EllipsisType
from typing import Any

import attrs

from blackjack.actions import Action, as_action
from blackjack.card_values import french_cards
from blackjack.errors import AmountError
from blackjack.money import Amount, optional_amount
from blackjack.round import flow
from blackjack.round.bets import DEFAULT_BET, SideBets, as_bets, as_sides, with_note_on_default
from blackjack.round.deal import Deal
from blackjack.round.names import seat_name
from blackjack.round.position import Position
from blackjack.round.replay import replayed
from blackjack.round.view import SeatResult, View
from blackjack.rules import Rules, as_rules
from cards import Cards


@attrs.frozen(repr=False, unsafe_hash=False)
class Round:
    """One round that is played from known cards, for replaying a game or searching its branches.

    Make one with :meth:`deal` or :meth:`replay`. A round never changes and involves no randomness:
    :meth:`play` returns a new round. It holds the hole card and the cards to come, so show the
    players only its :meth:`view`.

    >>> dealt = Round.deal("6D H17", "8s Td 8h 7c Ts Ks", bets=[10])
    >>> dealt.legal_actions
    ('stand', 'hit', 'double', 'split')
    >>> dealt.play("split").play("stand").play("stand").results[0].net
    Decimal('20')
    """

    _position: Position

    @classmethod
    def deal(
        cls,
        rules: Rules | str,
        cards: Cards,
        bets: Amount | Iterable[Amount | None] | EllipsisType = ...,
        *,
        side_bets: SideBets | None = None,
        chip: Amount | None = None,
    ) -> "Round":
        """Deal a round from these cards, starting with the first.

        `bets` is one bet for a single seat, or a list with a bet for each seat. A seat whose bet
        is None sits out. The default is a bet of 1.

        `side_bets` is written as for :meth:`Table.deal`. A side bet that is named by its kind
        pays the usual odds. For other odds, use a :class:`SideBet` as the key.

        With a `chip`, every bet must be a multiple of it, and payments are rounded down to a
        multiple, as they are at a :class:`Table`.

        This call and :meth:`play` raise :class:`~cards.NotEnoughCardsError` if the cards run out.
        """
        cards, chip = tuple(french_cards(cards)), optional_amount(chip, "chip")
        try:
            amounts = as_bets(DEFAULT_BET if bets is ... else bets, seats=1, chip=chip)
        except AmountError as error:
            if bets is ...:
                raise with_note_on_default(error) from None
            raise
        sides = () if side_bets is None else as_sides(side_bets, amounts, chip)
        return cls(flow.start(Deal(as_rules(rules), cards, amounts, sides=sides, chip=chip)))

    @classmethod
    def replay(cls, record: View | Mapping[str, Any] | str | bytes) -> "Round":
        """Play a finished round again from its record, and return the finished round.

        The record is the round's last view, the dict of that view, or that dict as JSON. A record
        that the rules could not have produced raises :class:`ReplayError`.
        """
        return cls(replayed(record))

    def play(self, action: Action | str) -> "Round":
        """Return the round as it stands after this action.

        An action that is not in :attr:`legal_actions` raises :class:`IllegalActionError`.
        """
        return Round(flow.play(self._position, as_action(action)))

    @property
    def rules(self) -> Rules:
        """The rules that the round is played under."""
        return self._position.felt.deal.rules

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """The actions that may be played now, in the order in which :class:`Action` lists them."""
        turn = self._position.turn
        return turn.legal_actions if turn else ()

    @property
    def seat(self) -> int | None:
        """The seat whose turn it is, counting from 0, or None when the round is over."""
        turn = self._position.turn
        return turn.seat if turn else None

    @property
    def over(self) -> bool:
        """Whether the round has ended and its bets have been paid."""
        return self._position.turn is None

    @property
    def cards_used(self) -> int:
        """How many cards have been dealt."""
        return self._position.felt.next_card

    @property
    def results(self) -> tuple[SeatResult, ...]:
        """The result for each seat. This is empty until the round is over."""
        return self._position.results

    def view(self) -> View:
        """Return what the players can see. The view's ``step`` is the number of actions played."""
        return self._position.view(step=len(self._position.played))

    def __hash__(self) -> int:
        # The cards to come are left out, because there may be very many of them.
        felt = self._position.felt
        return hash((felt.deal.rules, felt.dealer, felt.seats, self._position.played))

    def __repr__(self) -> str:
        state = "over" if self.seat is None else f"{seat_name(self.seat)} to play"
        return f"<Round: {self.cards_used} cards used, {state}>"
