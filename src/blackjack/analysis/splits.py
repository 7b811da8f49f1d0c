"""The value of a split, from the values of single hands.

Under a fixed strategy, cards that other hands take tell nothing about this one, apart from
the pair cards that decide whether the seat splits again. Write t for "a second card pairs" and
1 - t for "it does not". Each course of splitting is then a polynomial in t, and t to the power k
stands for a shoe from which k more pair cards have been drawn. So a split is worth a weighted sum
of single hands in a few such shoes, and no hands need be enumerated jointly.
"""

from collections import Counter
from functools import cache


@cache
def split_weights(max_hands: int) -> tuple[tuple[int, int, int], ...]:
    """List (k, the weight of a hand whose second card does not pair, that of one that does)."""
    unpaired: Counter[int] = Counter()
    paired: Counter[int] = Counter()

    def deal(hands: int, waiting: int, k: int, weight: int) -> None:
        """Give the next waiting hand its second card."""
        if hands == max_hands:
            unpaired[k] += waiting * weight
            paired[k] += waiting * weight
        elif waiting:
            unpaired[k] += weight
            deal(hands, waiting - 1, k, weight)
            deal(hands, waiting - 1, k + 1, -weight)
            deal(hands + 1, waiting + 1, k + 1, weight)

    deal(hands=2, waiting=2, k=0, weight=1)
    return tuple((k, unpaired[k], paired[k]) for k in sorted(unpaired) if unpaired[k] or paired[k])
