"""Checking that the parts of a view agree with one another, when it has come from outside."""

from typing import TYPE_CHECKING

from blackjack.round.names import MAX_SEATS
from blackjack.round.plain_data import damaged
from blackjack.scoring import score

if TYPE_CHECKING:
    from blackjack.round.view import View


def check_consistent(view: "View") -> None:
    """Raise an error if no table could have given this view."""
    _check_seats(view)
    _check_turn(view)
    _check_results(view)
    for place, event in enumerate(view.events):
        if event.seat is not None and event.seat >= len(view.seats):
            raise damaged(f"view.events[{place}].seat", "is not one of the seats")
    if view.chip is not None and view.chip <= 0:
        raise damaged("view.chip", "must be more than 0")


def _check_seats(view: "View") -> None:
    if not 1 <= len(view.seats) <= MAX_SEATS:
        raise damaged("view.seats", f"must have 1 to {MAX_SEATS} seats")
    for place, seat in enumerate(view.seats):
        path = f"view.seats[{place}]"
        if any(not hand.cards or hand.score != score(hand.cards) for hand in seat.hands):
            raise damaged(path, "has a hand whose score is not that of its cards")
        bets = [hand.bet for hand in seat.hands] + [stake.bet for stake in seat.side_bets]
        if seat.insurance < 0 or any(bet <= 0 for bet in bets):
            raise damaged(path, "has a stake that is not more than 0")


def _check_turn(view: "View") -> None:
    if view.over:
        if view.seat is not None or view.hand_index is not None or view.hand or view.legal_actions:
            raise damaged("view", "says that the round is over, but also that a hand is in turn")
        return
    if view.seat is None or view.hand_index is None or not view.legal_actions or view.void:
        raise damaged("view", "says that the round is in progress, but no hand has a choice")
    if view.seat >= len(view.seats) or view.hand_index >= len(view.seats[view.seat].hands):
        raise damaged("view", "gives the turn to a seat or a hand that is not there")
    if view.hand != view.seats[view.seat].hands[view.hand_index].cards:
        raise damaged("view.hand", "is not the hand whose turn it is")
    if len(view.dealer) != 1:
        raise damaged("view.dealer", "must be the upcard alone while the round is in progress")


def _check_results(view: "View") -> None:
    has_been_paid = view.over and not view.void and any(seat.hands for seat in view.seats)
    if not has_been_paid:
        if view.results:
            raise damaged("view", "has results, but its round has not been played to the end")
        return
    if len(view.dealer) < 2:
        raise damaged("view.dealer", "must have two cards or more when the round is over")
    settled = [[hand.cards for hand in result.hands] for result in view.results]
    if settled != [[hand.cards for hand in seat.hands] for seat in view.seats]:
        raise damaged("view.results", "are not those of the hands on the table")
