"""What every hand does and wins, as lists, made by asking the rule functions.

Hands are numbered, and a card is its index from `card_values.INDEX`.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from blackjack.actions import DOUBLE, INSURE, STAND, SURRENDER, Action
from blackjack.analysis.answers import Answers
from blackjack.analysis.asking import Tabled
from blackjack.analysis.dealer_hands import dealer_hands, played_out_endings, two_card_endings
from blackjack.analysis.hands import AFTER, number_of
from blackjack.card_values import INDEX, VALUES
from blackjack.charts.cells import Row, total_row
from blackjack.counting.decisions import choose_at_count
from blackjack.counting.deviations import Indices
from blackjack.rules import Rules
from blackjack.rules.dealer import Ending, peeks, waits_on_dealer
from blackjack.rules.finished_hand import FinishedHand, finished
from blackjack.rules.payouts import Ratio, free_of_charge, insurance_winnings, settlement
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
from blackjack.totals import Score, best, bust, score_of

T = TypeVar("T", bound=Hashable)
#: A choice by the chart alone, followed by the choice in each band of counts.
ByBand: TypeAlias = tuple[Action | None, ...]
#: What a hand does if the seat can afford a further stake, and what it does if not.
Move: TypeAlias = tuple[Action | None, Action | None]

_BUST = score_of([10, 10, 2])


class Settlement(NamedTuple):
    """All that matters about a player's finished hand."""

    waits: bool  # Whether the dealer plays on for it.
    nets: tuple[Ratio, ...]  # Its net against each of `endings_of(rules)`.
    is_split: bool


class Column(NamedTuple):
    """What the dealer's ending pays. Endings that pay everything alike share one column."""

    insurance: Ratio
    nets: tuple[Ratio, ...]  # [settlement]


class Dealer(NamedTuple):
    """The dealer's hands, of which the first ten are the upcards, and what they pay."""

    grown: list[list[int]]  # [hand][card]: the hand that one more card makes.
    draws: list[bool]  # [hand]
    is_natural: list[bool]  # [hand]
    ends: list[int]  # [hand]: its place in `columns`, if the round ends with it.
    peeks: list[bool]  # [upcard]
    columns: list[Column]


class Hands(NamedTuple):
    """A player's hands, and what each does and wins."""

    # [the seat's hands less 1][whether it is a later hand][card]: the hand of that one card.
    firsts: list[list[list[int]]]
    grown: list[list[int]]  # [hand][card]: the hand that one more card makes.
    moves: list[tuple[tuple[Move, ...], ...]]  # [hand][upcard][band]: what it does in its turn.
    answers: list[tuple[ByBand, ...]]  # [hand][upcard]: early SURRENDER, INSURE, or None.
    ends: list[dict[Action, int]]  # [hand][STAND or SURRENDER]: its place in `settlements`.
    doubled: list[tuple[int, ...]]  # [hand][card]: the same, after a double that takes this card.
    settlements: list[Settlement]
    on_a_bankroll: bool  # If not, the seat can afford every stake.


class _Hand(NamedTuple):
    holding: Holding
    is_first: bool  # Whether it is the seat's first hand.
    # Its number from `analysis/hands.py`. A chart cannot see the cards, so for one this is None.
    cards: int | None


class _Traits(NamedTuple):
    """One hand's entries in `Hands`. A hand of one card has none."""

    moves: tuple[tuple[Move, ...], ...] = ()
    answers: tuple[ByBand, ...] = ()
    ends: tuple[tuple[Action, int], ...] = ()
    doubled: tuple[int, ...] = ()


def endings_of(rules: Rules) -> list[Ending]:
    """Every ending of the dealer's: first the played-out ones, and then those that stop short."""
    return list(dict.fromkeys([*played_out_endings(rules), *two_card_endings(rules)]))


