"""Deriving index plays.

Each cell of the chart is a few questions, asked in a counter's order: split? surrender? double?
stand? The solver gives what "yes" gains in typical shoes. The index is the count from which saying
yes, or no, gains most over all the moments in a shoe, without much harm to a hand as it is dealt.

An index has to agree with the chart off the top of the shoe, if leaving the chart would cost a
two-card hand more than `_MOST_COST`. Under a Charlie rule, the same test is applied at every count,
to the row's average two-card hand. A play is left out if it gains less than `_LEAST_GAIN`, or if it
would replace the chart's action at counts that do not call for it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from blackjack.actions import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.analysis.charts import basic_strategy
from blackjack.analysis.composition import chance_of
from blackjack.analysis.hands import AFTER, BUST, COUNTS, HOLDINGS, KINDS, TWO_CARDS, number_of
from blackjack.analysis.kernels import Floats
from blackjack.analysis.row_hands import two_card_hands
from blackjack.analysis.solver import Solver, insurance_value
from blackjack.analysis.typical_shoes import FULL_SHOE, TypicalShoes
from blackjack.card_values import ACE, INDEX, VALUES, upcard_points
from blackjack.charts.cells import ROWS, Row, total_row
from blackjack.charts.chart import choose
from blackjack.counting.decisions import (
    but_surrender,
    choose_at_count,
    has_its_own_play,
    instead_of,
)
from blackjack.counting.deviations import (
    MAX_DEVIATIONS,
    MAX_DISTINCT_INDICES,
    Deviation,
    Indices,
    indices_of,
    row_of,
)
from blackjack.counting.plan import Counting, count_alone
from blackjack.errors import CountingError
from blackjack.rules import Rules, as_rules
from blackjack.rules.player import (
    SURRENDER_QUESTION,
    asks_insurance,
    asks_surrender,
    holding_of,
    legal_actions,
)
from cards.checks import at_most, expect

Question: TypeAlias = tuple[Row, Action]

_LEAST_GAIN = 2e-7  # In units a round. A play that gains less does not matter.
_RAREST_HAND = 1e-5
_MOST_COST = 0.008  # In bets. It is the most that leaving the chart may cost a hand as dealt.


def index_plays(
    rules: Rules | str, counting: Counting | str | Mapping[Any, float] = "hi-lo"
) -> tuple[Deviation, ...]:
    """Work out the counts at which to depart from basic strategy, the most valuable play first.

    `counting` is a :class:`~blackjack.strategy.Counting`, the name of a system, or a mapping of
    tags. The indices allow for where its count starts, how it rounds the count and how it estimates
    the decks left, but they do not depend on its betting ramp.

    Plays that gain almost nothing are left out. Off the top of the shoe, no play costs a hand of
    two cards as much as 0.01 of a bet. :doc:`/method` explains how the indices are found.

    >>> print(*index_plays("6D S17 80%", "hi-lo")[:2], sep="; ")
    insure from +3; stand hard 16 against 10 from +0
    """
    return _derived(as_rules(rules), count_alone(as_counting(counting)))


def fallbacks(rules: Rules | str, plays: Iterable[Deviation]) -> dict[Deviation, Action]:
    """Say what a counter does when the count just misses each of these index plays.

    The counter plays basic strategy and all the `plays`. An index to double or to stand is for a
    hand that cannot take an option which comes before it, such as surrender.

    >>> fallbacks("6D H17 LS", [Deviation("split", "pair 8", "A", index=1)]).popitem()[1]
    'surrender'
    """
    rules = as_rules(rules)
    listed = at_most(MAX_DEVIATIONS, "deviations", plays, CountingError)
    indices = indices_of(expect("a play", play, Deviation, "a Deviation") for play in listed)
    earlier = {DOUBLE: (SURRENDER,), STAND: (SURRENDER, DOUBLE)}
    found = {}
    for (row, upcard, action), play in indices.items():
        if row is None:
            found[play] = DECLINE
            continue
        holding = holding_of(two_card_hands(row)[0])
        holding = holding if row.kind == "pair" else holding._replace(pair=0)
        offers = [legal_actions(rules, holding, upcard)]
        if asks_surrender(rules, holding.score, upcard):
            offers.insert(0, SURRENDER_QUESTION)  # It comes before the hand's own turn.
        chart, count = basic_strategy(rules), play.index if play.below else play.index - 1
        for options in offers:
            legal = tuple(option for option in options if option not in earlier.get(action, ()))
            found[play] = choose_at_count(chart, rules, holding, upcard, legal, indices, count)
            if found[play] is not DECLINE:
                break
    return found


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
    indices = indices_of(plays)
    return tuple(play for play in plays if not _spoils_the_cell(rules, play, indices))


class _Answer(NamedTuple):
    """What one hand gains by saying yes to one question. Each array has an entry for each shoe."""

    cards: list[int]
    chances: Floats  # The chance of holding the hand.
    leans: Floats  # The lean of the shoe, once the hand and the upcard are out of it.
    gains: Floats  # These count as zero each round that the dealer's peek would end.
    play_chances: Floats  # The chance that the peek does not end the round.
    is_yes: bool  # Whether the chart says yes.


def _against(rules: Rules, typical: TypicalShoes, upcard: int) -> Iterator[tuple[float, Deviation]]:
    """Yield the best index for each question against this upcard, and what it gains."""
    shoes = typical.to_solve()
    solvers = [Solver(rules, tuple(shoe), upcard) for shoe in shoes.tolist()]
    upcard_chances = shoes[:, INDEX[upcard]] / shoes.sum(axis=1)
    if asks_insurance(rules, upcard):
        leans = typical.lean(np.array([solver.shoe for solver in solvers]))
        gains = upcard_chances * [insurance_value(solver.natural_chance(())) for solver in solvers]
        gain, index, below = _best_index(typical, typical.by_count(leans, gains), False, [])
        yield gain, Deviation(INSURE, None, ACE, index=index, below=below)

    by_question: dict[Question, list[_Answer]] = defaultdict(list)
    for question, answer in _answers(typical, solvers):
        by_question[question].append(answer)
    for (row, action), answers in by_question.items():
        yeses = sum(answer.chances.sum() for answer in answers if answer.is_yes)
        usual = 2 * yeses > sum(answer.chances.sum() for answer in answers)
        gains = upcard_chances * sum(answer.chances * answer.gains for answer in answers)
        gain, index, below = _best_index(
            typical,
            typical.by_count(_mean_leans(answers), gains),
            usual,
            _counts_left_to_the_chart(rules, typical, upcard, answers, usual),
        )
        yield gain, Deviation(action, str(row), upcard, index=index, below=below)


def _answers(typical: TypicalShoes, solvers: list[Solver]) -> Iterator[tuple[Question, _Answer]]:
    """Yield each question that a hand meets when it is played by the chart, and its answer."""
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
        # A pair that the chart splits is played as its total once an index stops the split.
        is_split = choose(chart, rules, holding, upcard, but_surrender(legal)) is SPLIT
        has_own_row = not is_split and has_its_own_play(chart, rules, holding, upcard, (*values,))
        leans = typical.lean(left - COUNTS[hand])
        play_chances = np.array([solver.play_chance(cards) for solver in solvers])
        for action in (SPLIT, SURRENDER, DOUBLE, STAND):
            if action in values and len(values) > 1:
                is_for_pair = action is SPLIT or has_own_row
                row = Row("pair", holding.pair) if is_for_pair else total_row(holding)
                gains = values.pop(action) - np.max(list(values.values()), axis=0)
                answer = _Answer(cards, chances, leans, gains, play_chances, action is usual)
                yield (row, action), answer
                if action is usual:
                    break
        if usual is HIT:
            rest = np.maximum(0, left - COUNTS[hand])
            for grown, draws in zip(AFTER[hand], rest.T / rest.sum(axis=1), strict=True):
                if grown != BUST:
                    reached[grown] += chances * draws


def _mean_leans(answers: list[_Answer]) -> Floats:
    leans, chances = [a.leans for a in answers], [a.chances for a in answers]
    means: Floats = np.average(leans, axis=0, weights=chances)
    return means


def _counts_left_to_the_chart(
    rules: Rules, typical: TypicalShoes, upcard: int, answers: list[_Answer], usual: bool
) -> list[int]:
    """Return the counts at which leaving the chart would cost hands of two cards too much.

    One index serves every hand of its row, at every depth of the shoe. So the index that is best
    on average can be plainly wrong for a hand as it is dealt.
    """
    dealt = [answer for answer in answers if len(answer.cards) == 2]
    sign = 1 if usual else -1
    costs = [sign * answer.gains / answer.play_chances for answer in dealt]
    counts = [
        typical.count_after([*answer.cards, upcard])
        for answer, cost in zip(dealt, costs, strict=True)
        if cost[FULL_SHOE] > _MOST_COST
    ]
    if dealt and rules.charlie:
        # Long hands gain so much by hitting that they would outweigh short ones at every count.
        mean_costs = np.average(costs, axis=0, weights=[answer.chances for answer in dealt])
        excess = typical.by_count(_mean_leans(dealt), mean_costs - _MOST_COST)
        counts += typical.counts[excess > 0].tolist()
    return counts


def _best_index(
    typical: TypicalShoes, gains: Floats, usual: bool, left_to_chart: list[int]
) -> tuple[float, int, bool]:
    """Return the best index's gain over the chart, the index, and whether yes holds below it.

    `gains` is what saying yes gains at each count, and `usual` is the chart's answer. The index
    must give that answer at each of the counts in `left_to_chart`.
    """
    from_count = gains[::-1].cumsum()[::-1]
    always = from_count[0]
    options = np.array([from_count, always - from_count])  # [below, index]
    if left_to_chart:
        under, over = typical.counts <= min(left_to_chart), typical.counts > max(left_to_chart)
        options = np.where([under, over] if usual else [over, under], options, -np.inf)
    below, place = np.unravel_index(options.argmax(), options.shape)
    # If one answer is best at every count, there is no index play, even if the chart disagrees.
    gain = options.max() - always * usual if options.max() > max(always, 0) else 0
    return float(gain), int(typical.counts[place]), bool(below)


def _spoils_the_cell(rules: Rules, play: Deviation, indices: Indices) -> bool:
    """Say whether a play would replace the chart's action at counts that do not call for it.

    On the other side of its index, a play for a total does a fixed thing, which is usually to hit.
    If the chart does something else, that is harmless only where another index has the last word.
    """
    row, upcard = row_of(play), upcard_points(play.upcard)
    if row is None or row.kind == "pair":
        return False
    holding = holding_of(two_card_hands(row)[0])._replace(pair=0)
    legal = legal_actions(rules, holding, upcard)
    if play.action not in legal:  # Early surrender is a question of its own.
        return False
    others = tuple(action for action in but_surrender(legal) if action is not play.action)
    wanted = choose(basic_strategy(rules), rules, holding, upcard, others)
    last_word = DOUBLE if wanted is DOUBLE else STAND
    return wanted is not instead_of(play.action, row, legal) and (
        (row, upcard, last_word) not in indices
    )
