"""Adding the rounds that the kernel has played to the counts of each outcome."""

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import i64, seldom, u32, u64
from blackjack.simulation.one_round import bucket_of
from blackjack.simulation.records import (
    CLASSES,
    COUNT_ZERO,
    LANES,
    ONE,
    REACH,
    ROUNDS,
    START,
    STRIDE,
    Record,
)

_LANES = u64(LANES)


@inlined
def _bucket_at(tables: Record, work: Record, start: int) -> int:
    """The bucket of the round that starts at a cell: the count from before its first card."""
    return bucket_of(tables, work.running[start], start // _LANES)


@inlined
def _class_of(bucket: int) -> int:
    return u64(min(max(i64(bucket) - COUNT_ZERO + CLASSES // 2, 0), CLASSES - 1))


@compiled
def _add_flat_trail(tables: Record, work: Record) -> int:
    rounds = 0
    for code in tables.endings[: tables.ending_count]:
        state, found = u32(code * STRIDE), u32(0)
        for cell in range(u64(work.trail)):
            found = u32(found + u32(work.states[cell] == state))
        work.outcomes[COUNT_ZERO, code] += found
        work.batch[CLASSES // 2] += found * tables.nets[code]
        rounds += found
    return rounds


@compiled
def _add_counted_trail(tables: Record, work: Record) -> int:
    # Find how far back each cell's round began, and then read each shoe from its end, by rounds.
    for first in range(REACH * LANES):
        work.back[first] = first // LANES * LANES
    for cell in range(u64(work.trail)):
        back = work.back[cell]
        for row in range(REACH):
            between_rounds = work.states[cell + u64(row * LANES)] <= u32(START)
            back = u32((u32(0) if between_rounds else back) + u32(LANES))
        work.back[cell + u64(REACH * LANES)] = back
    # The shoes take turns in a queue, so that no look-up has to wait for the one before.
    rounds = 0
    head = tail = u64(0)
    for past_end in range(u64(work.trail), u64(work.trail + LANES if work.trail else 0)):
        work.queue[tail] = past_end - work.back[past_end]
        tail += u64(work.queue[tail] >= _LANES)
    while head < tail:
        end = u64(work.queue[head])
        start, state = end - work.back[end], u64(work.states[end])
        work.queue[tail] = start
        head, tail = head + u64(1), tail + u64(start >= _LANES)
        if not seldom(state == u64(START)):  # Then the machine only waited this round out.
            bucket, code = _bucket_at(tables, work, start), state // u64(STRIDE)
            work.outcomes[bucket, code] += 1
            work.batch[_class_of(bucket)] += tables.nets[code]
            rounds += 1
    return rounds


@compiled
def add_up(tables: Record, work: Record) -> int:
    """Add the rounds of the trail and the log to the outcomes. Return how many there were."""
    counting = tables.counting
    rounds = _add_counted_trail(tables, work) if counting else _add_flat_trail(tables, work)
    for entry in range(work.logged):
        start, code = u64(work.log[entry, 0]), u64(work.log[entry, 2])
        bucket = _bucket_at(tables, work, start) if counting else u64(COUNT_ZERO)
        work.outcomes[bucket, code] += 1
        work.batch[_class_of(bucket)] += tables.nets[code]
        rounds += 1
    work.batch[ROUNDS], work.batch[ONE] = rounds, 1
    for row in range(CLASSES + 2):
        value = work.batch[row]
        if value:
            for column in range(CLASSES + 2):
                work.products[row, column] += value * work.batch[column]
    work.batch[:] = 0
    return rounds
