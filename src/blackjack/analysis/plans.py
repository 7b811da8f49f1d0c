"""Plans for the kernels: the actions that each hand chooses among."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from blackjack.actions import DOUBLE, HIT, STAND, Action
from blackjack.analysis.answers import Answers, Legal
from blackjack.analysis.asking import Tabled
from blackjack.analysis.hands import HOLDINGS, KINDS, number_of
from blackjack.analysis.kernels import DOUBLES, HITS, STANDS, Ints
from blackjack.charts.chart import choose
from blackjack.rules import Rules
from blackjack.rules.player import holding_of, legal_actions

BITS = {STAND: STANDS, HIT: HITS, DOUBLE: DOUBLES}

_SIZES = np.array([holding.size for holding in HOLDINGS])[KINDS]


def choice(
    strategy: Tabled, rules: Rules, hand: Sequence[int], hands: int, upcard: int, legal: Legal
) -> Action:
    """Return what a strategy does with these cards, at a seat that has so many hands."""
    if isinstance(strategy, Answers):
        return strategy.action(number_of(hand), upcard, legal)
    return choose(strategy, rules, holding_of(hand, hands), upcard, legal)


@lru_cache(maxsize=512)
def plan_for(
    rules: Rules, upcard: int, strategy: Tabled | None, hands: int, split_ace: bool
) -> Ints:
    """[hand]: the actions that the hand chooses among, as bits."""
    holdings = [holding._replace(hands=hands, split_ace=split_ace) for holding in HOLDINGS]
    legals = [legal_actions(rules, holding, upcard) for holding in holdings]
    every = np.array([sum(BITS.get(action, 0) for action in legal) for legal in legals])[KINDS]
    if strategy is None:
        return every.astype(np.int64)

    if isinstance(strategy, Answers):
        kinds = enumerate(KINDS.tolist())
        chosen = _bits([strategy.action(hand, upcard, legals[kind]) for hand, kind in kinds])
    else:  # A chart plays all the hands of one kind alike.
        kinds_played = zip(holdings, legals, strict=True)
        chosen = _bits([choose(strategy, rules, h, upcard, legal) for h, legal in kinds_played])
        chosen = chosen[KINDS]
    # Two cards as dealt keep every action, since the caller may ask about any.
    most_dealt = 2 if hands == 1 else 1
    return np.where(most_dealt < _SIZES, chosen, every)


def _bits(actions: list[Action]) -> Ints:
    return np.array([BITS.get(action, 0) for action in actions], np.int64)
