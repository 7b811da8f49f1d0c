import copy
import itertools
import pickle
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from cards import (
    Card,
    CardsError,
    Deck,
    MissingCardError,
    NotEnoughCardsError,
    OutOfRangeError,
    Pack,
    parse_cards,
)
from tests.strategies import PACKS, seeds


def piles(deck):
    return deck.peek(len(deck)), deck.in_play, deck.discards


def test_drawing_too_many_moves_nothing():
    deck = Deck()
    with pytest.raises(NotEnoughCardsError, match=r"53.*52"):
        deck.draw(53)
    assert len(deck) == 52


def test_draw_gives_a_card_and_draw_n_a_tuple():
    deck = Deck.stacked("As Kd 7h")
    assert deck.draw() == Card.parse("As")
    assert (deck.draw(0), deck.draw(1)) == ((), parse_cards("Kd"))


@pytest.mark.parametrize(
    ("packet", "first", "second"),
    [(1, "2c 4c 6c 8c Tc", "3c 5c 7c 9c Jc"), (3, "2c 3c 4c 8c 9c", "5c 6c 7c Tc Jc")],
)
def test_cards_are_dealt_in_turn(packet, first, second):
    deck = Deck.stacked("2c 3c 4c 5c 6c 7c 8c 9c Tc Jc")
    assert deck.deal(2, 5, packet=packet) == (parse_cards(first), parse_cards(second))


def test_equal_cards_are_counted_and_not_just_found():
    deck = Deck.stacked("As As As")
    deck.draw(2)
    with pytest.raises(MissingCardError, match="A♠"):
        deck.discard("As As As")
    deck.discard("As")
    assert list(map(len, piles(deck))) == [1, 1, 1]


def test_an_empty_deck_can_be_saved_and_reset():
    deck = Deck.from_json(Deck.stacked("").to_json())
    deck.reset()
    assert piles(deck) == ((), (), ())


@pytest.mark.parametrize("twin_of", [Deck.copy, copy.copy, lambda d: pickle.loads(pickle.dumps(d))])
def test_a_copy_is_separate_and_shuffles_alike(twin_of):
    deck = Deck()
    twin = twin_of(deck)
    twin.draw(5)
    assert len(deck) == 52
    deck.reset()
    twin.reset()
    assert deck.draw(52) == twin.draw(52)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda deck: deck.draw(-1), OutOfRangeError),
        (lambda deck: deck.draw(10**5000), OutOfRangeError),
        (lambda deck: deck.draw(True), TypeError),
        (lambda deck: deck.draw(1.0), TypeError),
        (lambda deck: deck.deal(0, 1), OutOfRangeError),
        (lambda deck: deck.deal(2, 2, packet=0), OutOfRangeError),
        (lambda deck: deck.discard(7), TypeError),
        (lambda deck: deck.discard([None]), TypeError),
        (lambda deck: deck.discard(itertools.repeat(deck.peek()[0])), OutOfRangeError),
        (lambda deck: deck.put_on_top("As As"), MissingCardError),
        (lambda deck: Deck(copies=0), OutOfRangeError),
        (lambda deck: Deck("As"), TypeError),
    ],
)
def test_bad_arguments_change_nothing(call, error):
    deck = Deck(seed=1)
    with pytest.raises(error):
        call(deck)
    assert deck.to_json() == Deck(seed=1).to_json()


def test_one_card_over_a_million_is_refused():
    with pytest.raises(OutOfRangeError, match="1,000,000"):
        Deck(Pack("As"), copies=1_000_001)
    with pytest.raises(OutOfRangeError, match="1,000,000"):
        Deck(Pack("As Ks"), copies=500_001)


