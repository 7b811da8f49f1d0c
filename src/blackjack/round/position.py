"""A moment in a round, as a value that never changes."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.actions import Action
from blackjack.errors import IllegalActionError
from blackjack.round.events import Event
from blackjack.round.felt import Deal, Felt
from blackjack.round.flow import Flow, Turn, play
from blackjack.round.view import Seat, SeatResult, View
from cards import Card


class Position(NamedTuple):
    """A deal and the actions played, and where they have led.

    The first move from here takes over the running flow. Any other plays the round again, as does
    a move that is tried anew after an interrupt.
    """

    deal: Deal
    played: tuple[Action, ...]
    running: list[tuple[Felt, Flow]]
    end: int  # The place in the deal's cards of the next to come.
    dealer: tuple[Card, ...]  # The hole card too.
    seats: tuple[Seat, ...]
    events: tuple[Event, ...]
    seat: int | None
    hand: int | None
    legal: tuple[Action, ...]  # Empty once the round is over.
    results: tuple[SeatResult, ...]

    def after(self, action: Action) -> "Position":
        if action not in self.legal:
            options = f"choose {' or '.join(self.legal)}" if self.legal else "the round is over"
            raise IllegalActionError(f"cannot {action.value!r} now: {options}")
        try:
            felt, flow = self.running.pop()
        except IndexError:
            felt, flow = position_after(self.deal, self.played).running.pop()
        return _position(felt, flow, (*self.played, action), flow.send(action))

    def view(self, step: int, shuffled: bool = False, shuffle_due: bool = False) -> View:
        """What the players can see."""
        deal, _, _, end, dealer, seats, events, seat, index, legal, results = self
        face_up = dealer[:1] if legal else dealer
        hand = () if seat is None or index is None else seats[seat].hands[index].cards
        turn = seat, index, hand, legal, not legal, results
        shoe = len(deal.cards) - end, False, shuffled, shuffle_due
        return View(deal.rules, face_up, seats, *turn, step, *shoe, events)


def position_after(deal: Deal, actions: Iterable[Action] = ()) -> Position:
    felt = Felt(deal)
    flow = play(felt)
    position = _position(felt, flow, (), next(flow))
    for action in actions:
        position = position.after(action)
    return position


def _position(felt: Felt, flow: Flow, played: tuple[Action, ...], turn: Turn) -> Position:
    seats, events = tuple(felt.seats), tuple(felt.events)
    return Position(felt.deal, played, [(felt, flow)], felt.end, felt.dealer, seats, events, *turn)
