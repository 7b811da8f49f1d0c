"""What a player may do."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple

from blackjack.actions import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import ACE, TEN
from blackjack.rules.rules import Rules
from blackjack.totals import EMPTY, Score, best, natural, plus, soft

SURRENDER_QUESTION = (SURRENDER, DECLINE)
INSURANCE_QUESTION = (INSURE, DECLINE)

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}
_EARLY_UPCARDS = {"early": (ACE, TEN), "early10": (TEN,), "late": (), "none": ()}


class Holding(NamedTuple):
    """Everything that the rules need to know about a hand that is being played."""

    score: Score
    size: int
    pair: int = 0  # The points of each card of a pair, else 0.
    hands: int = 1  # How many hands the seat has.
    split_ace: bool = False


def holding_of(points: Iterable[int], hands: int = 1) -> Holding:
    """Describe a hand from its cards, in the order dealt."""
    return reduce(with_card, points, Holding(EMPTY, size=0, hands=hands))


@lru_cache(maxsize=8192)
def with_card(holding: Holding, points: int) -> Holding:
    """The hand after one more card."""
    score, size, _, hands, split_ace = holding
    pair = points if size == 1 and score.low == points else 0
    split_ace = split_ace or (size == 0 and hands > 1 and points == ACE)
    return Holding(plus(score, points), size + 1, pair, hands, split_ace)


@lru_cache(maxsize=8192)
def legal_actions(rules: Rules, holding: Holding, upcard: int) -> tuple[Action, ...]:
    """What a hand may do in its turn. A hand that may only stand does so without being asked."""
    score, size, pair, hands, split_ace = holding
    if best(score) >= 21 or is_charlie(rules, size):
        return (STAND,)
    actions = [STAND]
    if not split_ace or rules.hit_split_aces:
        actions.append(HIT)
    if _may_double(rules, holding):
        actions.append(DOUBLE)
    if size == 2:
        if pair and hands < rules.max_hands and (not split_ace or rules.resplit_aces):
            actions.append(SPLIT)
        if hands == 1 and _surrenders_in_turn(rules, upcard):
            actions.append(SURRENDER)
    return tuple(actions)


def _may_double(rules: Rules, holding: Holding) -> bool:
    score, size, _, hands, split_ace = holding
    if split_ace or (hands > 1 and not rules.double_after_split):
        return False
    if size != 2 and not rules.double_any_number:
        return False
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


def is_charlie(rules: Rules, size: int) -> bool:
    """Whether a hand that is not bust has so many cards that it wins on those alone."""
    return rules.charlie is not None and size >= rules.charlie


def counts_as_natural(rules: Rules, score: Score, size: int, hands: int = 1) -> bool:
    """Whether a player's or the dealer's hand is a natural under these rules."""
    return natural(score, size) and hands == 1 and rules.blackjack_pays is not None
