"""A player's finished hand, as the payouts see it.

A round knows every card of a hand, but the solver and the simulator each forget what they can. This
description holds only what all three keep truly, so a rule that is written on it is right in all
of them. Before you add a field, make both of those engines keep it.
"""

from functools import lru_cache
from typing import NamedTuple

from blackjack.actions import Action
from blackjack.rules.player import Holding, counts_as_natural
from blackjack.rules.rules import Rules
from blackjack.totals import best, bust


class FinishedHand(NamedTuple):
    """All that the payouts know about a player's hand. No bust can be told from another."""

    total: int | None  # The best total, or None for a bust.
    size: int  # The number of cards, or 0 for a bust.
    natural: bool
    last: Action  # DOUBLE or SURRENDER if the hand did either, and otherwise STAND.


@lru_cache(maxsize=8192)
def finished(rules: Rules, holding: Holding, last: Action) -> FinishedHand:
    """Describe a hand that has ended with this action."""
    if bust(holding.score):
        return FinishedHand(total=None, size=0, natural=False, last=last)
    natural = counts_as_natural(rules, holding.score, holding.size, holding.hands)
    return FinishedHand(best(holding.score), holding.size, natural, last)
