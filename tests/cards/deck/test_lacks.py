"""A redeal with `lacks` draws evenly from exactly the layouts that fit."""

import itertools
import os
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import (
    Card,
    CardsError,
    Deck,
    Order,
    OutOfRangeError,
    Pack,
    PileError,
    Suit,
    Tricks,
    parse_cards,
)
from cards.deck import matching
from tests.cards.deck.deals import assert_even, deck_of, four_hands
from tests.strategies import HANAFUDA, slow_after


def is_barred(card, lacked):
    if isinstance(lacked, list):
        return any(is_barred(card, part) for part in lacked)
    return card.suit == lacked if isinstance(lacked, Suit) else card in parse_cards(lacked)


def hidden_places(deck):
    view = deck.view("me")
    return [(name, at) for name in view for at, card in enumerate(view[name]) if card is None]


def layout(deck, places):
    return tuple(deck.piles[name][at] for name, at in places)


def layouts_that_fit(deck, lacks):
    places = hidden_places(deck)
    return {
        cards
        for cards in set(itertools.permutations(layout(deck, places)))
        if not any(
            is_barred(card, lacks.get(name, []))
            for card, (name, _) in zip(cards, places, strict=True)
        )
    }


# Each case has the piles, the cards that are shown to "me", `lacks`, and how many layouts fit.
CASES = [
    ({"a": "2c 3c", "b": "2h", "c": "3h 2s"}, {}, {"a": Suit.HEARTS, "b": "2c"}, 32),
    ({"a": "As As", "b": "As Kd", "stock": "Kd Qh"}, {}, {"a": "Kd", "b": Suit.HEARTS}, 18),
    ({"a": "2c 3c 2h", "b": "2h 3h", "c": "4c"}, {"a": "2h"}, {"a": Suit.HEARTS}, 36),
    ({"a": "As As", "b": "Kd", "c": "Qh"}, {}, {"a": "Kd Qh", "b": ["As", Suit.HEARTS]}, 1),
    ({"a": "2c", "b": "2d", "stock": "2h 2s"}, {}, {"stock": "2c", "a": Suit.SPADES}, 10),
    (
        {"a": "2c", "b": "2d", "c": "2h", "d": "2s"},
        {},
        {"a": "2d", "b": "2h", "c": "2s", "d": "2c"},
        9,
    ),
    ({"me": "2h", "a": "2c 3c", "b": "3h"}, {}, {"me": Suit.HEARTS, "a": "2h", "b": []}, 6),
]


