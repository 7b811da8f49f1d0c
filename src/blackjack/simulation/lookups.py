"""The rules, a chart and a count, turned into the kernel's tables by asking the rule functions."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from blackjack.actions import DOUBLE, INSURE, STAND, SURRENDER, Action
from blackjack.analysis import shoe_counts
from blackjack.card_values import VALUES
from blackjack.rules import Rules
from blackjack.rules.dealer import ENDINGS, Ending, dealer_draws, ending_of, peeks, waits_on_dealer
from blackjack.rules.payouts import Ratio, insurance_winnings, winnings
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
from blackjack.simulation import records
from blackjack.simulation.machine import add_machine
from blackjack.simulation.records import Record
from blackjack.strategy import Chart, Counting
from blackjack.strategy.cells import Row, total_row
from blackjack.strategy.counting import (
    ROUNDINGS,
    divisor,
    indices_under,
    initial_count,
    scaled_tags,
)
from blackjack.strategy.deviations import Indices, choose_at_count
from blackjack.table.shoe import cut_card
from blackjack.totals import Score, best, bust, plus, score_of

T = TypeVar("T", bound=Hashable)

_MOVES = {action: move for move, action in enumerate(Action)}
_BUST = score_of([10, 10, 2])


def build_tables(rules: Rules, chart: Chart, counting: Counting | None, seats: int) -> Record:
    tables = records.blank(records.TABLES)
    shoe = np.repeat(np.arange(10), shoe_counts(rules))
    tables["size"], tables["stock"] = len(shoe), len(shoe) - rules.burn
    tables["cut"] = max(1, cut_card(rules) - rules.burn)
    tables["seats"], tables["hole_card"] = seats, rules.hole_card

    indices = indices_under(counting, rules) if counting else {}
    # The lowest count of each band but the other seats'.
    floors = [-records.COUNT_ZERO, *sorted({play.index for play in indices.values()})]
    if counting:
        per_count = [divisor(counting, unseen) for unseen in range(len(shoe), -1, -1)]
        counts = range(-records.COUNT_ZERO, records.BUCKETS - records.COUNT_ZERO)
        tables["counting"], tables["initial_count"] = True, initial_count(counting, rules)
        tables["tags"] = scaled_tags(counting)
        tables["rates"][: len(per_count)] = [round(2**records.RATE_BITS / d) for d in per_count]
        tables["offsets"] = [_offset(counting, sign) for sign in (1, -1)]
        tables["bands"] = np.searchsorted(floors, counts, side="right")
    tables["fresh"][: len(shoe)] = tables["tags"][shoe] << records.CARD_BITS | shoe
    _add_hands(tables, rules, chart, indices, floors, _add_dealer(tables, rules))
    if seats == 1 and not rules.charlie:
        add_machine(tables, len(floors))
    return tables


def _offset(counting: Counting, sign: int) -> int:
    """What turns the counting's rounding into a floor, for counts of this sign."""
    rounded, one = ROUNDINGS[counting.rounding], 1 << records.RATE_BITS
    # A nudge outweighs the error in a rate, and is less than the gap between two counts.
    nudge, floor = 2**24, min(0, sign)
    rises = [rounded(floor + Fraction(quarters, 4)) > floor for quarters in (1, 2)]
    offset = one - nudge if rises[0] else one // 2 + nudge if rises[1] else nudge
    return records.COUNT_ZERO * one + offset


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


def _add_dealer(tables: Record, rules: Rules) -> list[Ending]:
    """Return how each of the dealer's hands counts, if it ends there."""

    def grow(hand: tuple[Score, int], value: int) -> tuple[Score, int]:
        score, size = _plain(plus(hand[0], value)), hand[1] + 1
        return score, size if ending_of(rules, score, size).natural else 3

    hands, grown = _numbered([(score_of([value]), 1) for value in VALUES], grow)
    endings = [ending_of(rules, *hand) for hand in hands]
    tables["dealer_grown"][: len(hands)] = grown
    tables["dealer_draws"][: len(hands)] = [dealer_draws(rules, *hand) for hand in hands]
    for upcard in VALUES:
        for dealt in grown[upcard - 1]:
            tables["peek_ends"][dealt] |= peeks(rules, upcard) and endings[dealt].natural
    # The dealer stops short only if no hand waits, and then any ending but a natural will do.
    return [ending if ending in ENDINGS else ENDINGS[0] for ending in endings]


def _grow_hand(hand: Holding, value: int) -> Holding:
    if hand.size == 1:
        return with_card(hand, value)
    if bust(hand.score):
        return hand
    grown = with_card(hand, value)
    # Past two cards, all that matters of the seat's hands is whether it has split.
    return grown._replace(score=_plain(grown.score), hands=min(hand.hands, 2))


