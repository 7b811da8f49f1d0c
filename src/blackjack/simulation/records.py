"""The two blocks of memory that the kernel works on: its tables, and its workspace.

Each is one NumPy record of fixed size. Compiled code then reaches any part at a constant offset
from one pointer, and counts no references. A card is its points less 1. In a shoe it also
carries its tag, and fills 32 bits, because stores to neighbouring bytes make a processor stall.

The kernel plays LANES shoes side by side, so that the processor can get on with one while it waits
on another. A *cell* is a place in those shoes: the position times LANES, plus the lane.
"""

from typing import Any, TypeAlias

import numpy as np

from blackjack.rules.rules import MAX_DECKS
from blackjack.strategy.deviations import MAX_DISTINCT_INDICES

Record: TypeAlias = Any

LANES = 16
CARD_BITS, CARD_MASK = 4, 15  # The card is in the low bits, under its tag.
# A vectorised pass down the shoes builds each row on the one this far back, and not on the last,
# whose store it would have to wait for.
REACH = 4
MAX_SHOE = 52 * MAX_DECKS
# Room for the discards to follow the shoe, and then for the longest round that could overshoot.
_CELLS = (2 * MAX_SHOE + 1040) * LANES

# A *net code* is the place of a sum of money in `nets`. Code 0 is nothing won or lost.
NET_CODES = 128

# Finished hands share a *result* if they are paid alike against every hand of the dealer's.
RESULTS = 64

# The moves, in the order of Action.
STANDS, HITS, DOUBLES, SPLITS, SURRENDERS = range(5)
MOVES = 5

# A *bucket* is a count plus COUNT_ZERO. The two end buckets take any count beyond them.
COUNT_ZERO, BUCKETS = 1024, 2048
RATE_BITS = 43  # Binary places: enough to floor any count exactly, and too few to overflow.

# Rounds of one shoe are related, so errors are judged over *batches* of LANES shoes. A batch holds
# the net of unit bets in each *class* of counts, then its rounds, then 1. A class is one count,
# except that the two at the ends take all beyond.
CLASSES = 64
ROUNDS, ONE = CLASSES, CLASSES + 1

# A *band* is a range of counts within which the counter plays alike. Band 0 is the other seats'.
MAX_BANDS = MAX_DISTINCT_INDICES + 2
MAX_HANDS, MAX_DEALERS = 1280, 64

# The machine's states are spaced by 10, so that adding a card gives a place in its table. Those
# under START end a round, and are its net code. Those from START on say: wait for so many cards.
STRIDE = 10
START = NET_CODES * STRIDE
LAST_WAIT = START + 127 * STRIDE
# Above the states come FORK plus a fork's number, and BY_HAND: leave this round to `play_round`.
FORK, BY_HAND = 0xD000, 0xFFFF

TABLES = np.dtype(
    [
        ("size", np.int64),  # The cards in the shoe,
        ("stock", np.int64),  # those that are not burnt,
        ("cut", np.int64),  # and those dealt before a shuffle is due.
        ("seats", np.int64),
        ("hole_card", np.int64),
        ("counting", np.int64),
        ("initial_count", np.int64),
        ("fresh", np.int32, MAX_SHOE),  # A shoe, unshuffled.
        ("nets", np.float64, NET_CODES),
        # Counting.
        ("tags", np.int32, 10),
        ("rates", np.int64, MAX_SHOE + 1),  # [cards seen]: running count to count.
        ("offsets", np.int64, 2),  # [whether it is negative]: count to bucket, with its rounding.
        ("bands", np.uint8, BUCKETS),
        # Players' hands, by number.
        (
            "first",
            np.uint16,
            (5, 2, 10),
        ),  # [the seat's hands, whether later, card]: a hand of that card.
        ("grown", np.uint16, (MAX_HANDS, 10)),  # [hand, card]
        ("results", np.uint8, (MAX_HANDS, MOVES)),  # [hand, its last move]
        ("moves", np.uint8, (MAX_BANDS, MAX_HANDS, 10)),  # [band, hand, upcard]
        ("gives_up", np.uint8, (MAX_BANDS, MAX_HANDS, 10)),  # The same, for early surrender.
        ("insures", np.uint8, (MAX_BANDS, 10)),  # [band, upcard]
        ("waits", np.uint8, RESULTS),  # Whether the dealer draws on for this result.
        # The dealer's hands, by number. The first ten are the upcards.
        ("dealer_grown", np.uint8, (MAX_DEALERS, 10)),
        ("dealer_draws", np.uint8, MAX_DEALERS),
        ("peek_ends", np.uint8, MAX_DEALERS),
        ("paid", np.uint8, (MAX_DEALERS, RESULTS)),  # A result's net code.
        ("insurance_paid", np.uint8, MAX_DEALERS),
        ("sums", np.uint8, (NET_CODES, NET_CODES)),  # The code of two nets together.
        # The machine, for one seat. [state + card] gives the next state.
        ("steps", np.uint16, FORK),
        ("endings", np.int64, NET_CODES),  # The net codes in which it can end a round,
        ("ending_count", np.int64),  # and how many there are.
        ("forks", np.uint16, (MAX_BANDS, BY_HAND - FORK)),  # [band, fork]: the next state.
        ("hidden", np.int32, BY_HAND - FORK),  # [fork]: the tag of the hole card.
    ],
    align=True,
)

WORKSPACE = np.dtype(
    [
        ("shoes", np.int32, _CELLS),
        ("states", np.uint32, _CELLS),  # [cell]: the machine's state before that card.
        ("running", np.int32, _CELLS),  # [cell]: the running count before that card.
        ("back", np.uint32, _CELLS),  # [cell]: how many cells back its round began.
        ("generator", np.uint64, 4),
        ("shuffled", np.int64, LANES),  # How many cards of each shoe are in their final place.
        ("trail", np.int64),  # How many cells have a state.
        ("counted", np.int64),  # The last position that has a running count.
        ("logged", np.int64),
        ("batch", np.float64, CLASSES + 2),
        (
            "products",
            np.float64,
            (CLASSES + 2, CLASSES + 2),
        ),  # Over batches, each entry times each.
        ("queue", np.uint32, _CELLS // 4),
        ("log", np.int32, (_CELLS // 4, 3)),  # Each round's first cell, end position and net code.
        ("outcomes", np.int64, (BUCKETS, NET_CODES)),  # How many rounds ended each way.
    ],
    align=True,
)


def blank(layout: np.dtype[np.void]) -> Record:
    """A record of zeros that starts on a cache line, so that each row of cells fills just one."""
    memory = np.zeros(layout.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + layout.itemsize].view(layout)[0]
