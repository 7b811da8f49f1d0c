"""Paying the bets at the end of a round.

The rules say what each bet wins, as a multiple of a bet. This file turns that into money.

With a chip, what a seat gets back for each bet is rounded down to whole chips. Every stake is in
whole chips already, so that is the same as rounding down the bet's net.
"""

from decimal import Decimal
from fractions import Fraction

from blackjack.actions import INSURE
from blackjack.money import ZERO, add, rounded_down, times
from blackjack.round.events import Event, shared_event
from blackjack.round.felt import Felt, announce, holding_at, settled_as
from blackjack.round.position import Position
from blackjack.round.view import HandResult, SeatResult, SideBetResult, SideStake
from blackjack.rules.dealer import Ending, ending_of
from blackjack.rules.payouts import further_stake, insurance_winnings, winnings
from blackjack.rules.side_bets import side_winnings

_SAT_OUT = SeatResult(net=ZERO, insurance=ZERO, hands=())


def settle(felt: Felt) -> Position:
    """Pay every seat against the dealer's finished hand, and so end the round."""
    dealer = ending_of(felt.deal.rules, felt.dealer_score, len(felt.dealer))
    results, events = [], []
    for seat, bet in enumerate(felt.deal.bets):
        result = _seat_result(felt, seat, bet, dealer) if bet else _SAT_OUT
        results.append(result)
        events += _payment_events(felt, seat, result)
    return Position(announce(felt, *events), None, tuple(results))


def _seat_result(felt: Felt, seat: int, first_bet: Decimal, dealer: Ending) -> SeatResult:
    on_felt = felt.seats[seat]
    insurance = _insurance_net(felt, seat, dealer) if on_felt.insurance else ZERO
    net = insurance

    hands = []
    for index, hand in enumerate(on_felt.hands):
        holding = holding_at(on_felt.hands, index)
        outcome, ratio = winnings(felt.deal.rules, holding, settled_as(hand), dealer)
        # The ratio already allows for a double.
        won = rounded_down(times(first_bet, ratio), felt.deal.chip)
        hands.append(HandResult(hand.cards, hand.bet, outcome, won))
        net = add(net, won)

    side_bets = []
    for stake in on_felt.side_bets:
        side_bet = _side_bet_result(felt, seat, stake)
        side_bets.append(side_bet)
        net = add(net, side_bet.net)

    return SeatResult(net, insurance, tuple(hands), tuple(side_bets))


def _insurance_net(felt: Felt, seat: int, dealer: Ending) -> Decimal:
    # The stake may have been rounded down, so the odds apply to it and not to the first bet.
    odds = Fraction(insurance_winnings(dealer), further_stake(INSURE))
    return rounded_down(times(felt.seats[seat].insurance, odds), felt.deal.chip)


def _side_bet_result(felt: Felt, seat: int, stake: SideStake) -> SideBetResult:
    # A split may have parted the seat's first two cards, so they are read from the events.
    dealt = [event.card for event in felt.events if event.seat == seat and event.card]
    winning_hand, ratio = side_winnings(stake.side_bet, (dealt[0], dealt[1], felt.dealer[0]))
    won = rounded_down(times(stake.bet, ratio), felt.deal.chip)
    return SideBetResult(stake.side_bet.kind, stake.bet, winning_hand, won)


def _payment_events(felt: Felt, seat: int, result: SeatResult) -> list[Event]:
    events = []
    if felt.seats[seat].insurance:
        events.append(shared_event("settle", seat, action=INSURE, amount=result.insurance))
    for index, hand in enumerate(result.hands):
        events.append(shared_event("settle", seat, index, amount=hand.net))
    for side_bet in result.side_bets:
        events.append(shared_event("settle", seat, amount=side_bet.net, side_bet=side_bet.kind))
    return events
