"""The one kind of tuple, and how a plain card stands for its rank and suit."""

import copy
import functools
import pickle
import subprocess
import sys

import attrs
import pytest

from cards import (
    EVERYONE,
    Card,
    CardParseError,
    CardTuple,
    Deck,
    DeckView,
    Melds,
    MissingCardError,
    Order,
    OrderError,
    Pack,
    Points,
    Rank,
    Suit,
    Tricks,
    as_cards,
    by_rank,
    chance,
    parse_cards,
)

COPPER, ESTATE = (Card(Rank(name), Suit.NONE) for name in ("copper", "estate"))
KINGDOM = Pack([COPPER, ESTATE])
BELLS = Suit("bells", "b", "🔔")
SWISS = Pack.of("2 7 J A", [BELLS, Suit.HEARTS])


@attrs.frozen
class Foil(Card):
    shine: int = 0


def foils(text):
    return [Foil(card.rank, card.suit) for card in parse_cards(text)]


def test_drawn_cards_are_searched_and_printed_as_a_pile_is():
    hand = Deck.stacked("Kh Jc 7h Kd").draw(4)
    assert [each in hand for each in (Rank.KING, "Kh", "clubs", "spade", "Q", None)] == [
        True
    ] * 3 + [False] * 3
    assert (hand.count("K"), hand.index("hearts", 1), hand.index("Kd")) == (2, 2, 3)
    assert (str(hand), f"{hand[:1]:>4}") == ("K♥ J♣ 7♥ K♦", "  K♥")
    assert hand._repr_svg_().startswith("<svg")
    with pytest.raises(MissingCardError):
        hand.index("Q")
    with pytest.raises(CardParseError):
        hand.count("nonsense")


def test_it_compares_hashes_and_has_a_repr_as_a_tuple():
    hand = parse_cards("As Kd")
    usual = (Card("A", "s"), Card("K", "d"))
    assert (hand, hash(hand), repr(hand)) == (usual, hash(usual), repr(usual))
    made = [
        hand[::-1],
        hand + hand,
        hand + usual,
        usual + hand,
        hand * 2,
        2 * hand,
        sum([hand], ()),
    ]
    made += [CardTuple(each) for each in (usual, list(usual), "As Kd", ["As", "Kd"], iter(usual))]
    made += [copy.copy(hand), copy.deepcopy(hand), pickle.loads(pickle.dumps(hand))]
    assert {type(each) for each in made} == {CardTuple}
    assert all(set(each) == set(usual) and "K" in each for each in made)
    numbers = (1, 2)
    assert type(hand + numbers) is tuple
    listed = []
    listed += hand
    assert listed == list(usual)


def test_none_finds_the_hidden_cards():
    pile = DeckView({"stock": [None, "Kh", None], "discards": []})["stock"]
    assert (None in pile, pile.count(None), pile.index(None, 1), pile.index("K")) == (True, 2, 2, 1)
    assert (str(pile), None in pile[1:2]) == ("?? K♥ ??", False)


def test_it_reads_text_as_its_pack_does_whichever_cards_it_holds():
    deck = Deck.stacked([ESTATE, COPPER])
    hand = deck.add_pile("hand", seen_by=EVERYONE)
    moved, view = deck.stock.move(1, to=hand), deck.view()
    tuples = [
        moved,
        moved[:0],
        moved + moved,
        tuple(moved) + moved,
        hand[:],
        deck.pack[:1],
        view["stock"],
    ]
    tuples += [view["hand"], view.cards("hand"), by_rank(hand)[ESTATE.rank], as_cards(hand)]
    tuples += [pickle.loads(pickle.dumps(view))["hand"], pickle.loads(pickle.dumps(moved))]
    tuples += [DeckView.from_dict(view.to_dict(), pack=KINGDOM)["hand"], KINGDOM.parse_cards("")]
    assert [cards.count("copper") for cards in tuples] == [0] * len(tuples)


def test_any_other_reads_built_in_cards_and_those_that_it_holds():
    cards = as_cards([COPPER, "As"])
    assert ("copper" in cards, "As" in cards, "Kd" in cards) == (True, True, False)
    assert "copper" in parse_cards("As") + KINGDOM[:1]
    assert "7b" in Pack.SPANISH[-4:] + KINGDOM[:1]
    with pytest.raises(CardParseError):
        cards.count("estate")


