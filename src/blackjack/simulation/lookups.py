"""A table, a chart and a count, turned into the kernel's tables."""

from fractions import Fraction

import numpy as np

from blackjack.analysis import shoe_counts
from blackjack.counting.plan import (
    ROUNDINGS,
    divisor,
    initial_count,
    scaled_tags,
)
from blackjack.rules import Rules
from blackjack.rules.dealer import ENDINGS
from blackjack.rules.payouts import Ratio, insurance_winnings
from blackjack.simulation import records
from blackjack.simulation.machine import machine_for
from blackjack.simulation.plays import Result, dealer_of, hands_of
from blackjack.simulation.records import Record, Steps
from blackjack.strategy import Chart, Counting
from blackjack.strategy.indices_in_force import indices_under
from blackjack.table.shoe import cut_card


def build_tables(
    rules: Rules, chart: Chart, counting: Counting | None, seats: int
) -> tuple[Record, Steps]:
    tables = records.blank(records.TABLES)
    shoe = np.repeat(np.arange(10), shoe_counts(rules))
    tables["size"], tables["stock"] = len(shoe), len(shoe) - rules.burn
    tables["cut"] = max(1, cut_card(rules) - rules.burn)
    tables["safe"] = tables["stock"] - records.margin(seats)
    tables["seats"], tables["hole_card"] = seats, rules.hole_card
    tags = np.array(scaled_tags(counting) if counting else [0] * 10)
    tables["fresh"][: len(shoe)] = tags[shoe] << records.CARD_BITS | shoe

    indices = indices_under(counting, rules) if counting else {}
    floors = [-records.COUNT_ZERO, *sorted({play.index for play in indices.values()})]
    counts = range(-records.COUNT_ZERO, records.BUCKETS - records.COUNT_ZERO)
    tables["classes"] = list(map(records.class_of, counts))
    tables["offsets"] = [_offset(counting or Counting(), sign) for sign in (1, -1)]
    if counting:
        per_count = [divisor(counting, unseen) for unseen in range(len(shoe), -1, -1)]
        tables["counting"], tables["initial_count"] = True, initial_count(counting, rules)
        tables["rates"][: len(per_count)] = [round(2**records.RATE_BITS / d) for d in per_count]
        tables["bands"] = np.searchsorted(floors, counts, side="right") - 1

    hands = hands_of(rules, chart, indices, floors)
    insurance = [insurance_winnings(ending) for ending in ENDINGS]
    codes = _add_nets(tables, hands.results, insurance, rules.max_hands)
    finishes: dict[int, int] = {}

    def finish(result: int, insured: bool, ending: int) -> int:
        last = hands.results[result]
        code = codes[last.nets[ending] + insured * insurance[ending]]
        more = last.is_split * records.NET_CODES * (ending + 1)
        return finishes.setdefault(code + more, len(finishes))

    steps = machine_for(hands, dealer_of(rules), seats, rules.hole_card, finish)
    tables["finishes"][: len(finishes)] = list(finishes)
    return tables, steps


def _offset(counting: Counting, sign: int) -> int:
    """What turns the counting's rounding into a floor, for counts of this sign."""
    rounded, one = ROUNDINGS[counting.rounding], 1 << records.RATE_BITS
    # A nudge outweighs the error in a rate, and is less than the gap between two counts.
    nudge, floor = 2**24, min(0, sign)
    rises = [rounded(floor + Fraction(quarters, 4)) > floor for quarters in (1, 2)]
    offset = one - nudge if rises[0] else one // 2 + nudge if rises[1] else nudge
    return records.COUNT_ZERO * one + offset


def _add_nets(
    tables: Record, results: list[Result], insurance: list[Ratio], max_hands: int
) -> dict[Ratio, int]:
    """Fill in every net that a round can come to, and return their codes."""
    alone, split = (
        {0, *(net for result in results if result.is_split == is_split for net in result.nets)}
        for is_split in (False, True)
    )
    reached = split
    for _ in range(max_hands - 1):
        reached = {net + more for net in reached for more in split}
    reached = {net + more for net in reached | alone for more in (0, *insurance)}
    nets = sorted(reached, key=lambda net: (abs(net), net))
    codes = {net: code for code, net in enumerate(nets)}
    tables["nets"][: len(nets)] = nets
    for more in split:
        tables["sums"][: len(nets), codes[more]] = [codes.get(net + more, 0) for net in nets]
    for number, result in enumerate(results, 1):
        tables["paid"][: len(ENDINGS), number] = [codes[net] for net in result.nets]
    return codes
