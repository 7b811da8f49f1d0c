import copy
import itertools
import json
import pickle
from collections import Counter

import numpy as np
import pytest

from cards import (
    EVERYONE,
    NOBODY,
    Card,
    Deck,
    MissingCardError,
    NotEnoughCardsError,
    Order,
    OutOfRangeError,
    PileError,
    parse_cards,
)


@pytest.fixture
def deck():
    deck = Deck.stacked("2c 9d As 9d Kh 7s 3h")
    deck.stock.deal([deck.add_pile("hand", seen_by="ann")], each=4)
    deck.add_pile("trick", seen_by=EVERYONE)
    return deck


def test_turning_the_discards_over_takes_no_card_from_the_players():
    deck = Deck(copies=2, seed=1)
    held, discarded = deck.draw(40), deck.draw(64)
    deck.discard(discarded)
    deck.discard_pile.move(to=deck.stock, flip=True)
    assert sorted(map(str, deck.in_play)) == sorted(map(str, held))
    assert (deck.peek(64), deck.discards) == (discarded, ())


def test_a_pile_is_a_live_sequence_that_takes_text(deck):
    hand = deck.piles["hand"]
    assert (str(hand), f"{hand:>12}", hand[-1].code) == ("2♣ 9♦ A♠ 9♦", " 2♣ 9♦ A♠ 9♦", "9d")
    assert ("2c" in hand, "Kh" in hand, "K" in hand, None in hand) == (True, False, False, False)
    assert (hand.count("9d"), hand.index("As"), hand[:2]) == (2, 2, parse_cards("2c 9d"))
    for card in hand:
        hand.move(card, to=deck.stock)
    assert (len(hand), len(deck), deck.in_play) == (0, 7, ())
    assert deck.stock is deck.piles["stock"]


@pytest.mark.parametrize(
    ("cards", "options", "left", "trick"),
    [
        ("9d", {}, "2♣ 9♦ A♠", "K♥ 9♦"),
        ("As 2c", {}, "9♦ 9♦", "K♥ A♠ 2♣"),
        (np.int64(2), {}, "2♣ 9♦", "K♥ A♠ 9♦"),
        (2, {"flip": True}, "2♣ 9♦", "K♥ 9♦ A♠"),
        (0, {}, "2♣ 9♦ A♠ 9♦", "K♥"),
        (4, {"bottom": True}, "", "2♣ 9♦ A♠ 9♦ K♥"),
    ],
)
def test_what_a_move_moves(deck, cards, options, left, trick):
    deck.stock.move(1, to="trick")
    deck.piles["hand"].move(cards, to=deck.piles["trick"], **options)
    assert (str(deck.piles["hand"]), str(deck.piles["trick"])) == (left, trick)


def test_piles_are_dealt_as_hands_are():
    deck = Deck(seed=3)
    piles = [deck.add_pile(name) for name in "abc"]
    deck.stock.deal(piles, each=5, packet=3)
    assert tuple(map(tuple, piles)) == Deck(seed=3).deal(3, 5, packet=3)
    deck.stock.deal(set(piles))
    assert list(map(len, piles)) == [18, 17, 17]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda d: d.stock.move(1, to=d.copy().stock), PileError, "another deck"),
        (lambda d: d.stock.deal([d.piles["hand"], Deck().stock]), PileError, "another deck"),
        (lambda d: d.piles["hnad"], PileError, "'hnad'.*'hand'"),
        (lambda d: d.view()["hnad"], KeyError, "'hnad'.*'hand'"),
        (lambda d: d.add_pile("hand"), PileError, "already"),
        (lambda d: d.add_pile("stock"), PileError, "already"),
        (lambda d: d.add_pile("x" * 65), PileError, "64"),
        (lambda d: d.add_pile("x", seen_by="\x1b[2J"), PileError, "player's name"),
        (lambda d: d.add_pile("x", seen_by=[0]), TypeError, "player's name"),
        (lambda d: d.add_pile("x", seen_by=itertools.repeat("ann")), OutOfRangeError, "100"),
        (lambda d: d.view(0), TypeError, "player's name"),
        (
            lambda d: d.piles["hand"].move("As Kh", to="trick"),
            MissingCardError,
            "'hand' lacks 'K♥'",
        ),
        (lambda d: d.piles["hand"].move(5, to="trick"), NotEnoughCardsError, "'hand' has 4"),
        (lambda d: d.piles["hand"].move(True, to="trick"), TypeError, "number"),
        (lambda d: d.piles["hand"].move(None, to="trick"), TypeError, "not None"),
        (lambda d: d.piles[""], PileError, "no pile"),
        (lambda d: d.piles["hand"].move(to=[]), TypeError, "Pile"),
        (lambda d: d.piles["hand"].sort(None), TypeError, "key"),
        (lambda d: d.stock.deal([d.stock]), PileError, "itself"),
        (lambda d: d.discard("As"), MissingCardError, "'A♠': it is not in play"),
        (lambda d: d.put_on_top("Kh As"), MissingCardError, "'A♠' on top: it is not in play"),
        (lambda d: d.piles["trick"].add("Kh"), MissingCardError, "not in play"),
    ],
)
def test_a_refusal_names_its_cause_and_moves_nothing(deck, call, error, message):
    before = deck.to_json()
    with pytest.raises(error, match=message):
        call(deck)
    assert deck.to_json() == before


