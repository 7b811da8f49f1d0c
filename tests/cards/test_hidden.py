"""Nothing that a player is given depends on what they cannot see."""

import gc
import json
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Card, CardParseError, Deck, MissingCardError, Pack, PileError
from tests.strategies import PACKS, seeds

SEATS = ["north", "east", "south", "west"]


def four_hands(seed):
    deck = Deck(seed=seed)
    deck.stock.deal([deck.add_pile(seat, seen_by=seat) for seat in SEATS], each=12)
    return deck


def laid_out(cards, seed, shuffles):
    deck = Deck.stacked(cards, seed=seed)
    deck.discard(deck.draw(2)[:1])
    for name, seen_by in [("mine", "me"), ("yours", "you"), ("down", ())]:
        deck.stock.deal(deck.add_pile(name, seen_by=seen_by), each=2)
    for _ in range(shuffles):
        deck.piles["down"].shuffle()
    return deck


@given(st.sampled_from(list(PACKS.values())), st.data(), seeds)
def test_decks_that_differ_only_in_hidden_cards_give_equal_views_and_redeals(pack, data, seed):
    cards = data.draw(st.permutations(pack))
    others = cards[:4] + data.draw(st.permutations(cards[4:]))
    first, second = laid_out(cards, "one secret", 0), laid_out(others, "another", 3)
    world = first.redeal("me", seed=seed)
    assert world.to_json() == second.redeal("me", seed=seed).to_json()
    assert {first.view("me"), second.view("me")} == {world.view("me")}
    assert pickle.dumps(first.view("me")) == pickle.dumps(second.view("me"))
    assert Deck.from_json(world.to_json()).in_play == first.in_play
    assert Counter(world.pack) == Counter(pack)


def test_nothing_in_a_view_leads_to_a_hidden_card_or_the_seed():
    deck = four_hands("secret")
    found, waiting = {}, [view := deck.view("east")]
    while waiting:
        if id(item := waiting.pop()) not in found and not isinstance(item, type):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    assert {item for item in found.values() if isinstance(item, Card)} == set(deck.piles["east"])
    assert "secret" not in found.values()
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_hundred_redeals_are_a_hundred_worlds_and_leave_the_deck_alone():
    deck = four_hands(1)
    for chosen in (range(100), [None] * 100):
        assert len({tuple(deck.redeal("east", seed=n).piles["west"]) for n in chosen}) == 100
    assert deck.to_json() == four_hands(1).to_json()
    assert deck.redeal().pack is Pack.STANDARD


def test_each_hidden_card_is_spread_evenly_over_the_hidden_places():
    deck, seen, trials = laid_out(Pack.STANDARD[:10], 0, 0), Counter(), 6000
    for seed in range(trials):
        piles = deck.redeal("me", seed=seed).piles
        seen.update(enumerate([*piles["yours"], *piles["down"], *piles["stock"]]))
    assert len(seen) == 36
    for card in Pack.STANDARD[4:10]:
        chi_square = sum((seen[place, card] - 1000) ** 2 / 1000 for place in range(6))
        assert chi_square < 20.52  # The 99.9% point for 5 degrees of freedom.


def test_a_refusal_is_the_same_wherever_a_hidden_card_lies():
    def message(place, call):
        deck = four_hands(1)
        deck.reset()
        deck.stock.move("Jc", to=place)
        with pytest.raises(MissingCardError) as error:
            call(deck)
        return str(error.value)

    for call in (lambda deck: deck.discard("Jc"), lambda deck: deck.piles["east"].add("Jc")):
        assert len({message(place, call) for place in ["stock", *SEATS]}) == 1
    assert len({message(seat, lambda deck: deck.put_on_top("Jc")) for seat in SEATS}) == 1


@given(st.sampled_from(list(PACKS.values())), st.data(), seeds)
def test_what_was_shown_to_others_leaves_no_trace_in_what_a_player_is_given(pack, data, seed):
    cards = data.draw(st.permutations(pack))
    others = cards[:5] + data.draw(st.permutations(cards[5:]))
    first, second = laid_out(cards, "one secret", 0), laid_out(others, "another", 3)
    second.piles["down"].show(1, to="you")
    second.stock.show(to=["you", "them"])
    lacks = {"down": data.draw(st.sampled_from(pack.suits)), "yours": cards[-1]}

    def given_to_me(deck):
        deck.piles["yours"].show(slice(0, 1), to="me")
        try:
            fitted = deck.redeal("me", lacks=lacks, seed=seed).to_json()
        except PileError as error:
            fitted = str(error)
        view = pickle.dumps(deck.view("me"))
        return view, deck.unseen("me"), deck.redeal("me", seed=seed).to_json(), fitted

    assert given_to_me(first) == given_to_me(second)


def test_an_unreadable_card_does_not_give_away_the_top_of_a_stacked_deck():
    messages = set()
    for cards in ("Qs 2h 7d", "2h 7d Qs", "7d Qs 2h"):
        with pytest.raises(CardParseError) as error:
            Deck.stacked(cards).discard("nonsense")
        messages.add(str(error.value))
    assert len(messages) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda deck, hand: deck.view(hand),
        lambda deck, hand: deck.view()[hand],
        lambda deck, hand: deck.redeal("north", lacks={hand: "As"}),
        lambda deck, hand: deck.deal([hand], each=1),
        lambda deck, hand: deck.add_pile("kitty", seen_by=[hand]),
        lambda deck, hand: deck.stock.move(1, to=[hand]),
        lambda deck, hand: deck.draw(deck.piles),
    ],
)
def test_an_error_about_a_misplaced_pile_does_not_list_its_cards(call):
    deck = four_hands(1)
    with pytest.raises((TypeError, PileError), match="a Pile") as error:
        call(deck, deck.piles["east"])
    assert not set(str(error.value)) & set("♣♦♥♠")


def test_an_error_about_a_save_that_was_already_parsed_does_not_show_the_seed():
    with pytest.raises(TypeError, match=r"^a saved deck must be text, not dict$"):
        Deck.from_json(json.loads(four_hands("secret").to_json()))
