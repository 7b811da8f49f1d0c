"""The arithmetic of exact analysis. It holds no rule: those arrive as tables.

The hole card may as well be dealt after the player's cards, since nothing is known of it but that
it is no natural. So a value here is the expected net *counting as nothing* each round that a peek
would have ended. Dividing by the chance of no such end gives the value that the player faces.

A shoe is floats, since the typical shoe at a count holds parts of cards.
"""

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.compiling import compiled
from blackjack.rules.dealer import ENDINGS, NATURAL, Ending

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A plan gives each hand a set of these, and the hand takes the best of its set.
STANDS, HITS, DOUBLES = 1, 2, 4
TIE = 1e-12  # Values this close are equal but for rounding, and the earlier action is taken.

_BLOCK = 256  # Hands that go through the dealer's tree together, side by side in SIMD registers.
_DEPTH = 18  # More cards than a dealer can draw.
_ENDINGS, _BUST, _NATURAL = len(ENDINGS), ENDINGS.index(Ending(22)), ENDINGS.index(NATURAL)


@compiled
def dealer_endings(shoe: Floats, counts: Ints, hands: Ints, nodes: Ints, orders: Floats) -> Floats:
    """[hand, ending]: the dealer's chances, with each of the hands out of the shoe."""
    chances = np.zeros((len(hands), _ENDINGS))
    left = np.empty((10, _BLOCK))  # [value, hand]: the cards that the dealer draws from.
    path = np.ones((_DEPTH + 1, _BLOCK))  # [depth, hand]: the ways to draw the cards so far.
    sums = np.empty((_DEPTH * _ENDINGS, _BLOCK))  # [depth and ending, hand]: the ways to end so.
    totals, sizes, shares = np.empty((_ENDINGS, _BLOCK)), np.empty(_BLOCK), np.empty(_BLOCK)
    depths = nodes[:, 0].max() + 1
    for first in range(0, len(hands), _BLOCK):
        width = min(_BLOCK, len(hands) - first)
        lanes = (width + 15) // 16 * 16  # Whole registers: a ragged end costs more than it saves.
        for lane in range(lanes):
            hand, size = np.uint64(hands[first + min(lane, width - 1)]), 0.0
            for value in range(10):
                left[value, lane] = shoe[value] - counts[hand, value]
                size += left[value, lane]
            sizes[lane] = size
        sums[: depths * _ENDINGS] = 0
        for node in range(len(nodes)):
            # Unsigned indices spare Numba its check for negative ones.
            depth, kind = np.uint64(nodes[node, 0]), np.uint64(nodes[node, 1])
            taken, slot = nodes[node, 2], np.uint64(nodes[node, 0] * _ENDINGS + nodes[node, 3])
            ways, deeper = orders[node], depth + np.uint64(1)
            if ways:
                for lane in range(lanes):
                    sums[slot, lane] += ways * (left[kind, lane] - taken) * path[depth, lane]
            if node + 1 < len(nodes) and nodes[node + 1, 0] > nodes[node, 0]:
                for lane in range(lanes):
                    path[deeper, lane] = (left[kind, lane] - taken) * path[depth, lane]
        # Divide by the ways to draw so many cards, from the deepest up, as Horner would.
        totals[:] = 0
        for drawn in range(depths - 1, -1, -1):
            for lane in range(lanes):
                shares[lane] = 1 / (sizes[lane] - drawn) if sizes[lane] - drawn >= 0.5 else 0.0
            for ending in range(_ENDINGS):
                slot = np.uint64(drawn * _ENDINGS + ending)
                for lane in range(lanes):
                    totals[ending, lane] = (totals[ending, lane] + sums[slot, lane]) * shares[lane]
        for lane in range(width):
            rest = 1.0
            for ending in range(_ENDINGS):
                chances[first + lane, ending] = totals[ending, lane]
                rest -= totals[ending, lane]
            chances[first + lane, _BUST] = max(0.0, rest)
    return chances


@compiled
def _walk(shoe: Floats, counts: Ints, after: Ints, roots: Ints, plan: Ints) -> tuple[Ints, Ints]:
    """The hands that come to a decision from these roots, and those that may face the dealer."""
    decides, stands = np.zeros(len(plan), np.bool_), np.zeros(len(plan), np.bool_)
    for root in roots:
        decides[root] = True
        for value in range(10):
            decides[root] &= counts[root, value] < shoe[value] + 1
    for hand in range(len(plan)):
        if decides[hand]:
            stands[hand] |= plan[hand] & STANDS > 0
            for value in range(10):
                grown = after[hand, value]
                if grown >= 0 and counts[hand, value] < shoe[value]:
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
) -> tuple[Floats, Floats]:
    """Follow a plan from the roots. Return [hand, action] values, and each hand's best.

    `payouts` is [kind of hand, whether doubled, ending], and its last kind is a bust.
    `natural_hole` is the value, less 1, of the card that gives the dealer a natural, or -1.
    """
    deciding, standing = _walk(shoe, counts, after, roots, plan)
    chances = dealer_endings(shoe, counts, standing, nodes, orders)
    values, doubled = np.zeros((len(plan), 3)), np.zeros(len(plan))
    for place, hand in enumerate(standing):
        for ending in range(_ENDINGS):
            values[hand, 0] += chances[place, ending] * payouts[kinds[hand], 0, ending]
            doubled[hand] += chances[place, ending] * payouts[kinds[hand], 1, ending]

    worth = np.zeros(len(plan))
    for place in range(len(deciding) - 1, -1, -1):
        hand = deciding[place]
        size = 0.0
        for value in range(10):
            size += shoe[value] - counts[hand, value]
        each, each_after = 1 / size, 1 / max(1, size - 1)
        for value in range(10 if plan[hand] != STANDS else 0):
            count, grown = shoe[value] - counts[hand, value], after[hand, value]
            chance = count * each
            if count > 0 and grown >= 0:
                values[hand, 1] += chance * worth[grown]
                values[hand, 2] += chance * doubled[grown]
            elif count > 0:
                holes = shoe[natural_hole] - counts[hand, natural_hole] - (value == natural_hole)
                natural = holes * each_after if natural_hole >= 0 else 0.0
                for double in range(2):
                    nets = payouts[-1, double]
                    lost = natural * nets[_NATURAL] + (1 - natural) * nets[_BUST]
                    values[hand, 1 + double] += chance * lost
        worth[hand] = -np.inf
        for action in range(3):
            if plan[hand] >> action & 1 and values[hand, action] > worth[hand] + TIE:
                worth[hand] = values[hand, action]
    return values, worth
