"""The arithmetic of exact analysis. It holds no rule, because the rules arrive as tables.

Nothing is known of the hole card except that it makes no natural, so it may as well be dealt after
the player's cards. A value here is therefore an expected net in which each round that a peek would
have ended counts as zero. Dividing it by the chance that the round goes on gives the value that the
player faces.

The axes of the arrays are these. A *card* is an index from `card_values.INDEX`. A *hand* is a
number from `hands.py`. A *column* is a group of the dealer's endings, as `dealer_tree.py` explains.
A shoe is ten floats, because the typical shoe at a count holds fractions of cards.
"""

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.compiling import compiled
from blackjack.analysis.dealer_tree import REST

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A plan gives each hand a set of these bits, and the hand takes the best action in its set.
STANDS, HITS, DOUBLES = 1, 2, 4
TIE = 1e-12  # Values this close are equal but for rounding, and the earlier action is taken.
NATURAL_COLUMN = 1  # The column of a table of payouts that is for the dealer's natural.

_BLOCK = 256  # Hands that go through the dealer's tree together, side by side in SIMD registers.


@compiled
def dealer_chances(
    shoe: Floats, counts: Ints, hands: Ints, nodes: Ints, orders: Floats, columns: int
) -> Floats:
    """[hand, column]: the chance that the dealer ends there, with that hand out of the shoe."""
    depths = 0
    for node in range(len(nodes)):
        depths = max(depths, nodes[node, 0] + 1)
    chances = np.empty((len(hands), columns))
    left = np.empty((10, _BLOCK))  # [card, hand]: the cards that the dealer draws from.
    path = np.empty((depths + 1, _BLOCK))  # [depth, hand]: the ways to draw the cards so far.
    sums = np.empty((depths * columns, _BLOCK))  # [depth and column, hand]: the ways to end there.
    totals, sizes, shares = np.empty((columns, _BLOCK)), np.empty(_BLOCK), np.empty(_BLOCK)
    for first in range(0, len(hands), _BLOCK):
        width = min(_BLOCK, len(hands) - first)
        lanes = (width + 15) // 16 * 16  # Filling whole registers is quicker than a ragged end.
        for lane in range(lanes):
            hand, size = np.uint64(hands[first + min(lane, width - 1)]), 0.0
            for card in range(10):
                left[card, lane] = shoe[card] - counts[hand, card]
                size += left[card, lane]
            sizes[lane], path[0, lane] = size, 1
        sums[:] = 0
        for node in range(len(nodes)):
            # Unsigned indices spare Numba its check for negative ones.
            depth, kind = np.uint64(nodes[node, 0]), np.uint64(nodes[node, 1])
            taken, slot = nodes[node, 2], np.uint64(nodes[node, 0] * columns + nodes[node, 3])
            ways, deeper = orders[node], depth + np.uint64(1)
            if ways:
                for lane in range(lanes):
                    sums[slot, lane] += ways * (left[kind, lane] - taken) * path[depth, lane]
            if node + 1 < len(nodes) and nodes[node + 1, 0] > nodes[node, 0]:
                for lane in range(lanes):
                    path[deeper, lane] = (left[kind, lane] - taken) * path[depth, lane]
        # Divide by the number of ways to draw that many cards, deepest first (Horner's method).
        totals[:] = 0
        for drawn in range(depths - 1, -1, -1):
            for lane in range(lanes):
                shares[lane] = 1 / (sizes[lane] - drawn) if sizes[lane] - drawn >= 0.5 else 0.0
            for column in range(columns):
                slot = np.uint64(drawn * columns + column)
                for lane in range(lanes):
                    totals[column, lane] = (totals[column, lane] + sums[slot, lane]) * shares[lane]
        for lane in range(width):
            rest = 1.0
            for column in range(columns):
                chances[first + lane, column] = totals[column, lane]
                rest -= totals[column, lane]
            chances[first + lane, REST] = max(0.0, rest)
    return chances


