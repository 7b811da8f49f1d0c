"""A view goes out as a dict, comes back, and makes a deck that fits it."""

import itertools
import json
import pickle
import subprocess
import sys
from collections import Counter

import pytest

from cards import (
    EVERYONE,
    Card,
    CardsError,
    Deck,
    DeckView,
    Pack,
    PileError,
    Rank,
    Suit,
    parse_cards,
)
from tests.cards.deck.deals import assert_even, four_hands
from tests.strategies import HANAFUDA, PACKS

SENT = {"stock": [None, None], "discards": ["2c"], "ann": ["As", None, "Kd"], "bob": [None]}


def test_cards_gives_only_the_cards_that_can_be_seen():
    view = DeckView.from_dict(SENT)
    assert (view.cards("ann"), view.cards("bob")) == (parse_cards("As Kd"), ())
    with pytest.raises(PileError, match="cy"):
        view.cards("cy")


@pytest.mark.slow
def test_a_strict_type_checker_lets_the_cards_of_a_view_be_played(tmp_path):
    pytest.importorskip("mypy")
    program = (
        "from cards import EVERYONE, Deck, Order, Tricks\n"
        "Tricks(Order.ACE_HIGH).playable(Deck().view().cards('stock'), 'As')\n"
    )
    (tmp_path / "bot.py").write_text(program)
    command = [sys.executable, "-m", "mypy", "--strict", "bot.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_unseen_counts_repeats_and_loose_cards_and_is_in_the_fixed_order():
    deck = Deck(copies=2, seed=1)
    deck.stock.move("As Kd", to=deck.add_pile("ann", seen_by="ann"))
    deck.draw(5)
    both = [card for card in Pack.STANDARD for _ in range(2)]
    assert (deck.copies, list(deck.unseen())) == (2, both)
    for card in parse_cards("As Kd"):
        both.remove(card)
    assert list(deck.unseen("ann")) == both
    assert len(both) == 102


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_view_comes_back_from_json_and_makes_a_deck(pack):
    deck = Deck(pack, copies=2, seed=1, discards_seen_by=EVERYONE)
    deck.stock.deal([deck.add_pile(name, seen_by=name) for name in ("ann", "bob")], each=4)
    deck.discard(deck.draw(3)[:1])
    deck.stock.show(slice(1, None, 2), to="ann")
    view = deck.view("ann")
    sent = json.loads(json.dumps(view.to_dict()))
    back = DeckView.from_dict(sent, pack=pack)
    assert (back, hash(back), list(back)) == (view, hash(view), list(view))
    assert pickle.loads(pickle.dumps(view)) == view
    built = Deck.from_view(view, pack=pack, copies=2, seed=5)
    assert built.to_json() == Deck.from_view(sent, pack=pack, copies=2, seed=5).to_json()
    assert built.view() == Deck.from_json(built.to_json()).view() == view
    assert (len(built.in_play), built.copies, built.seed) == (2, 2, 5)
    assert Counter(itertools.chain(built.in_play, *built.piles.values())) == Counter([*pack] * 2)


@pytest.mark.parametrize("make", [DeckView, lambda data: DeckView.from_dict(data)])
def test_a_view_made_of_a_dict_is_a_true_view_that_shares_nothing(make):
    view = four_hands(1).view("east")
    sent = view.to_dict()
    made = make(sent)
    sent["east"].clear()
    del sent["west"]
    assert (made, hash(made), made.to_dict()) == (view, hash(view), view.to_dict())


def test_a_view_can_still_be_made_of_tuples_of_cards():
    deck = Deck(HANAFUDA, seed=1, discards_seen_by=EVERYONE)
    deck.discard(deck.draw(3))
    assert DeckView(dict(deck.view())) == deck.view()


def test_the_unseen_cards_of_a_deck_from_a_view_lie_evenly_and_some_are_loose():
    pack, sent = Pack("As 2c 3c 4c 5c"), {"stock": [None, "As", None], "discards": [], "a": [None]}
    decks = [Deck.from_view(sent, pack=pack, seed=seed) for seed in range(480)]
    seen = Counter((*deck.stock[::2], *deck.piles["a"], *deck.in_play) for deck in decks)
    assert_even(seen, dict.fromkeys(itertools.permutations(parse_cards("2c 3c 4c 5c")), 1))


def test_a_remote_bot_redeals_a_view_to_fit_the_voids():
    view = four_hands(1).view("north")
    world = Deck.from_view(view.to_dict()).redeal(lacks={"east": Suit.HEARTS}, seed=1)
    assert world.view() == view
    assert all(card.suit != Suit.HEARTS for card in world.piles["east"])


def test_the_order_of_the_keys_does_not_matter():
    backwards = dict(reversed(SENT.items()))
    deck = Deck.from_view(backwards, pack=Pack.STANDARD, seed=1)
    assert deck.view() == DeckView.from_dict(backwards) == DeckView.from_dict(SENT)
    assert Deck.from_json(deck.to_json()).view() == deck.view()


READERS = [DeckView, lambda data: DeckView.from_dict(data), lambda data: Deck.from_view(data)]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    ("damaged", "words"),
    [
        ({"discards": []}, "stock"),
        ({"stock": []}, "discards"),
        (SENT | {"ann": "As"}, "ann"),
        (SENT | {"ann": None}, "ann"),
        (SENT | {"ann": 3}, "ann"),
        (SENT | {"ann": {"As": 1}}, "ann"),
        (SENT | {"ann": ["zz"]}, "zz"),
        (SENT | {"ann": ["As Kd"]}, "As Kd"),
        (SENT | {"ann": [""]}, "card"),
        (SENT | {"ann": [0]}, "0"),
        (SENT | {"ann": [["As"]]}, "As"),
        (SENT | {"\x1b": []}, "name"),
        (SENT | {7: []}, "7"),
    ],
)
def test_a_damaged_dict_is_a_clear_error(read, damaged, words):
    with pytest.raises(CardsError, match=words):
        read(damaged)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("data", [None, 7, list(SENT.items()), json.dumps(SENT)])
