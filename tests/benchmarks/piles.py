from functools import partial

import pydealer
import treys

from cards import EVERYONE, Deck, Pack, Suit
from cards.deck import matching
from tests.benchmarks.measuring import Figure, best_times

SEATS = ["north", "east", "south", "west"]


def figures():
    deck, peer = Deck(seed=1), treys.Deck(seed=1)
    hands = [deck.add_pile(seat, seen_by=seat) for seat in SEATS]
    deck.stock.deal(hands)

    def redeals():
        for seed in range(500):
            deck.redeal("east", seed=seed)

    def deals():
        for _ in range(500):
            peer.shuffle()
            for _ in range(4):
                peer.draw(13)

    ours, theirs = best_times(redeals, deals, repeat=40)
    yield Figure("redeal four hands", ours / theirs, "x treys' shuffle and deal", at_most=4)
    yield from redeals_with_voids()

    view = deck.view("east")
    ours, piles = best_times(
        lambda: [text in view["east"] for text in ["Qs", "K", "hearts"] * 100],
        lambda: [text in hands[1] for text in ["Qs", "K", "hearts"] * 100],
        repeat=40,
    )
    yield Figure("search a view's pile by text", ours / piles, "x the time of a pile", at_most=3)

    dealt = pydealer.Deck()
    stacks = dealt.deal(13), dealt.deal(13)
    names, codes = [card.abbrev for card in stacks[0]], [card.code for card in hands[0]]

    def moves():
        for source, to in [hands[:2], hands[1::-1]] * 20:
            for code in codes:
                source.move(code, to=to)

    def gets():
        for source, to in [stacks, stacks[::-1]] * 20:
            for name in names:
                to.add(source.get(name))

    ours, theirs = best_times(moves, gets, repeat=40)
    yield Figure("move a named card between hands", theirs / ours, "x pydealer's speed", 1)

    decks = Deck(seed=1), Deck(Pack.SPANISH, copies=25_000, seed=1)
    for what, work in [("move", move_top_card), ("draw and discard", draw_and_discard)]:
        small, large = best_times(*(partial(work, deck) for deck in decks), repeat=40)
        yield Figure(f"{what} a card of 1,000,000", large / small, "x the time for 52", at_most=10)


def move_top_card(deck):
    stock, discards = deck.stock, deck.discard_pile
    for _ in range(500):
        stock.move(1, to=discards)
        discards.move(1, to=stock)


def draw_and_discard(deck):
    for _ in range(20):
        copy = deck.copy()
        for _ in range(25):
            copy.discard(copy.draw())


def redeals_with_voids():
    deck = Deck(seed=1, discards_seen_by=EVERYONE)
    deck.stock.deal([deck.add_pile(seat, seen_by=seat) for seat in SEATS], each=12)
    deck.stock.move(to=deck.discard_pile)
    lacks = {"east": Suit.HEARTS, "south": Suit.CLUBS, "west": Suit.SPADES}

    def redeals(lacks):
        for seed in range(100):
            deck.redeal("north", seed=seed, lacks=lacks)

    def first_redeal():
        matching._count_the_quicker_way.cache_clear()
        deck.redeal("north", seed=0, lacks=lacks)

    works = partial(redeals, None), first_redeal, partial(redeals, lacks)
    plain, first, later = best_times(*works, repeat=40)
    yield Figure("redeal with three voids", later / plain, "x a plain redeal", at_most=5)
    yield Figure("the first such redeal", 100 * first / plain, "x a plain redeal", at_most=300)
