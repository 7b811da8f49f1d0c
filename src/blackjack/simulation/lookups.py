"""Building the kernel's tables from the rules, a strategy and a counting plan."""

from fractions import Fraction

import numpy as np

from blackjack.actions import DOUBLE, INSURE
from blackjack.analysis import shoe_counts
from blackjack.analysis.asking import Tabled
from blackjack.card_values import INDEX, VALUES
from blackjack.counting.plan import (
    ROUNDINGS,
    divisor,
    initial_count,
    scaled_tags,
)
from blackjack.rules import Rules
from blackjack.rules.payouts import Ratio, further_stake
from blackjack.simulation import records
from blackjack.simulation.machine import machine_for
from blackjack.simulation.plays import Column, Settlement, dealer_of, hands_of
from blackjack.simulation.records import Record, Steps
from blackjack.strategy import Counting
from blackjack.strategy.indices_in_force import indices_under
from blackjack.table.shoe import cut_card


def build_tables(
    rules: Rules,
    strategy: Tabled,
    counting: Counting | None,
    seats: int,
    on_a_bankroll: bool = False,
) -> tuple[Record, Steps]:
    tables = records.blank(records.TABLES)
    shoe = np.repeat([INDEX[value] for value in VALUES], shoe_counts(rules))
    tables["size"], tables["stock"] = len(shoe), len(shoe) - rules.burn
    tables["cut"] = max(1, cut_card(rules) - rules.burn)
    tables["safe"] = tables["stock"] - records.margin(seats)
    tables["seats"], tables["hole_card"] = seats, rules.hole_card
    tables["prices"][[records.COULD_STAKE, records.STAKES]] = further_stake(DOUBLE)
    tables["prices"][records.INSURES] = further_stake(INSURE)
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

    hands = hands_of(rules, strategy, indices, floors, on_a_bankroll)
    dealer = dealer_of(rules, hands.settlements)
    codes = _add_nets(tables, hands.settlements, dealer.columns, rules.max_hands)
    finishes: dict[int, int] = {}

    def finish(settlement: int, insured: bool, column: int) -> int:
        insurance, nets = dealer.columns[column]
        code = codes[nets[settlement] + insurance if insured else nets[settlement]]
        if hands.settlements[settlement].is_split:  # The kernel has still to pay the other hands.
            code += records.NET_CODES * (column + 1)
        return finishes.setdefault(code, len(finishes))

    steps = machine_for(hands, dealer, seats, rules.hole_card, finish)
    records.check_room("ways to finish a round", len(finishes), records.FINISHES)
    tables["finishes"][: len(finishes)] = list(finishes)
    return tables, steps


def _offset(counting: Counting, sign: int) -> int:
    """What to add to a count of this sign, so that flooring it rounds as `counting` does."""
    rounded, one = ROUNDINGS[counting.rounding], 1 << records.RATE_BITS
    # The nudge is larger than a rate's rounding error, and smaller than any gap between counts.
    nudge, floor = 2**24, min(0, sign)
    rises = [rounded(floor + Fraction(quarters, 4)) > floor for quarters in (1, 2)]
    offset = one - nudge if rises[0] else one // 2 + nudge if rises[1] else nudge
    return records.COUNT_ZERO * one + offset


def _add_nets(
    tables: Record, settlements: list[Settlement], columns: list[Column], max_hands: int
) -> dict[Ratio, int]:
    """Fill in every net that a round can come to, and return their codes."""
    reached: set[Ratio] = {0}
    for insurance, paid in columns:
        split = {net for net, hand in zip(paid, settlements, strict=True) if hand.is_split} | {0}
        sums = split
        for _ in range(max_hands - 1):
            sums = {net + more for net in sums for more in split}
        reached |= {net + more for net in (*sums, *paid) for more in (0, insurance)}
    nets = sorted(reached, key=lambda net: (abs(net), net))
    records.check_room("nets of a round", len(nets), records.NET_CODES)
    records.check_room("ways to pay a hand", len(settlements), records.SETTLEMENTS - 1)
    records.check_room("endings of the dealer's hand", len(columns), records.COLUMNS)

    codes = {net: code for code, net in enumerate(nets)}
    tables["nets"][: len(nets)] = nets
    for more in {net for hand in settlements if hand.is_split for net in hand.nets} | {0}:
        tables["sums"][: len(nets), codes[more]] = [codes.get(net + more, 0) for net in nets]
    for number, column in enumerate(columns):
        tables["paid"][number, 1 : len(settlements) + 1] = [codes[net] for net in column.nets]
    return codes
