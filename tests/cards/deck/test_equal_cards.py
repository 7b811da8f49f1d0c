"""Cards that are equal, and yet are different objects with data of their own."""

import copy
import itertools
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import EVERYONE, Card, Deck, Pack, PackError
from tests.cards.own_cards import STRANGER, STRONG, WEAK, Unit, ids, points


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


@attrs.frozen
class Goblin(Card):
    power: int


@pytest.mark.parametrize("kind", [Unit, Goblin])
@given(order=st.permutations(range(4)), seed=st.integers(0, 99))
def test_a_save_puts_each_object_back_where_it_lay(kind, order, seed):
    pack = [kind("A", "s", 1), kind("A", "s", 5), kind("2", "c", 0), kind("A", "s", 7)]
    deck = Deck(Pack(pack), copies=2, seed=seed)
    deck.stock.move(3, to=deck.add_pile("ann", seen_by="ann"))
    for saved in (deck.redeal("ann", seed=seed), deck):
        saved.draw()
        loaded = Deck.from_json(saved.to_json(), pack=Pack(pack[place] for place in order))
        assert layout(loaded) == layout(saved)
        assert ids(loaded.pack) == ids(saved.pack)


def layout(deck):
    return [ids(cards) for cards in (deck.in_play, *deck.piles.values())]


def test_a_pack_whose_data_has_changed_is_matched_by_its_order():
    deck = Deck(Pack([WEAK, STRONG]), seed=1)
    loaded = Deck.from_json(deck.to_json(), pack=Pack([Unit("A", "s", 9), Unit("A", "s", 90)]))
    assert points(loaded.stock) == [{1: 9, 9: 90}[hp] for hp in points(deck.stock)]


@pytest.mark.parametrize("send", [lambda view: view, lambda view: pickle.loads(pickle.dumps(view))])
@pytest.mark.parametrize("held", [WEAK, STRONG])
def test_a_deck_from_a_view_keeps_the_objects_that_the_view_shows(send, held):
    deck = Deck.stacked([held, WEAK if held is STRONG else STRONG], discards_seen_by=EVERYONE)
    deck.discard(deck.draw())
    built = Deck.from_view(send(deck.view()), pack=Pack([WEAK, STRONG]))
    assert layout(built) == layout(deck)


def test_a_deck_from_a_view_keeps_an_object_that_the_pack_lacks():
    view = {"stock": [None], "discards": [STRANGER]}
    built = Deck.from_view(view, pack=Pack([WEAK, STRONG]))
    assert built.discards[0] is STRANGER
    assert built.redeal().discards[0] is STRANGER


def test_cards_of_two_subclasses_do_not_change_places():
    foil, worn = (type(name, (Card,), {})("A", "s") for name in ("Foil", "Worn"))
    deck = Deck.stacked([worn, foil])
    deck.discard(deck.draw())
    assert layout(Deck.from_json(deck.to_json(), pack=Pack([foil, worn]))) == layout(deck)


def test_a_sort_whose_key_moves_a_card_changes_nothing():
    deck = Deck.stacked([WEAK, STRONG])
    before = layout(deck)
    with pytest.raises(ValueError, match="the key moved cards"):
        deck.stock.sort(lambda card: deck.draw().hp)
    assert layout(deck) == before


@attrs.frozen
class Scored(Card):
    hp: int


@pytest.mark.parametrize("kind", [Unit, Scored])
def test_a_stacked_deck_tells_nothing_of_its_order(kind):
    def told(cards):
        deck = Deck.stacked(cards)
        deck.add_players("ann")
        deck.stock.move(to=deck.add_pile("bob", seen_by="bob"))
        answers = []
        for twin in (deck, Deck.from_json(deck.to_json(), pack=Pack(cards))):
            world = twin.redeal("ann", seed=1)
            answers += [points(twin.unseen("ann")), points(world.piles["bob"]), world.to_json()]
            answers += [pickle.dumps(twin.view("ann")), points(world.pack)]
            twin.piles["bob"].show(to="ann")
            answers.append(points(twin.view("ann")["bob"]))
        return answers

    orders = list(itertools.permutations([kind("A", "s", hp) for hp in (3, 1, 2)]))
    assert told(orders[0])[0] == [1, 2, 3]
    assert all(told(order) == told(orders[0]) for order in orders)


def test_any_other_deck_lists_such_cards_in_the_order_of_its_pack():
    assert points(Deck(Pack([STRONG, WEAK])).unseen()) == [9, 1]


def test_text_picks_cards_of_a_pack_in_which_two_are_written_alike():
    pack = Pack([Scored("A", "s", 1), Scored("A", "s", 2), Scored("K", "h", 3)])
    stock = Deck.stacked(pack).stock
    assert (stock.count("A"), stock.count("As"), pack.parse("Kh").hp) == (2, 2, 3)
    assert points(stock.move("hearts", to="discards")) == [3]
    assert points(stock.move("As", to="discards")) == [1]
    with pytest.raises(PackError, match="'As'"):
        pack.parse("As")
