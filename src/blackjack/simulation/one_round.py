"""Any round, played from the tables: every seat, splits, insurance and a shoe that runs out.

Indices are cast to unsigned, which spares Numba its check for negative ones.
"""

from blackjack.analysis.compiling import compiled, inlined
from blackjack.simulation.intrinsics import i64, u64
from blackjack.simulation.records import (
    BUCKETS,
    CARD_MASK,
    DOUBLES,
    HITS,
    LANES,
    RATE_BITS,
    SPLITS,
    SURRENDERS,
    Record,
)
from blackjack.simulation.shuffling import shuffle_more


@inlined
def bucket_of(tables: Record, running: int, seen: int) -> int:
    bucket = (running * tables.rates[seen] + tables.offsets[u64(running < 0)]) >> RATE_BITS
    return u64(min(max(bucket, 0), BUCKETS - 1))


@inlined
def _card(work: Record, lane: int, position: int) -> int:
    return u64(work.shoes[u64(position * LANES + lane)] & CARD_MASK)


@inlined
def _band(tables: Record, work: Record, lane: int, start: int, position: int) -> int:
    """The counter's band, with the cards before `position` dealt."""
    if not tables.counting:
        return u64(1)
    known = min(position, work.counted)
    running, seen = work.running[u64(known * LANES + lane)], position - tables.hole_card
    if position > tables.stock:  # The discards were shuffled in, so only this round is still out.
        known, running, seen = start, tables.initial_count, min(seen - start, tables.size)
    for dealt in range(known, position):
        running += tables.tags[_card(work, lane, dealt)]
    if tables.hole_card:
        running -= tables.tags[_card(work, lane, start + 2 * tables.seats + 1)]
    return u64(tables.bands[bucket_of(tables, running, u64(seen))])


@compiled
def _play(tables: Record, work: Record, lane: int, start: int) -> tuple[int, int]:
    """Play from the cards as they lie, shuffled or not. Return the end and the net code."""
    seats = tables.seats
    dealer = up = _card(work, lane, start + seats)
    position = start + 2 * seats + 1
    if tables.hole_card:
        dealer = u64(tables.dealer_grown[up, _card(work, lane, position)])
        position += 1
    first_band = _band(tables, work, lane, start, position)
    insured = waited_on = 0
    finished = 0  # The first seat's hands, a byte each: the result plus 1.

    for seat in range(seats):
        band = first_band if seat == 0 else u64(0)
        card = _card(work, lane, start + seat)
        hand = tables.grown[tables.first[1, 0, card], _card(work, lane, start + seats + 1 + seat)]
        gives_up = tables.gives_up[band, hand, up]
        insured |= tables.insures[band, up] and not gives_up
        plays = not gives_up and not tables.peek_ends[dealer]
        hands, unplayed = 1, 1
        while unplayed:
            move = tables.moves[band, hand, up] if plays else SURRENDERS * gives_up
            if move in (HITS, DOUBLES):
                hand = tables.grown[hand, _card(work, lane, position)]
                position += 1
            if move == SPLITS:
                hands, unplayed = hands + 1, unplayed + 1
            elif move != HITS:
                result = tables.results[hand, u64(move)]
                waited_on |= tables.waits[u64(result)]
                if seat == 0:
                    finished = finished << 8 | result + 1
                unplayed -= 1
            if move != HITS and unplayed:
                hand = tables.first[u64(hands), u64(unplayed < hands), card]
                hand = tables.grown[hand, _card(work, lane, position)]
                position += 1
            if seat == 0 and unplayed:
                band = _band(tables, work, lane, start, position)

    while dealer < u64(10) or (waited_on and tables.dealer_draws[dealer]):
        dealer = u64(tables.dealer_grown[dealer, _card(work, lane, position)])
        position += 1
    code = u64(0)
    while finished:
        code = u64(tables.sums[code, tables.paid[dealer, u64((finished & 255) - 1)]])
        finished >>= 8
    return position, i64(tables.sums[code, u64(insured * tables.insurance_paid[dealer])])


@compiled
def play_round(tables: Record, work: Record, lane: int, start: int) -> tuple[int, int]:
    """Play the round that starts at a position. Return where it ends, and its net code.

    A round that reaches cards not yet shuffled is played again once they are.
    """
    while True:
        end, code = _play(tables, work, lane, start)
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