def test_what_is_no_mapping_is_a_type_error(read, data):
    with pytest.raises(TypeError):
        read(data)


@pytest.mark.parametrize(
    ("change", "pack"),
    [
        ({"bob": ["As"]}, Pack.STANDARD),
        ({"bob": [None] * 47}, Pack.STANDARD),
        ({"bob": ["Xr"]}, Pack.STANDARD),
        ({}, Pack.EUCHRE),
    ],
)
def test_a_view_that_the_pack_cannot_make_is_refused(change, pack):
    for view in (SENT | change, DeckView.from_dict(SENT | change)):
        with pytest.raises(CardsError, match=r"pack|copies"):
            Deck.from_view(view, pack=pack)


def test_a_view_may_use_every_card_of_the_pack():
    assert Deck.from_view(SENT | {"bob": [None] * 46}).in_play == ()
    both = Deck.from_view(SENT | {"bob": ["As", *[None] * 97]}, copies=2)
    assert Card.parse("As") not in both.unseen()


def test_a_view_with_a_card_from_another_pack_says_to_pass_the_pack():
    sent = {"stock": [], "discards": [], "ann": ["Xr"]}
    with pytest.raises(CardsError, match="pass the pack"):
        Deck.from_view(sent)
    assert Deck.from_view(sent, pack=Pack.WITH_JOKERS).view().to_dict() == sent


def test_a_view_of_a_short_pack_is_not_filled_up_with_standard_cards():
    with pytest.raises(CardsError, match=r"24 cards.*52.*pass the pack"):
        Deck.from_view(Deck(Pack.EUCHRE).view())


@pytest.mark.parametrize(
    "card",
    [*(Card(Rank(name), Suit.NONE) for name in ("ab", "As", "bj")), Card("7", Suit("bells", "b"))],
)
def test_a_games_own_card_is_never_read_as_a_built_in_one(card):
    deck = Deck(Pack([card]), discards_seen_by=EVERYONE)
    deck.discard(deck.draw())
    sent = deck.view().to_dict()
    assert DeckView.from_dict(sent, pack=deck.pack) == deck.view()
    with pytest.raises(CardsError, match="pass the pack"):
        DeckView.from_dict(sent)


def test_the_piles_of_a_view_are_searched_as_piles_are():
    view = DeckView.from_dict(SENT)
    for cards in (view["ann"], view.cards("ann")):
        assert [each in cards for each in (Rank.KING, "As", "spades", "Q")] == [
            True,
            True,
            True,
            False,
        ]
        assert cards.count("K") == 1
    assert (None in view["ann"], "K" in view["bob"]) == (True, False)
