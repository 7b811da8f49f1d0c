"""What every hand does and wins, as lists, made by asking the rule functions.

Hands are numbered, and a card is its points less 1.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from blackjack.actions import DOUBLE, INSURE, STAND, SURRENDER, Action
from blackjack.card_values import VALUES
from blackjack.charts.cells import Row, total_row
from blackjack.counting.deviations import Indices, choose_at_count
from blackjack.rules import Rules
from blackjack.rules.dealer import ENDINGS, dealer_draws, ending_of, peeks, waits_on_dealer
from blackjack.rules.payouts import Ratio, winnings
from blackjack.rules.player import (
    INSURANCE_QUESTION,
    SURRENDER_QUESTION,
    Holding,
    asks_insurance,
    asks_surrender,
    holding_of,
    legal_actions,
    with_card,
)
from blackjack.strategy import Chart
from blackjack.totals import Score, best, bust, plus, score_of

T = TypeVar("T", bound=Hashable)
ByBand: TypeAlias = tuple[
    Action | None, ...
]  # By the chart alone, and then in each band of counts.

_BUST = score_of([10, 10, 2])


class Result(NamedTuple):
    """All that matters of a finished hand."""

    waits: bool  # Whether the dealer draws on for it.
    nets: tuple[Ratio, ...]  # Against each of the dealer's endings.
    is_split: bool


class Dealer(NamedTuple):
    """The dealer's hands. The first ten are the upcards."""

    grown: list[list[int]]  # [hand][card]
    draws: list[bool]
    endings: list[int]  # How it counts if it ends there, as a place in ENDINGS.
    peeks: list[bool]  # [upcard]


class Hands(NamedTuple):
    firsts: list[list[list[int]]]  # [the seat's hands less 1][whether later][card]: a hand of one.
    grown: list[list[int]]  # [hand][card]
    moves: list[list[ByBand]]  # [hand][upcard]
    answers: list[list[ByBand]]  # The same, for surrendering early or insuring. None is neither.
    ends: list[dict[Action, int]]  # [hand][its last move]: its place in `results`.
    results: list[Result]


def dealer_of(rules: Rules) -> Dealer:
    def grow(hand: tuple[Score, int], value: int) -> tuple[Score, int]:
        score, size = _plain(plus(hand[0], value)), hand[1] + 1
        return score, size if ending_of(rules, score, size).natural else 3

    hands, grown = _numbered([(score_of([value]), 1) for value in VALUES], grow)
    # The dealer stops short only if no hand waits, and then any ending but a natural will do.
    endings = [ending_of(rules, *hand) for hand in hands]
    places = [ENDINGS.index(ending) if ending in ENDINGS else 0 for ending in endings]
    draws = [dealer_draws(rules, *hand) for hand in hands]
    return Dealer(grown, draws, places, [peeks(rules, upcard) for upcard in VALUES])


def hands_of(rules: Rules, chart: Chart, indices: Indices, floors: list[int]) -> Hands:
    """`floors` has the lowest count of each band."""
    indexed = {(row, upcard) for row, upcard, _ in indices}

    @cache
    def by_band(holding: Holding, upcard: int, legal: tuple[Action, ...]) -> ByBand:
        usual = choose_at_count(chart, rules, holding, upcard, legal, {}, 0)
        rows = [None] if INSURE in legal else [total_row(holding), Row("pair", holding.pair)]
        if not any((row, upcard) in indexed for row in rows):
            return (usual,) * (len(floors) + 1)
        return usual, *(
            choose_at_count(chart, rules, holding, upcard, legal, indices, n) for n in floors
        )

    def moves(holding: Holding, upcard: int) -> ByBand:
        alike = holding._replace(size=2, later=False)
        return by_band(alike, upcard, legal_actions(rules, holding, upcard))

    def answers(holding: Holding, upcard: int) -> ByBand:
        no: ByBand = (None,) * (len(floors) + 1)
        gives_up = insures = no
        if (holding.size, holding.hands) != (2, 1):
            return no
        if asks_surrender(rules, holding.score, upcard):
            gives_up = by_band(holding, upcard, SURRENDER_QUESTION)
        if asks_insurance(rules, upcard):
            insures = by_band(holding, upcard, INSURANCE_QUESTION)
        both = zip(gives_up, insures, strict=True)
        return tuple(
            SURRENDER if SURRENDER in two else INSURE if INSURE in two else None for two in both
        )

    results: dict[Result, int] = {}

    def ends(holding: Holding) -> dict[Action, int]:
        found = {}
        for last in (STAND, DOUBLE, SURRENDER)[
            : 3 if (holding.size, holding.hands) == (2, 1) else 2
        ]:
            nets = tuple(winnings(rules, holding, last, ending)[1] for ending in ENDINGS)
            result = Result(waits_on_dealer(rules, holding, last), nets, holding.hands > 1)
            found[last] = results.setdefault(result, len(results))
        return found

    seats = [
        (hands, later and hands > 1)
        for hands in range(1, rules.max_hands + 1)
        for later in (False, True)
    ]
    hands, grown = _numbered([holding_of([v], *seat) for seat in seats for v in VALUES], _grow_hand)
    traits = [
        ([moves(hand, up) for up in VALUES], [answers(hand, up) for up in VALUES], ends(hand))
        if hand.size > 1
        else ([], [], {})
        for hand in hands
    ]
    kinds = _alike(
        [(*moved, *answered, *ended.values()) for moved, answered, ended in traits], grown
    )
    chosen = np.unique(kinds, return_index=True)[1].tolist()  # One hand of each kind.
    return Hands(
        kinds[: len(seats) * len(VALUES)].reshape(-1, 2, len(VALUES)).tolist(),
        kinds[np.array(grown)[chosen]].tolist(),
        [traits[hand][0] for hand in chosen],
        [traits[hand][1] for hand in chosen],
        [traits[hand][2] for hand in chosen],
        list(results),
    )


def _numbered(firsts: list[T], grow: Callable[[T, int], T]) -> tuple[list[T], list[list[int]]]:
    """All that can grow from the firsts, and what each becomes with each card."""
    found, numbers, grown = firsts.copy(), {first: n for n, first in enumerate(firsts)}, []
    for item in found:  # The list grows as it is read.
        nexts = [grow(item, value) for value in VALUES]
        for new in nexts:
            if new not in numbers:
                numbers[new] = len(found)
                found.append(new)
        grown.append([numbers[new] for new in nexts])
    return found, grown


def _plain(score: Score) -> Score:
    """The score, less what no longer matters: an ace that cannot count 11, and how far bust."""
    return _BUST if bust(score) else Score(score.low, best(score))


def _grow_hand(hand: Holding, value: int) -> Holding:
    if hand.size == 1:
        return with_card(hand, value)
    if bust(hand.score):
        return hand
    grown = with_card(hand, value)
    # Past two cards, all that matters of the seat's hands is whether it has split.
    return grown._replace(score=_plain(grown.score), hands=min(hand.hands, 2))


def _alike(traits: list[T], grown: list[list[int]]) -> NDArray[np.int64]:
    """Number the hands so that two share a number if no card to come can tell them apart."""

    def numbered(items: Iterable[Hashable]) -> NDArray[np.int64]:
        numbers: dict[Hashable, int] = {}
        return np.array([numbers.setdefault(item, len(numbers)) for item in items])

    kinds, after = numbered(traits), np.array(grown)
    while (
        finer := numbered(map(bytes, np.column_stack([kinds, kinds[after]])))
    ).max() > kinds.max():
        kinds = finer
    return kinds
