import os
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given

from cards import Deck, Pack, SeedError
from tests.cards.deck.documented_shuffle import codes, documented_shuffle
from tests.strategies import seeds

STANDARD = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]


@given(seeds)
def test_every_shuffle_is_the_documented_one(seed):
    deck = Deck(copies=2, seed=seed)
    first = documented_shuffle(STANDARD * 2, seed, 0)
    assert codes(deck.peek(104)) == first
    deck.discard(deck.draw(10))
    deck.reshuffle(keep=1)
    assert codes(deck.peek(103)) == documented_shuffle(first[10:] + first[:9], seed, 1)
    deck.reset()
    assert codes(deck.peek(104)) == documented_shuffle(STANDARD * 2, seed, 2)


@pytest.mark.parametrize("seed", [0, 7, -3, 2**300])
def test_an_int_deals_as_its_text_and_zero_is_a_seed(seed):
    assert Deck(seed=seed).draw(52) == Deck(seed=str(seed)).draw(52)
    assert Deck(seed=seed).seed == seed


def test_an_unseeded_deck_has_a_long_fresh_seed_that_replays_it():
    deck = Deck()
    assert deck.seed.bit_length() > 200
    assert deck.peek(52) == Deck(seed=deck.seed).peek(52) != Deck().peek(52)


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_a_seed_deals_the_same_in_another_process(hash_seed):
    program = "import cards; print(*(c.code for c in cards.Deck(seed='x').draw(52)))"
    env = os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert output.split() == documented_shuffle(STANDARD, "x", 0)


@pytest.mark.parametrize("source", ["one seed", "many seeds"])
def test_all_24_orders_of_four_cards_come_up_evenly(source):
    pack = Pack("As Ks Qs Js")
    deck, seen = Deck(pack, seed=1), Counter()
    for trial in range(12_000):
        deck = deck if source == "one seed" else Deck(pack, seed=trial)
        seen[deck.draw(4)] += 1
        deck.reset()
    chi_square = sum((count - 500) ** 2 / 500 for count in seen.values())
    assert len(seen) == 24
    assert chi_square < 49.73  # The 99.9% point for 23 degrees of freedom.


def test_the_global_generator_is_left_alone():
    before = random.getstate()
    Deck().reset()
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("seed", "error"),
    [(1.5, TypeError), (True, TypeError), (b"7", TypeError), ("\ud800", SeedError)],
)
def test_a_seed_is_an_int_or_valid_text(seed, error):
    with pytest.raises(error, match="seed"):
        Deck(seed=seed)


def test_a_seed_has_a_limit():
    for seed in ("x" * 4001, 10**4000):
        with pytest.raises(SeedError, match="4,000"):
            Deck(seed=seed)
