"""What hands are worth against one upcard: the rules as tables, put through the kernels."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul

import numpy as np

from blackjack.actions import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.analysis.composition import Composition, chance_of, without
from blackjack.analysis.dealer import dealer_tree
from blackjack.analysis.hands import AFTER, COUNTS, HOLDINGS, KINDS, TWO_CARDS, number_of
from blackjack.analysis.kernels import DOUBLES, HITS, STANDS, TIE, Floats, Ints, hand_values
from blackjack.analysis.splits import split_weights
from blackjack.card_values import VALUES
from blackjack.charts.chart import Chart, choose
from blackjack.rules import Rules
from blackjack.rules.dealer import ENDINGS, NATURAL, Ending, ending_of, peeks
from blackjack.rules.payouts import insurance_winnings, winnings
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
    won, lost = insurance_winnings(NATURAL), insurance_winnings(ENDINGS[0])
    return natural_chance * won + (1 - natural_chance) * lost


def _net(rules: Rules, holding: Holding, last: Action, dealer: Ending) -> float:
    return float(winnings(rules, holding, last, dealer)[1])


@lru_cache(maxsize=64)
def _payouts(rules: Rules, hands: int, peeked: bool) -> Floats:
    """[kind of hand, whether doubled, ending]: its net, at a seat of so many hands.

    A split hand is priced as one that is not the seat's first. `_split_value` makes that good.
    Where the dealer has `peeked`, a natural counts as nothing.
    """
    holdings = [holding._replace(hands=hands, later=hands > 1) for holding in HOLDINGS]
    lasts = (STAND, DOUBLE)
    nets = np.array([[[_net(rules, h, a, e) for e in ENDINGS] for a in lasts] for h in holdings])
    nets[..., ENDINGS.index(NATURAL)] *= not peeked
    return nets


@lru_cache(maxsize=512)
def _plan(rules: Rules, upcard: int, chart: Chart | None, hands: int, split_ace: bool) -> Ints:
    """[hand]: the actions that it chooses among."""

    def options(holding: Holding) -> int:
        holding = holding._replace(hands=hands, split_ace=split_ace)
        legal = legal_actions(rules, holding, upcard)
        # Two cards as dealt keep every action, since the caller may ask about any.
        if chart and holding.size > (2 if hands == 1 else 1):
            legal = (choose(chart, rules, holding, upcard, legal),)
        return sum(_BITS.get(action, 0) for action in legal)

    return np.array(list(map(options, HOLDINGS)), np.int64)[KINDS]


class Solver:
    """Values against one upcard, for best play or by a chart, in the sense of `kernels`."""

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
        hole = self._holes[0] - 1 if self._holes else -1
        tree = dealer_tree(self.rules, self.upcard)
        payouts = _payouts(self.rules, hands, self._peeks)
        return hand_values(
            np.array(shoe, float), roots, plan, COUNTS, AFTER, KINDS, *tree, payouts, hole
        )

    def natural_chance(self, hand: Sequence[int]) -> float:
        """The chance of a dealer's natural, with this hand out of the shoe."""
        holes = sum(max(0, self.shoe[hole - 1] - hand.count(hole)) for hole in self._holes)
        return holes and holes / (sum(self.shoe) - len(hand))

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
        return self.natural_chance(hand) * _net(self.rules, holding_of(hand), STAND, NATURAL)

    def early_surrender(self, hand: Sequence[int]) -> float:
        """The value of giving up two cards before any peek."""
        return self._surrender(hand, counts_natural=True)

    def early_surrender_in_turn(self, hand: Sequence[int]) -> float:
        """The same, on the footing of :meth:`value`, so that it ranks beside the other actions."""
        return self.early_surrender(hand) - self.peek_loss(hand)

    def _surrender(self, hand: Sequence[int], counts_natural: bool) -> float:
        # The dealer does not draw on for it, so any ending but a natural stands for them all.
        holding, natural = holding_of(hand), self.natural_chance(hand)
        usual, beaten = (_net(self.rules, holding, SURRENDER, e) for e in (ENDINGS[0], NATURAL))
        return (1 - natural) * usual + counts_natural * natural * beaten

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
        later = holding_of((pair, pair), hands, later=True)
        plan, roots = self._split_plan(hands, later.split_ace), AFTER[number_of([pair])]

        # A dealer's natural may cost the first hand more than the others, however it is played.
        first, other = (
            _net(rules, h, STAND, NATURAL) for h in (later._replace(later=False), later)
        )
        total = (first - other) * self.natural_chance((pair, pair))
        for k, unpaired, paired in split_weights(hands):
            if chance := chance_of(without(self.shoe, [pair] * 2), [pair] * k):
                # The shoe keeps this hand's own pair card, which its counts take out.
                shoe = without(self.shoe, [pair] * (k + 1))
                worth = self._follow(plan, roots, shoe, hands)[1][roots].tolist()
                seconds = without(shoe, [pair])
                each = list(map(mul, seconds, worth))
                weighted = unpaired * sum(each) + (paired - unpaired) * each[pair - 1]
                total += chance * weighted / sum(seconds)
        return total

    def _split_plan(self, hands: int, split_ace: bool) -> Ints:
        """How split hands play once they may not split again: as unsplit, among their actions."""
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
