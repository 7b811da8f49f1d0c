"""Counting what a seat has staked, and paying it."""

from decimal import Decimal

from blackjack.money import add, times
from blackjack.round.choices import counts_as_natural, waits_on_dealer
from blackjack.round.payouts import insurance_payout, payout
from blackjack.round.view import HandResult, Seat, SeatResult
from blackjack.rules import Rules
from blackjack.scoring import best, compare
from blackjack.terms import Outcome


def staked(seat: Seat) -> Decimal:
    """All the money that a seat has on the table."""
    total = seat.insurance
    for hand in seat.hands:
        total = add(total, hand.bet)
    return total


def any_hand_waits(rules: Rules, seats: list[Seat]) -> bool:
    """Whether the dealer has a hand left to beat."""
    for seat in seats:
        for hand in seat.hands:
            natural = counts_as_natural(rules, hand.score, len(hand.cards), len(seat.hands))
            if waits_on_dealer(best(hand.score), natural, hand.surrendered):
                return True
    return False


def settle(rules: Rules, seat: Seat, dealer_total: int, dealer_natural: bool) -> SeatResult:
    """Pay one seat against the dealer's finished hand."""
    net = insurance = seat.insurance and times(seat.insurance, insurance_payout(dealer_natural))
    results = []
    for hand in seat.hands:
        if hand.surrendered:
            outcome = Outcome.SURRENDER
        else:
            natural = counts_as_natural(rules, hand.score, len(hand.cards), len(seat.hands))
            outcome = compare(best(hand.score), dealer_total, natural, dealer_natural)
        won = times(hand.bet, payout(rules, outcome))
        results.append(HandResult(hand.cards, hand.bet, outcome, won))
        net = add(net, won)
    return SeatResult(net, insurance, tuple(results))
