"""Paying the bets at the end of a round.

The rules say what each bet wins, as a multiple of a bet. This file turns that into money.

With a chip, what a seat gets back for each bet is rounded down to whole chips. Every stake is in
whole chips already, so that is the same as rounding down the bet's net.
"""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from blackjack.actions import DOUBLE, INSURE
from blackjack.money import ZERO, add, rounded_down, times
from blackjack.round.events import Event, shared_event
from blackjack.round.felt import Felt, announce, finished_at
from blackjack.round.position import Position
from blackjack.round.view import Hand, HandResult, Seat, SeatResult, SideBetResult, SideStake
from blackjack.rules import Rules
from blackjack.rules.dealer import Ending, ending_of
from blackjack.rules.payouts import further_stake, insurance_winnings, settlement
from blackjack.rules.side_bets import side_net, winning_hand

_SAT_OUT = SeatResult(net=ZERO, insurance=ZERO, hands=())


def settle(felt: Felt) -> Position:
    """Pay every seat against the dealer's finished hand, and so end the round."""
    rules, chip = felt.deal.rules, felt.deal.chip
    dealer = ending_of(rules, felt.dealer_score, len(felt.dealer))
    results, events = [], []
    for place, seat in enumerate(felt.seats):
        made = _side_bet_hands(felt, place) if seat.side_bets else ()
        result = seat_result(rules, chip, seat, dealer, made)
        results.append(result)
        events += payment_events(place, seat, result)
    return Position(announce(felt, *events), None, tuple(results))


def seat_result(
    rules: Rules, chip: Decimal | None, seat: Seat, dealer: Ending, made: Sequence[str | None]
) -> SeatResult:
    """Pay one seat. `made` has the winning hand of each of its side bets, or None for a loss."""
    if not seat.hands:
        return _SAT_OUT
    insurance = _insurance_net(seat.insurance, dealer, chip) if seat.insurance else ZERO
    net = insurance

    hands = []
    for index, hand in enumerate(seat.hands):
        finished = finished_at(rules, seat.hands, index)
        outcome, ratio = settlement(rules, finished, dealer, is_first=index == 0)
        won = rounded_down(times(first_bet(hand), ratio), chip)  # The ratio allows for a double.
        hands.append(HandResult(hand.cards, hand.bet, outcome, won))
        net = add(net, won)

    side_bets = []
    for index, stake in enumerate(seat.side_bets):
        side_bet = _side_bet_result(stake, made[index], chip)
        side_bets.append(side_bet)
        net = add(net, side_bet.net)

    return SeatResult(net, insurance, tuple(hands), tuple(side_bets))


def first_bet(hand: Hand) -> Decimal:
    """Return what was staked on a hand before any double."""
    return times(hand.bet, Fraction(1, 1 + further_stake(DOUBLE))) if hand.doubled else hand.bet


def _insurance_net(stake: Decimal, dealer: Ending, chip: Decimal | None) -> Decimal:
    # The stake may have been rounded down, so the odds apply to it and not to the first bet.
    odds = Fraction(insurance_winnings(dealer), further_stake(INSURE))
    return rounded_down(times(stake, odds), chip)


def _side_bet_hands(felt: Felt, seat: int) -> list[str | None]:
    # A split may have parted the seat's first two cards, so they are read from the events.
    dealt = [event.card for event in felt.events if event.seat == seat and event.card]
    cards = (dealt[0], dealt[1], felt.dealer[0])
    return [winning_hand(stake.side_bet, cards) for stake in felt.seats[seat].side_bets]


def _side_bet_result(stake: SideStake, hand: str | None, chip: Decimal | None) -> SideBetResult:
    won = rounded_down(times(stake.bet, side_net(stake.side_bet, hand)), chip)
    return SideBetResult(stake.side_bet.kind, stake.bet, hand, won)


def payment_events(place: int, seat: Seat, result: SeatResult) -> list[Event]:
    events = []
    if seat.insurance:
        events.append(shared_event("settle", place, action=INSURE, amount=result.insurance))
    for index, hand in enumerate(result.hands):
        events.append(shared_event("settle", place, index, amount=hand.net))
    for side_bet in result.side_bets:
        events.append(shared_event("settle", place, amount=side_bet.net, side_bet=side_bet.kind))
    return events