@pytest.mark.parametrize("each", [30, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("piles", "shown", "lacks", "count"), CASES)
def test_redeals_are_even_over_exactly_the_layouts_that_fit(piles, shown, lacks, count, each):
    deck = deck_of(**piles)
    for name, cards in shown.items():
        deck.piles[name].show(cards, to="me")
    fitting, places = layouts_that_fit(deck, lacks), hidden_places(deck)
    assert len(fitting) == count
    worlds = [deck.redeal("me", lacks=lacks, seed=seed) for seed in range(each * count)]
    assert_even(Counter(layout(world, places) for world in worlds), dict.fromkeys(fitting, 1))
    assert {world.view("me") for world in worlds} == {deck.view("me")}


SMALL = ["2c", "3c", "2h", "3h", "2s"]
lacked = st.lists(st.sampled_from([*SMALL, Suit.CLUBS, Suit.HEARTS]), max_size=2)


@given(
    st.lists(st.sampled_from(SMALL), min_size=2, max_size=2),
    st.dictionaries(st.sampled_from(["a", "b", "c", "stock"]), lacked),
    st.integers(0, 2),
)
def test_a_redeal_is_refused_only_if_no_layout_fits(repeats, lacks, shown):
    deck = deck_of(me="2s", a=" ".join(repeats), b="2c 3c", c="2h", stock="3h")
    deck.piles["b"].show(shown)
    fitting = layouts_that_fit(deck, lacks)
    for seed in range(3):
        if fitting:
            world = deck.redeal("me", lacks=lacks, seed=seed)
            assert layout(world, hidden_places(deck)) in fitting
        else:
            with pytest.raises(PileError):
                deck.redeal("me", lacks=lacks, seed=seed)


def suit(code):
    return " ".join(rank + code for rank in "A23456789TJQK")


def test_voids_are_met_even_if_only_one_way_to_share_the_suits_fits():
    deck = deck_of(me=suit("s"), east=suit("c"), south=suit("d"), west=suit("h"))
    lacks = {"east": [Suit.CLUBS, Suit.HEARTS], "south": [Suit.CLUBS, Suit.DIAMONDS]}
    for seed in range(5):
        piles = deck.redeal("me", lacks=lacks, seed=seed).piles
        for name, code in [("east", "d"), ("south", "h"), ("west", "c")]:
            assert set(piles[name]) == set(parse_cards(suit(code)))


@pytest.mark.parametrize(("players", "each"), slow_after(2, [(4, 5), (6, 8), (4, 13), (5, 10)]))
def test_every_redeal_of_a_whole_pack_keeps_the_voids(players, each):
    deck = Deck(seed=3)
    hands = [deck.add_pile(f"seat {n}", seen_by=f"seat {n}") for n in range(players)]
    deck.stock.deal(hands, each=each)
    suits = itertools.cycle(Pack.STANDARD.suits)
    voids = {hand.name: next(suits) for hand in hands[1:]}
    for seed in range(20):
        world = deck.redeal("seat 0", lacks=voids, seed=seed)
        assert world.view("seat 0") == deck.view("seat 0")
        assert Counter(itertools.chain(*world.piles.values())) == Counter(Pack.STANDARD)
        for name, void in voids.items():
            assert all(card.suit != void for card in world.piles[name])


def six_hands(seed):
    deck = Deck(Pack.WITH_JOKERS, copies=2, seed=seed)
    deck.stock.deal([deck.add_pile(name, seen_by=name) for name in "abcdef"])
    return deck


def six_hands_keep(voids_of, seed, player):
    """Check that a redeal of six hands keeps the voids that `voids_of` gives for each."""
    deck = six_hands(seed)
    world = deck.redeal(player, lacks=voids_of, seed=seed)
    assert world.view(player) == deck.view(player)
    assert Counter(itertools.chain(*world.piles.values())) == Counter([*Pack.WITH_JOKERS] * 2)
    for name, voids in voids_of.items():
        assert not {card.suit for card in world.piles[name]} & set(voids)


def voids(names, codes):
    return {
        name: list(map(Suit.parse, word)) for name, word in zip(names, codes.split(), strict=True)
    }


def test_six_players_with_voids_fit_the_limit_with_two_packs_and_jokers():
    six_hands_keep(voids("bcde", "h c s d"), 1, "a")


@pytest.mark.slow
def test_the_voids_that_are_hardest_to_count_fit_the_limit():
    six_hands_keep(voids("abcdef", "h sd sc hd cd hs"), 1, None)


@pytest.mark.parametrize("seed", slow_after(2, range(50)))
def test_random_voids_of_six_players_fit_the_limit(seed):
    pick = random.Random(seed)
    lacks = {name: pick.sample(Pack.STANDARD.suits, pick.randint(1, 2)) for name in "bcdef"}
    unseen = six_hands(seed).unseen("a")
    # By Hall's theorem, a layout fits if every set of hands may hold enough cards between them.
    if all(
        sum(any(card.suit not in voids for voids in hands) for card in unseen) >= 18 * size
        for size in range(1, 6)
        for hands in itertools.combinations(lacks.values(), size)
    ):
        six_hands_keep(lacks, seed, "a")
    else:
        with pytest.raises(PileError, match="no layout"):
            six_hands_keep(lacks, seed, "a")


@given(st.lists(st.sets(st.integers(0, 3)), min_size=4, max_size=4).filter(any))
def test_pooled_counting_finds_as_many_pairings_as_trying_them_all(bars):
    left, right = (2, 1, 2, 1), (1, 2, 1, 2)
    forbidden = frozenset((first, second) for first in range(4) for second in bars[first])
    choosers = [first for first in range(4) if bars[first] for _ in range(left[first])]
    partners = [second for second in range(4) for _ in range(right[second])]
    pairings = itertools.permutations(partners, len(choosers))
    expected = sum(forbidden.isdisjoint(zip(choosers, each, strict=True)) for each in pairings)
    _, _, ways = matching._count(matching._stages(left, right, forbidden), right)[0]
    assert ways[max(ways)] == expected  # The fullest room is the one before the first turn.


def test_a_game_may_bar_its_own_suits_and_cards():
    deck = Deck(HANAFUDA, seed=1)
    deck.stock.deal(deck.add_pile("hand", seen_by=()), each=3)
    pine, heart, _ = HANAFUDA.suits
    lacks = {"hand": [pine, *(card.code for card in HANAFUDA if card.suit == heart)]}
    hand = deck.redeal(lacks=lacks, seed=1).piles["hand"]
    assert set(hand) == {card for card in HANAFUDA if card.suit not in (pine, heart)}


def test_the_ways_to_write_what_a_pile_lacks_agree():
    deck, hearts = four_hands(1), parse_cards(suit("h"))
    spellings = [Suit.HEARTS, [Suit.HEARTS], suit("h"), hearts, set(hearts), [Suit.HEARTS, "2h"]]
    saves = {deck.redeal("north", lacks={"east": way}, seed=1).to_json() for way in spellings}
    assert len(saves) == 1
    one_card = ["Qs", Card.parse("Qs"), ["Qs"]]
    assert len({deck.redeal(lacks={"east": way}, seed=1).to_json() for way in one_card}) == 1


def test_one_lacks_is_worked_out_afresh_when_the_cards_or_the_dict_change():
    deck, lacks = deck_of(a="2c", b="2h"), {"a": [Suit.HEARTS]}
    assert "2c" in deck.redeal(lacks=lacks).piles["a"]
    lacks["a"][0] = Suit.CLUBS
    assert "2h" in deck.redeal(lacks=lacks).piles["a"]
    deck.piles["b"].move(to="a")
    with pytest.raises(PileError):
        deck.redeal(lacks=lacks)


@pytest.mark.slow
def test_a_seed_gives_the_same_redeal_in_another_process():
    program = (
        "from cards import *; deck = Deck(seed=1);"
        "deck.stock.deal([deck.add_pile(name, seen_by=name) for name in 'abcd'], each=9);"
        "deck.stock.show(2, to={'a', 'b', 'c'});"
        "lacks = {'b': {Suit.HEARTS, Suit.CLUBS}, 'c': set(parse_cards('Qs 2h 3d'))};"
        "print(deck.redeal('a', lacks=lacks, seed=1).to_json())"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | change)
        for change in ({"PYTHONHASHSEED": "0"}, {"PYTHONHASHSEED": "4242"})
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    ("lacks", "error", "words"),
    [
        ({"eats": Suit.HEARTS}, PileError, "eats"),
        ({"east": list(Pack.STANDARD.suits)}, PileError, "fit"),
        (dict.fromkeys(["stock", "east", "south", "west"], Suit.HEARTS), PileError, "fit"),
        ({"east": "zz"}, CardsError, "zz"),
        ({"east": 7}, TypeError, "7"),
        ({"east": None}, TypeError, "None"),
        (["east"], TypeError, "lacks"),
    ],
)
def test_a_bad_lacks_is_a_clear_error_that_changes_nothing(lacks, error, words):
    deck = four_hands(1)
    with pytest.raises(error, match=words):
        deck.redeal("north", lacks=lacks)
    assert deck.to_json() == four_hands(1).to_json()


