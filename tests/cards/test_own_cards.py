"""A deck-building game, whose cards have no suit and carry data."""

import json
from collections import Counter
from typing import Annotated
from xml.etree import ElementTree

import attrs
import pydantic
import pytest

from cards import (
    EVERYONE,
    Card,
    CardParseError,
    Deck,
    OutOfRangeError,
    Pack,
    PackError,
    PileError,
    Points,
    Rank,
    Suit,
    render,
)
from tests.cards.own_cards import COPPER, ESTATE, PACK, ROOM, THRONE, Kingdom


@pytest.fixture
def deck():
    deck = Deck(PACK, seed=1, discards_seen_by=EVERYONE)
    piles = [deck.add_pile(name, seen_by=name) for name in ("ann", "bob")]
    piles += [deck.add_pile(f"{name}'s deck", seen_by=()) for name in ("ann", "bob")]
    deck.stock.deal(piles, each=5)
    return deck


def contents(deck):
    return {name: Counter(pile) for name, pile in deck.piles.items()}


def test_a_card_with_no_suit_is_its_rank_alone():
    wild = Card(Rank("wild", "W"), Suit.NONE)
    assert (wild.name, wild.code, str(wild), f"{COPPER}") == ("wild", "W", "W", "copper")
    assert Card("joker", Suit.NONE).name == "joker"
    assert Points({COPPER.rank: 1}).total(PACK) == 14
    with pytest.raises(PackError):
        Suit("mine", "")
    with pytest.raises(CardParseError):
        Suit.parse("")


def test_its_pack_reads_it_among_other_cards():
    assert PACK.parse_cards("[Throne Room, throne copper]") == (THRONE, ROOM, COPPER)
    five, skip = Card("5", Suit.NONE), Card(Rank("skip", "Z"), Suit.NONE)
    mixed = Pack([*Pack.WITH_JOKERS, five, skip])
    read = mixed.parse_cards("5 5s five of hearts, five 'z' skip (Z) AsKd")
    assert " ".join(card.code for card in read) == "5 5s 5h 5 Z Z As Kd"
    with pytest.raises(CardParseError, match=r"like 'copper'$"):
        PACK.parse_cards("coppercopper")
    with pytest.raises(PackError, match="both written"):
        Pack(["As", Card(Rank("as"), Suit.NONE)])


def test_counts_make_a_pack():
    assert list(Pack.from_counts({"As": 2, "Kd": 0, ESTATE: 1})) == [*Pack("As As"), ESTATE]
    with pytest.raises(OutOfRangeError, match="count of <copper>"):
        Pack.from_counts({COPPER: -1})
    with pytest.raises(OutOfRangeError, match="1,000,000"):
        Pack.from_counts({COPPER: 10**6, ESTATE: 1})


def test_the_pictures_show_the_rank_and_no_pip():
    odd = Card(Rank("<b> & co"), Suit.NONE)
    assert set(render.text([COPPER, Card("7", Suit.NONE)])) - set("┌─┐│└┘╭╮╰╯ \n") == {*"coper7"}
    picture = ElementTree.fromstring(render.svg([THRONE, odd]))
    texts = [element.text for element in picture.iter() if element.tag.endswith("text")]
    assert set(texts) == {"throne room", "throne", "room", "<b> & co"}


def test_a_save_keeps_the_data_and_the_shuffles_to_come(deck):
    deck.piles["bob"].show(1)
    deck.discard(deck.draw())
    loaded = Deck.from_json(deck.to_json(), pack=PACK)
    assert (loaded.view("ann"), loaded.in_play) == (deck.view("ann"), deck.in_play)
    assert (loaded.pack, loaded.to_json()) == (PACK, deck.to_json())
    assert contents(loaded.redeal("ann", seed=1)) == contents(deck.redeal("ann", seed=1))
    for each in (deck, loaded):
        each.reset()
    assert [card.cost for card in loaded.stock] == [card.cost for card in deck.stock]
    with pytest.raises(PackError, match="pack=pack"):
        Deck.from_json(deck.to_json())


def test_equal_cards_that_are_different_objects_all_come_back():
    @attrs.frozen(eq=False)
    class Unit(Card):
        hp: int

    pack = Pack([Unit("A", "s", hp) for hp in (1, 9)])
    loaded = Deck.from_json(Deck(pack, copies=2).to_json(), pack=pack)
    assert sorted(card.hp for card in loaded.stock) == [1, 1, 9, 9]


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (PACK.without([ROOM]), "has 0 of 'throne'.*has 1"),
        (Pack([*PACK, "As"]), "has 1 of 'ace of spades'"),
    ],
)
def test_a_pack_that_does_not_fit_the_save_is_refused(deck, pack, message):
    with pytest.raises(PackError, match=message):
        Deck.from_json(deck.to_json(), pack=pack)


