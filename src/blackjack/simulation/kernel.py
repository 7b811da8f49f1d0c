"""Playing shoes to the cut card. It holds no rule: those arrive as tables.

One seat's rounds go through the machine, a card at a time across all lanes. It leaves a trail of
states, in which each round's last state is its net. `play_round` takes the rounds that the machine
gives up, and every round at a table of several seats, and those go to a log.

Indices are cast to unsigned, which spares Numba its check for negative ones.
"""

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import i64, never_inline, seldom, u64
from blackjack.simulation.one_round import bucket_of, play_round
from blackjack.simulation.outcome_counts import add_up
from blackjack.simulation.records import (
    BY_HAND,
    CARD_BITS,
    CARD_MASK,
    FORK,
    LANES,
    LAST_WAIT,
    REACH,
    START,
    STRIDE,
    Record,
)
from blackjack.simulation.shuffling import shuffle_all

_LANES = u64(LANES)


@compiled
def _play_and_log(tables: Record, work: Record, lane: int, start: int) -> int:
    never_inline()
    end, code = play_round(tables, work, lane, start)
    work.log[work.logged, 0], work.log[work.logged, 1] = start * LANES + lane, end
    work.log[work.logged, 2] = code
    work.logged += 1
    return end


@compiled
def _by_hand(tables: Record, work: Record, cell: int) -> int:
    """Play the round that the machine has in hand at a cell. Return the state that waits it out."""
    never_inline()
    lane, start = cell % LANES, cell
    while work.states[u64(start)] > START:
        start -= LANES
    end = _play_and_log(tables, work, lane, start // LANES)
    return START + (end - cell // LANES - 1) * STRIDE if end < tables.cut else LAST_WAIT


@inlined
def _take_card(tables: Record, work: Record, cell: int) -> None:
    step = u64(tables.steps[u64(work.states[cell]) + u64(work.shoes[cell] & CARD_MASK)])
    if seldom(step >= u64(FORK)):
        if step != u64(BY_HAND):
            fork, seen = step - u64(FORK), cell // _LANES + u64(1 - tables.hole_card)
            bucket = bucket_of(tables, work.running[cell + _LANES] - tables.hidden[fork], seen)
            step = u64(tables.forks[tables.bands[bucket], fork])
        if step == u64(BY_HAND):
            step = u64(_by_hand(tables, work, i64(cell)))
    work.states[cell + _LANES] = step


@compiled
def _run_machine(tables: Record, work: Record, ready: int) -> None:
    never_inline()
    work.states[:LANES] = START
    for four in range(u64(tables.cut * LANES // 4)):
        for step in range(4):
            _take_card(tables, work, four * u64(4) + u64(step))
    # Past the cut card, rounds are finished and none is begun.
    for cell in range(u64(tables.cut * LANES), u64(ready * LANES)):
        if work.states[cell] <= LAST_WAIT:
            work.states[cell + _LANES] = LAST_WAIT
        else:
            _take_card(tables, work, cell)
    work.trail = (ready + 1) * LANES
    for last in range(ready * LANES, work.trail):
        if work.states[last] > LAST_WAIT:
            _by_hand(tables, work, last)


@compiled
def _keep_count(tables: Record, work: Record, ready: int) -> None:
    work.running[:LANES], work.counted = tables.initial_count, ready
    for cell in range(u64(REACH * LANES)):
        work.running[cell + _LANES] = work.running[cell] + (work.shoes[cell] >> CARD_BITS)
    for cell in range(u64(ready * LANES)):
        running = work.running[cell]
        for row in range(REACH):
            running += work.shoes[cell + u64(row * LANES)] >> CARD_BITS
        work.running[cell + u64(REACH * LANES)] = running


@compiled
def play_shoes(tables: Record, work: Record, most: int) -> None:
    """Shuffle a shoe in each lane, and play them to the cut card, or for `most` rounds in all."""
    for lane in range(LANES):
        if not 0 < work.shuffled[lane] <= tables.stock:  # It is new, or was spoilt by running out.
            for position in range(tables.size):
                work.shoes[position * LANES + lane] = tables.fresh[position]
    ready = min(tables.cut + 1 + 4 * tables.seats, tables.stock)
    shuffle_all(work, ready, tables.size)
    if tables.counting:
        _keep_count(tables, work, ready)

    work.logged = work.trail = 0
    # The machine cannot stop part way, and a round takes at least four cards.
    if tables.ending_count and most >= (tables.cut // 4 + 1) * LANES:
        _run_machine(tables, work, ready)
        return
    for lane in range(LANES):
        start = 0
        while start < tables.cut and work.logged < most:
            start = _play_and_log(tables, work, lane, start)


@compiled
def play_rounds(tables: Record, work: Record, rounds: int) -> None:
    """Play batch after batch of shoes, and add up exactly so many rounds."""
    while rounds:
        play_shoes(tables, work, rounds)
        rounds -= add_up(tables, work)
