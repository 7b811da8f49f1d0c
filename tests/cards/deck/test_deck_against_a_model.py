"""Random calls on a deck, beside a model that follows each physical card and who was shown it."""

import copy
import itertools
import json
import operator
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

from cards import EVERYONE, NOBODY, CardsError, Deck, DeckView, Order, Pack, Rank
from cards.card import fixed_order
from cards.deck import blocks
from tests.cards.deck.documented_shuffle import documented_shuffle
from tests.cards.own_cards import Unit, ids
from tests.strategies import PACKS, seeds

OWN = ["north", "south", "middle"]
PLAYERS = ["north", "south", "guest", None]  # None is an onlooker, who sees what everyone does.
#: Each card of this pack has three others that are equal to it, and are different objects.
UNITS = Pack(Unit(rank, suit, hp) for hp in range(4) for rank in "AK" for suit in "sh")

names = st.sampled_from(["stock", "stock", "discards", *OWN])
viewers = st.sampled_from(["north", "south", "guest", ("north", "guest"), ["guest", "south"]])
places = st.integers(-12, 12)
slices = st.builds(
    slice, st.none() | places, st.none() | places, st.sampled_from([None, None, 2, -1, -3])
)


class Physical:
    """One piece of card in a pile. It is equal only to itself, even if it has a double."""

    def __init__(self, card):
        self.card = card
        self.shown_to = set()

    def show(self, to):
        if to is EVERYONE or to is True:
            self.shown_to.update(PLAYERS)
        elif to:
            self.shown_to.update([to] if isinstance(to, str) else to)


def fresh(cards):
    return [Physical(card) for card in cards]


def faces(pieces):
    return [piece.card for piece in pieces]


def pick_loose(loose, cards):
    """Take the cards out of a list, each as itself if it can be. None stands for a missing one."""
    found = [None] * len(cards)
    for matches in (operator.is_, operator.eq):
        for turn, card in enumerate(cards):
            places = [at for at, piece in enumerate(loose) if matches(piece.card, card)]
            if places and found[turn] is None:
                found[turn] = loose.pop(places[0])
    return found


def topmost(pile, cards):
    """The highest piece for each of the cards, or None if the pile does not hold them all."""
    found = []
    for card in cards:
        copies = [piece for piece in pile if piece.card == card and piece not in found]
        if not copies:
            return None
        found.append(copies[-1])
    return found


