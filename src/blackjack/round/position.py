"""A point at which a round has stopped, either to ask a player or because it is over."""

from typing import Literal, NamedTuple

from blackjack.actions import Action
from blackjack.round.felt import Felt
from blackjack.round.view import SeatResult, View
from cards import CardTuple


class Turn(NamedTuple):
    """The choice that the round is waiting for."""

    #: The part of the round that asks, which is also where play goes on after the answer.
    stage: Literal["early surrender", "insurance", "hands"]
    seat: int
    hand_index: int
    legal_actions: tuple[Action, ...]


class Position(NamedTuple):
    """The whole state of a round. It has a turn until the round is over, and results after."""

    felt: Felt
    turn: Turn | None
    results: tuple[SeatResult, ...] = ()

    @property
    def played(self) -> tuple[Action, ...]:
        """The players' choices so far. Together with the deal, they decide everything else."""
        events = self.felt.events
        return tuple(event.action for event in events if event.kind == "action" and event.action)

    def view(self, step: int, shuffled: bool = False, shuffle_due: bool = False) -> View:
        """Return what the players can see. The hole card is hidden until the round is over."""
        felt, turn = self.felt, self.turn
        cards_left = len(felt.deal.cards) - felt.next_card
        if turn is None:
            return View(
                rules=felt.deal.rules,
                dealer=CardTuple(felt.dealer),
                seats=felt.seats,
                results=self.results,
                step=step,
                cards_left=cards_left,
                shuffled=shuffled,
                shuffle_due=shuffle_due,
                events=felt.events,
                chip=felt.deal.chip,
            )
        return View(
            rules=felt.deal.rules,
            dealer=CardTuple(felt.dealer[:1]),
            seats=felt.seats,
            seat=turn.seat,
            hand_index=turn.hand_index,
            hand=felt.seats[turn.seat].hands[turn.hand_index].cards,
            legal_actions=turn.legal_actions,
            over=False,
            step=step,
            cards_left=cards_left,
            shuffled=shuffled,
            shuffle_due=shuffle_due,
            events=felt.events,
            chip=felt.deal.chip,
        )
