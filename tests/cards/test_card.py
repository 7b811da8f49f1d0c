import abc
import copy
import enum
import gc
import pickle
import subprocess
import sys
import unicodedata
import weakref
from pathlib import Path

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import (
    Card,
    CardParseError,
    CardsError,
    Deck,
    Pack,
    PackError,
    Rank,
    Suit,
)
from tests.strategies import french_cards

ACE_OF_SPADES = Card(Rank.ACE, Suit.SPADES)


def test_a_card_prints_its_symbols_and_has_a_two_letter_code():
    ten = Card(Rank.TEN, Suit.HEARTS)
    assert (str(ACE_OF_SPADES), ACE_OF_SPADES.code, str(ten), ten.code) == ("A♠", "As", "10♥", "Th")


@given(french_cards)
def test_equal_cards_hash_equal(card):
    twins = [Card(card.rank, card.suit), pickle.loads(pickle.dumps(card)), copy.deepcopy(card)]
    assert {card, *twins} == {card}


def test_a_card_is_frozen_slotted_and_unordered():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        ACE_OF_SPADES.rank = Rank.TWO
    with pytest.raises(TypeError):
        sorted(Pack.STANDARD)
    assert not hasattr(ACE_OF_SPADES, "__dict__")


def test_a_card_needs_a_rank_and_then_a_suit():
    with pytest.raises(TypeError, match="Rank"):
        Card(Suit.SPADES, Rank.ACE)


def test_cards_ranks_and_suits_can_be_aligned():
    assert f"{ACE_OF_SPADES:>4}|{Rank.TEN:3}|{Suit.HEARTS:^3}" == "  A♠|10 | ♥ "


@pytest.mark.parametrize("value", [ACE_OF_SPADES, Rank.ACE, Suit("stars", color="blue")])
def test_there_is_one_instance_for_each_value(value):
    twins = [copy.copy(value), copy.deepcopy(value), attrs.evolve(value)]
    twins += [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(6)]
    twins.append(type(value)(**attrs.asdict(value, recurse=False)))
    assert all(twin is value for twin in twins)