@compiled
def _walk(shoe: Floats, counts: Ints, after: Ints, roots: Ints, plan: Ints) -> tuple[Ints, Ints]:
    """The hands that come to a decision from these roots, and those that may face the dealer."""
    decides, stands = np.zeros(len(plan), np.bool_), np.zeros(len(plan), np.bool_)
    for root in roots:
        decides[root] = True
        for card in range(10):
            decides[root] &= counts[root, card] < shoe[card] + 1
    for hand in range(len(plan)):
        if decides[hand]:
            stands[hand] |= plan[hand] & STANDS > 0
            for card in range(10):
                grown = after[hand, card]
                if grown >= 0 and counts[hand, card] < shoe[card]:
                    decides[grown] |= plan[hand] & HITS > 0
                    stands[grown] |= plan[hand] & DOUBLES > 0
    return np.flatnonzero(decides), np.flatnonzero(stands)


@compiled
def hand_values(
    shoe: Floats,
    roots: Ints,
    plan: Ints,
    counts: Ints,
    after: Ints,
    kinds: Ints,
    nodes: Ints,
    orders: Floats,
    payouts: Floats,
    natural_hole: int,
    busts_wait: bool,
) -> tuple[Floats, Floats]:
    """Follow a plan from the roots. Return the values by [hand, action], and each hand's best.

    `payouts` is [kind of hand, whether it doubled, column], and its last kind is a busted hand.
    `natural_hole` is the card that gives the dealer a natural, or -1 if there is none.
    `busts_wait` says whether the net of a busted hand depends on the dealer's total.
    """
    columns = payouts.shape[2]
    deciding, standing = _walk(shoe, counts, after, roots, plan)
    chances = dealer_chances(shoe, counts, standing, nodes, orders, columns)
    values, doubled = np.zeros((len(plan), 3)), np.zeros(len(plan))
    for place, hand in enumerate(standing):
        for column in range(columns):
            values[hand, 0] += chances[place, column] * payouts[kinds[hand], 0, column]
            doubled[hand] += chances[place, column] * payouts[kinds[hand], 1, column]

    # [card, place among the deciding hands, whether it doubled]: the value of busting on that card.
    busted = np.zeros((10 if busts_wait else 0, len(deciding), 2))
    for card in range(len(busted)):
        fewer = shoe.copy()
        fewer[card] -= 1
        chances = dealer_chances(fewer, counts, deciding, nodes, orders, columns)
        for place in range(len(deciding)):
            for column in range(columns):
                busted[card, place, 0] += chances[place, column] * payouts[-1, 0, column]
                busted[card, place, 1] += chances[place, column] * payouts[-1, 1, column]

    worth = np.zeros(len(plan))
    for place in range(len(deciding) - 1, -1, -1):
        hand = deciding[place]
        size = 0.0
        for card in range(10):
            size += shoe[card] - counts[hand, card]
        each, each_after = 1 / size, 1 / max(1, size - 1)
        for card in range(10 if plan[hand] != STANDS else 0):
            count, grown = shoe[card] - counts[hand, card], after[hand, card]
            chance = count * each
            if count > 0 and grown >= 0:
                values[hand, 1] += chance * worth[grown]
                values[hand, 2] += chance * doubled[grown]
            elif count > 0 and busts_wait:
                values[hand, 1] += chance * busted[card, place, 0]
                values[hand, 2] += chance * busted[card, place, 1]
            elif count > 0:  # The hand busts, and only a dealer's natural can change its net.
                holes = shoe[natural_hole] - counts[hand, natural_hole] - (card == natural_hole)
                natural = holes * each_after if natural_hole >= 0 else 0.0
                for double in range(2):
                    lost = natural * payouts[-1, double, NATURAL_COLUMN]
                    lost += (1 - natural) * payouts[-1, double, REST]
                    values[hand, 1 + double] += chance * lost
        worth[hand] = -np.inf
        for action in range(3):
            if plan[hand] >> action & 1 and values[hand, action] > worth[hand] + TIE:
                worth[hand] = values[hand, action]
    return values, worth
