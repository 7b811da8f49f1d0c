"""What is staked and what is paid. A `Ratio` is a multiple of the seat's first bet."""

from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from blackjack.actions import DOUBLE, INSURE, SPLIT, SURRENDER, Action
from blackjack.money import ZERO, rounded_down, times
from blackjack.rules.dealer import Ending
from blackjack.rules.finished_hand import FinishedHand
from blackjack.rules.player import is_charlie
from blackjack.rules.rules import Rules
from blackjack.totals import Outcome, compare

Ratio: TypeAlias = Fraction | int

_FURTHER_STAKES: dict[Action, Ratio] = {DOUBLE: 1, SPLIT: 1, INSURE: Fraction(1, 2)}
_PAYOUTS: dict[Outcome, Ratio] = {
    Outcome.WIN: 1,
    Outcome.PUSH: 0,
    Outcome.LOSE: -1,
    Outcome.SURRENDER: Fraction(-1, 2),
}
# For each rule on ties that is limited by the total, the highest total at which a tie loses.
_HIGHEST_LOSING_TIE = {f"lose{total}": total for total in range(17, 22)}


def winnings(rules: Rules, hand: FinishedHand, dealer: Ending) -> tuple[Outcome, Ratio]:
    """The outcome and the net of a finished hand. A rule on what a hand wins is written here.

    If the net depends on the dealer's total, `dealer.waits_on_dealer` must be true of the hand.
    """
    stake = 1 + further_stake(hand.last)
    if is_charlie(rules, hand.size) and not dealer.natural:
        return Outcome.WIN, stake * rules.charlie_pays
    outcome = _outcome(rules, hand, dealer)
    return outcome, stake * payout(rules, outcome)


def _outcome(rules: Rules, hand: FinishedHand, dealer: Ending) -> Outcome:
    if hand.last is SURRENDER:
        return Outcome.SURRENDER
    if hand.total is None:
        return Outcome.LOSE
    usual = compare(hand.total, dealer.total, hand.natural, dealer.natural)
    if hand.natural != dealer.natural:
        return usual

    win = Outcome.BLACKJACK if hand.natural else Outcome.WIN
    if rules.twenty_one_wins and hand.total == 21:
        return win
    if rules.push_22 and dealer.total == 22:
        return Outcome.PUSH
    if usual is not Outcome.PUSH:
        return usual
    if rules.ties == "win":
        return win
    if rules.ties in _HIGHEST_LOSING_TIE:
        loses = hand.total <= _HIGHEST_LOSING_TIE[rules.ties] and not hand.natural
    else:
        loses = rules.ties == "lose"
    return Outcome.LOSE if loses else Outcome.PUSH


def settlement(
    rules: Rules, hand: FinishedHand, dealer: Ending, *, is_first: bool
) -> tuple[Outcome, Ratio]:
    """What the engines pay a hand: its winnings, unless only the original bet is at stake.

    `is_first` says whether it is the seat's first hand. The solver cannot tell the hands of a split
    apart. It can price this one rule, because the cards in those hands make no difference to it.
    So `winnings` is never told a hand's place.
    """
    gave_up_early = hand.last is SURRENDER and rules.surrender != "late"
    if rules.original_bets_only and dealer.natural and not (hand.natural or gave_up_early):
        outcome = Outcome.LOSE if is_first else Outcome.PUSH
        return outcome, payout(rules, outcome)
    return winnings(rules, hand, dealer)


def further_stake(action: Action) -> Ratio:
    """What a seat must put up to take an action."""
    return _FURTHER_STAKES.get(action, 0)


def stake_in_money(bet: Decimal, action: Action, chip: Decimal | None) -> Decimal:
    """What a seat with this first bet must put up to take an action, in whole chips."""
    ratio = further_stake(action)
    return rounded_down(times(bet, ratio), chip) if ratio else ZERO


def free_of_charge(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """Those of the actions that are left to a seat with no money to spare."""
    return tuple(action for action in actions if not further_stake(action))


def payout(rules: Rules, outcome: Outcome) -> Ratio:
    """What each unit at stake wins or loses with this outcome."""
    if outcome in _PAYOUTS:
        return _PAYOUTS[outcome]
    return rules.blackjack_pays or 1


def insurance_winnings(dealer: Ending) -> Ratio:
    return further_stake(INSURE) * (2 if dealer.natural else -1)
