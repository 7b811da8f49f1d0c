"""Counting the outcome of each round."""

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import seldom, u64
from blackjack.simulation.records import (
    BUCKETS,
    CLASSES,
    COUNT_ZERO,
    LANES,
    NET_CODES,
    ONE,
    PLAYING,
    RATE_BITS,
    ROUNDS,
    SETTLEMENT_MASK,
    Record,
)

_LANES = u64(LANES)


@inlined
def bucket_of(tables: Record, running: int, seen: int) -> int:
    bucket = (running * tables.rates[seen] + tables.offsets[u64(running < 0)]) >> RATE_BITS
    return u64(min(max(bucket, 0), BUCKETS - 1))


@inlined
def with_hand(tables: Record, finish: int, settlement: int) -> int:
    """Add the net of one more split hand to a finish. A settlement of 0 adds nothing."""
    code, column = finish % u64(NET_CODES), finish // u64(NET_CODES) - u64(1)
    return finish - code + u64(tables.sums[code, tables.paid[column, settlement]])


@inlined
def code_at(tables: Record, work: Record, end: int) -> int:
    """The net code of the round that the machine ended at a cell."""
    finish = u64(tables.finishes[work.words[end]])
    if seldom(finish >= u64(NET_CODES)):
        while work.words[end - _LANES] >= PLAYING:
            end -= _LANES
            finish = with_hand(tables, finish, u64(work.words[end] & SETTLEMENT_MASK))
        finish %= u64(NET_CODES)
    return finish


@inlined
def add_round(tables: Record, work: Record, bucket: int, code: int) -> None:
    work.outcomes[bucket, code] += 1
    work.batch[tables.classes[bucket]] += tables.nets[code]


@compiled
def add_ends(tables: Record, work: Record, found: int, limit: int) -> int:
    """Add the rounds that the machine has ended, if they began before a cell. Return how many."""
    rounds, won = 0, 0.0
    for entry in range(u64(found)):
        end = u64(work.ends[entry])
        start = work.starts[end % _LANES]
        if start < u64(limit):
            work.starts[end % _LANES] = end
            code, rounds = code_at(tables, work, end), rounds + 1
            if tables.counting:
                add_round(
                    tables, work, bucket_of(tables, work.running[start], start // _LANES), code
                )
            else:  # A sum in a register does not wait on the last round's store.
                work.outcomes[COUNT_ZERO, code] += 1
                won += tables.nets[code]
    work.batch[CLASSES // 2] += won
    return rounds


@compiled
def close_batch(work: Record, rounds: int) -> None:
    work.batch[ROUNDS], work.batch[ONE] = rounds, 1
    for row in range(CLASSES + 2):
        value = work.batch[row]
        if value:
            for column in range(CLASSES + 2):
                work.products[row, column] += value * work.batch[column]
    work.batch[:] = 0
