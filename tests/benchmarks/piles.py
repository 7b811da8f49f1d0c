from functools import partial

import pydealer
import treys

from cards import EVERYONE, NOBODY, Deck, Pack, Suit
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
    yield from swaps()
    yield from shown_piles()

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


def swaps():
    for what, peeks in [("swap", []), ("swap, with cards shown", [0, 3])]:
        decks = [Deck(seed=1), Deck(seed=1)]
        for deck in decks:
            deck.stock.deal([deck.add_pile(name, seen_by=NOBODY) for name in "ab"], each=4)
            for name in "ab" if peeks else "":
                deck.piles[name].show(place=peeks, to=name)
        works = partial(swap, decks[0]), partial(move_twice, decks[1], "a" if peeks else False)
        ours, moves = best_times(*works, repeat=40)
        yield Figure(what, ours / moves, "x the time of two moves", at_most=1)


def swap(deck):
    one, other = deck.piles["a"], deck.piles["b"]
    for _ in range(500):
        one.swap(0, other, 2)


def move_twice(deck, shown):
    one, other = deck.piles["a"], deck.piles["b"]
    for _ in range(500):
        one.move(place=0, to=other, at=2, shown=shown)
        other.move(place=3, to=one, at=0)


def shown_piles():
    def play_out(seen_by, shown):
        deck = Deck(copies=200, seed=1, discards_seen_by=EVERYONE)
        pile = deck.add_pile("pile", seen_by=seen_by)
        deck.stock.move(to=pile, shown=shown)
        for card in list(pile):
            pile.move(card, to="discards")

    for what, seen_by, shown in [("pile", NOBODY, True), ("hand", "bob", "ann")]:
        works = partial(play_out, seen_by, shown), partial(play_out, seen_by, False)
        ours, plain = best_times(*works, repeat=3)
        what = f"play out a shown {what} of 10,400 by name"
        yield Figure(what, ours / plain, "x the time with none shown", at_most=5)
