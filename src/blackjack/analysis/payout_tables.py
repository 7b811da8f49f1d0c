"""What each kind of hand wins against each ending of the dealer's, as a table for the kernels."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from blackjack.actions import DOUBLE, STAND
from blackjack.analysis.dealer_hands import played_out_endings, two_card_endings
from blackjack.analysis.dealer_tree import REST
from blackjack.analysis.hands import HOLDINGS
from blackjack.analysis.kernels import NATURAL_COLUMN, Floats
from blackjack.errors import RulesError
from blackjack.rules import Rules
from blackjack.rules.dealer import NATURAL, Ending, waits_on_dealer
from blackjack.rules.finished_hand import FinishedHand, finished
from blackjack.rules.payouts import settlement, winnings


class PayoutTable(NamedTuple):
    """Endings that pay every hand alike share a column, so the kernels do no needless work."""

    columns: dict[Ending, int]
    nets: Floats  # [kind of hand, whether it doubled, column]


@lru_cache(maxsize=64)
def payout_table(rules: Rules, is_split: bool) -> PayoutTable:
    """The table for an unsplit hand, or for a split hand that is not the seat's first."""
    # The highest total comes first, so that it and the busts that pay like it get the column REST.
    endings = [ending for ending in reversed(played_out_endings(rules)) if not ending.natural]
    holdings = [holding._replace(hands=2 if is_split else 1) for holding in HOLDINGS]
    hands = [[finished(rules, held, last) for last in (STAND, DOUBLE)] for held in holdings]
    nets_of = {hand: _nets(rules, hand, is_split, endings) for hand in set(chain(*hands))}
    rows = [[nets_of[stood], nets_of[doubled]] for stood, doubled in hands]
    *against_each, against_natural = np.array(rows, float).transpose(2, 0, 1)

    nets = {REST: against_each[0], NATURAL_COLUMN: against_natural}
    columns = {ending: NATURAL_COLUMN for ending in played_out_endings(rules) if ending.natural}
    column_paying = {nets[REST].tobytes(): REST}
    for ending, paid in zip(endings, against_each, strict=True):
        columns[ending] = column_paying.setdefault(paid.tobytes(), len(nets))
        nets[columns[ending]] = paid
    return PayoutTable(columns, np.stack([nets[column] for column in sorted(nets)], axis=-1).copy())


def net_against_natural(rules: Rules, hand: FinishedHand, *, is_first: bool = True) -> float:
    """What a finished hand wins if the dealer has a natural."""
    return float(settlement(rules, hand, NATURAL, is_first=is_first)[1])


@lru_cache(maxsize=1024)
def net_whatever_the_total(rules: Rules, hand: FinishedHand, is_split: bool = False) -> float:
    """What a hand wins if the dealer has no natural, when the dealer's total makes no difference.

    That must be so for a surrender, and for any hand that does not wait for the dealer. Otherwise
    its value would depend on the other hands at the table, and so the rules are refused.
    """
    if waits_on_dealer(rules, hand):
        endings = played_out_endings(rules)
    elif is_split:  # The dealer may play on for another hand of the split.
        endings = (*two_card_endings(rules), *played_out_endings(rules))
    else:
        endings = two_card_endings(rules)
    nets = {winnings(rules, hand, ending)[1] for ending in endings if not ending.natural}
    if len(nets) > 1:
        raise RulesError(
            f"the winnings of {hand} depend on the dealer's total, which the analysis allows only "
            "if waits_on_dealer is true of the hand and it did not surrender"
        )
    return float(nets.pop())


def _nets(rules: Rules, hand: FinishedHand, is_split: bool, endings: list[Ending]) -> list[float]:
    """A hand's net against each of the endings, and then against a natural."""
    if waits_on_dealer(rules, hand):
        nets = [float(winnings(rules, hand, ending)[1]) for ending in endings]
    else:
        nets = [net_whatever_the_total(rules, hand, is_split)] * len(endings)
    return [*nets, net_against_natural(rules, hand, is_first=not is_split)]
