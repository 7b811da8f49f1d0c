"""A user's subclass of Deck keeps working, whatever names the library has added since."""

import copy
import pickle

import pytest

from cards import Deck

NAMES = [name for name in vars(Deck) if not name.startswith("_")]
PROPERTIES = [name for name in NAMES if not callable(getattr(Deck(), name))]


class Crowded(Deck):
    """It uses the name of every property for something of its own."""

    def __init__(self, seed):
        for name in PROPERTIES:
            setattr(self, name, f"my {name}")
        super().__init__(seed=seed)


class Game(Deck):
    __slots__ = ("__dict__", "score")

    def __init__(self, players):
        super().__init__(seed=1)
        self.score = [0]
        self.hands = [self.add_pile(player) for player in players]
        self.itself = self


def play(deck):
    hand = deck.add_pile("hand", seen_by="ann")
    hand.add(deck.draw(3))
    hand.move(1, to="discards")
    hand.deal(["stock"], each=1)
    deck.put_on_top(deck.take_discard())
    deck.discard(deck.deal(2, 2)[0])
    deck.cut(5)
    deck.reshuffle(keep=1)
    twin = copy.deepcopy(deck).copy()
    return twin.to_json(), deck.view("ann"), repr(deck), deck.redeal(seed=1).peek(9)


def test_its_own_attributes_win_and_confuse_no_method():
    assert {"stock", "discard_pile", "piles", "pack"} <= set(PROPERTIES)
    deck = Crowded(seed=3)
    assert play(deck) == play(Deck(seed=3))
    assert [getattr(deck, name) for name in PROPERTIES] == [f"my {name}" for name in PROPERTIES]


@pytest.mark.parametrize("name", PROPERTIES)
def test_a_plain_deck_stays_read_only(name):
    with pytest.raises(AttributeError):
        setattr(Deck(), name, None)


@pytest.mark.parametrize(
    "twin_of",
    [
        copy.deepcopy,
        lambda deck: pickle.loads(pickle.dumps(deck)),
        lambda deck: pickle.loads(pickle.dumps(deck, protocol=0)),
        lambda deck: pickle.loads(pickle.dumps(deck.hands[0]))._deck,
    ],
)
def test_a_deep_copy_keeps_its_attributes_and_its_piles_follow_it(twin_of):
    game = Game(["ann", "bob"])
    twin = twin_of(game)
    assert (type(twin), twin.score, twin.itself) == (Game, [0], twin)
    twin.stock.deal(twin.hands, each=2)
    twin.score[0] = 5
    assert (len(twin.piles["ann"]), len(game.hands[0]), game.score) == (2, 0, [0])


def test_a_subclass_may_build_on_a_property_or_give_it_a_second_name():
    class Secret(Deck):
        talon = Deck.stock

        @Deck.seed.getter
        def seed(self):
            return f"not {super().seed}"

    deck = Secret(seed=3)
    deck.stock = "mine"
    assert (deck.seed, deck.stock) == ("not 3", "mine")
    with pytest.raises(AttributeError, match=r"Deck\.stock is read-only"):
        Deck().stock = "mine"
