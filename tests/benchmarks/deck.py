import random
from functools import partial

import treys

from cards import Card, Deck, Pack
from tests.benchmarks.measuring import Figure, best_times


def figures():
    deck, peer = Deck(seed=1), treys.Deck(seed=1)

    def ours():
        for _ in range(5000):
            deck.reset()
            deck.deal(4, 13)

    def theirs():
        for _ in range(5000):
            peer.shuffle()
            for _ in range(4):
                peer.draw(13)

    our_time, their_time = best_times(ours, theirs)
    yield Figure("shuffle and deal four hands of 13", their_time / our_time, "x treys' speed", 1.0)

    cards, ints = Deck(seed=1).draw(52), treys.Deck(seed=1).draw(52)
    for what, work in [("card in hand", look_for_each), ("set(hand)", make_sets)]:
        our_time, their_time = best_times(partial(work, cards), partial(work, ints), repeat=15)
        yield Figure(what, our_time / their_time, "x the time of treys' ints", at_most=1.5)

    def against_ints():
        works = partial(look_for_each, cards), partial(look_for_each, ints)
        our_time, their_time = best_times(*works, repeat=60)
        return our_time / their_time

    before = against_ints()
    type("Own", (Card,), {})("A", "s")
    yield Figure(
        "card in hand, once Card has a subclass",
        against_ints() / before,
        "x the time before",
        at_most=1.1,
    )

    sizes = (100_000, 1_000_000)
    works = [partial(shuffle_deal_and_discard, size) for size in sizes]
    sorts = [partial(sorted, [random.random() for _ in range(size)]) for size in sizes]
    small, large, small_sort, large_sort = best_times(*works, *sorts, repeat=3)
    # n log n predicts 12. A plain sort shows what the processor's caches add to that.
    yield Figure("a deck of 1,000,000 against 100,000", large / small, "x the time")
    yield Figure("sorting 1,000,000 floats against 100,000", large_sort / small_sort, "x the time")


def look_for_each(cards):
    hand = list(cards[:13])
    for _ in range(1000):
        for card in cards:
            _ = card in hand


def make_sets(cards):
    hands = [list(cards[start : start + 13]) for start in range(40)]
    for _ in range(1000):
        for hand in hands:
            set(hand)


def shuffle_deal_and_discard(size):
    """Discard card by card, and not in the order drawn: the worst case for a list."""
    deck = Deck(Pack.SPANISH, copies=size // 40, seed=1)
    for hand in deck.deal(hands=4, each=size // 4):
        for card in reversed(hand):
            deck.discard(card)
    deck.reshuffle()