def dealer_of(rules: Rules, settlements: list[Settlement]) -> Dealer:
    """The dealer's hands, with those that play and pay alike merged into one."""
    columns: dict[Column, int] = {}
    column_of = {}
    for place, ending in enumerate(endings_of(rules)):
        column = Column(insurance_winnings(ending), tuple(s.nets[place] for s in settlements))
        column_of[ending] = columns.setdefault(column, len(columns))

    hands = dealer_hands(rules)
    # A hand on which the dealer stands stays as it is. No round ends on an upcard, nor on a longer
    # hand that must draw, so the column of such a hand is never used.
    grown = [list(hand.grown or [number] * len(VALUES)) for number, hand in enumerate(hands)]
    ends = [column_of[hand.ending] if hand.size == 2 or not hand.grown else 0 for hand in hands]
    traits = [
        hand.score if hand.size == 1 else (bool(hand.grown), hand.ending.natural, end)
        for hand, end in zip(hands, ends, strict=True)
    ]
    kinds, chosen = _merged(traits, grown)
    return Dealer(
        grown=kinds[np.array(grown)[chosen]].tolist(),
        draws=[bool(hands[hand].grown) for hand in chosen],
        is_natural=[hands[hand].ending.natural for hand in chosen],
        ends=[ends[hand] for hand in chosen],
        peeks=[peeks(rules, upcard) for upcard in VALUES],
        columns=list(columns),
    )


def hands_of(
    rules: Rules, strategy: Tabled, indices: Indices, floors: list[int], on_a_bankroll: bool
) -> Hands:
    """A player's hands under a strategy and its index plays.

    `floors` has the lowest count of each band.
    """
    indexed = {(row, upcard) for row, upcard, _ in indices}

    @cache
    def by_chart(holding: Holding, upcard: int, legal: tuple[Action, ...]) -> ByBand:
        assert isinstance(strategy, Chart)
        usual = choose_at_count(strategy, rules, holding, upcard, legal, {}, 0)
        rows = [None] if INSURE in legal else [total_row(holding), Row("pair", holding.pair)]
        if not any((row, upcard) in indexed for row in rows):
            return (usual,) * (len(floors) + 1)
        return usual, *(
            choose_at_count(strategy, rules, holding, upcard, legal, indices, n) for n in floors
        )

    def by_band(hand: _Hand, upcard: int, legal: tuple[Action, ...]) -> ByBand:
        if isinstance(strategy, Answers):
            return (strategy.action(hand.cards or 0, upcard, legal),) * (len(floors) + 1)
        return by_chart(hand.holding._replace(size=2), upcard, legal)

    def moves(hand: _Hand, upcard: int) -> tuple[Move, ...]:
        legal = legal_actions(rules, hand.holding, upcard)
        usual = by_band(hand, upcard, legal)
        if_short = by_band(hand, upcard, free_of_charge(legal)) if on_a_bankroll else usual
        return _paired(usual, if_short)

    def answers(hand: _Hand, upcard: int) -> ByBand:
        holding = hand.holding
        no: ByBand = (None,) * (len(floors) + 1)
        gives_up = insures = no
        if (holding.size, holding.hands) != (2, 1):
            return no
        if asks_surrender(rules, holding.score, upcard):
            gives_up = by_band(hand, upcard, SURRENDER_QUESTION)
        if asks_insurance(rules, upcard):
            insures = by_band(hand, upcard, INSURANCE_QUESTION)
        return tuple(
            SURRENDER if first is SURRENDER else INSURE if second is INSURE else None
            for first, second in zip(gives_up, insures, strict=True)
        )

    settlements: dict[Settlement, int] = {}
    endings, played_out = endings_of(rules), played_out_endings(rules)

    @cache
    def place_of(hand: FinishedHand, is_first: bool, is_split: bool) -> int:
        waits = waits_on_dealer(rules, hand)
        met = played_out if waits else endings
        nets = [settlement(rules, hand, ending, is_first=is_first)[1] for ending in met]
        nets += [0] * (len(endings) - len(nets))  # The dealer never stops short of a waiting hand.
        return settlements.setdefault(Settlement(waits, tuple(nets), is_split), len(settlements))

    def settled(hand: _Hand, last: Action) -> int:
        return place_of(finished(rules, hand.holding, last), hand.is_first, hand.holding.hands > 1)

    def traits_of(hand: _Hand) -> _Traits:
        holding = hand.holding
        if holding.size == 1:
            return _Traits()
        moved = tuple(moves(hand, upcard) for upcard in VALUES)
        lasts = (STAND, SURRENDER) if (holding.size, holding.hands) == (2, 1) else (STAND,)
        ever_doubles = any(usual is DOUBLE for by_bands in set(moved) for usual, _ in by_bands)
        doubled = [_grow_hand(hand, value) for value in VALUES] if ever_doubles else []
        return _Traits(
            moves=moved,
            answers=tuple(answers(hand, upcard) for upcard in VALUES),
            ends=tuple((last, settled(hand, last)) for last in lasts),
            doubled=tuple(settled(grown, DOUBLE) for grown in doubled),
        )

    one_card = [number_of([value]) if isinstance(strategy, Answers) else None for value in VALUES]
    firsts = [
        _Hand(holding_of([value], hands), is_first=not later or hands == 1, cards=cards)
        for hands in range(1, rules.max_hands + 1)
        for later in (False, True)
        for value, cards in zip(VALUES, one_card, strict=True)
    ]
    hands, grown = _numbered(firsts, _grow_hand)
    traits = [traits_of(hand) for hand in hands]
    kinds, chosen = _merged(traits, grown)
    return Hands(
        firsts=kinds[: len(firsts)].reshape(-1, 2, len(VALUES)).tolist(),
        grown=kinds[np.array(grown)[chosen]].tolist(),
        moves=[traits[hand].moves for hand in chosen],
        answers=[traits[hand].answers for hand in chosen],
        ends=[dict(traits[hand].ends) for hand in chosen],
        doubled=[traits[hand].doubled for hand in chosen],
        settlements=list(settlements),
        on_a_bankroll=on_a_bankroll,
    )


