"""The cards that the dealer can draw to one upcard, as a tree for the kernels.

The chance of drawing given cards does not depend on their order. So the dealer's draws are listed
as multisets, each with the number of orders in which the dealer would really take it. Sorted
multisets share their beginnings, and so are stored as a tree with one card to a node.

The caller sorts the dealer's endings into numbered *columns*, and the kernels work out the chance
of each column. Draws that end in the column `REST` are left out of the tree, because their chance
is what the other columns leave. Putting the busts there nearly halves the tree.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.dealer_hands import dealer_hands
from blackjack.card_values import INDEX
from blackjack.rules import Rules
from blackjack.rules.dealer import Ending

REST = 0


class DealerTree(NamedTuple):
    """The nodes of the tree, in depth-first order."""

    # [node]: its depth, its card, how many such cards lie above it, and the column it ends in.
    nodes: NDArray[np.int64]
    orders: NDArray[np.float64]  # [node]: in how many orders the dealer ends on these cards.


def dealer_tree(rules: Rules, upcard: int, columns: Mapping[Ending, int]) -> DealerTree:
    """The tree for an upcard. `columns` gives a column to each ending of a played-out hand."""
    hands = dealer_hands(rules)
    return _tree(
        tuple([hand.grown for hand in hands]),
        tuple([REST if hand.grown else columns[hand.ending] for hand in hands]),
        INDEX[upcard],
    )


@lru_cache(maxsize=256)
def _tree(grown: tuple[tuple[int, ...], ...], columns: tuple[int, ...], first: int) -> DealerTree:
    """Build the tree from the dealer's hands alone, so that all rules with such hands share it."""
    finished: dict[tuple[int, ...], tuple[int, int]] = {}
    # The cards drawn so far and the hand that they make, with the number of orders that lead there.
    drawing: Counter[tuple[tuple[int, ...], int]] = Counter({((), first): 1})
    while drawing:
        longer: Counter[tuple[tuple[int, ...], int]] = Counter()
        for (drawn, hand), orders in drawing.items():
            for card, after in enumerate(grown[hand]):
                longer[tuple(sorted((*drawn, card))), after] += orders
            if columns[hand] != REST:
                finished[drawn] = columns[hand], orders
        drawing = longer

    paths = sorted({drawn[:end] for drawn in finished for end in range(1, len(drawn) + 1)})
    ends = [finished.get(path, (REST, 0)) for path in paths]
    nodes = [
        (len(path) - 1, path[-1], path.count(path[-1]) - 1, column)
        for path, (column, _) in zip(paths, ends, strict=True)
    ]
    return DealerTree(
        np.array(nodes, np.int64).reshape(-1, 4), np.array([n for _, n in ends], np.float64)
    )
