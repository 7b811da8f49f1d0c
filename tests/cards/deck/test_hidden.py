"""Nothing that a player is given depends on what they cannot see."""

import gc
import json
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import (
    EVERYONE,
    NOBODY,
    Card,
    CardParseError,
    Deck,
    MissingCardError,
    Pack,
    PileError,
    render,
)
from tests.cards.deck.deals import SEATS, four_hands
from tests.strategies import PACKS, seeds


class Marked(Card):
    pass


def laid_out(cards, seed, shuffles, discards=EVERYONE):
    deck = Deck.stacked(cards, seed=seed, discards_seen_by=discards)
    deck.discard(deck.draw(2))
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
    assert Counter(world.pack) == Counter(pack)


@given(st.sampled_from(list(PACKS.values())), st.data(), seeds)
def test_hidden_discards_and_secret_guests_leave_no_trace_in_what_a_player_gets(pack, data, seed):
    cards = data.draw(st.permutations(pack))
    mixed = data.draw(st.permutations(cards[:2] + cards[4:]))
    others = mixed[:2] + cards[2:4] + mixed[2:]
    first, second = laid_out(cards, 1, 0, NOBODY), laid_out(others, 2, 3, NOBODY)
    second.discard_pile.show(1, to="a guest")
    second.discard_pile.hide()
    for player in ("me", "watcher", None):
        given_to = []
        for deck in (first, second):
            deck.add_players("watcher")
            world = deck.redeal(player, seed=seed)
            given_to.append((pickle.dumps(deck.view(player)), deck.unseen(player), world.to_json()))
        assert given_to[0] == given_to[1]
    assert first.view("me")["discards"] == (None, None)


def test_nothing_in_a_view_leads_to_a_hidden_card_or_the_seed():
    """It holds a plain card for each kind that the pack has, and none of the deck's objects."""
    deck = Deck(Pack(Marked(card.rank, card.suit) for card in Pack.STANDARD), seed="secret")
    deck.stock.deal([deck.add_pile(seat, seen_by=seat) for seat in SEATS], each=12)
    found, waiting = {}, [view := deck.view("east"), view["west"]]
    while waiting:
        if id(item := waiting.pop()) not in found and not isinstance(item, type):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    assert {item for item in found.values() if isinstance(item, Marked)} == set(deck.piles["east"])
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
    lacks = {"down": data.draw(st.sampled_from(pack.suits[:4])), "yours": cards[-1]}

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


@pytest.mark.parametrize("ask", [Deck.unseen, Deck.redeal])
def test_a_player_whom_the_deck_does_not_know_is_refused(ask):
    deck = four_hands(1)
    with pytest.raises(PileError, match="'North'"):
        ask(deck, "North")
    assert deck.view("North") == deck.view()
    deck.stock.show(1, to="North")
    assert len(ask(deck, "North")) in (4, 51)


def test_a_redeal_refuses_while_a_card_is_loose():
    deck = Deck(seed=1)
    deck.deal(2, 5)
    with pytest.raises(PileError, match=r"loose.*everyone sees.*nobody does"):
        deck.redeal()


TWO_PACKS = [*Pack("9h Kh 2c 5d As")] * 2
hidden_steps = st.lists(st.sampled_from(["sort", "bury", "take", "pick up", "draw", "play"]))


@given(hidden_steps, st.data(), seeds, st.sampled_from([EVERYONE, NOBODY]))
def test_deals_that_differ_only_in_secrets_look_alike_through_sorts_and_face_down_moves(
    steps, data, seed, discards
):
    """Bob makes the same public moves in two worlds, and each secret choice is made twice."""
    worlds = [
        Deck(Pack(TWO_PACKS), seed=data.draw(seeds), discards_seen_by=discards) for _ in range(2)
    ]
    for deck in worlds:
        deck.stock.move("As", to=deck.add_pile("ann", seen_by="ann"))
        deck.stock.move("9h Kh 9h", to="discards")
        deck.stock.move(3, to=deck.add_pile("bob", seen_by="bob"))
        deck.add_pile("kitty", seen_by=())
    for step in steps[:12]:
        in_both = set(worlds[0].piles["bob"]) & set(worlds[1].piles["bob"])
        played = data.draw(st.sampled_from(sorted(in_both, key=str))) if in_both else None
        for deck in worlds:
            bob = deck.piles["bob"]
            places = [at for at, card in enumerate(bob) if step != "play" or card == played]
            at = data.draw(st.sampled_from(places)) if places else 0
            if step == "sort":
                bob.sort(data.draw(st.permutations(TWO_PACKS)).index)
            elif step == "bury":
                bob.move(slice(at, at + 1), to="kitty")
            elif step == "take":
                deck.piles["kitty"].add(bob.take(slice(at, at + 1)))
            elif step == "pick up":
                deck.discard_pile.move(slice(-1, None), to=bob, shown=True)
            elif step == "draw":
                deck.stock.move(slice(-1, None), to=bob)
            elif played:
                bob.move(slice(at, at + 1), to="discards")
        for player in ("ann", None):
            assert len({deck.view(player) for deck in worlds}) == 1
            assert len({deck.redeal(player, seed=seed).to_json() for deck in worlds}) == 1


public_steps = st.lists(
    st.tuples(
        st.sampled_from(["swap", "swap", "peek", "sort", "move"]),
        st.sampled_from(["ann", "bob", "ann's grid", "bob's grid", "stock"]),
        st.sampled_from(["ann", "bob", "ann's grid", "bob's grid", "stock"]),
        st.integers(-1, 0),
        st.integers(-1, 0),
    ),
    max_size=10,
)


@given(public_steps, st.data(), seeds)
def test_deals_that_differ_only_in_cards_that_ann_never_sees_look_alike_to_her(steps, data, seed):
    def played(cards):
        deck, seen = Deck.stacked(cards, discards_seen_by=EVERYONE), set()
        for name in ("ann", "bob"):
            deck.stock.move(3, to=deck.add_pile(name, seen_by=name))
            deck.stock.move(3, to=deck.add_pile(f"{name}'s grid", seen_by=NOBODY))
            deck.piles[f"{name}'s grid"].show(place=0, to=name)
        given_to_ann = []
        for step, name, other, place, other_place in [("start", "stock", "stock", 0, 0), *steps]:
            pile = deck.piles[name]
            if step == "swap":
                pile.swap(place, other, other_place)
            elif step == "peek":
                pile.show(place=place, to="ann" if other_place else "bob")
            elif step == "sort" and name in ("ann", "bob"):
                pile.swap(0, pile)
            elif step == "move" and len(pile) > 1:
                pile.move(place=place, to=other, shown=pile.viewers(place))
            view = deck.view("ann")
            seen.update(*view.values())
            pictures = render.svg(view), render.text(view), str(view)
            given_to_ann.append((view, deck.redeal("ann", seed=seed).to_json(), pictures))
        return given_to_ann, seen

    cards = Pack.STANDARD[:20]
    first, seen = played(cards)
    others = iter(data.draw(st.permutations([card for card in cards if card not in seen])))
    assert played([card if card in seen else next(others) for card in cards])[0] == first
