"""What the dealer does.

A round asks these functions as it is played. The analysis and the simulator ask them about every
hand that the dealer can hold, so a change here reaches all three.
"""

from functools import lru_cache
from typing import NamedTuple

from blackjack.actions import SURRENDER
from blackjack.card_values import ACE, TEN, VALUES
from blackjack.rules.finished_hand import FinishedHand
from blackjack.rules.player import counts_as_natural, is_charlie
from blackjack.rules.rules import Rules
from blackjack.totals import DEALER_DRAWS, Score, best, score_of


class Ending(NamedTuple):
    """All that the payouts know about the dealer's finished hand."""

    total: int  # The best total. A bust keeps its own total, such as 22 or 26.
    natural: bool = False


NATURAL = Ending(21, natural=True)
#: An ordinary ending, for pricing a bet that asks only whether the dealer has a natural.
NO_NATURAL = Ending(20)


@lru_cache(maxsize=1024)
def ending_of(rules: Rules, score: Score, size: int) -> Ending:
    """How the dealer's hand of `size` cards counts if the round ends with it."""
    return Ending(best(score), counts_as_natural(rules, score, size))


def natural_holes(rules: Rules, upcard: int) -> list[int]:
    """The second cards that give the dealer a natural."""
    return [v for v in VALUES if ending_of(rules, score_of((upcard, v)), 2).natural]


def peeks(rules: Rules, upcard: int) -> bool:
    """Whether the dealer checks for a natural before the seats play. A natural ends the round."""
    return rules.hole_card and rules.blackjack_pays is not None and upcard in (ACE, TEN)


@lru_cache(maxsize=1024)
def dealer_draws(rules: Rules, score: Score, size: int) -> bool:
    """Whether the dealer takes another card, given that some hand is waiting for the result."""
    if counts_as_natural(rules, score, size):
        return False
    return DEALER_DRAWS[rules.dealer](score)


def waits_on_dealer(rules: Rules, hand: FinishedHand) -> bool:
    """Whether the dealer must play on for a finished hand.

    If no hand at the table waits, the dealer stops at two cards. So this must be true of any hand
    whose winnings depend on the dealer's total.
    """
    has_lost = hand.total is None or hand.last is SURRENDER
    has_won_at_21 = rules.twenty_one_wins and hand.total == 21
    return not (has_lost or hand.natural or has_won_at_21 or is_charlie(rules, hand.size))
