"""One round, with the machine taking each card from its place in a real deal.

That is slower, and is for trips and for rounds near the end of the shoe. If one runs out, it
matters which of its cards are the shoe's last and which come from the discards.

Indices are cast to unsigned, which spares Numba its check for negative ones.
"""

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import i64, u64
from blackjack.simulation.outcome_counts import bucket_of, with_hand
from blackjack.simulation.records import (
    CARD_BITS,
    CARD_MASK,
    COULD_STAKE,
    DEALER_DRAW,
    FORK,
    HOLE,
    LANES,
    NET_CODES,
    NOTE_BITS,
    OTHER_DRAW,
    OTHER_FIRST,
    OTHER_SECOND,
    OWN_DRAW,
    OWN_FIRST,
    OWN_SECOND,
    PLAYING,
    ROLE_MASK,
    ROLE_SHIFT,
    SETTLEMENT_MASK,
    SETTLEMENTS,
    STRIDE,
    Record,
    Steps,
)
from blackjack.simulation.shuffling import shuffle_more


@inlined
def step(steps: Steps, word: int, choice: int) -> int:
    return u64(steps[(u64(word) >> u64(NOTE_BITS)) * u64(STRIDE) + u64(choice)])


@inlined
def role_of(word: int) -> int:
    return u64(word) >> u64(ROLE_SHIFT) & u64(ROLE_MASK)


@inlined
def _play(tables: Record, steps: Steps, work: Record, cell: int, running: int, draws: int) -> int:
    """The net code of the cards as they lie, assuming that the first seat draws so many."""
    start, lane, seats, places = cell // LANES, cell % LANES, tables.seats, work.places
    places[OWN_FIRST], places[OTHER_FIRST] = start, start + 1
    places[OWN_SECOND], places[OTHER_SECOND] = start + seats + 1, start + seats + 2
    places[HOLE] = start + 2 * seats + 1
    places[OWN_DRAW] = places[DEALER_DRAW] = places[HOLE] + tables.hole_card
    places[OTHER_DRAW] = places[OWN_DRAW] + draws

    card = work.shoes[u64(cell + seats * LANES)]
    word, tags, seen = step(steps, 0, card & CARD_MASK), card >> CARD_BITS, 1
    earlier = u64(0)  # The settlements of the first seat's earlier hands, as digits.
    spare = work.spare
    while word >= u64(PLAYING):
        if word & u64(FORK) and role_of(word):
            affords = spare >= tables.prices[role_of(word)]
            if affords and role_of(word) != COULD_STAKE:
                spare -= tables.prices[role_of(word)]
            word = step(steps, word, affords)
            continue
        if word & u64(FORK):
            bucket = bucket_of(tables, running + tags, u64(min(start + seen, tables.size)))
            if places[OWN_DRAW] > tables.stock:  # The discards are back in, and so are unseen.
                bucket = bucket_of(tables, tables.initial_count + tags, u64(min(seen, tables.size)))
            word = step(steps, word, tables.bands[bucket])
            continue
        if word & u64(SETTLEMENT_MASK):
            earlier = earlier * u64(SETTLEMENTS) + (word & u64(SETTLEMENT_MASK))
        role = role_of(word)
        card = work.shoes[u64(places[role] * LANES + lane)]
        places[role] += 1
        places[DEALER_DRAW] += (role == OWN_DRAW) | (role == OTHER_DRAW)
        tags, seen = tags + (role < HOLE) * (card >> CARD_BITS), seen + (role < HOLE)
        word = step(steps, word, card & CARD_MASK)

    finish = u64(tables.finishes[word])
    while earlier:
        finish = with_hand(tables, finish, earlier % u64(SETTLEMENTS))
        earlier //= u64(SETTLEMENTS)
    return i64(finish % u64(NET_CODES))


@compiled
def play_round(
    tables: Record, steps: Steps, work: Record, cell: int, running: int
) -> tuple[int, int]:
    """Play the round that starts at a cell and a running count. Return its end and its net code.

    The other seats' draws lie after the first seat's, which the machine plays last. So a round is
    played again once those are known, and again if it reaches cards that are not yet shuffled.
    """
    start, lane, draws = cell // LANES, cell % LANES, 0
    while True:
        code = _play(tables, steps, work, cell, running, draws)
        end, guess = work.places[DEALER_DRAW], draws
        draws = work.places[OWN_DRAW] - (start + 2 * tables.seats + 1 + tables.hole_card)
        if draws != guess and tables.seats > 1:
            continue
        if end <= work.shuffled[lane]:
            return end, code
        if work.shuffled[lane] < tables.stock:
            shuffle_more(work, lane, min(end + 4, tables.stock), tables.size)
        elif work.shuffled[lane] == tables.stock < tables.size + start:
            # The burnt cards lie after the stock. The other discards join them.
            for position in range(start):
                card = work.shoes[position * LANES + lane]
                work.shoes[(tables.size + position) * LANES + lane] = card
            shuffle_more(work, lane, tables.size + start, tables.size + start)
        else:
            return tables.size + start + 1, 0  # The round is void.