def test_a_save_of_plain_cards_cannot_tell_apart_unequal_cards_of_one_rank_and_suit():
    pack = Pack([Kingdom("A", "s", 1), Kingdom("A", "s", 2)])
    with pytest.raises(PackError, match="cannot tell them apart"):
        Deck.from_json(Deck(Pack("As As")).to_json(), pack=pack)


def test_a_pydantic_field_gives_the_packs_own_card():
    field = pydantic.TypeAdapter(Annotated[Kingdom, PACK])
    assert field.validate_json(field.dump_json(THRONE)) is THRONE


def test_a_known_pile_keeps_its_cards_and_changes_their_order(deck):
    before, mine = contents(deck), "ann's deck"
    worlds = [deck.redeal("ann", known=mine, seed=seed) for seed in range(30)]
    assert all(contents(world)[mine] == before[mine] for world in worlds)
    assert len({tuple(world.piles[mine]) for world in worlds}) > 1
    assert any(contents(world)["bob"] != before["bob"] for world in worlds)
    assert contents(deck.redeal("ann", known=list(deck.piles))) == before


def test_piles_in_a_list_of_their_own_exchange_cards_only_with_each_other(deck):
    def owned(deck):
        return contents(deck)["bob"] + contents(deck)["bob's deck"]

    worlds = [deck.redeal("ann", known=[["bob", "bob's deck"]], seed=seed) for seed in range(30)]
    assert all(owned(world) == owned(deck) for world in worlds)
    assert any(contents(world)["bob"] != contents(deck)["bob"] for world in worlds)


def test_a_redeal_does_not_give_away_the_order_of_a_known_pile(deck):
    other = deck.copy()
    other.piles["ann's deck"].sort(lambda card: -card.cost)
    assert list(other.piles["ann's deck"]) != list(deck.piles["ann's deck"])
    worlds = [each.redeal("ann", known="ann's deck", seed=1).to_json() for each in (deck, other)]
    assert worlds[0] == worlds[1]


def test_imagined_players_have_true_views(deck):
    deck.piles["bob"].show(1)
    sent = json.loads(json.dumps(deck.view("ann").to_dict()))
    world = Deck.from_view(sent, pack=PACK, seen_by={"ann": "ann", "bob": "bob"})
    assert world.view("ann") == deck.view("ann")
    assert world.view() == deck.view()
    assert world.view("bob")["bob"] == tuple(world.piles["bob"])
    assert world.view("bob")["ann"] == (None,) * 5
    assert Counter(card for pile in world.piles.values() for card in pile) == Counter(PACK)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda deck: deck.redeal(known="mine"), PileError, "no pile named 'mine'"),
        (lambda deck: deck.redeal(known=["bob", ["bob"]]), PileError, "twice"),
        (lambda deck: deck.redeal(known=deck.stock), TypeError, "the name of a pile"),
        (lambda d: Deck.from_view(d.view(), pack=PACK, seen_by={"cy": "cy"}), PileError, "'cy'"),
        (
            lambda d: Deck.from_view(d.view(), pack=PACK, seen_by={"stock": "a"}),
            PileError,
            "nobody sees the stock",
        ),
        (lambda d: Deck.from_view(d.view(), pack=PACK, seen_by="ann"), TypeError, "mapping"),
    ],
)
def test_a_bad_name_is_refused(deck, call, error, message):
    with pytest.raises(error, match=message):
        call(deck)


def test_empty_text_in_lacks_names_no_card_and_is_not_the_code_of_a_suit(deck):
    assert deck.redeal(lacks={"stock": ""}, seed=1).to_json() == deck.redeal(seed=1).to_json()


@pytest.mark.parametrize("known", [{"bob": "2c"}, [{"bob": "2c"}]])
def test_known_refuses_a_mapping_rather_than_keep_a_whole_hidden_hand(known):
    deck = Deck(seed=1)
    deck.stock.move("2c Ah", to=deck.add_pile("bob", seen_by="bob"))
    with pytest.raises(TypeError, match="not a mapping"):
        deck.redeal("ann", known=known)


def test_from_counts_says_how_to_make_a_card_of_your_own():
    with pytest.raises(ValueError, match=r"'guard'.*Suit\.NONE"):
        Pack.from_counts({"guard": 5})