class DeckMachine(RuleBasedStateMachine):
    """Drives a deck beside three plain lists, and beside a twin that is saved and loaded."""

    def __init__(self, pack):
        super().__init__()
        self.pack = pack

    @initialize(copies=st.integers(1, 3), seed=seeds)
    def start(self, copies, seed):
        self.deck = Deck(self.pack, copies=copies, seed=seed)
        self.twin = self.deck.copy()
        self.whole = Counter(list(self.pack) * copies)
        self.stock, self.in_play, self.discards = list(piles(self.deck)[0]), [], []

    def call(self, allowed, name, *args, **keywords):
        """Make the call on both decks. If it is not allowed, it must raise."""
        for deck in (self.twin, self.deck):
            if allowed:
                self.result = getattr(deck, name)(*args, **keywords)
            else:
                with pytest.raises(CardsError):
                    getattr(deck, name)(*args, **keywords)
        return allowed

    def take(self, n):
        taken, self.stock = self.stock[:n], self.stock[n:]
        self.in_play += taken
        return taken

    def some_cards(self, data):
        source = data.draw(st.sampled_from([self.in_play, self.in_play, self.pack])) or self.pack
        return data.draw(st.lists(st.sampled_from(list(source)), max_size=4))

    @rule(n=st.integers(0, 30))
    def draw(self, n):
        if self.call(n <= len(self.stock), "draw", n):
            assert list(self.result) == self.take(n)

    @rule(hands=st.integers(1, 4), each=st.integers(0, 7), packet=st.integers(1, 3))
    def deal(self, hands, each, packet):
        if self.call(hands * each <= len(self.stock), "deal", hands, each, packet=packet):
            expected = [[] for _ in range(hands)]
            while len(expected[-1]) < each:
                for hand in expected:
                    hand += self.take(min(packet, each - len(hand)))
            assert list(map(list, self.result)) == expected

    @rule(data=st.data(), as_text=st.booleans(), everything=st.booleans())
    def discard(self, data, as_text, everything):
        cards = list(self.in_play) if everything else self.some_cards(data)
        given = " ".join(map(str, cards)) if as_text else cards
        if self.call(Counter(cards) <= Counter(self.in_play), "discard", given):
            for card in cards:
                self.in_play.remove(card)
            self.discards += cards

    @rule()
    def take_discard(self):
        if self.call(bool(self.discards), "take_discard"):
            self.in_play.append(self.discards.pop())
            assert self.result == self.in_play[-1]

    @rule(data=st.data())
    def put_on_top(self, data):
        cards = self.some_cards(data)
        if self.call(Counter(cards) <= self.whole, "put_on_top", cards):
            self.discards.reverse()
            for card in cards:
                places = (self.in_play, self.stock, self.discards)
                next(place for place in places if card in place).remove(card)
            self.discards.reverse()
            self.stock[:0] = cards

    @rule(n=st.integers(0, 30))
    def peek_and_cut(self, n):
        if self.call(n <= len(self.stock), "peek", n):
            assert list(self.result) == self.stock[:n]
        if self.call(n <= len(self.stock), "cut", n):
            self.stock = self.stock[n:] + self.stock[:n]

    @rule(keep=st.integers(0, 2))
    def reshuffle(self, keep):
        if self.call(keep <= len(self.discards), "reshuffle", keep=keep):
            self.discards = self.discards[len(self.discards) - keep :]
            self.stock = list(piles(self.deck)[0])

    @rule()
    def reset(self):
        self.call(True, "reset")
        self.stock, self.in_play, self.discards = list(piles(self.deck)[0]), [], []

    @rule()
    def save_and_load(self):
        self.twin = Deck.from_json(self.twin.to_json())
        assert self.twin.seed == self.deck.seed

    @invariant()
    def every_card_is_in_one_place(self):
        assert list(map(list, piles(self.deck))) == [self.stock, self.in_play, self.discards]
        assert Counter(self.stock + self.in_play + self.discards) == self.whole
        assert piles(self.twin) == piles(self.deck)


@pytest.mark.parametrize("name", PACKS)
def test_no_call_creates_loses_or_duplicates_a_card(name):
    budget = settings(max_examples=settings().max_examples // 5, stateful_step_count=30)
    run_state_machine_as_test(lambda: DeckMachine(PACKS[name]), settings=budget)
