"""A call on a deck happens whole or not at all, under interrupts and under threads."""

import contextlib
import random
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pytest

from cards import CardsError, Deck, Pack
from tests.interrupts import Interrupter, finishes_on_another_thread, needs_timers

CALLS = {
    "draw": lambda deck: deck.draw(),
    "draw several": lambda deck: deck.draw(5),
    "deal": lambda deck: deck.deal(3, 5, packet=2),
    "discard": lambda deck: deck.discard(deck.in_play[1:4]),
    "take_discard": lambda deck: deck.take_discard(),
    "put_on_top": lambda deck: deck.put_on_top("As As Kd"),
    "cut": lambda deck: deck.cut(7),
    "reshuffle": lambda deck: deck.reshuffle(keep=1),
    "reset": lambda deck: deck.reset(),
    "move": lambda deck: deck.piles["a"].move(deck.piles["a"][:2], to="b", bottom=True),
    "turn over": lambda deck: deck.piles["b"].move(to=deck.stock, flip=True),
    "deal to piles": lambda deck: deck.stock.deal(["a", "b"], each=4),
    "take": lambda deck: deck.stock.take("2c 3c"),
    "add": lambda deck: deck.piles["a"].add(deck.in_play[:2]),
    "shuffle": lambda deck: deck.piles["a"].shuffle(),
    "sort": lambda deck: deck.piles["b"].sort(str),
    "add_pile": lambda deck: deck.add_pile(f"pile {len(deck.piles) % 12}"),
}


def new_deck():
    deck = Deck(copies=2, seed=1)
    deck.stock.deal([deck.add_pile("a"), deck.add_pile("b", seen_by=())], each=9)
    return deck


def allowing_refusal(call):
    def attempt(deck):
        with contextlib.suppress(CardsError):
            call(deck)

    return attempt


def every_card(deck):
    return Counter(chain(deck.in_play, *deck.piles.values()))


@needs_timers
def test_an_interrupted_call_is_whole_or_undone():
    deck, twin = new_deck(), new_deck()
    with Interrupter() as interrupter:
        while interrupter.wants_more(CALLS):
            if len(deck.piles) > 9:
                deck, twin = new_deck(), new_deck()
            name = interrupter.random.choice(list(CALLS))
            interrupter.check(deck, twin, name, allowing_refusal(CALLS[name]), Deck.to_json)
            assert finishes_on_another_thread(deck.copy)


@pytest.fixture
def threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(interval)


def test_threads_that_draw_get_each_card_once(threads):
    deck = Deck(copies=200)
    hands = threads.map(lambda _: [deck.draw() for _ in range(2600)], range(4))
    assert Counter(card for hand in hands for card in hand) == dict.fromkeys(Pack.STANDARD, 200)
    assert (len(deck), len(deck.in_play)) == (0, 10_400)


def test_threads_that_make_any_calls_always_see_a_whole_deck(threads):
    deck, whole = new_deck(), Counter([*Pack.STANDARD] * 2)

    def work(seed):
        for call in random.Random(seed).choices(list(CALLS.values()), k=700):
            allowing_refusal(call)(deck)
            assert every_card(deck.copy()) == whole

    list(threads.map(work, range(4)))