def test_cards_stay_equal_keys_when_a_subclass_appears():
    program = """
from cards import Card, Rank, Suit
for kind in (Card, Rank, Suit):
    assert (kind.__eq__, kind.__hash__) == (object.__eq__, object.__hash__)
points = {Card.parse("As"): 11}
class Mine(Card): pass
assert Mine(Rank.ACE, Suit.SPADES) == Mine(Rank.ACE, Suit.SPADES)
assert points[Card.parse("As")] == 11
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_cards_evolve_and_match():
    match attrs.evolve(ACE_OF_SPADES, suit=Suit.HEARTS):
        case Card(Rank.ACE, Suit(name)):
            assert name == "hearts"
        case _:
            pytest.fail("no match")


def test_a_label_of_another_type_does_not_get_into_the_shared_instance():
    names = enum.StrEnum("names", ["ace"])
    assert Rank(names.ace, "A") is Rank.ACE
    assert type(Rank.ACE.name) is str


def test_a_card_that_nobody_holds_is_forgotten():
    rank = weakref.ref(Card(Rank("passing"), Suit.CLUBS).rank)
    gc.collect()
    assert rank() is None


class Plain(Card):
    pass


class Abstract(Plain, abc.ABC):
    __slots__ = ()


@attrs.frozen
class Scored(Card):
    points: int = 0


ROOT = Path(__file__).parents[2]
ODD_NAMES = ["Ann \U0001fa77", "山田\u3000太郎", "a\xa0b", "\xa0b", "\ufe0f", "a\u202eb"]


class Owned(Card):
    def __init__(self, rank, suit, owner="nobody"):
        super().__init__(rank, suit)
        object.__setattr__(self, "owner", owner)

    def __eq__(self, other):
        return super().__eq__(other)

    def __hash__(self):
        return super().__hash__()


@pytest.mark.parametrize("kind", [Plain, Abstract, Scored, Owned])
def test_a_users_subclass_is_equal_by_value(kind):
    card = kind(Rank.ACE, Suit.SPADES)
    twins = [kind(Rank.ACE, Suit.SPADES), copy.deepcopy(card), pickle.loads(pickle.dumps(card))]
    assert {card, *twins} == {card}
    assert {type(twin) for twin in twins} == {kind}
    assert card not in (kind(Rank.TWO, Suit.SPADES), ACE_OF_SPADES)


def test_a_users_subclass_keeps_its_own_state():
    ann, bob = (Owned(Rank.ACE, Suit.SPADES, owner) for owner in ("ann", "bob"))
    assert (ann.owner, bob.owner) == ("ann", "bob")
    assert Scored(Rank.ACE, Suit.SPADES, 1) != Scored(Rank.ACE, Suit.SPADES, 11)


def test_a_users_subclass_costs_other_cards_nothing():
    assert Plain("A", "s") == Plain("A", "s") != Owned("A", "s")
    assert (Card.__eq__, Card.__hash__) == (object.__eq__, object.__hash__)


def test_a_subclass_is_equal_by_value_in_a_process_that_only_unpickles_it():
    program = "import pickle, sys; a, b = pickle.load(sys.stdin.buffer); assert {a, b} == {a}"
    twins = pickle.dumps([Plain("A", "s"), Plain("A", "s")])
    subprocess.run([sys.executable, "-c", program], input=twins, check=True, cwd=ROOT)


def test_attrs_still_writes_the_equality_of_a_subclass_of_a_subclass():
    Plain("A", "s")

    @attrs.frozen
    class Goblin(Plain):
        power: int

    assert Goblin("A", "s", 1) == Goblin("A", "s", 1) != Goblin("A", "s", 5)


@pytest.mark.parametrize("name", ["clubs", "diamonds", "Hearts", "SPADES"])
def test_the_bare_name_of_a_french_suit_makes_no_new_suit(name):
    for make in (lambda: Suit(name), lambda: Suit(name=name)):
        with pytest.raises(PackError, match=f"write Suit.{name.upper()}"):
            make()
    own = Suit(name, name, name)
    deck = Deck(Pack([Card("A", own)]))
    for twin in (Deck.from_json(deck.to_json()), pickle.loads(pickle.dumps(deck))):
        assert twin.draw().suit is own


@given(st.text(st.characters(codec="utf-8"), max_size=65) | st.sampled_from(ODD_NAMES))
def test_a_name_is_any_short_text_that_is_safe_to_print(name):
    unsafe = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"
    is_safe = not any(c in unsafe or unicodedata.category(c) in ("Cc", "Zl", "Zp") for c in name)
    if is_safe and 1 <= len(name) <= 64 and name == name.strip():
        deck = Deck(Pack([Card(Rank(name), Suit.NONE)]))
        deck.stock.move(name, to=deck.add_pile(f"{name[:63]}!", seen_by=name))
        assert Deck.from_json(deck.to_json()).view(name) == deck.view(name) != deck.view()
    else:
        for make in (Rank, Deck().add_pile, Deck().view):
            with pytest.raises(CardsError, match="1 to 64 characters"):
                make(name)


def test_subclasses_of_rank_and_suit_are_equal_by_value():
    class Major(Rank):
        pass

    class Fancy(Suit):
        pass

    assert Major("fool") == Major("fool") != Rank("fool")
    assert Card(Major("fool"), Fancy("stars")) is Card(Major("fool"), Fancy("stars"))


def test_a_built_in_rank_and_suit_may_be_given_as_text():
    assert Card("A", "spades") is Card("ace", "♠") is Card(Rank.ACE, suit="S") is ACE_OF_SPADES
    assert (Card("C", "cups").name, Card("K", "c").name) == ("knight of cups", "king of clubs")
    assert Scored("A", "spades", 11).rank is Rank.ACE
    for rank, suit in [("spades", "A"), ("A", "stars"), ("1", "s"), ("A" + " " * 70 + "x", "s")]:
        with pytest.raises(CardParseError):
            Card(rank, suit)


def test_cards_are_made_as_beginners_write_them():
    numbers = [Card(number, "clubs").code for number in range(2, 11)]
    assert numbers == [f"{rank}c" for rank in "23456789T"]
    assert Card("ace", "spade") is Card.parse("Ace of Spade") is ACE_OF_SPADES
    assert {Card.parse(text).code for text in ["8 D", " 8  ♦ ", "eight diamonds", "D 8"]} == {"8d"}
    for number in (0, 1, 11, 14, 10**100):
        with pytest.raises(CardParseError, match=r"2 to 10.*'ace'"):
            Card(number, "hearts")
    for rank in (True, 7.0, None):
        with pytest.raises(TypeError):
            Card(rank, "hearts")
    with pytest.raises(CardParseError, match="use clubs, diamonds, hearts or spades"):
        Card("A", "spaids")


@pytest.mark.parametrize("text", ["A K", "8 9", "8 D 9", "D H", "8d 9d"])
def test_two_words_are_one_card_only_if_they_are_a_rank_and_a_suit(text):
    with pytest.raises(CardParseError):
        Card.parse(text)


class Tagged(Card):
    def __init__(self, rank, suit, tag):
        super().__init__(rank, suit)
        object.__setattr__(self, "tag", tag)


class TaggedInASlot(Card):
    __slots__ = ("tag",)


class ScoredAndTagged(Scored):
    pass


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda card: pickle.loads(pickle.dumps(card))]
)
def test_a_subclass_without_attrs_keeps_its_attributes_in_a_copy(duplicate):
    for card in (Tagged("A", "s", None), TaggedInASlot("A", "s"), ScoredAndTagged("A", "s", 11)):
        object.__setattr__(card, "tag", ["foil"])
        twin = duplicate(card)
        assert (type(twin), twin, twin.code, twin.tag) == (type(card), card, "As", ["foil"])
