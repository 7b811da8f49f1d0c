"""What the dealer does."""

from functools import lru_cache
from typing import NamedTuple

from blackjack.actions import SURRENDER, Action
from blackjack.card_values import ACE, TEN
from blackjack.rules.player import Holding, counts_as_natural, is_charlie
from blackjack.rules.rules import Rules
from blackjack.totals import DEALER_DRAWS, Score, best, bust


class Ending(NamedTuple):
    """How the dealer's hand ends."""

    total: int  # 22 stands for any bust.
    natural: bool = False


NATURAL = Ending(21, True)
#: Every way that it can end when it is played out.
ENDINGS = (*map(Ending, range(17, 23)), NATURAL)


@lru_cache(maxsize=1024)
def ending_of(rules: Rules, score: Score, size: int) -> Ending:
    return Ending(min(best(score), 22), counts_as_natural(rules, score, size))


def peeks(rules: Rules, upcard: int) -> bool:
    """Whether the dealer looks at the hole card before the seats play. A natural ends the round."""
    return rules.hole_card and rules.blackjack_pays is not None and upcard in (ACE, TEN)


@lru_cache(maxsize=1024)
def dealer_draws(rules: Rules, score: Score, size: int) -> bool:
    """Whether the dealer takes another card while some hand still waits on the result."""
    return DEALER_DRAWS[rules.dealer](score) and not counts_as_natural(rules, score, size)


@lru_cache(maxsize=8192)
def waits_on_dealer(rules: Rules, holding: Holding, last: Action) -> bool:
    """Whether a hand that has finished with this action makes the dealer draw on."""
    natural = counts_as_natural(rules, holding.score, holding.size, holding.hands)
    return not (last is SURRENDER or bust(holding.score) or natural or is_charlie(rules, holding))