@lru_cache(maxsize=1024)
def _paired(usual: ByBand, if_short: ByBand) -> tuple[Move, ...]:
    return tuple(zip(usual, if_short, strict=True))


def _numbered(firsts: list[T], grow: Callable[[T, int], T]) -> tuple[list[T], list[list[int]]]:
    """Every hand that can grow from the first ones, and the hand that each card makes of each."""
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
    """A player's score, without an ace that cannot count 11, and with every bust as 22."""
    return _BUST if bust(score) else Score(score.low, best(score))


def _grow_hand(hand: _Hand, value: int) -> _Hand:
    holding = hand.holding
    if bust(holding.score):
        return hand
    grown = with_card(holding, value)
    if grown.size > 2:  # It cannot split, so it need only know whether the seat has split at all.
        grown = grown._replace(score=_plain(grown.score), hands=min(holding.hands, 2))
    cards = None if hand.cards is None else int(AFTER[hand.cards, INDEX[value]])
    return _Hand(grown, hand.is_first, cards)


def _merged(traits: list[T], grown: list[list[int]]) -> tuple[NDArray[np.int64], list[int]]:
    """Sort hands into kinds, and return the kind of each hand and one hand of each kind.

    Two hands are of one kind if their traits are equal now, and after any cards to come. Kinds are
    numbered in the order of their first hands.
    """

    def numbered(items: Iterable[Hashable]) -> NDArray[np.int64]:
        numbers: dict[Hashable, int] = {}
        return np.array([numbers.setdefault(item, len(numbers)) for item in items])

    kinds, after = numbered(traits), np.array(grown)
    while True:
        finer = numbered(map(bytes, np.column_stack([kinds, kinds[after]])))
        if finer.max() == kinds.max():
            return kinds, np.unique(kinds, return_index=True)[1].tolist()
        kinds = finer
