"""Every hand that the dealer can hold, found by asking the rules.

This is all that the analysis and the simulator know about the dealer's play. Neither assumes where
the dealer stands, which totals can come up, or which of them are paid alike.
"""

from functools import lru_cache
from typing import NamedTuple

from blackjack.card_values import VALUES
from blackjack.errors import RulesError
from blackjack.rules import Rules
from blackjack.rules.dealer import Ending, dealer_draws, ending_of
from blackjack.totals import Score, plus, score_of

_MAX_DRAWING_POINTS = 30  # This stops the search if a rule never lets the dealer stand.


class DealerHand(NamedTuple):
    """One hand of the dealer's. Hands with the same score and number of cards count as one."""

    score: Score
    size: int
    ending: Ending  # How it counts if the round ends with it.
    # [card]: the number of the hand that this card makes. It is empty if the dealer stands.
    grown: tuple[int, ...]


@lru_cache(maxsize=64)
def dealer_hands(rules: Rules) -> tuple[DealerHand, ...]:
    """The dealer's hands, numbered by their place here. The first ten are the upcards."""
    found = [(score_of([upcard]), 1) for upcard in VALUES]
    numbers = {hand: number for number, hand in enumerate(found)}
    hands = []
    for score, size in found:  # The list grows as it is read.
        ending, grown = ending_of(rules, score, size), []
        if size == 1 or dealer_draws(rules, score, size):  # The dealer always gets two cards.
            if ending.natural or score.low > _MAX_DRAWING_POINTS:
                raise RulesError(
                    "dealer_draws must stand on a natural, and on more than "
                    f"{_MAX_DRAWING_POINTS} points, but it draws to {size} cards of {score}"
                )
            for value in VALUES:
                longer = plus(score, value), size + 1
                if longer not in numbers:
                    numbers[longer] = len(found)
                    found.append(longer)
                grown.append(numbers[longer])
        hands.append(DealerHand(score, size, ending, tuple(grown)))
    return tuple(hands)


@lru_cache(maxsize=64)
def played_out_endings(rules: Rules) -> tuple[Ending, ...]:
    """How the dealer's hand can end when some hand waits for it, from the lowest total up."""
    return tuple(sorted({hand.ending for hand in dealer_hands(rules) if not hand.grown}))


@lru_cache(maxsize=64)
def two_card_endings(rules: Rules) -> tuple[Ending, ...]:
    """How the dealer's hand can end when no hand waits for it, from the lowest total up."""
    return tuple(sorted({hand.ending for hand in dealer_hands(rules) if hand.size == 2}))


@lru_cache(maxsize=64)
def most_points_drawn_to(rules: Rules) -> int:
    """The most points, counting aces as 1, with which the dealer still takes a card."""
    return max(hand.score.low for hand in dealer_hands(rules) if hand.grown)
