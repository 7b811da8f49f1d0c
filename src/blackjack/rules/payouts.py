"""What is staked and what is paid. Every sum here is a multiple of the seat's first bet."""

from fractions import Fraction
from typing import TypeAlias

from blackjack.actions import DOUBLE, INSURE, SPLIT, SURRENDER, Action
from blackjack.rules.dealer import Ending
from blackjack.rules.player import Holding, counts_as_natural, is_charlie
from blackjack.rules.rules import Rules
from blackjack.totals import Outcome, best, compare

Ratio: TypeAlias = Fraction | int

_FURTHER_STAKES: dict[Action, Ratio] = {DOUBLE: 1, SPLIT: 1, INSURE: Fraction(1, 2)}
_PAYOUTS: dict[Outcome, Ratio] = {
    Outcome.WIN: 1,
    Outcome.PUSH: 0,
    Outcome.LOSE: -1,
    Outcome.SURRENDER: Fraction(-1, 2),
}


def winnings(rules: Rules, holding: Holding, last: Action, dealer: Ending) -> tuple[Outcome, Ratio]:
    """The outcome and the net of a hand whose last action was `last`.

    If the net depends on the dealer's total, `dealer.waits_on_dealer` must be true of the hand.
    """
    natural = counts_as_natural(rules, holding.score, holding.size, holding.hands)
    gave_up_early = last is SURRENDER and rules.surrender != "late"
    if rules.original_bets_only and dealer.natural and not (natural or gave_up_early):
        outcome = Outcome.PUSH if holding.later else Outcome.LOSE
        return outcome, payout(rules, outcome)
    if last is SURRENDER:
        outcome = Outcome.SURRENDER
    elif is_charlie(rules, holding) and not dealer.natural:
        outcome = Outcome.WIN
    else:
        outcome = compare(best(holding.score), dealer.total, natural, dealer.natural)
    return outcome, (1 + further_stake(last)) * payout(rules, outcome)


def further_stake(action: Action) -> Ratio:
    """What a seat must put up to take an action."""
    return _FURTHER_STAKES.get(action, 0)


def payout(rules: Rules, outcome: Outcome) -> Ratio:
    """What each unit at stake wins or loses with this outcome."""
    if outcome in _PAYOUTS:
        return _PAYOUTS[outcome]
    return rules.blackjack_pays or 1


def insurance_winnings(dealer: Ending) -> Ratio:
    return further_stake(INSURE) * (2 if dealer.natural else -1)