def test_a_pack_reads_the_marked_codes_of_a_view():
    deck = Deck(SWISS, seed=1)
    deck.stock.show()
    codes = deck.view().to_dict()["stock"]
    assert "own:2b" in codes
    assert tuple(map(SWISS.parse, codes)) == SWISS.parse_cards(" ".join(codes)) == deck.stock[:]
    assert deck.stock.take("own:2b") == (Card("2", BELLS),)
    with pytest.raises(CardParseError):
        Pack.SPANISH.parse("own:2b")


def test_a_plain_card_stands_for_its_rank_and_suit():
    ace, pack = Card("A", "s"), Pack(foils("As Kd As"))
    deck = Deck.stacked(pack)
    for cards in (pack, pack[:], deck.stock, CardTuple(list(pack))):
        assert (ace in cards, cards.count(ace), cards.index(Card("K", "d"))) == (True, 2, 1)
        assert (Foil("A", "s", 1) in cards, Card("2", "c") in cards) == (False, False)
    assert (len(pack.without(ace)), chance(pack, ace) * 3, Points({ace: 4}).total(pack)) == (
        2,
        2,
        8,
    )
    assert deck.stock.move(ace, to="discards") == deck.stock.take([ace]) == pack[:1]
    deck.discard(ace)
    deck.put_on_top([ace, Card("K", "d")])
    assert deck.peek(2) == pack[:2]
    assert Melds(Order.ACE_LOW, wild=ace).is_meld(foils("7h 7d As"))


def test_lacks_takes_a_plain_card():
    deck = Deck(Pack(foils("As Kd")))
    deck.stock.deal([deck.add_pile("bob", seen_by="bob")], each=1)
    worlds = [deck.redeal(lacks={"bob": Card("A", "s")}, seed=seed) for seed in range(20)]
    assert {str(world.piles["bob"]) for world in worlds} == {"K♦"}


def test_an_equal_card_is_chosen_first_and_a_subclass_means_only_its_equals():
    ace, foil = Card("A", "s"), Foil("A", "s")
    for cards in ([foil, ace], [ace, foil]):
        stock = Deck.stacked(cards).stock
        assert (stock[stock.index(ace)], stock.count(ace), stock.count(foil)) == (ace, 2, 1)
        assert stock.take([ace, ace]) == (ace, foil)
    with pytest.raises(MissingCardError):
        Deck.stacked([ace]).stock.take(foil)


def test_top_trumps_are_found_among_the_cards_of_a_subclass():
    euchre = Tricks(Order.ACE_HIGH, trump=Suit.HEARTS, top_trumps="Jh Jd")
    assert euchre.winner(foils("Ah Jd Jh Jh")) == 2
    assert euchre.playable(foils("Jd Ad"), trick="Kh") == tuple(foils("Jd"))
    assert max(foils("Ah Jd"), key=euchre.key) == Foil("J", "d")


@pytest.mark.parametrize(
    "call",
    [
        lambda: Tricks(Order.ACE_HIGH, trump=BELLS).winner("Ah 7b"),
        lambda: Tricks(Order.ACE_HIGH, trump=BELLS).winner(iter(["Ah", "7b"])),
        lambda: Tricks(Order.ACE_HIGH, trump=BELLS).suit_of("7b"),
        lambda: Tricks(Order.ACE_HIGH, trump=BELLS, top_trumps="7b"),
        lambda: Tricks(Order.ACE_HIGH, top_trumps="7b").winner(SWISS[:2]),
        lambda: Tricks(Order.ACE_HIGH, trump="b").winner(SWISS[:2]),
        lambda: Tricks(Order.ACE_HIGH).playable(SWISS, trick="7b"),
        lambda: Points({"7b": 5}).total(SWISS),
        lambda: Points({"b": 5}).total(SWISS),
        lambda: Points({BELLS: 1})("7b"),
        lambda: Points({BELLS: 1}).total("Ah 7b"),
        lambda: Points({BELLS: 1, "7b": 5}),
        lambda: Melds(Order.ACE_LOW, wild="2b").sets(SWISS),
    ],
)
def test_a_built_in_card_is_not_mistaken_for_a_games_own_of_the_same_code(call):
    with pytest.raises(OrderError, match=r"batons.*bells"):
        call()


