"""Every way that the dealer's hand can end, listed once for each upcard.

The chance of drawing given cards does not depend on their order. So the dealer's draws are listed
as multisets, each with the number of orders in which the dealer would really take it. Sorted
multisets share their beginnings, and so are stored as a tree with one card to a node. Busts
are left out, which nearly halves it: their chance is what the other endings leave.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.card_values import VALUES
from blackjack.rules import Rules
from blackjack.rules.dealer import ENDINGS, dealer_draws, ending_of
from blackjack.totals import DealerRule, bust, score_of


class DealerTree(NamedTuple):
    """The nodes in depth-first order."""

    # [node]: its depth, its value less 1, how many of that value lie above it, and its ending.
    nodes: NDArray[np.int64]
    orders: NDArray[np.float64]  # [node]: in how many orders the dealer ends on these cards.


def dealer_tree(rules: Rules, upcard: int) -> DealerTree:
    return _tree(rules.dealer, rules.blackjack_pays is not None, upcard)


@cache
def _tree(dealer: DealerRule, naturals: bool, upcard: int) -> DealerTree:
    rules = Rules(dealer=dealer) if naturals else Rules(dealer=dealer, blackjack_pays=None)
    finished: dict[tuple[int, ...], tuple[int, int]] = {}
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, orders in drawing.items():
            score, size = score_of((upcard, *drawn)), len(drawn) + 1
            if dealer_draws(rules, score, size):
                for value in VALUES:
                    longer[tuple(sorted((*drawn, value)))] += orders
            elif not bust(score):
                finished[drawn] = ENDINGS.index(ending_of(rules, score, size)), orders
        drawing = longer

    paths = sorted({drawn[:end] for drawn in finished for end in range(1, len(drawn) + 1)})
    ends = [finished.get(path, (0, 0)) for path in paths]
    nodes = [
        (len(path) - 1, path[-1] - 1, path.count(path[-1]) - 1, ending)
        for path, (ending, _) in zip(paths, ends, strict=True)
    ]
    return DealerTree(np.array(nodes, np.int64), np.array([n for _, n in ends], np.float64))
