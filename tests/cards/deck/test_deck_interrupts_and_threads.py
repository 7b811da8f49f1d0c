"""A call on a deck happens whole or not at all, under interrupts and under threads."""

import contextlib
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain

import pytest

from cards import Card, CardsError, Deck, Pack, Rank, Suit
from cards.plumbing.guarded import Guarded
from tests.interrupts import (
    Interrupter,
    finishes_in_forked_children,
    finishes_on_another_thread,
    meanwhile,
    needs_fork,
    needs_timers,
)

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
    "show": lambda deck: deck.piles["b"].show(slice(0, None, 2), to="ann"),
    "hide": lambda deck: deck.piles["b"].hide(2),
    "move shown": lambda deck: deck.stock.move(2, to="b", at=1, shown=True),
    "swap": lambda deck: deck.piles["b"].swap(0, deck.stock, 1),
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
@pytest.mark.parametrize("each", [3, pytest.param(50, marks=pytest.mark.slow)])
def test_an_interrupted_call_is_whole_or_undone(each):
    deck, twin = new_deck(), new_deck()
    with Interrupter() as interrupter:
        while interrupter.wants_more(CALLS, each):
            if len(deck.piles) > 9:
                deck, twin = new_deck(), new_deck()
            name = interrupter.random.choice(list(CALLS))
            interrupter.check(deck, twin, name, allowing_refusal(CALLS[name]), Deck.to_json)
            assert finishes_on_another_thread(partial(deck.cut, 0))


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


@pytest.mark.slow
def test_threads_that_make_any_calls_always_see_a_whole_deck(threads):
    deck, whole = new_deck(), Counter([*Pack.STANDARD] * 2)

    def work(seed):
        for call in random.Random(seed).choices(list(CALLS.values()), k=700):
            allowing_refusal(call)(deck)
            assert every_card(deck.copy()) == whole

    list(threads.map(work, range(4)))


def test_a_reader_never_sees_half_a_move(threads):
    deck = Deck(seed=1)
    with meanwhile(lambda: deck.stock.move(20, to=deck.stock, bottom=True)):
        assert {(len(deck), len(set(deck.stock))) for _ in range(20_000)} == {(52, 52)}


def test_a_slow_sort_finishes_while_another_thread_moves_the_same_pile():
    deck = Deck(seed=1)

    def slow_key(card):
        time.sleep(1e-4)
        return card.code

    with meanwhile(lambda: (deck.cut(1), time.sleep(1e-4))):
        deck.stock.sort(slow_key)
    codes = [card.code for card in deck.stock]
    lowest = codes.index("2c")  # The other thread only cuts, so the order survives in a circle.
    assert codes[lowest:] + codes[:lowest] == sorted(codes)


def test_threads_that_make_equal_cards_get_one_object(threads):
    def make(_):
        return [Card(Rank(str(number)), Suit("stars")) for number in range(300)]

    for cards in zip(*threads.map(make, range(4)), strict=True):
        assert len(set(map(id, cards))) == 1


@needs_timers
def test_an_interrupt_while_a_card_is_made_leaves_no_lock_held():
    wizard = Card(Rank("wizard"), Suit.CLUBS)

    def make(_=None):
        assert Card(Rank("wizard"), Suit.CLUBS) is wizard

    with Interrupter() as interrupter:
        while interrupter.wants_more(["make"], each=200):
            interrupter.check(None, None, "make", make, repr)
            assert finishes_on_another_thread(make)


@pytest.mark.slow
@needs_fork
def test_a_forked_child_finds_no_lock_held(threads):
    deck = Deck(seed=1)

    def work():
        deck.reset()
        return Card(Rank("wizard"), Suit.CLUBS), Card(Rank.ACE, Suit.CLUBS)

    assert finishes_in_forked_children(work)


def test_an_update_never_waits_for_the_lock_of_another_value():
    # A table shuffles a deck in the middle of its own update, so shared locks could deadlock.
    values = [Guarded(0) for _ in range(500)]

    def update_the_others(_):
        return finishes_on_another_thread(lambda: [each.apply(abs) for each in values[1:]])

    values[0].apply(update_the_others)
    assert values[0].value is True
