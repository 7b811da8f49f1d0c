import itertools
from collections import Counter
from operator import attrgetter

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
    CardsError,
    Deck,
    Order,
)
from cards.deck import blocks
from tests.cards.test_deck import piles
from tests.cards.test_shuffle import documented_shuffle
from tests.strategies import PACKS, seeds

OWN = ["north", "south", "middle"]
names = st.sampled_from(["stock", "stock", "discards", *OWN])


class DeckMachine(RuleBasedStateMachine):
    """Drives a deck beside plain lists, and beside a twin that is saved and loaded."""

    def __init__(self, pack):
        super().__init__()
        self.pack = pack

    @initialize(copies=st.integers(1, 3), seed=seeds)
    def start(self, copies, seed):
        self.deck = Deck(self.pack, copies=copies, seed=seed)
        self.own = {name: [] for name in OWN[:2]}
        for name in self.own:
            self.deck.add_pile(name, seen_by=name)
        self.twin, self.shuffles = self.deck.copy(), 1
        self.whole = Counter(list(self.pack) * copies)
        self.stock, self.in_play, self.discards = list(piles(self.deck)[0]), [], []

    def call(self, allowed, name, *args, **keywords):
        """Make the call on both decks. If it is not allowed, it must raise."""
        pile, _, verb = name.rpartition(".")

        def method(deck):
            return getattr(deck.piles[pile] if pile else deck, verb)

        for deck in (self.twin, self.deck):
            if allowed:
                self.result = method(deck)(*args, **keywords)
            else:
                with pytest.raises(CardsError):
                    method(deck)(*args, **keywords)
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
        if self.call(
            Counter(cards) <= Counter(self.stock + self.in_play + self.discards),
            "put_on_top",
            cards,
        ):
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
            self.shuffles += 1

    @rule()
    def reset(self):
        self.call(True, "reset")
        self.own, self.shuffles = {name: [] for name in self.own}, self.shuffles + 1
        self.stock, self.in_play, self.discards = list(piles(self.deck)[0]), [], []

    def pile(self, name):
        """A copy of a pile, its top card last, or None if there is none of that name."""
        found = ({"stock": self.stock[::-1], "discards": self.discards} | self.own).get(name)
        return found and list(found)

    def put(self, name, cards):
        if name == "stock":
            self.stock = cards[::-1]
        elif name == "discards":
            self.discards = cards
        else:
            self.own[name] = cards

    def split(self, data, name):
        """Choose cards of a pile. Give the argument, those cards if it has them, and the rest."""
        pile = self.pile(name) or []
        named = st.lists(st.sampled_from(pile + list(self.pack)[:2]), max_size=4)
        chosen = data.draw(named | st.integers(0, 9))
        if isinstance(chosen, int):
            rest = len(pile) - chosen
            return chosen, pile[rest:] if rest >= 0 else None, pile[:rest]
        if not Counter(chosen) <= Counter(pile):
            return chosen, None, pile
        pile.reverse()
        for card in chosen:
            pile.remove(card)
        return chosen, chosen, pile[::-1]

    def exist(self, *names):
        return None not in map(self.pile, names)

    @rule(name=names)
    def add_pile(self, name):
        if self.call(not self.exist(name), "add_pile", name, seen_by=()):
            self.own[name] = []

    @rule(data=st.data(), name=names, to=names, bottom=st.booleans(), flip=st.booleans())
    def move(self, data, name, to, bottom, flip):
        everything = data.draw(st.integers(0, 4)) == 4
        chosen, cards, rest = (None, self.pile(name), []) if everything else self.split(data, name)
        allowed = self.exist(name, to) and cards is not None
        given = [] if everything else [chosen]
        if isinstance(chosen, list) and len(chosen) == 1:
            given = chosen  # A card on its own takes a quicker path.
        if self.call(allowed, f"{name}.move", *given, to=to, bottom=bottom, flip=flip):
            cards = cards[::-1] if flip else cards
            assert list(self.result) == cards
            self.put(name, rest)
            self.put(to, cards + self.pile(to) if bottom else self.pile(to) + cards)

    @rule(
        name=names,
        to=st.lists(st.sampled_from([*OWN, "discards"]), max_size=3),
        each=st.none() | st.integers(0, 7),
        packet=st.integers(1, 3),
    )
    def deal_to_piles(self, name, to, each, packet):
        pile = self.pile(name)
        allowed = self.exist(name, *to) and to and name not in to
        if self.call(
            allowed and (each or 0) * len(to) <= len(pile), f"{name}.deal", to, each, packet=packet
        ):
            owed = len(pile) if each is None else each
            while owed > 0:
                for hand in to:
                    cards = [pile.pop() for _ in range(min(packet, owed, len(pile)))]
                    self.put(hand, self.pile(hand) + cards)
                owed -= packet
            self.put(name, pile)

    @rule(data=st.data(), name=names)
    def take_from_pile(self, data, name):
        chosen, cards, rest = self.split(data, name)
        if self.call(self.exist(name) and cards is not None, f"{name}.take", chosen):
            assert list(self.result) == cards
            self.put(name, rest)
            self.in_play += cards

    @rule(data=st.data(), name=names)
    def add_to_pile(self, data, name):
        cards = self.some_cards(data)
        if self.call(
            self.exist(name) and Counter(cards) <= Counter(self.in_play), f"{name}.add", cards
        ):
            for card in cards:
                self.in_play.remove(card)
            self.put(name, self.pile(name) + cards)

    @rule(name=names)
    def shuffle(self, name):
        if self.call(self.exist(name), f"{name}.shuffle"):
            top_first = documented_shuffle(self.pile(name)[::-1], self.deck.seed, self.shuffles)
            self.put(name, top_first[::-1])
            self.shuffles += 1

    @rule(name=names, fails=st.booleans())
    def sort(self, name, fails):
        key = Order(["joker"]) if fails else attrgetter("code")
        allowed = self.exist(name) and not (
            fails and any("joker" not in c.name for c in self.pile(name))
        )
        if self.call(allowed, f"{name}.sort", key):
            self.put(name, sorted(self.pile(name), key=key))

    @rule(by_json=st.booleans())
    def save_and_load(self, by_json):
        self.twin = Deck.from_json(self.twin.to_json()) if by_json else self.twin.copy()
        assert self.twin.seed == self.deck.seed

    @invariant()
    def every_card_is_in_one_place(self):
        assert list(map(list, piles(self.deck))) == [self.stock, self.in_play, self.discards]
        places = [self.stock, self.in_play, self.discards, *self.own.values()]
        assert Counter(itertools.chain(*places)) == self.whole
        for deck in (self.deck, self.twin):
            assert list(deck.piles) == ["stock", "discards", *self.own]
            assert all(list(pile) == self.pile(name) for name, pile in deck.piles.items())
        assert self.twin.view("north") == self.deck.view("north")
        assert piles(self.twin) == piles(self.deck)


@pytest.mark.parametrize(
    ("name", "block_size"),
    [
        ("PINOCHLE", 3),
        *[pytest.param(name, blocks.BLOCK_SIZE, marks=pytest.mark.slow) for name in PACKS],
    ],
)
def test_no_call_creates_loses_or_duplicates_a_card(name, block_size, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", block_size)  # Tiny blocks act as a huge deck's do.
    budget = settings(max_examples=settings().max_examples // 3, stateful_step_count=50)
    run_state_machine_as_test(lambda: DeckMachine(PACKS[name]), settings=budget)
