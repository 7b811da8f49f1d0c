"""The memory that the kernel works on: its tables, the machine's steps, and its workspace.

The tables and the workspace are each one NumPy record of fixed size. Compiled code then reaches any
part at a constant offset from one pointer, and counts no references. A card is its index from
`card_values.INDEX`. In a shoe it also carries its tag, and it fills 32 bits because stores to
neighbouring bytes make a processor stall.

The kernel plays LANES shoes side by side, so that the processor can get on with one while it waits
on another. A *cell* is a place in those shoes: the position times LANES, plus the lane.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from blackjack.errors import SimulationError
from blackjack.rules.fields import MAX_DECKS

Record: TypeAlias = Any
Steps: TypeAlias = NDArray[np.uint32]

LANES = 16
CARD_BITS, CARD_MASK = 8, 255  # The card is the low byte, under its tag.
MAX_SHOE = 52 * MAX_DECKS
# Room for the discards to follow the shoe, and then for the longest round that could overshoot.
_CELLS = (2 * MAX_SHOE + 1040) * LANES

# A *net code* is the place of a sum of money in `nets`. Code 0 is nothing won or lost. Four
# split hands, a Charlie's own odds and insurance can come to about 150 different sums.
NET_CODES = 160

# Finished hands share a *settlement* if they are paid alike against every ending of the dealer's.
# The kernel numbers settlements from 1, and takes 0 for no hand.
SETTLEMENTS = 128

# The dealer's endings share a *column* if they pay every settlement alike.
COLUMNS = 32

# A *bucket* is a count plus COUNT_ZERO. The two end buckets take any count beyond them.
COUNT_ZERO, BUCKETS = 1024, 2048
RATE_BITS = 43  # A rate has enough binary places to floor any count exactly, without overflow.

# Rounds of one shoe are related, so errors are judged over *batches* of LANES shoes. A batch holds
# the net of unit bets in each *class* of counts, then its rounds, then 1. A class is one count,
# except that the two at the ends take all beyond.
CLASSES = 64
ROUNDS, ONE = CLASSES, CLASSES + 1

# The machine's position is a *word*. Its high bits are the number of a state, and its low NOTE_BITS
# are notes. The next word is at steps[STRIDE * number + card]. State 0 starts a round, so a word
# below PLAYING ends one, and is then the number of a *finish*, which says what the round paid.
STRIDE, NOTE_BITS = 10, 11
PLAYING = FINISHES = 1 << NOTE_BITS
STATES = 1 << (32 - NOTE_BITS)

# These are the notes in a word that does not end a round.
SETTLEMENT_MASK = SETTLEMENTS - 1  # That of the first seat's split hand that has just ended, or 0.
ROLE_SHIFT, ROLE_MASK = 7, 7  # The role of the card that the state takes.
FORK = 1 << 10  # The count decides, so the next word is at steps[STRIDE * number + band].

# On a trip, a fork may have one of these in the place of a role. The seat's money then decides, and
# the band is 1 if it can afford the stake. It pays for STAKES and INSURES. COULD_STAKE is for a
# hand that stakes no more, but that is played in another way if it could not.
COULD_STAKE, STAKES, INSURES = 1, 2, 3

# The *role* of a card says whom it goes to. "Own" is the first seat, which decides without seeing
# the cards whose role is HOLE or higher.
OWN_FIRST, OWN_SECOND, OWN_DRAW, OTHER_FIRST, OTHER_SECOND, HOLE, OTHER_DRAW, DEALER_DRAW = range(8)
HIDDEN_BITS = 10

TABLES = np.dtype(
    [
        ("size", np.int64),  # The number of cards in the shoe.
        ("stock", np.int64),  # The number that are not burnt.
        ("cut", np.int64),  # The number that are dealt before a shuffle is due.
        ("safe", np.int64),  # A round that starts before this position has `margin` cards left.
        ("seats", np.int64),
        ("hole_card", np.int64),
        ("counting", np.int64),
        ("initial_count", np.int64),
        ("prices", np.float64, INSURES + 1),  # [kind of fork]: the stake, in first bets.
        ("fresh", np.int32, MAX_SHOE),  # A shoe, unshuffled.
        ("rates", np.int64, MAX_SHOE + 1),  # [cards seen]: running count to count.
        ("offsets", np.int64, 2),  # [whether it is negative]: count to bucket, with its rounding.
        ("bands", np.uint8, BUCKETS),  # A *band* is a range of counts in which play is alike.
        ("classes", np.uint8, BUCKETS),
        ("nets", np.float64, NET_CODES),
        ("sums", np.uint8, (NET_CODES, NET_CODES)),  # The code of two nets together.
        ("paid", np.uint8, (COLUMNS, SETTLEMENTS)),  # [column, settlement]: its net code.
        # [finish]: the net code of insurance and the last hand. After a split, NET_CODES times one
        # more than the dealer's column is added.
        ("finishes", np.uint16, FINISHES),
    ],
    align=True,
)

WORKSPACE = np.dtype(
    [
        ("shoes", np.int32, _CELLS),
        ("words", np.uint32, _CELLS),  # [cell]: the machine's word before that card.
        ("running", np.int32, _CELLS),  # [cell]: the running count before that card.
        # [lane]: the round's cards so far that the first seat would not see, as the sum of their
        # tags above HIDDEN_BITS of their number.
        ("hidden", np.int32, LANES),
        ("picks", np.uint32, _CELLS),  # [cell]: how far ahead the card lies that is swapped in.
        ("ends", np.uint32, _CELLS // 2),  # The cells at which the machine has just ended rounds.
        ("generator", np.uint64, (4, 4)),
        ("starts", np.uint64, LANES),  # The cell at which each lane's next round starts.
        ("shuffled", np.int64, LANES),  # How many cards of each shoe are in their final place.
        ("places", np.int64, 8),  # [role]: where a real deal has the next such card.
        ("spare", np.float64),  # On a trip, the seat's money beyond its first bet, in such bets.
        ("batch", np.float64, CLASSES + 2),
        ("products", np.float64, (CLASSES + 2, CLASSES + 2)),  # Sums of batch[i] * batch[j].
        # [bucket, net code]: how many rounds ended so. The padding spreads rows over the cache.
        ("outcomes", np.int64, (BUCKETS, NET_CODES + 8)),
    ],
    align=True,
)


def check_room(what: str, needed: int, room: int) -> None:
    """Refuse rules that outgrow a table of fixed size. Only a newly written rule could do that."""
    if needed > room:
        raise SimulationError(
            f"these rules have {needed:,} {what}, and the simulator has room for {room:,}"
        )


def margin(seats: int) -> int:
    """A round that starts with more cards left than this almost never runs out."""
    return 20 + 6 * seats


def class_of(count: int) -> int:
    return min(max(count + CLASSES // 2, 0), CLASSES - 1)


def blank(layout: np.dtype[np.void]) -> Record:
    """A record of zeros that starts on a cache line, so that each row of cells fills just one."""
    memory = np.zeros(layout.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + layout.itemsize].view(layout)[0]
