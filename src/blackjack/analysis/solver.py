"""What hands are worth against one upcard. It turns the rules into tables for the kernels."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np

from blackjack.actions import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.analysis.composition import Composition, chance_of, without
from blackjack.analysis.dealer_tree import REST, DealerTree, dealer_tree
from blackjack.analysis.hands import AFTER, COUNTS, HOLDINGS, KINDS, TWO_CARDS, number_of
from blackjack.analysis.kernels import (
    DOUBLES,
    HITS,
    NATURAL_COLUMN,
    STANDS,
    TIE,
    Floats,
    Ints,
    hand_values,
)
from blackjack.analysis.payout_tables import (
    net_against_natural,
    net_whatever_the_total,
    payout_table,
)
from blackjack.analysis.splits import split_weights
from blackjack.card_values import INDEX, VALUES
from blackjack.charts.chart import Chart, choose
from blackjack.rules import Rules
from blackjack.rules.dealer import NATURAL, NO_NATURAL, ending_of, peeks
from blackjack.rules.finished_hand import finished
from blackjack.rules.payouts import insurance_winnings
from blackjack.rules.player import (
    SURRENDER_QUESTION,
    Holding,
    asks_surrender,
    holding_of,
    legal_actions,
)
from blackjack.totals import score_of

#: The fields of Rules that one round off a given shoe does not depend on. Analysis never insures.
NO_EFFECT = ("insurance", "penetration", "burn")

_BITS = {STAND: STANDS, HIT: HITS, DOUBLE: DOUBLES}
_COLUMNS = {action: column for column, action in enumerate(_BITS)}


def first_best(values: dict[Action, float]) -> Action:
    """The best action, and the first of any that tie."""
    top = max(values.values())
    return next(action for action, value in values.items() if value >= top - TIE)


def natural_holes(rules: Rules, upcard: int) -> list[int]:
    """The second cards that give the dealer a natural."""
    return [v for v in VALUES if ending_of(rules, score_of((upcard, v)), 2).natural]


def insurance_value(natural_chance: float) -> float:
    """What insuring is worth, in first bets."""
    won, lost = insurance_winnings(NATURAL), insurance_winnings(NO_NATURAL)
    return natural_chance * won + (1 - natural_chance) * lost


class _Showdown(NamedTuple):
    """The tables with which `kernels.hand_values` settles hands against one upcard."""

    tree: DealerTree
    payouts: Floats
    natural_hole: int
    busts_wait: bool


@lru_cache(maxsize=512)
def _showdown(rules: Rules, upcard: int, is_split: bool) -> _Showdown:
    columns, nets = payout_table(rules, is_split)
    if peeks(rules, upcard):  # The kernels count a round that the peek ends as zero.
        nets = nets.copy()
        nets[..., NATURAL_COLUMN] = 0
    holes = natural_holes(rules, upcard)
    busted = nets[-1]
    by_total = np.delete(busted, NATURAL_COLUMN, axis=1)
    return _Showdown(
        tree=dealer_tree(rules, upcard, columns),
        payouts=nets,
        natural_hole=INDEX[holes[0]] if holes else -1,
        busts_wait=bool((by_total != busted[:, [REST]]).any()),
    )


@lru_cache(maxsize=512)
def _plan(rules: Rules, upcard: int, chart: Chart | None, hands: int, split_ace: bool) -> Ints:
    """[hand]: the actions that the hand chooses among, as bits."""

    def options(holding: Holding) -> int:
        holding = holding._replace(hands=hands, split_ace=split_ace)
        legal = legal_actions(rules, holding, upcard)
        # Two cards as dealt keep every action, since the caller may ask about any.
        if chart and holding.size > (2 if hands == 1 else 1):
            legal = (choose(chart, rules, holding, upcard, legal),)
        return sum(_BITS.get(action, 0) for action in legal)

    return np.array(list(map(options, HOLDINGS)), np.int64)[KINDS]


class Solver:
    """The values of hands against one upcard, under best play or a chart.

    As in the kernels, a value counts as zero each round that the dealer's peek would end. Divide it
    by `play_chance` to get the value that a player faces in turn.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Composition,
        upcard: int,
        chart: Chart | None = None,
        hands: Iterable[Sequence[int]] = TWO_CARDS,
    ) -> None:
        """Solve for these hands, and for all that they can become."""
        self.rules, self.upcard, self.chart = rules, upcard, chart
        self.shoe = without(shoe, [upcard])
        self._holes = natural_holes(rules, upcard)
        self._peeks = peeks(rules, upcard)
        plan = _plan(rules, upcard, chart, 1, False)
        roots = np.array([number_of(hand) for hand in hands], np.int64)
        # [hand, action]: the values of standing, hitting and doubling.
        self._values, _ = self._follow(plan, roots, self.shoe, hands=1)
        self._split_plans: dict[tuple[int, bool], Ints] = {}

    def _follow(
        self, plan: Ints, roots: Ints, shoe: Composition, hands: int
    ) -> tuple[Floats, Floats]:
        tree, payouts, hole, busts_wait = _showdown(self.rules, self.upcard, hands > 1)
        cards = np.array(shoe, float)
        return hand_values(
            cards, roots, plan, COUNTS, AFTER, KINDS, *tree, payouts, hole, busts_wait
        )

    def natural_chance(self, hand: Sequence[int]) -> float:
        """The chance of a dealer's natural, with this hand out of the shoe."""
        holes = sum(max(0, self.shoe[INDEX[hole]] - hand.count(hole)) for hole in self._holes)
        return holes / (sum(self.shoe) - len(hand)) if holes else 0

    def play_chance(self, hand: Sequence[int]) -> float:
        """The chance that no peek ends the round before this hand plays."""
        return 1 - self.natural_chance(hand) if self._peeks else 1

    def value(self, hand: Sequence[int], action: Action) -> float:
        """The value of taking a legal action in turn."""
        if action is SPLIT:
            return self._split_value(hand[0])
        if action is SURRENDER:
            return self._surrender(hand, counts_natural=not self._peeks)
        return float(self._values[number_of(hand), _COLUMNS[action]])

    def values(self, hand: Sequence[int]) -> dict[Action, float]:
        legal = legal_actions(self.rules, holding_of(hand), self.upcard)
        return {action: self.value(hand, action) for action in legal}

    def peek_loss(self, hand: Sequence[int]) -> float:
        """What the rounds that a peek ends add to the value of two cards."""
        if not self._peeks:
            return 0
        as_dealt = finished(self.rules, holding_of(hand), STAND)
        return self.natural_chance(hand) * net_against_natural(self.rules, as_dealt)

    def early_surrender(self, hand: Sequence[int]) -> float:
        """The value of giving up two cards before any peek."""
        return self._surrender(hand, counts_natural=True)

    def early_surrender_in_turn(self, hand: Sequence[int]) -> float:
        """The value of early surrender, adjusted so that it can be compared with `value`."""
        return self.early_surrender(hand) - self.peek_loss(hand)

    def _surrender(self, hand: Sequence[int], counts_natural: bool) -> float:
        given_up = finished(self.rules, holding_of(hand), SURRENDER)
        natural = self.natural_chance(hand)
        value = (1 - natural) * net_whatever_the_total(self.rules, given_up)
        if counts_natural:
            value += natural * net_against_natural(self.rules, given_up)
        return value

    def dealt_value(self, hand: Sequence[int]) -> float:
        """The whole value of two cards, before any question or peek."""
        rules, upcard, holding = self.rules, self.upcard, holding_of(hand)
        asked = asks_surrender(rules, holding.score, upcard)
        if self.chart is None:
            played = max(self.values(hand).values()) + self.peek_loss(hand)
            return max(played, self.early_surrender(hand)) if asked else played
        if asked and choose(self.chart, rules, holding, upcard, SURRENDER_QUESTION) is SURRENDER:
            return self.early_surrender(hand)
        action = choose(self.chart, rules, holding, upcard, legal_actions(rules, holding, upcard))
        return self.value(hand, action) + self.peek_loss(hand)

    def expectation(self) -> float:
        """The player's expectation on a round with this upcard."""
        total = 0.0
        for hand in TWO_CARDS:
            if chance := chance_of(self.shoe, hand) * len(set(hand)):
                total += chance * self.dealt_value(hand)
        return total

    def _split_value(self, pair: int) -> float:
        rules = self.rules
        hands = 2
        while SPLIT in legal_actions(rules, holding_of((pair, pair), hands), self.upcard):
            hands += 1
        holding = holding_of((pair, pair), hands)
        plan, roots = self._split_plan(hands, holding.split_ace), AFTER[number_of([pair])]

        # A dealer's natural may cost the first hand more than the others, however it is played.
        any_hand = finished(rules, holding, STAND)
        first = net_against_natural(rules, any_hand, is_first=True)
        other = net_against_natural(rules, any_hand, is_first=False)
        total = (first - other) * self.natural_chance((pair, pair))
        for k, unpaired, paired in split_weights(hands):
            if chance := chance_of(without(self.shoe, [pair] * 2), [pair] * k):
                # This hand's own pair card stays in the shoe, because the kernel takes it out.
                shoe = without(self.shoe, [pair] * (k + 1))
                worth = self._follow(plan, roots, shoe, hands)[1][roots].tolist()
                seconds = without(shoe, [pair])
                each = list(map(mul, seconds, worth))
                weighted = unpaired * sum(each) + (paired - unpaired) * each[INDEX[pair]]
                total += chance * weighted / sum(seconds)
        return total

    def _split_plan(self, hands: int, split_ace: bool) -> Ints:
        """The plan for split hands that may not split again.

        Each takes whichever of its legal actions would be best for the same cards unsplit.
        """
        if (hands, split_ace) not in self._split_plans:
            plan = _plan(self.rules, self.upcard, self.chart, hands, split_ace)
            stand, hit, double = (
                np.where(plan & bit, self._values[:, _COLUMNS[action]], -np.inf)
                for action, bit in _BITS.items()
            )
            doubles = double > np.maximum(stand, hit) + TIE
            chosen = np.where(doubles, DOUBLES, np.where(hit > stand + TIE, HITS, STANDS))
            self._split_plans[hands, split_ace] = chosen
        return self._split_plans[hands, split_ace]