class DeckMachine(RuleBasedStateMachine):
    """Drives a deck beside plain lists, and beside a twin that is saved and loaded.

    Each list in `piles` has its top card last.
    """

    def __init__(self, pack):
        super().__init__()
        self.pack = pack

    @initialize(copies=st.integers(1, 3), seed=seeds, each=st.integers(0, 5), face_up=st.booleans())
    def start(self, copies, seed, each, face_up):
        discards = EVERYONE if face_up else NOBODY
        self.deck = Deck(self.pack, copies=copies, seed=seed, discards_seen_by=discards)
        self.face_up = {"discards"} if face_up else set()
        self.guest = "unknown"  # It becomes "shown a card", or "added".
        hands = [self.deck.add_pile(name, seen_by=name) for name in OWN[:2]]
        self.deck.stock.deal(hands, each=each)
        self.twin, self.shuffles = self.deck.copy(), 1
        self.whole = Counter(list(self.pack) * copies)
        self.objects = Counter(ids(self.pack) * copies)
        self.piles = {name: fresh(pile) for name, pile in self.deck.piles.items()}
        self.in_play = []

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

    def exist(self, *names):
        return all(name in self.piles for name in names)

    def sees(self, player, name, piece):
        is_their_hand = name == player and name in OWN[:2]
        return name in self.face_up or is_their_hand or player in piece.shown_to

    def take(self, n):
        taken = [self.piles["stock"].pop().card for _ in range(n)]
        self.in_play += taken
        return taken

    def lift(self, name, pieces):
        for piece in pieces:
            self.piles[name].remove(piece)

    def leave_hand(self, name, left, shown=False, by_place=None):
        """Work out, one player at a time, what each still knows once cards have left a hand.

        `left` maps each pile that they went to, to those pieces.
        """
        if name not in OWN[:2] or name in left:
            return
        arrived = Physical(None)
        arrived.show(shown)
        for (to, pieces), player in itertools.product(left.items(), PLAYERS):
            if pieces and not self.sees(player, to, arrived):
                for piece in self.piles[name]:
                    piece.shown_to.discard(player)
            for gone in (piece for piece in pieces if player not in piece.shown_to):
                equal = [piece for piece in self.piles[name] if piece.card == gone.card]
                for piece in [piece for piece in equal if player in piece.shown_to][:1]:
                    piece.shown_to.discard(player)
        # No player can tell which of the equal copies is the shown one, so the deck may choose.
        expected = [self.seen(player, name) for player in PLAYERS]
        if by_place is None:
            by_place = self.deck._deck_state.value.shown.get(name, [()] * len(self.piles[name]))
        for piece, to in zip(self.piles[name], by_place, strict=True):
            piece.shown_to.clear()
            piece.show(to)
        assert [self.seen(player, name) for player in PLAYERS] == expected

    def seen(self, player, name):
        cards = [each.card if self.sees(player, name, each) else None for each in self.piles[name]]
        if name in OWN[:2] and name != player:
            cards.sort(key=lambda card: (0,) if card is None else (1, fixed_order(card)))
        return tuple(cards)

    def shown_last(self, name):
        """The pieces of a pile, in an order in which the one that a name should move comes last."""
        pile = self.piles.get(name, [])
        owner = {name} & set(OWN[:2])
        return sorted(pile, key=lambda piece: (bool(piece.shown_to), len(piece.shown_to - owner)))

    def leave_play(self, cards):
        loose = fresh(self.in_play)
        pieces = pick_loose(loose, cards)
        self.in_play = faces(loose)
        return pieces

    def named(self, cards):
        """A strategy for one of the cards, or for an equal one that the deck has never held."""
        return st.sampled_from(cards) | st.sampled_from(cards).map(copy.copy)

    def some_cards(self, data):
        source = data.draw(st.sampled_from([self.in_play, self.in_play, self.pack])) or self.pack
        return data.draw(st.lists(self.named(list(source)), max_size=4))

    def choose(self, data, name, *, may_be_all=True, moving=True):
        """Choose cards of a pile. Return the arguments, and the pieces or None if it lacks them."""
        pile = self.piles.get(name, [])
        if may_be_all and data.draw(st.integers(0, 4)) == 4:
            return {}, list(pile)
        if data.draw(st.integers(0, 3)) == 3:
            given = data.draw(st.lists(st.integers(-len(pile) - 1, len(pile)), max_size=3))
            pieces = [pile[at] for at in given if -len(pile) <= at < len(pile)]
            is_valid = len(set(pieces)) == len(given)
            return {"place": given[0] if len(given) == 1 else given}, pieces if is_valid else None
        named = st.lists(self.named(faces(pile) + list(self.pack)[:2]), max_size=4)
        chosen = data.draw(named | st.integers(0, 9) | slices | st.sampled_from(self.pack.ranks))
        if isinstance(chosen, Rank):
            return {"cards": chosen}, [piece for piece in pile if piece.card.rank == chosen]
        if isinstance(chosen, slice):
            return {"cards": chosen}, pile[chosen]
        if isinstance(chosen, int):
            return {"cards": chosen}, pile[len(pile) - chosen :] if chosen <= len(pile) else None
        pile = self.shown_last(name) if moving else pile
        # A card on its own takes a quicker path than a list does.
        return {"cards": chosen[0] if len(chosen) == 1 else chosen}, topmost(pile, chosen)

    @rule(n=st.integers(0, 30))
    def draw(self, n):
        if self.call(n <= len(self.piles["stock"]), "draw", n):
            assert ids(self.result) == ids(self.take(n))

    @rule(hands=st.integers(1, 4), each=st.integers(0, 7), packet=st.integers(1, 3))
    def deal(self, hands, each, packet):
        if self.call(hands * each <= len(self.piles["stock"]), "deal", hands, each, packet=packet):
            expected = [[] for _ in range(hands)]
            while len(expected[-1]) < each:
                for hand in expected:
                    hand += self.take(min(packet, each - len(hand)))
            assert list(map(ids, self.result)) == list(map(ids, expected))

    @rule(data=st.data(), as_text=st.booleans(), everything=st.booleans())
    def discard(self, data, as_text, everything):
        cards = list(self.in_play) if everything else self.some_cards(data)
        given = " ".join(map(str, cards)) if as_text else cards
        if self.call(Counter(cards) <= Counter(self.in_play), "discard", given):
            named = self.pack.parse_cards(given) if as_text else cards
            self.piles["discards"] += self.leave_play(named)

    @rule()
    def take_discard(self):
        if self.call(bool(self.piles["discards"]), "take_discard"):
            self.in_play.append(self.piles["discards"].pop().card)
            assert self.result is self.in_play[-1]

    @rule(data=st.data())
    def put_on_top(self, data):
        cards = self.some_cards(data)
        within_reach = self.in_play + faces(self.piles["stock"] + self.piles["discards"])
        if self.call(Counter(cards) <= Counter(within_reach), "put_on_top", cards):
            pieces = self.leave_play(cards)
            missing = [card for card, piece in zip(cards, pieces, strict=True) if piece is None]
            pieces = list(filter(None, pieces))
            for name in ("stock", "discards"):
                sought, missing = missing, []
                for card in sought:
                    found = topmost(self.shown_last(name), [card]) or []
                    self.lift(name, found)
                    pieces += found if name == "stock" else fresh(faces(found))
                    missing += [] if found else [card]
            self.piles["stock"] += reversed(pick_loose(pieces, cards))

    @rule(n=st.integers(0, 30))
    def peek_and_cut(self, n):
        top_first = self.piles["stock"][::-1]
        if self.call(n <= len(top_first), "peek", n):
            assert ids(self.result) == ids(faces(top_first[:n]))
        if self.call(n <= len(top_first), "cut", n):
            self.piles["stock"] = (top_first[n:] + top_first[:n])[::-1]

    @rule(keep=st.integers(0, 2))
    def reshuffle(self, keep):
        discards = self.piles["discards"]
        if self.call(keep <= len(discards), "reshuffle", keep=keep):
            self.piles["discards"] = discards[len(discards) - keep :]
            self.piles["stock"] = fresh(self.deck.stock)
            self.shuffles += 1

    @rule()
    def reset(self):
        self.call(True, "reset")
        self.piles = {name: [] for name in self.piles} | {"stock": fresh(self.deck.stock)}
        self.in_play = []
        self.shuffles += 1

    @rule(name=names)
    def add_pile(self, name):
        if self.call(not self.exist(name), "add_pile", name, seen_by=()):
            self.piles[name] = []

    @rule(
        data=st.data(),
        name=names,
        to=names,
        where=st.sampled_from([{}, {"bottom": True}]) | st.fixed_dictionaries({"at": places}),
        flip=st.booleans(),
        shown=st.sampled_from([False, True, EVERYONE, NOBODY]) | viewers,
    )
    def move(self, data, name, to, where, flip, shown):
        given, pieces = self.choose(data, name)
        allowed = self.exist(name, to) and pieces is not None
        if self.call(allowed, f"{name}.move", **given, to=to, flip=flip, shown=shown, **where):
            self.meet(shown)
            self.lift(name, pieces)
            self.leave_hand(name, {to: pieces}, shown)
            pieces = pieces if to == name else fresh(faces(pieces))
            pieces = pieces[::-1] if flip else pieces
            assert ids(self.result) == ids(faces(pieces))
            for piece in pieces:
                piece.show(shown)
            at = where.get("at", 0 if where else len(self.piles[to]))
            self.piles[to][at:at] = pieces

    @rule(data=st.data(), name=names, to=st.just(EVERYONE) | viewers)
    def show(self, data, name, to):
        given, pieces = self.choose(data, name, moving=False)
        if self.call(self.exist(name) and pieces is not None, f"{name}.show", **given, to=to):
            self.meet(to)
            for piece in pieces:
                piece.show(to)

    def has_place(self, name, place):
        return self.exist(name) and -len(self.piles[name]) <= place < len(self.piles[name])

    def who_knows(self, name, place):
        if name in OWN[:2] and len(self.piles[name]) > 1:
            return [name]
        return [each for each in PLAYERS if self.sees(each, name, self.piles[name][place])]

    @rule(name=names, place=st.integers(-4, 4))
    def viewers(self, name, place):
        if self.call(self.has_place(name, place), f"{name}.viewers", place):
            assert [each for each in PLAYERS if each in self.result] == self.who_knows(name, place)

    @rule(one=names, other=names, first=st.integers(-3, 3), second=st.integers(-3, 3))
    def swap(self, one, other, first, second):
        allowed = self.has_place(one, first) and self.has_place(other, second)
        if not self.call(allowed, f"{one}.swap", first, other, second):
            return
        if one == other:
            pile = self.piles[one]
            pile[first], pile[second] = pile[second], pile[first]
            return
        spots = [(one, first % len(self.piles[one])), (other, second % len(self.piles[other]))]
        known = [self.who_knows(*spot) for spot in spots]
        pieces = [self.piles[name].pop(place) for name, place in spots]
        for (name, place), to, piece, players in zip(
            spots, [other, one], pieces, known, strict=True
        ):
            shown = self.deck._deck_state.value.shown.get(name, [()] * (len(self.piles[name]) + 1))
            self.leave_hand(name, {to: [piece]}, players, shown[:place] + shown[place + 1 :])
        for (name, place), piece, players in zip(spots, pieces[::-1], known[::-1], strict=True):
            self.piles[name].insert(place, Physical(piece.card))
            if not all(self.sees(each, name, self.piles[name][place]) for each in players):
                self.piles[name][place].show(players)

    @rule(data=st.data(), name=names)
    def hide(self, data, name):
        given, pieces = self.choose(data, name, moving=False)
        if self.call(self.exist(name) and pieces is not None, f"{name}.hide", **given):
            for piece in pieces:
                piece.shown_to.clear()

    @rule(
        name=names,
        to=st.lists(st.sampled_from([*OWN, "discards"]), max_size=3),
        each=st.none() | st.integers(0, 7),
        packet=st.integers(1, 3),
    )
    def deal_to_piles(self, name, to, each, packet):
        pile = self.piles.get(name)
        allowed = self.exist(name, *to) and to and name not in to
        if self.call(
            allowed and (each or 0) * len(to) <= len(pile), f"{name}.deal", to, each, packet=packet
        ):
            owed = len(pile) if each is None else each
            left = {}
            while owed > 0:
                for hand in to:
                    pieces = [pile.pop() for _ in range(min(packet, owed, len(pile)))]
                    self.piles[hand] += fresh(faces(pieces))
                    left.setdefault(hand, []).extend(pieces)
                owed -= packet
            self.leave_hand(name, left)

    @rule(
        name=names, source=names, refill=st.none() | names, up_to=st.integers(0, 60), data=st.data()
    )
    def draw_from(self, name, source, refill, up_to, data):
        keep, piles = data.draw(st.integers(0, 2)) if refill else 0, [name, source, refill]
        allowed = self.exist(*filter(None, piles)) and len(set(piles)) == 3
        if not self.call(allowed, f"{name}.draw_from", source, up_to, refill=refill, keep=keep):
            return
        drawn = [self.piles[source].pop() for _ in range(min(up_to, len(self.piles[source])))]
        spare = self.piles[refill][: max(0, len(self.piles[refill]) - keep)] if refill else []
        if len(drawn) < up_to and spare:
            self.lift(refill, spare)
            self.leave_hand(refill, {source: spare})
            top_first = documented_shuffle(faces(spare), self.deck.seed, self.shuffles)
            self.shuffles, wanted = self.shuffles + 1, up_to - len(drawn)
            drawn += fresh(top_first[:wanted])
            self.piles[source] = fresh(top_first[wanted:][::-1])
        else:
            self.leave_hand(source, {name: drawn})
        assert ids(self.result) == ids(faces(drawn))
        self.piles[name] += fresh(faces(drawn))

    @rule(data=st.data(), name=names)
    def take_from_pile(self, data, name):
        given, pieces = self.choose(data, name, may_be_all=False)
        if self.call(self.exist(name) and pieces is not None, f"{name}.take", **given):
            assert ids(self.result) == ids(faces(pieces))
            self.lift(name, pieces)
            self.leave_hand(name, {"nowhere": pieces})
            self.in_play += faces(pieces)

    @rule(data=st.data(), name=names, at=st.none() | places)
    def add_to_pile(self, data, name, at):
        cards = self.some_cards(data)
        allowed = self.exist(name) and Counter(cards) <= Counter(self.in_play)
        if self.call(allowed, f"{name}.add", cards, **({} if at is None else {"at": at})):
            at = len(self.piles[name]) if at is None else at
            self.piles[name][at:at] = self.leave_play(cards)

    @rule(name=names)
    def shuffle(self, name):
        if self.call(self.exist(name), f"{name}.shuffle"):
            top_first = faces(self.piles[name])[::-1]
            top_first = documented_shuffle(top_first, self.deck.seed, self.shuffles)
            self.piles[name] = fresh(top_first[::-1])
            self.shuffles += 1

    @rule(name=names, fails=st.booleans(), reverse=st.booleans())
    def sort(self, name, fails, reverse):
        key = Order(["joker"]) if fails else operator.attrgetter("rank.code")
        allowed = self.exist(name) and not (
            fails and any("joker" not in piece.card.name for piece in self.piles[name])
        )
        if self.call(allowed, f"{name}.sort", key, reverse=reverse):
            self.piles[name].sort(key=lambda piece: key(piece.card), reverse=reverse)

    @rule(by_json=st.booleans())
    def save_and_load(self, by_json):
        text = self.twin.to_json()
        self.twin = Deck.from_json(text, pack=self.pack) if by_json else self.twin.copy()
        assert self.twin.seed == self.deck.seed
        assert self.twin.to_json() == self.deck.to_json()

    @rule(player=st.sampled_from(PLAYERS), seed=seeds)
    def go_on_in_a_redeal(self, player, seed):
        view = self.deck.view(player)
        if not self.call(self.knows(player) and not self.in_play, "redeal", player, seed=seed):
            return
        self.deck, self.twin = self.result, self.twin.redeal(player, seed=seed)
        assert self.deck.view(player) == view
        self.shuffles = 1
        if self.guest != "added" and player != "guest":
            self.guest = "unknown"
        for name, pile in self.piles.items():
            if name in OWN[:2] and name != player:
                pile.sort(key=lambda piece: self.place_in_view(player, name, piece))
            for place, piece in enumerate(pile):
                if not self.sees(player, name, piece):
                    pile[place] = Physical(self.deck.piles[name][place])
                elif name in self.face_up or (name == player and None not in piece.shown_to):
                    piece.shown_to = set()
                elif None not in piece.shown_to:
                    piece.shown_to = {player}

    def place_in_view(self, player, name, piece):
        if not self.sees(player, name, piece):
            return (0,)
        return 1, fixed_order(piece.card), getattr(piece.card, "hp", 0), None in piece.shown_to

    def meet(self, shown_to):
        is_named = isinstance(shown_to, str | tuple | list) and "guest" in shown_to
        if is_named and self.guest == "unknown":
            self.guest = "shown a card"

    @rule()
    def add_players(self):
        self.call(True, "add_players", ["guest", "north"])
        self.guest = "added"

    def knows(self, player):
        return player != "guest" or self.guest != "unknown"

    @rule(player=st.sampled_from(PLAYERS))
    def send_a_view_and_build_a_deck_from_it(self, player):
        view = self.deck.view(player)
        assert DeckView.from_dict(json.loads(json.dumps(view.to_dict())), pack=self.pack) == view
        built = Deck.from_view(view, pack=self.pack, copies=self.deck.copies, seed=1)
        assert built.view() == view
        assert built.unseen() == self.deck.unseen(player if self.knows(player) else None)
        assert len(built.in_play) == len(self.in_play)
        assert Counter(ids(itertools.chain(built.in_play, *built.piles.values()))) == self.objects

    @invariant()
    def every_card_is_in_one_place(self):
        expected = [(name, ids(faces(pile))) for name, pile in self.piles.items()]
        everything = self.in_play + faces(itertools.chain(*self.piles.values()))
        assert Counter(ids(everything)) == self.objects
        for deck in (self.deck, self.twin):
            assert [(name, ids(pile)) for name, pile in deck.piles.items()] == expected
            assert ids(deck.in_play) == ids(self.in_play)
            assert ids(deck.peek(len(deck))) == ids(faces(self.piles["stock"]))[::-1]
            assert ids(deck.discards) == ids(faces(self.piles["discards"]))

    @invariant()
    def each_player_sees_their_piles_and_what_they_were_shown(self):
        for player in PLAYERS:
            expected = {name: self.seen(player, name) for name in self.piles}
            assert dict(self.deck.view(player)) == dict(self.twin.view(player)) == expected
            seen = Counter(itertools.chain(*expected.values()))
            if self.call(self.knows(player), "unseen", player):
                assert Counter(self.result) == self.whole - seen


@pytest.mark.parametrize(
    ("name", "block_size"),
    [
        ("units", 3),
        ("PINOCHLE", 3),
        pytest.param("units", blocks.BLOCK_SIZE, marks=pytest.mark.slow),
        pytest.param("own", 2, marks=pytest.mark.slow),
        *[pytest.param(name, blocks.BLOCK_SIZE, marks=pytest.mark.slow) for name in PACKS],
    ],
)
def test_no_call_creates_loses_or_duplicates_a_card(name, block_size, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", block_size)  # Tiny blocks act as a huge deck's do.
    budget = settings(max_examples=settings().max_examples // 3, stateful_step_count=50)
    pack = UNITS if name == "units" else PACKS[name]
    run_state_machine_as_test(lambda: DeckMachine(pack), settings=budget)
