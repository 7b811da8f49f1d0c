"""The kernel's shuffle: Fisher-Yates, on only as much of each shoe as is dealt.

The generator is Chris Doty-Humphrey's SFC64, as in NumPy. One of its words picks four cards, by the
batched method of Brackett-Rozinsky and Lemire: multiply by the number of choices, take the high
half as a pick, and go on with the low half. Rejecting a few words leaves no bias at all.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import high_half, never_inline, seldom, u64
from blackjack.simulation.records import LANES, Record

Generator = tuple[int, int, int, int]


def generator_for(seed: int | str, chunk: int) -> NDArray[np.uint64]:
    """The generator's first state for a chunk of work."""
    entropy = int.from_bytes(hashlib.sha256(f"{chunk}:{seed}".encode()).digest())
    state: NDArray[np.uint64] = np.random.SFC64(entropy).state["state"]["state"]
    return state


@inlined
def fair_word(generator: Generator, outcomes: int) -> tuple[int, Generator]:
    """The next word that picks evenly among so many outcomes, and the generator after it."""
    a, b, c, counter = generator
    while True:
        word = a + b + counter
        a, b = b ^ (b >> u64(11)), c + (c << u64(3))
        c, counter = ((c << u64(24)) | (c >> u64(40))) + word, counter + u64(1)
        rest = word * outcomes
        if not (seldom(rest < outcomes) and rest < (u64(0) - outcomes) % outcomes):
            return word, (a, b, c, counter)


@inlined
def _swap(work: Record, cell: int, word: int, choices: int) -> int:
    """Swap a card with one at or after it in its shoe. Return what is left of the word."""
    other = cell + high_half(word, choices) * u64(LANES)
    work.shoes[cell], work.shoes[other] = work.shoes[other], work.shoes[cell]
    return word * choices


@compiled
def shuffle_all(work: Record, cards: int, size: int) -> None:
    """Shuffle the first cards of every shoe."""
    never_inline()
    generator = work.generator[0], work.generator[1], work.generator[2], work.generator[3]
    for position in range(u64(cards)):
        choices = u64(size) - position
        outcomes = (choices * choices) * (choices * choices)
        for four in range(LANES // 4):
            word, generator = fair_word(generator, outcomes)
            for step in range(4):
                word = _swap(work, position * u64(LANES) + u64(four * 4 + step), word, choices)
    work.generator[0], work.generator[1], work.generator[2], work.generator[3] = generator
    work.shuffled[:] = cards


@compiled
def shuffle_more(work: Record, lane: int, cards: int, size: int) -> None:
    """Go on with the shuffle of one shoe."""
    never_inline()
    generator = work.generator[0], work.generator[1], work.generator[2], work.generator[3]
    for position in range(work.shuffled[lane], cards):
        word, generator = fair_word(generator, u64(size - position))
        _swap(work, u64(position * LANES + lane), word, u64(size - position))
    work.generator[0], work.generator[1], work.generator[2], work.generator[3] = generator
    work.shuffled[lane] = cards
