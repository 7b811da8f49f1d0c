"""What a player may do, and when the dealer asks, peeks and draws.

Play, analysis and simulation all take these rules from here. Cards are points, an ace being 1.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.points import ACE, TEN
from blackjack.rules import Rules
from blackjack.scoring import DEALER_DRAWS, Score, best, natural, score_of, soft
from blackjack.terms import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action

SURRENDER_QUESTION = (SURRENDER, DECLINE)
INSURANCE_QUESTION = (INSURE, DECLINE)

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}
_EARLY_UPCARDS = {"early": (ACE, TEN), "early10": (TEN,), "late": (), "none": ()}


class Holding(NamedTuple):
    """All that the rules ask about a hand of two cards or more."""

    score: Score
    two_cards: bool
    pair: int = 0  # The points of each card of a pair, else 0.
    hands: int = 1  # How many hands the seat has.
    split_ace: bool = False


def holding_of(points: Sequence[int], hands: int = 1) -> Holding:
    """Describe a hand from its cards, in the order dealt."""
    return _holding_of(tuple(points), hands)


@lru_cache(maxsize=4096)
def _holding_of(points: tuple[int, ...], hands: int) -> Holding:
    two_cards = len(points) == 2
    pair = points[0] if two_cards and points[0] == points[1] else 0
    return Holding(score_of(points), two_cards, pair, hands, hands > 1 and points[0] == ACE)


@lru_cache(maxsize=8192)
def legal_actions(rules: Rules, holding: Holding, upcard: int) -> tuple[Action, ...]:
    """What a hand may do in its turn. With only `stand`, it stands by itself."""
    score, two_cards, pair, hands, split_ace = holding
    if best(score) >= 21:
        return (STAND,)
    actions = [STAND]
    if not split_ace or rules.hit_split_aces:
        actions.append(HIT)
    if two_cards:
        if not split_ace and (hands == 1 or rules.double_after_split) and _doubles(rules, score):
            actions.append(DOUBLE)
        if pair and hands < rules.max_hands and (not split_ace or rules.resplit_aces):
            actions.append(SPLIT)
        if hands == 1 and _surrenders_in_turn(rules, upcard):
            actions.append(SURRENDER)
    return tuple(actions)


def _doubles(rules: Rules, score: Score) -> bool:
    if rules.double == "any":
        return True
    return not soft(score) and score.low in _DOUBLING_TOTALS[rules.double]


def _surrenders_in_turn(rules: Rules, upcard: int) -> bool:
    return rules.surrender == "late" or (
        rules.surrender != "none" and upcard not in _EARLY_UPCARDS["early"]
    )


def asks_surrender(rules: Rules, score: Score, upcard: int) -> bool:
    """Whether two cards are offered early surrender."""
    return upcard in _EARLY_UPCARDS[rules.surrender] and best(score) != 21


def asks_insurance(rules: Rules, upcard: int) -> bool:
    return upcard == ACE and rules.insurance and rules.blackjack_pays is not None


def counts_as_natural(rules: Rules, score: Score, size: int, hands: int = 1) -> bool:
    """Whether a hand, the dealer's too, is a natural at this table."""
    return natural(score, size) and hands == 1 and rules.blackjack_pays is not None


def peek_ends_round(rules: Rules, dealer_natural: bool) -> bool:
    return dealer_natural and rules.hole_card


def dealer_draws(rules: Rules, score: Score, size: int) -> bool:
    """Whether the dealer takes another card while some hand still waits on the result."""
    return DEALER_DRAWS[rules.dealer](score) and not counts_as_natural(rules, score, size)


def waits_on_dealer(total: int, is_natural: bool, surrendered: bool) -> bool:
    """Whether a finished hand makes the dealer draw on."""
    return total <= 21 and not is_natural and not surrendered
