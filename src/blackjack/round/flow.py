"""The order of play in a round: deal, early surrender, insurance, peek, the seats, the dealer."""

from collections.abc import Generator
from typing import TypeAlias

from blackjack.actions import HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.round.felt import Felt
from blackjack.round.view import SeatResult
from blackjack.rules.dealer import dealer_draws, ending_of, peeks, waits_on_dealer
from blackjack.rules.player import (
    INSURANCE_QUESTION,
    SURRENDER_QUESTION,
    asks_insurance,
    asks_surrender,
    legal_actions,
)

#: A seat, one of its hands, and what it may do. Last comes no turn, and the results.
Turn: TypeAlias = tuple[int | None, int | None, tuple[Action, ...], tuple[SeatResult, ...]]
Flow: TypeAlias = Generator[Turn, Action, None]


def play(felt: Felt) -> Flow:
    """Play a round that has been dealt. Yield each turn, and be sent the action taken."""
    rules, upcard = felt.deal.rules, felt.dealer_score.low
    if rules.hole_card:
        felt.draw_for_dealer(face_up=False)

    for box in felt.boxes:
        if asks_surrender(rules, box.holdings[0].score, upcard):
            felt.take((yield box.seat, 0, SURRENDER_QUESTION, ()), box, 0)

    if asks_insurance(rules, upcard):
        for box in felt.boxes:
            if box.lasts[0] is not SURRENDER:
                felt.take((yield box.seat, 0, felt.affordable(box, INSURANCE_QUESTION), ()), box, 0)

    waiting = False  # Whether the dealer has a hand to beat.
    peeked = peeks(rules, upcard)
    if not (peeked and ending_of(rules, felt.dealer_score, 2).natural):
        if peeked:
            felt.pass_peek()
        for box in felt.boxes:
            for index, _ in enumerate(box.hands):  # A split adds to the list as it is read.
                while box.lasts[index] is not SURRENDER:
                    if box.holdings[index].size == 1:
                        felt.draw_for(box, index, box.bet)
                    legal = felt.affordable(box, legal_actions(rules, box.holdings[index], upcard))
                    if legal == (STAND,):
                        break
                    action = yield box.seat, index, legal, ()
                    felt.take(action, box, index)
                    if action is not HIT and action is not SPLIT:
                        break
                waiting = waiting or waits_on_dealer(rules, box.holdings[index], box.lasts[index])

    if rules.hole_card:
        felt.reveal()
    else:
        felt.draw_for_dealer()
    while waiting and dealer_draws(rules, felt.dealer_score, len(felt.dealer)):
        felt.draw_for_dealer()
    yield None, None, (), felt.settle(ending_of(rules, felt.dealer_score, len(felt.dealer)))