def test_a_lacks_that_needs_too_much_work_is_refused():
    deck = Deck(copies=8, seed=1)
    hands = [deck.add_pile(f"seat {n}", seen_by=()) for n in range(26)]
    deck.stock.deal(hands, each=15)
    lacks = {hand.name: Pack.STANDARD[n : n + 20] for n, hand in enumerate(hands)}
    with pytest.raises(OutOfRangeError, match="limit"):
        deck.redeal(lacks=lacks)


def test_a_suit_that_the_pack_does_not_have_is_refused():
    with pytest.raises(PileError, match="'cups', which is not in the pack"):
        Deck().redeal(lacks={"stock": Suit.CUPS})


def test_a_card_that_only_looks_like_one_of_the_pack_is_refused_and_not_ignored():
    with pytest.raises(PileError, match="'ace of hearts', which is written like a card of the"):
        four_hands(1).redeal(lacks={"east": Card("A", Suit("hearts", "h"))})
    bells = Deck(Pack.of("7 8", [Suit("bells", "b")]))
    with pytest.raises(PileError, match="'seven of batons', which is written like a card of the"):
        bells.redeal(lacks={"stock": parse_cards("7b")})


def test_the_suit_of_the_top_trumps_is_refused_with_advice_to_pass_the_cards():
    grand = Tricks(Order.ACE_HIGH, top_trumps="Jc Js Jh Jd")
    with pytest.raises(PileError, match="pass those cards"):
        four_hands(1).redeal(lacks={"east": grand.suit_of("Jc")})
