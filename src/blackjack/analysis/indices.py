"""Deriving index plays.

Each cell of the chart is a few questions, asked in a counter's order: split? surrender? double?
stand? The solver gives what "yes" gains in typical shoes. The index is the count from which saying
yes, or no, gains most over all the moments in a shoe.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from blackjack.actions import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.analysis.charts import basic_strategy
from blackjack.analysis.composition import chance_of
from blackjack.analysis.hands import AFTER, BUST, COUNTS, HOLDINGS, KINDS, TWO_CARDS, number_of
from blackjack.analysis.kernels import Floats
from blackjack.analysis.solver import Solver, insurance_value
from blackjack.analysis.typical_shoes import Moments, TypicalShoes
from blackjack.card_values import ACE, INDEX, VALUES, upcard_points
from blackjack.charts.cells import ROWS, UPCARDS, Row, total_row
from blackjack.charts.chart import choose
from blackjack.counting.deviations import MAX_DISTINCT_INDICES, Deviation
from blackjack.counting.plan import Counting, count_alone
from blackjack.rules import Rules, as_rules
from blackjack.rules.player import asks_insurance, asks_surrender, legal_actions

Question: TypeAlias = tuple[Row, Action]

_LEAST_GAIN = 2e-7  # In units a round. A play that gains less does not matter.
_RAREST_HAND = 1e-5


def index_plays(
    rules: Rules | str, counting: Counting | str | Mapping[Any, float] = "hi-lo"
) -> tuple[Deviation, ...]:
    """Work out the counts at which to depart from basic strategy, the most valuable play first.

    `counting` is a :class:`~blackjack.strategy.Counting`, the name of a system, or a mapping of
    tags. The indices allow for where its count starts, how it rounds the count and how it estimates
    the decks left, but they do not depend on its betting ramp.

    Plays that gain almost nothing are left out. :doc:`/method`
    explains how the indices are found.

    >>> print(*index_plays("6D S17 80%", "hi-lo")[:2], sep="; ")
    insure from +3; stand hard 16 against 10 from +0
    """
    return _derived(as_rules(rules), count_alone(as_counting(counting)))


def as_counting(counting: Counting | str | Mapping[Any, float]) -> Counting:
    return counting if isinstance(counting, Counting) else Counting(counting)


@lru_cache(maxsize=32)
def _derived(rules: Rules, counting: Counting) -> tuple[Deviation, ...]:
    typical = TypicalShoes(rules, counting)
    upcards = VALUES if typical.variance else ()  # Equal tags say nothing about the shoe.
    found = [play for upcard in upcards for play in _against(rules, typical, upcard)]
    plays: list[Deviation] = []
    for gain, play in sorted(found, key=lambda item: -item[0]):
        if gain > _LEAST_GAIN and len({p.index for p in [*plays, play]}) <= MAX_DISTINCT_INDICES:
            plays.append(play)
    # Where the chart doubles, an index for standing would override the double. So it is kept only
    # if the cell has an index for doubling too.
    rows = basic_strategy(rules).rows
    doubled = {(play.hand, play.upcard) for play in plays if play.action is DOUBLE}
    return tuple(
        play
        for play in plays
        if play.action is not STAND
        or (play.hand, play.upcard) in doubled
        or "D" not in rows[str(play.hand)][UPCARDS.index(upcard_points(play.upcard))]
    )


def _against(rules: Rules, typical: TypicalShoes, upcard: int) -> Iterator[tuple[float, Deviation]]:
    shoes = typical.to_solve()
    solvers = [Solver(rules, tuple(shoe), upcard) for shoe in shoes.tolist()]
    left = np.array([solver.shoe for solver in solvers])
    upcard_chances = shoes[:, INDEX[upcard]] / shoes.sum(axis=1)
    if asks_insurance(rules, upcard):
        gains = upcard_chances * [insurance_value(solver.natural_chance(())) for solver in solvers]
        gain, index, below = _best_index(typical.moments, typical.lean(left), gains, False)
        yield gain, Deviation(INSURE, None, ACE, index=index, below=below)

    sums: dict[Question, Floats] = defaultdict(lambda: np.zeros((4, len(shoes))))
    for question, hand, chances, gains, said_yes in _answers(solvers):
        leans = typical.lean(left - COUNTS[hand])
        sums[question] += chances * np.array(
            [np.ones_like(gains), leans, gains, [said_yes] * len(gains)]
        )
    for (row, action), (chances, leans, gains, yeses) in sums.items():
        usual = 2 * yeses.sum() > chances.sum()
        gain, index, below = _best_index(
            typical.moments, leans / chances, gains * upcard_chances, usual
        )
        yield gain, Deviation(action, str(row), upcard, index=index, below=below)


def _answers(solvers: list[Solver]) -> Iterator[tuple[Question, int, Floats, Floats, bool]]:
    """Yield each question that a hand meets when it is played by the chart.

    An item is the question, the hand's number, the hand's chance in each shoe, what saying yes
    gains in each shoe, and whether the chart says yes.
    """
    rules, upcard = solvers[0].rules, solvers[0].upcard
    chart, left = basic_strategy(rules), np.array([solver.shoe for solver in solvers])
    reached = np.zeros((len(COUNTS), len(solvers)))
    for two in TWO_CARDS:
        reached[number_of(two)] = [
            chance_of(solver.shoe, two) * len(set(two)) for solver in solvers
        ]
    for hand, chances in enumerate(reached):  # A hand comes before all that it can grow into.
        holding = HOLDINGS[KINDS[hand]]
        if chances.min() <= 0 or chances.max() < _RAREST_HAND or total_row(holding) not in ROWS:
            continue
        cards = np.repeat(VALUES, COUNTS[hand]).tolist()
        legal = legal_actions(rules, holding, upcard)
        values = {action: np.array([s.value(cards, action) for s in solvers]) for action in legal}
        if holding.size == 2 and asks_surrender(rules, holding.score, upcard):
            values[SURRENDER] = np.array([s.early_surrender_in_turn(cards) for s in solvers])
        usual = choose(chart, rules, holding, upcard, tuple(values))
        for action in (SPLIT, SURRENDER, DOUBLE, STAND):
            if action in values and len(values) > 1:
                row = Row("pair", holding.pair) if action is SPLIT else total_row(holding)
                gains = values.pop(action) - np.max(list(values.values()), axis=0)
                yield (row, action), hand, chances, gains, action is usual
                if action is usual:
                    break
        if usual is HIT:
            rest = np.maximum(0, left - COUNTS[hand])
            for grown, draws in zip(AFTER[hand], rest.T / rest.sum(axis=1), strict=True):
                if grown != BUST:
                    reached[grown] += chances * draws


def _best_index(
    moments: Moments, leans: Floats, gains: Floats, usual: bool
) -> tuple[float, int, bool]:
    """Return the best index's gain over the chart, the index, and whether yes holds below it."""
    lowest = int(moments.counts.min())
    weighted = np.interp(moments.leans, leans, gains) * moments.weights
    from_count = np.bincount(moments.counts - lowest, weighted)[::-1].cumsum()[::-1]
    always = from_count[0]
    options = np.array([from_count, always - from_count])
    below, place = np.unravel_index(options.argmax(), options.shape)
    # If one answer is best at every count, there is no index play, even if the chart disagrees.
    gain = options.max() - always * usual if options.max() > max(always, 0) else 0
    return float(gain), lowest + int(place), bool(below)
