"""Cards that are equal, and yet are different objects with data of their own."""

import copy
import pickle

import attrs
import pytest

from cards import Card, Deck, Pack


@attrs.frozen(eq=False)
class Unit(Card):
    hp: int


def ids(cards):
    return [id(card) for card in cards]


def points(cards):
    return [card.hp for card in cards]


WEAK, STRONG, STRANGER = (Unit("A", "s", hp) for hp in (1, 9, 5))


@pytest.mark.parametrize("name", [STRONG, [STRONG], STRANGER, "As"])
def test_a_move_carries_the_object_that_lay_in_the_pile(name):
    deck = Deck.stacked([WEAK, STRONG])
    assert points(deck.stock.move(name, to="discards")) == [1]
    assert (points(deck.stock), points(deck.discards)) == ([9], [1])


def test_a_player_discards_the_loose_card_that_they_hold():
    deck = Deck.stacked([WEAK, STRONG])
    deck.discard(deck.draw(2)[1])
    assert (points(deck.in_play), points(deck.discards)) == ([1], [9])
    deck.discard(STRANGER)
    assert points(deck.discards) == [9, 1]


@pytest.mark.parametrize(
    "twin_of", [Deck.copy, copy.deepcopy, lambda deck: pickle.loads(pickle.dumps(deck))]
)
def test_a_redeal_and_its_reset_keep_every_object(twin_of):
    world = twin_of(Deck.stacked([WEAK, Unit("2", "c", 2), STRONG])).redeal(seed=1)
    world.reset()
    assert sorted(points(world.stock)) == sorted(points(world.pack)) == [1, 2, 9]


def test_where_equal_cards_lie_leaves_no_trace_in_what_a_player_is_given():
    deck = Deck(Pack([WEAK, STRONG]), seed=1)
    before = points(deck.unseen()), points(deck.redeal(seed=1).stock)
    deck.cut(1)
    assert (points(deck.unseen()), points(deck.redeal(seed=1).stock)) == before
