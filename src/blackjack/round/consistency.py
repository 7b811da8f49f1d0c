"""Checking that the parts of a view agree with one another, when it has come from outside."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction

from blackjack.actions import STAND
from blackjack.card_values import POINTS
from blackjack.round.felt import holding_at
from blackjack.round.names import MAX_SEATS
from blackjack.round.plain_data import damaged
from blackjack.round.settling import first_bet, payment_events, seat_result
from blackjack.round.view import Seat, SeatResult, View
from blackjack.rules.dealer import ending_of
from blackjack.rules.player import (
    INSURANCE_QUESTION,
    SURRENDER_QUESTION,
    asks_insurance,
    asks_surrender,
    legal_actions,
)
from blackjack.scoring import score

_FIELDS_OF_EVENTS = {
    "bet": ("seat", "amount"),
    "action": ("seat", "hand", "action"),
    "reveal": ("card",),
    "settle": ("seat", "amount"),
}


def check_consistent(view: View) -> None:
    """Raise an error if no table could have given this view."""
    if view.chip is not None and view.chip <= 0:
        raise damaged("view.chip", "must be more than 0")
    if not 1 <= len(view.seats) <= MAX_SEATS:
        raise damaged("view.seats", f"must have 1 to {MAX_SEATS} seats")
    for place, seat in enumerate(view.seats):
        _check_seat(seat, view.chip, f"view.seats[{place}]")
    _check_turn(view)
    _check_results(view)
    _check_events(view)


def _check_seat(seat: Seat, chip: Decimal | None, path: str) -> None:
    if any(not hand.cards or hand.score != score(hand.cards) for hand in seat.hands):
        raise damaged(path, "has a hand whose score is not that of its cards")
    bets = [first_bet(hand) for hand in seat.hands] + [stake.bet for stake in seat.side_bets]
    if seat.insurance < 0 or any(bet <= 0 for bet in bets):
        raise damaged(path, "has a stake that is not more than 0")
    if chip and any(Fraction(stake) % Fraction(chip) for stake in (seat.insurance, *bets)):
        raise damaged(path, "has a stake that is not in whole chips")
    if len({first_bet(hand) for hand in seat.hands}) > 1:
        raise damaged(path, "has split hands that began with different bets")
    if not seat.hands and (seat.insurance or seat.side_bets):
        raise damaged(path, "has insurance or a side bet, but no hand")


def _check_turn(view: View) -> None:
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

    holding = holding_at(view.seats[view.seat].hands, view.hand_index)
    upcard = POINTS[view.dealer[0]]
    questions = [
        (STAND, *legal_actions(view.rules, holding, upcard)),
        INSURANCE_QUESTION if asks_insurance(view.rules, upcard) else (),
        SURRENDER_QUESTION if asks_surrender(view.rules, holding.score, upcard) else (),
    ]
    if not any(set(view.legal_actions) <= set(question) for question in questions):
        raise damaged("view.legal_actions", "are not actions that the rules allow for the hand")


def _check_results(view: View) -> None:
    has_been_dealt = any(seat.hands for seat in view.seats)
    if bool(view.dealer) != has_been_dealt:
        raise damaged("view", "has cards for the dealer or for the seats, but not for both")
    if not has_been_dealt or not view.over or view.void:
        if view.results:
            raise damaged("view", "has results, but its round has not been played to the end")
        return
    if len(view.dealer) < 2:
        raise damaged("view.dealer", "must have two cards or more when the round is over")
    settled = [[hand.cards for hand in result.hands] for result in view.results]
    if settled != [[hand.cards for hand in seat.hands] for seat in view.seats]:
        raise damaged("view.results", "are not those of the hands on the table")
    for place, (seat, result) in enumerate(zip(view.seats, view.results, strict=True)):
        _check_payment(view, seat, result, f"view.results[{place}]")


def _check_payment(view: View, seat: Seat, result: SeatResult, path: str) -> None:
    """Pay the seat again, and compare. The hands that its side bets made are taken on trust."""
    made = [side.hand for side in result.side_bets]
    if len(made) != len(seat.side_bets):
        raise damaged(f"{path}.side_bets", "must have one result for each side bet of the seat")
    for stake, hand in zip(seat.side_bets, made, strict=True):
        if hand not in (None, *stake.side_bet.hands):
            raise damaged(f"{path}.side_bets", f"name a hand that {stake.side_bet.kind} lacks")
    dealer = ending_of(view.rules, view.dealer_score, len(view.dealer))
    due = seat_result(view.rules, view.chip, seat, dealer, made)
    for part in ("hands", "insurance", "side_bets"):
        if getattr(result, part) != getattr(due, part):
            raise damaged(f"{path}.{part}", "must agree with the seat's cards and stakes")
    if result.net != due.net:
        raise damaged(f"{path}.net", "is not the sum of its hands, insurance and side bets")


def _check_events(view: View) -> None:
    """Check each event that is there. A server may have left out those that it sent before."""
    on_table = Counter(card for seat in view.seats for hand in seat.hands for card in hand.cards)
    on_table.update(view.dealer)
    payments = [
        event
        for place, result in enumerate(view.results)
        for event in payment_events(place, view.seats[place], result)
    ]
    for place, event in enumerate(view.events):
        path = f"view.events[{place}]"
        if event.seat is not None and event.seat >= len(view.seats):
            raise damaged(f"{path}.seat", "is not one of the seats")
        for name in _FIELDS_OF_EVENTS.get(event.kind, ()):
            if getattr(event, name) is None:
                raise damaged(f"{path}.{name}", f"must be given for the kind {event.kind!r}")
        if event.card:
            on_table[event.card] -= 1
            if on_table[event.card] < 0:
                raise damaged(f"{path}.card", "is not on the table")
        if event.kind == "settle" and event not in payments:
            raise damaged(path, "is a payment that the results do not have")
