"""What each outcome pays, as a share of the bet."""

from fractions import Fraction

from blackjack.rules import Rules
from blackjack.terms import Outcome

INSURANCE_COST = Fraction(1, 2)

_PAYOUTS: dict[Outcome, Fraction | int] = {
    Outcome.WIN: 1,
    Outcome.PUSH: 0,
    Outcome.LOSE: -1,
    Outcome.SURRENDER: Fraction(-1, 2),
}


def payout(rules: Rules, outcome: Outcome) -> Fraction | int:
    """The net of a hand, per unit bet on it."""
    if outcome in _PAYOUTS:
        return _PAYOUTS[outcome]
    return rules.blackjack_pays or 1


def insurance_payout(dealer_natural: bool) -> int:
    """The net of insurance, per unit staked on it."""
    return 2 if dealer_natural else -1
