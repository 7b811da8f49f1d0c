"""The kernel: shuffle LANES shoes, and run the machine down them all, a row of cards at a time."""

import numpy as np

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import i64, never_inline, seldom, u64
from blackjack.simulation.one_round import play_round, step
from blackjack.simulation.outcome_counts import add_ends, add_round, bucket_of, close_batch
from blackjack.simulation.records import (
    CARD_BITS,
    CARD_MASK,
    FORK,
    HIDDEN_BITS,
    LANES,
    Record,
    Steps,
)
from blackjack.simulation.shuffling import gather_cards, shuffle_all
from blackjack.simulation.vectors import count_row, gather_ends

_LANES = u64(LANES)
_SET_BITS = np.array(
    [sorted(range(8), key=lambda bit: ~byte >> bit & 1) for byte in range(256)], np.uint8
)


@inlined
def _band(tables: Record, work: Record, cell: int) -> int:
    """The band of the first seat's count after the card at a cell. Only cards it has seen count."""
    hidden = i64(work.hidden[cell % _LANES])
    running = work.running[cell] + (work.shoes[cell] >> CARD_BITS) - (hidden >> HIDDEN_BITS)
    seen = cell // _LANES + u64(1 - (hidden & (1 << HIDDEN_BITS) - 1))
    return u64(tables.bands[bucket_of(tables, running, seen)])


@compiled
def _run_machine(tables: Record, steps: Steps, work: Record, first: int, last: int) -> int:
    """Run the machine from one row of cards up to another, and return how many rounds ended."""
    never_inline()
    counting = tables.counting
    for row in range(u64(first), u64(last)):
        for lane in range(LANES):
            cell = row * _LANES + u64(lane)
            word = step(steps, work.words[cell], work.shoes[cell] & CARD_MASK)
            if counting and seldom(word & u64(FORK) != 0):
                word = step(steps, word, _band(tables, work, cell))
            work.words[cell + _LANES] = word
        if counting:  # This comes after the whole row, so that it does not wait on recent stores.
            count_row(work.shoes, work.words, work.running, work.hidden, row * _LANES)
    found = u64(0)
    for eight in range((first + 1) * LANES, (last + 1) * LANES, 8):
        found = gather_ends(work.words, work.ends, _SET_BITS, u64(eight), found)
    return i64(found)


@compiled
def _play_side_by_side(tables: Record, steps: Steps, work: Record) -> int:
    """Play the rounds that start before the cut card with plenty of cards left. Return how many.

    If such a round runs out of cards all the same, it is left for `play_round` to play.
    """
    limit = min(tables.cut, tables.safe)
    rounds, rows, more = 0, 0, limit + 4 + 3 * tables.seats
    while i64(work.starts.min()) < limit * LANES and rows < tables.stock:
        last = min(rows + more, tables.stock)
        shuffle_all(work, rows, last, tables.size)
        found = _run_machine(tables, steps, work, rows, last)
        rounds += add_ends(tables, work, found, limit * LANES)
        rows, more = last, 3
    return rounds


@compiled
def play_shoes(tables: Record, steps: Steps, work: Record, most: int) -> int:
    """Play a shoe in each lane to the cut card, or `most` rounds in all. Return how many."""
    for lane in range(LANES):
        gather_cards(tables, work, lane)
        work.starts[lane], work.running[lane] = lane, tables.initial_count
    # Lanes side by side cannot stop part way, and a round takes at least four cards.
    rounds = _play_side_by_side(tables, steps, work) if most >= (tables.cut // 4 + 1) * LANES else 0

    for lane in range(LANES):
        cell = i64(work.starts[lane])
        running = i64(work.running[cell])
        while cell < tables.cut * LANES and rounds < most:
            end, code = play_round(tables, steps, work, cell, running)
            add_round(tables, work, bucket_of(tables, running, u64(cell // LANES)), u64(code))
            rounds += 1
            while cell < end * LANES:
                running, cell = running + (work.shoes[cell] >> CARD_BITS), cell + LANES
    close_batch(work, rounds)
    return rounds


@compiled
def play_rounds(tables: Record, steps: Steps, work: Record, rounds: int) -> None:
    """Play batches of shoes until exactly this many rounds have been played."""
    while rounds:
        rounds -= play_shoes(tables, steps, work, rounds)
