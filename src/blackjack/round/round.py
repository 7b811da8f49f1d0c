"""A round as an immutable value."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import attrs

from blackjack.actions import Action, as_action
from blackjack.card_values import french_cards
from blackjack.money import Amount
from blackjack.round.bets import SideBets, as_bets, as_sides
from blackjack.round.felt import Deal
from blackjack.round.position import Position, position_after
from blackjack.round.replay import replayed
from blackjack.round.view import SeatResult, View
from blackjack.rules import Rules, as_rules
from cards import Cards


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

    _position: Position = attrs.field(eq=lambda position: (position.deal, position.played))

    @classmethod
    def deal(
        cls,
        rules: Rules | str,
        cards: Cards,
        bets: Amount | Iterable[Amount | None] = 1,
        *,
        side_bets: SideBets | None = None,
    ) -> "Round":
        """Deal from these cards, the first on top, to one seat for each bet. None sits out.

        `side_bets` are as for :meth:`Table.deal`. A kind has its usual pays, or its key may be a
        :class:`SideBet`.

        This call and :meth:`play` raise :class:`~cards.NotEnoughCardsError` if the cards run out.
        """
        cards, amounts = french_cards(cards), as_bets(bets)
        sides = () if side_bets is None else as_sides(side_bets, amounts)
        return cls(position_after(Deal(as_rules(rules), cards, amounts, sides=sides)))

    @classmethod
    def replay(cls, record: View | Mapping[str, Any] | str | bytes) -> "Round":
        """Play a finished round again, from its last view, that view's dict, or the dict's JSON.

        A record that the rules could not have produced raises :class:`ReplayError`.
        """
        return cls(replayed(record))

    def play(self, action: Action | str) -> "Round":
        """The round after this action, or :class:`IllegalActionError`."""
        return Round(self._position.after(as_action(action)))

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._position.deal.rules

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What may be played now, in the order of :class:`Action`."""
        return self._position.legal

    @property
    def seat(self) -> int | None:
        """Whose turn it is, counting from 0, or None when the round is over."""
        return self._position.seat

    @property
    def over(self) -> bool:
        """Whether the round is settled."""
        return not self._position.legal

    @property
    def cards_used(self) -> int:
        """How many cards have been dealt."""
        return self._position.end

    @property
    def results(self) -> tuple[SeatResult, ...]:
        """One entry for each seat, and none until the round is over."""
        return self._position.results

    def view(self) -> View:
        """What the players can see. Its ``step`` counts the actions played."""
        return self._position.view(len(self._position.played))

    def __hash__(self) -> int:
        deal, played = self._position.deal, self._position.played
        return hash((deal.rules, deal.cards[: self.cards_used], deal.bets, played))

    def __reduce__(self) -> tuple[Callable[..., "Round"], tuple[Deal, tuple[Action, ...]]]:
        return _round_after, (self._position.deal, self._position.played)

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.seat} to play"
        return f"<Round: {self.cards_used} cards used, {state}>"


def _round_after(deal: Deal, actions: Iterable[Action]) -> Round:
    return Round(position_after(deal, actions))
