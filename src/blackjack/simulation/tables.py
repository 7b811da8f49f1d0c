"""The rules, a chart and a count, turned into the kernel's tables by asking the rule functions."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import TypeVar

import numpy as np

from blackjack.analysis import shoe_counts
from blackjack.points import VALUES
from blackjack.round import choices
from blackjack.round.choices import INSURANCE_QUESTION, SURRENDER_QUESTION, Holding, holding_of
from blackjack.round.payouts import INSURANCE_COST, insurance_payout, payout
from blackjack.rules import Rules
from blackjack.scoring import Score, best, bust, compare, plus, score_of
from blackjack.simulation import records
from blackjack.simulation.machine import add_machine
from blackjack.simulation.records import A_NATURAL, EVEN, NATURAL, SURRENDERED, Record
from blackjack.strategy import Chart, Counting
from blackjack.strategy.cells import Row, total_row
from blackjack.strategy.counting import divisors, indices_under, initial_count, scaled_tags
from blackjack.strategy.deviations import Indices, choose_at_count
from blackjack.table.shoe import cut_card
from blackjack.terms import INSURE, SURRENDER, Action, Outcome

T = TypeVar("T", bound=Hashable)

_MOVES = {action: move for move, action in enumerate(Action)}
_BUST = score_of([10, 10, 2])


def net_of(rules: Rules, code: int) -> Fraction:
    """What a net code stands for, in bets."""
    naturals, halves = divmod(code, NATURAL)
    return Fraction(halves - EVEN, 2) + naturals * payout(rules, Outcome.BLACKJACK)


def build_tables(rules: Rules, chart: Chart, counting: Counting | None, seats: int) -> Record:
    tables = records.blank(records.TABLES)
    shoe = np.repeat(np.arange(10), shoe_counts(rules))
    tables["size"], tables["stock"] = len(shoe), len(shoe) - rules.burn
    tables["cut"] = max(1, cut_card(rules) - rules.burn)
    tables["seats"], tables["hole_card"] = seats, rules.hole_card
    tables["nets"] = [net_of(rules, code) for code in range(records.NET_CODES)]

    tables["bets"] = 1

    indices = indices_under(counting, rules) if counting else {}
    # The lowest count of each band but the other seats'.
    floors = [-records.COUNT_ZERO, *sorted(set(indices.values()))]
    if counting:
        per_count = divisors(counting, range(len(shoe), -1, -1))
        counts = range(-records.COUNT_ZERO, records.BUCKETS - records.COUNT_ZERO)
        tables["counting"], tables["initial_count"] = True, initial_count(counting, rules)
        tables["tags"] = scaled_tags(counting)
        tables["rates"][: len(per_count)] = [round(2**records.RATE_BITS / d) for d in per_count]
        tables["bets"] = [counting.bet(count) for count in counts]
        tables["bands"] = np.searchsorted(floors, counts, side="right")
    tables["fresh"][: len(shoe)] = tables["tags"][shoe] << records.CARD_BITS | shoe
    _add_dealer(tables, rules)
    _add_hands(tables, rules, chart, indices, floors)
    if seats == 1:
        add_machine(tables, len(floors))
    return tables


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


def _add_dealer(tables: Record, rules: Rules) -> None:
    def grow(hand: tuple[Score, int], value: int) -> tuple[Score, int]:
        score, size = _plain(plus(hand[0], value)), hand[1] + 1
        return score, size if choices.counts_as_natural(rules, score, size) else 3

    hands, grown = _numbered([(score_of([value]), 1) for value in VALUES], grow)
    tables["dealer_grown"][: len(hands)] = grown
    for number, (score, size) in enumerate(hands):
        natural = choices.counts_as_natural(rules, score, size)
        tables["dealer_draws"][number] = choices.dealer_draws(rules, score, size)
        tables["peek_ends"][number] = choices.peek_ends_round(rules, natural)
        tables["insurance_paid"][number] = 2 * INSURANCE_COST * insurance_payout(natural)
        for result in range(records.RESULTS):
            total, mine = 21 if result == A_NATURAL else result, result == A_NATURAL
            outcome = compare(total, best(score), mine, natural)
            outcome = Outcome.SURRENDER if result == SURRENDERED else outcome
            is_natural = outcome is Outcome.BLACKJACK
            tables["paid"][number, result] = NATURAL if is_natural else 2 * payout(rules, outcome)
            tables["waits"][result] = choices.waits_on_dealer(total, mine, result == SURRENDERED)


def _grow_hand(hand: tuple[int, int] | Holding, value: int) -> tuple[int, int] | Holding:
    if not isinstance(hand, Holding):
        return holding_of((hand[1], value), hands=hand[0])
    # How many hands the seat has matters only to two cards.
    return Holding(_plain(plus(hand.score, value)), False, 0, min(hand.hands, 2), hand.split_ace)


def _add_hands(
    tables: Record, rules: Rules, chart: Chart, indices: Indices, floors: list[int]
) -> None:
    firsts: list[tuple[int, int] | Holding] = [
        (hands, value) for hands in range(1, rules.max_hands + 1) for value in VALUES
    ]
    hands, grown = _numbered(firsts, _grow_hand)
    tables["first"][1 : rules.max_hands + 1] = np.arange(len(firsts)).reshape(-1, 10)
    tables["grown"][: len(hands)] = grown
    indexed = {(row, upcard) for row, upcard, _ in indices}
    bands = slice(len(floors) + 1)

    def in_each_band(holding: Holding, upcard: int, legal: tuple[Action, ...]) -> list[Action]:
        usual = choose_at_count(chart, rules, holding, upcard, legal, {}, 0)
        rows = [None] if INSURE in legal else [total_row(holding), Row("pair", holding.pair)]
        if not any((row, upcard) in indexed for row in rows):
            return [usual]
        counted = (
            choose_at_count(chart, rules, holding, upcard, legal, indices, n) for n in floors
        )
        return [usual, *counted]

    moves, gives_up, insures = tables["moves"], tables["gives_up"], tables["insures"]
    for number, holding in enumerate(hands):
        if not isinstance(holding, Holding):
            continue
        score, size = holding.score, 2 if holding.two_cards else 3
        natural = choices.counts_as_natural(rules, score, size, holding.hands)
        tables["results"][number] = A_NATURAL if natural else best(score)
        dealt = holding.two_cards and holding.hands == 1
        for upcard in VALUES:
            actions = in_each_band(holding, upcard, choices.legal_actions(rules, holding, upcard))
            moves[bands, number, upcard - 1] = [_MOVES[action] for action in actions]
            if dealt and choices.asks_surrender(rules, score, upcard):
                answers = in_each_band(holding, upcard, SURRENDER_QUESTION)
                gives_up[bands, number, upcard - 1] = [answer is SURRENDER for answer in answers]
            if dealt and choices.asks_insurance(rules, upcard):
                answers = in_each_band(holding, upcard, INSURANCE_QUESTION)
                insures[bands, upcard - 1] = [answer is INSURE for answer in answers]
