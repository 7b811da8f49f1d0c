"""A call on a deck happens whole or not at all, under interrupts and under threads."""

import contextlib
import random
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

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
}


def new_deck():
    return Deck(copies=2, seed=1)


def allowing_refusal(call):
    def attempt(deck):
        with contextlib.suppress(CardsError):
            call(deck)

    return attempt


def every_card(deck):
    return Counter(deck.peek(len(deck)) + deck.in_play + deck.discards)


@needs_timers
def test_an_interrupted_call_is_whole_or_undone():
    deck, twin = new_deck(), new_deck()
    with Interrupter() as interrupter:
        while interrupter.wants_more(CALLS):
            name = interrupter.random.choice(list(CALLS))
            interrupter.check(deck, twin, name, allowing_refusal(CALLS[name]), Deck.to_json)
    assert finishes_on_another_thread(deck.reset)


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
        for call in random.Random(seed).choices(list(CALLS.values()), k=1500):
            allowing_refusal(call)(deck)
            assert every_card(deck.copy()) == whole

    list(threads.map(work, range(4)))