def test_a_key_that_moves_cards_cannot_double_them(deck):
    hand = deck.piles["hand"]
    with pytest.raises(PileError, match="sorted"):
        hand.sort(lambda card: len(hand.move(card, to="trick")))
    assert Counter(itertools.chain(*deck.piles.values())) == Counter(deck.pack)


def test_a_hand_is_laid_out_by_suit(deck):
    deck.piles["hand"].sort(Order(Order.ACE_HIGH.ranks, "sdc", suit_first=True))
    assert str(deck.piles["hand"]) == "A♠ 9♦ 9♦ 2♣"


def test_the_mapping_of_piles_is_read_only_and_has_a_limit(deck):
    with pytest.raises(TypeError):
        deck.piles["more"] = deck.stock
    assert (deck.piles.get("more"), "more" in deck.piles) == (None, False)
    for number in range(998):
        deck.add_pile(str(number))
    with pytest.raises(OutOfRangeError, match="1,000"):
        deck.add_pile("more")
    assert len(Deck.from_json(deck.to_json()).piles) == 1002


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_game_has_its_piles_in_its_own_deck(deck, twin_of):
    hand, twin, piles = twin_of((deck.piles["hand"], deck, deck.piles))
    hand.move(to=twin.discard_pile)
    assert (len(twin.discards), len(piles["hand"]), len(deck.piles["hand"])) == (4, 0, 4)


def test_a_view_shows_what_its_player_may_see(deck):
    deck.stock.move(1, to=deck.add_pile("team", seen_by=["ann", "bob"]))
    deck.stock.move(1, to=deck.add_pile("kitty", seen_by=()))
    public = {"stock": [None], "discards": [], "hand": [None] * 4, "trick": [], "kitty": [None]}
    assert json.loads(json.dumps(deck.view("bob").to_dict())) == public | {"team": ["Kh"]}
    assert deck.view("an").to_dict() == deck.view().to_dict() == public | {"team": [None]}
    view = deck.view("ann")
    deck.reset()
    assert view["hand"][0] == Card.parse("2c")


def test_a_card_that_lies_in_a_pile_is_refused_with_advice_that_names_no_pile_of_its_own(deck):
    for call in (deck.discard, deck.put_on_top, deck.stock.add):
        with pytest.raises(MissingCardError, match=r"pile\.move") as error:
            call("As")
        assert "hand" not in str(error.value)


def test_a_pile_that_is_named_twice_in_a_deal_gets_its_cards_as_they_were_dealt():
    deck = Deck.stacked("2c 3c 4c 5c 6c 7c")
    first, second = deck.add_pile("first"), deck.add_pile("second")
    deck.stock.deal([first, second, first])
    assert (str(first), str(second)) == ("2♣ 4♣ 5♣ 7♣", "3♣ 6♣")


@pytest.mark.parametrize("ask", [Deck.view, Deck.unseen, Deck.redeal])
def test_who_sees_a_pile_is_never_assumed(ask):
    deck = Deck(seed=1)
    hands = [deck.add_pile("ann", seen_by="ann"), deck.add_pile("bob")]
    deck.stock.deal(hands, each=5)
    assert (NOBODY, hands[1].seen_by) == ((), ...)
    for twin in (deck, deck.copy(), Deck.from_json(deck.to_json()), copy.deepcopy(deck)):
        for player in ("ann", None):
            with pytest.raises(PileError, match=r"'bob'.*seen_by='ann'.*EVERYONE.*NOBODY"):
                ask(twin, player)