def _alike(traits: NDArray[np.int64], grown: NDArray[np.int64]) -> NDArray[np.int64]:
    """Number the hands so that two share a number if no card to come can tell them apart."""

    def numbered(rows: NDArray[np.int64]) -> NDArray[np.int64]:
        numbers: dict[bytes, int] = {}
        return np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in rows])

    kinds = numbered(traits)
    while (finer := numbered(np.column_stack([kinds, kinds[grown]]))).max() > kinds.max():
        kinds = finer
    return kinds


def _add_hands(
    tables: Record,
    rules: Rules,
    chart: Chart,
    indices: Indices,
    floors: list[int],
    endings: list[Ending],
) -> None:
    firsts = [
        holding_of([v], hands, later and hands > 1)
        for hands in range(1, rules.max_hands + 1)
        for later in (False, True)
        for v in VALUES
    ]
    hands, grown = _numbered(firsts, _grow_hand)
    indexed = {(row, upcard) for row, upcard, _ in indices}

    @cache
    def in_each_band(holding: Holding, upcard: int, legal: tuple[Action, ...]) -> list[Action]:
        usual = choose_at_count(chart, rules, holding, upcard, legal, {}, 0)
        rows = [None] if INSURE in legal else [total_row(holding), Row("pair", holding.pair)]
        if not any((row, upcard) in indexed for row in rows):
            return [usual]
        counted = (
            choose_at_count(chart, rules, holding, upcard, legal, indices, n) for n in floors
        )
        return [usual, *counted]

    moves, gives_up = np.zeros((2, len(hands), len(floors) + 1, 10), np.int64)
    for number, holding in enumerate(hands[len(firsts) :], len(firsts)):
        dealt = holding.size == 2 and holding.hands == 1
        for upcard in VALUES:
            legal = legal_actions(rules, holding, upcard)
            actions = in_each_band(holding._replace(size=2, later=False), upcard, legal)
            moves[number, :, upcard - 1] = [_MOVES[action] for action in actions]
            if dealt and asks_surrender(rules, holding.score, upcard):
                answers = in_each_band(holding, upcard, SURRENDER_QUESTION)
                gives_up[number, :, upcard - 1] = [answer is SURRENDER for answer in answers]
            if dealt and asks_insurance(rules, upcard):
                answers = in_each_band(holding, upcard, INSURANCE_QUESTION)
                tables["insures"][: len(floors) + 1, upcard - 1] = [a is INSURE for a in answers]

    results = _add_payouts(tables, rules, hands, endings)
    traits = np.column_stack([part.reshape(len(hands), -1) for part in (moves, gives_up, results)])
    kinds = _alike(traits, np.array(grown))
    tables["first"][1 : rules.max_hands + 1] = kinds[: len(firsts)].reshape(-1, 2, 10)
    tables["grown"][kinds], tables["results"][kinds] = kinds[np.array(grown)], results
    tables["moves"][: len(floors) + 1, kinds] = moves.transpose(1, 0, 2)
    tables["gives_up"][: len(floors) + 1, kinds] = gives_up.transpose(1, 0, 2)


def _add_payouts(
    tables: Record, rules: Rules, hands: list[Holding], endings: list[Ending]
) -> NDArray[np.int64]:
    """Fill in what is paid. Return the result of each hand with each move as its last."""
    found: dict[tuple[bool, tuple[Ratio, ...]], int] = {}
    results = np.zeros((len(hands), records.MOVES), np.int64)
    alone: set[Ratio] = {0}
    split: set[Ratio] = {0}
    for number, holding in enumerate(hands):
        for last in (STAND, DOUBLE, SURRENDER):
            if last is not SURRENDER or (holding.size, holding.hands) == (2, 1):
                row = tuple(winnings(rules, holding, last, ending)[1] for ending in ENDINGS)
                key = waits_on_dealer(rules, holding, last), row
                results[number, _MOVES[last]] = found.setdefault(key, len(found))
                (alone if holding.hands == 1 else split).update(row)

    insurance = [insurance_winnings(ending) for ending in endings]
    reached = split
    for _ in range(rules.max_hands - 1):
        reached = {net + more for net in reached for more in split}
    reached = {net + more for net in reached | alone for more in (0, *insurance)}
    nets = sorted(reached | {*insurance}, key=lambda net: (abs(net), net))
    codes = {net: code for code, net in enumerate(nets)}
    tables["nets"][: len(nets)] = nets
    for more in {*alone, *split, *insurance}:
        tables["sums"][: len(nets), codes[more]] = [codes.get(net + more, 0) for net in nets]
    tables["insurance_paid"][: len(endings)] = [codes[net] for net in insurance]
    for result, (waits, row) in enumerate(found):
        tables["waits"][result] = waits
        tables["paid"][: len(endings), result] = [codes[row[ENDINGS.index(e)]] for e in endings]
    return results
