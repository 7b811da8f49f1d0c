"""The kernel's shuffle: Fisher-Yates, on only as much of each shoe as is dealt.

The generator is four of Chris Doty-Humphrey's SFC64, as in NumPy, side by side. One step of them
picks a card for every lane. The few steps that would make the picks uneven are thrown away.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import never_inline, u64
from blackjack.simulation.records import LANES, Record
from blackjack.simulation.vectors import pick_row, swap_row


def generator_for(seed: int | str, chunk: int) -> NDArray[np.uint64]:
    """[part of the state, generator]: the first state for a chunk of work."""
    seeds = np.random.SeedSequence(_entropy(f"{chunk}:{seed}")).spawn(4)
    return np.array([np.random.SFC64(each).state["state"]["state"] for each in seeds]).T


def generators_for_trips(seed: int | str, first: int, count: int) -> NDArray[np.uint64]:
    """[trip, part of the state, generator]: the first states for consecutive trips.

    Each state is 16 words of one long stream, so it depends only on the seed and the trip's number.
    """
    stream = np.random.PCG64(_entropy(f"trips:{seed}")).advance(16 * first)
    return stream.random_raw((count, 4, 4))


def _entropy(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


@inlined
def gather_cards(tables: Record, work: Record, lane: int) -> None:
    """Make one shoe ready to be shuffled. Its cards may stay in the order that they last had."""
    if not 0 < work.shuffled[lane] <= tables.stock:  # The shoe is new, or it ran out last time.
        for position in range(tables.size):
            work.shoes[position * LANES + lane] = tables.fresh[position]
    work.shuffled[lane] = 0


@inlined
def _pick(work: Record, position: int, size: int) -> None:
    while not pick_row(work.generator, work.picks, size - position, position * LANES):
        pass


@compiled
def shuffle_all(work: Record, first: int, cards: int, size: int) -> None:
    """Go on with the shuffle of every shoe, from one position up to another."""
    never_inline()
    for position in range(first, cards):
        _pick(work, position, size)
    for position in range(first, cards):
        swap_row(work.shoes, work.picks, position * LANES)
    work.shuffled[:] = cards


@compiled
def shuffle_more(work: Record, lane: int, cards: int, size: int) -> None:
    """Go on with the shuffle of one shoe."""
    never_inline()
    for position in range(work.shuffled[lane], cards):
        _pick(work, position, size)
        cell = u64(position * LANES + lane)
        other = cell + u64(work.picks[cell])
        work.shoes[cell], work.shoes[other] = work.shoes[other], work.shoes[cell]
    work.shuffled[lane] = cards