def test_text_is_still_read_where_no_code_is_shared():
    tricks = Tricks(Order.ACE_HIGH, trump=BELLS)
    assert (
        tricks.winner(["Ah", SWISS.parse("7b")]) == tricks.winner(SWISS.parse_cards("Ah 7b")) == 1
    )
    assert Points({"Ah": 3, BELLS: 1}).total(SWISS) == 7


@pytest.mark.parametrize(
    ("pair", "advice"),
    [
        (("Ace", "Hearts"), "Card(*pair)"),
        ([10, "clubs"], "Card(*pair)"),
        (("Hearts", "Ace"), "Card(*reversed(pair))"),
        (("A", "K"), None),
        (("As", "Kd"), None),
    ],
)
def test_a_pair_in_a_hand_points_to_the_call_that_makes_its_card(pair, advice):
    for call in (lambda: as_cards([pair]), lambda: pair in Pack.STANDARD):
        with pytest.raises(TypeError) as error:
            call()
        assert advice in str(error.value) if advice else "pair" not in str(error.value)


def test_a_pair_is_still_a_selection():
    assert len(Pack.STANDARD.without(("Ace", "Hearts"))) == 52 - 16


@pytest.mark.slow
def test_a_call_that_hands_cards_back_keeps_their_type(tmp_path):
    program = """
from typing import assert_type
from cards import *
class Foil(Card): ...
hand = Deck(Pack([Foil("A", "s")])).draw(1)
assert_type(hand[:1] + hand, CardTuple[Foil])
assert_type(Tricks(Order.ACE_HIGH).playable(hand, "As")[0], Foil)
assert_type(by_rank(hand)[Rank.ACE], CardTuple[Foil])
assert_type(runs(list(hand), Order.ACE_LOW)[0], CardTuple[Foil])
assert_type(Melds(Order.ACE_LOW).best(hand, Points.PIPS)[1], CardTuple[Foil])
assert_type(poker.best_five(hand), CardTuple[Foil])
assert_type(by_suit("As")[Suit.SPADES], CardTuple[Card])
assert_type(Melds(Order.ACE_LOW).best(["As"], Points.PIPS)[1], CardTuple[Card])
assert_type(Deck().view()["stock"][0], Card | None)
print(Rank.KING in hand, "Kh" in hand, Card(10, "clubs"), CardTuple([Card("A", "s")]))
Deck(discards_seen_by=EVERYONE).add_pile("kitty", seen_by=NOBODY).show(to=EVERYONE)
"""
    (tmp_path / "game.py").write_text(program)
    command = [sys.executable, "-m", "mypy", "--strict", "game.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_joker_is_not_taken_for_a_card_of_a_suit_with_its_code():
    joker, rose = Card(Rank.JOKER, Suit.RED), Card("A", Suit("roses", "r"))
    assert Points({joker: 30, "A": 11}).total([rose, joker]) == 41
    assert Tricks(Order.ACE_HIGH, top_trumps=joker).winner([rose, joker]) == 1


@attrs.frozen(repr=False)
class Named(Card):
    name: str


def test_a_subclass_that_has_names_of_its_own_is_searched_by_them():
    deck = Deck(Pack([Named("Q", "s", "Maria"), Named("J", "d", "hearts"), "2h"]), seed=1)
    assert ("Maria" in deck.stock, "Maria" in deck.view()["stock"]) == (True, False)
    assert [card.code for card in deck.stock.take(["Maria", "hearts"])] == ["Qs", "Jd"]


def test_an_equal_card_is_put_on_top_before_one_in_play_that_only_has_its_rank_and_suit():
    deck = Deck.stacked([Foil("A", "s"), "2c", "As"])
    held = deck.draw(1)
    deck.put_on_top(Card("A", "s"))
    assert (deck.peek(), deck.in_play) == (parse_cards("As"), held)


@attrs.frozen
class Tagged(Card):
    tags: list

    @functools.cached_property
    def effect(self):
        return lambda: None


def test_a_card_need_not_be_hashable_and_its_cached_properties_are_left_alone():
    [cards] = by_rank([Tagged("A", "s", [])]).values()
    assert ("As" in cards, pickle.loads(pickle.dumps(cards))) == (True, cards)


def test_a_card_tuple_is_not_made_of_pairs():
    with pytest.raises(TypeError, match=r"Card\(\*pair\)"):
        CardTuple([("Ace", "Hearts")])
