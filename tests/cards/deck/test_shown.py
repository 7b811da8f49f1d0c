"""Cards that are shown in a pile that is otherwise hidden, and moves by place."""

import copy
import pickle

import pytest

from cards import (
    EVERYONE,
    Card,
    Deck,
    MissingCardError,
    NotEnoughCardsError,
    Order,
    PileError,
    parse_cards,
)
from tests.cards.deck.deals import deck_of, four_hands


def seen(deck, name, player=None):
    """The pile as a player sees it, with ?? for a hidden card."""
    return " ".join(code or "??" for code in deck.view(player).to_dict()[name])


def test_a_card_picked_up_from_the_discards_is_in_that_hand_in_every_redeal():
    deck = Deck(seed=1, discards_seen_by=EVERYONE)
    deck.stock.move("Kh", to=deck.discard_pile)
    deck.stock.deal([deck.add_pile(name, seen_by=name) for name in ("ann", "bob")], each=10)
    deck.discard_pile.move(1, to="bob", shown=True)
    hands = {tuple(deck.redeal("ann", seed=seed).piles["bob"]) for seed in range(50)}
    assert len(hands) == 50
    assert {hand[-1] for hand in hands} == {Card.parse("Kh")}


def test_a_spider_column_is_one_pile():
    deck = deck_of(column="2c 9d Ks", column2="Qs")
    column = deck.piles["column"]
    column.show(1)
    deck.piles["column2"].move(1, to=column, shown=True)
    assert seen(deck, "column") == "?? ?? Ks Qs"
    column.move(2, to="column2", shown=True)
    column.show(1)
    assert (seen(deck, "column"), seen(deck, "column2")) == ("?? 9d", "Ks Qs")


def test_a_showdown_shows_the_cards_that_are_there_and_not_later_ones():
    deck = deck_of(hand="As Kd", stock="2c")
    deck.piles["hand"].show()
    deck.stock.move(1, to="hand")
    assert seen(deck, "hand") == "?? Kd As"


def test_showing_again_adds_viewers_and_hiding_leaves_only_the_owner():
    deck = deck_of(ann="As Kd")
    players = ["ann", "bob", "cy", "b", None]
    deck.piles["ann"].show(1, to="bob")
    deck.piles["ann"].show("As Kd", to=["cy"])
    assert [seen(deck, "ann", p) for p in players] == ["As Kd", "?? Kd", "Kd As", "?? ??", "?? ??"]
    deck.piles["ann"].hide()
    assert [seen(deck, "ann", p) for p in players] == ["As Kd", *["?? ??"] * 4]


def test_showing_to_no_players_is_not_showing_to_everyone():
    deck = deck_of(hand="As", stock="Kd")
    before = deck.to_json()
    deck.piles["hand"].show(to=[])
    deck.stock.move(1, to="stock", shown=[])
    assert deck.to_json() == before


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda deck: deck.stock.sort(Order.ACE_HIGH), "?? ?? As ??"),
        (lambda deck: deck.stock.sort(Order.ACE_HIGH, reverse=True), "As ?? ?? ??"),
        (lambda deck: deck.cut(1), "?? As ?? ??"),
        (lambda deck: deck.stock.move("As", to="discards"), "?? ?? ??"),
        (lambda deck: deck.stock.move(to="stock", flip=True), "?? ?? ?? As"),
        (lambda deck: deck.stock.move(slice(1), to="stock"), "?? ?? ?? As"),
        (lambda deck: deck.put_on_top("As As"), "?? ?? ?? As"),
        (lambda deck: deck.stock.hide("As"), "As ?? ?? ??"),
        (lambda deck: deck.stock.hide("As As"), "?? ?? ?? ??"),
        (lambda deck: deck.stock.add(deck.stock.take(slice(1))), "?? ?? ?? ??"),
        (lambda deck: deck.stock.shuffle(), "?? ?? ?? ??"),
        (lambda deck: deck.reshuffle(), "?? ?? ?? ??"),
        (lambda deck: deck.reset(), "?? ?? ?? ??"),
    ],
)
def test_of_two_equal_cards_that_very_one_is_shown_until_it_leaves_or_is_shuffled(call, expected):
    deck = deck_of(stock="As Kd Qh As")
    deck.stock.show(slice(0, 1))
    call(deck)
    assert seen(deck, "stock") == expected


@pytest.mark.parametrize(
    "duplicate", [Deck.copy, copy.deepcopy, lambda deck: pickle.loads(pickle.dumps(deck))]
)
def test_a_copy_keeps_what_is_shown_and_then_goes_its_own_way(duplicate):
    deck = deck_of(stock="As Kd")
    deck.stock.show(1, to="ann")
    twin = duplicate(deck)
    deck.stock.hide()
    assert (seen(twin, "stock", "ann"), seen(twin, "stock")) == ("?? Kd", "?? ??")


def test_a_redeal_forgets_who_else_was_shown_a_card():
    deck = deck_of(stock="2c 3c 4c")
    deck.stock.show(2, to="bob")
    deck.stock.show(1, to="ann")
    assert seen(deck.redeal("ann"), "stock", "bob") == "?? ?? ??"
    assert seen(deck.redeal("ann"), "stock", "ann") == "?? ?? 4c"


@pytest.mark.parametrize(
    "forget",
    [lambda deck: deck.stock.hide(), lambda deck: deck.draw(), lambda deck: deck.stock.shuffle()],
)
@pytest.mark.parametrize("make", [Deck, four_hands])
def test_a_card_that_is_no_longer_shown_leaves_no_trace_in_a_save(make, forget):
    deck, plain = make(seed=1), make(seed=1)
    deck.stock.show(1, to="ann")
    assert Deck.from_json(deck.to_json()).view("ann") == deck.view("ann") != plain.view("ann")
    forget(deck)
    plain.stock.show(0, to="ann")  # A deck never forgets the name.
    forget(plain)
    assert deck.to_json() == plain.to_json()


def test_a_slice_takes_the_bottom_one_of_two_equal_cards():
    stock = deck_of(stock="As Kd Qh As").stock
    assert stock.take(slice(0, 1)) == parse_cards("As")
    assert tuple(stock) == parse_cards("Kd Qh As")
    assert stock.take(slice(None, None, -2)) == parse_cards("As Kd")


def test_a_card_is_put_third_from_the_top():
    deck = deck_of(stock="2c 3c 4c 5c", hand="As")
    deck.piles["hand"].move("As", to=deck.stock, at=-2)
    assert deck.peek(3) == parse_cards("5c 4c As")


@pytest.mark.parametrize("at", [-(10**9), *range(-5, 6), 10**9])
def test_at_is_read_as_a_list_reads_it_once_the_cards_are_lifted(at):
    expected = list(parse_cards("2c 3c 4c"))
    expected[at:at] = parse_cards("As")
    moved, added = (deck_of(stock="As 2c 3c 4c").stock for _ in range(2))
    moved.move("As", to=moved, at=at)
    added.add(added.take("As"), at=at)
    assert list(moved) == list(added) == expected


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda pile: pile.move(1, to="stock", at=0, bottom=True), PileError, "bottom"),
        (lambda pile: pile.move(pile[0], to="stock", at=1, bottom=True), PileError, "bottom"),
        (lambda pile: pile.move(1, to="stock", at=1.5), TypeError, "1.5"),
        (lambda pile: pile.move(1, to="stock", at=True), TypeError, "True"),
        (lambda pile: pile.add("2c", at="top"), TypeError, "top"),
        (lambda pile: pile.move(1, to="stock", shown=None), TypeError, "shown"),
        (lambda pile: pile.move(pile[0], to="stock", shown=None), TypeError, "shown"),
        (lambda pile: pile.move(pile[0], to="stock", shown=0), TypeError, "0"),
        (lambda pile: pile.move(1, to="stock", shown=["ann", 7]), TypeError, "7"),
        (lambda pile: pile.show(None), TypeError, "None"),
        (lambda pile: pile.hide(None), TypeError, "None"),
        (lambda pile: pile.show(1, to=7), TypeError, "7"),
        (lambda pile: pile.show(1, to="\x1b"), PileError, "name"),
        (lambda pile: pile.show(3), NotEnoughCardsError, "3"),
        (lambda pile: pile.hide(3), NotEnoughCardsError, "3"),
        (lambda pile: pile.show("As 2c"), MissingCardError, "2♣|two of clubs"),
        (lambda pile: pile.hide("Kd Kd"), MissingCardError, "K♦|king of diamonds"),
        (lambda pile: pile.take(slice(0, 2, 0)), ValueError, "step"),
        (lambda pile: pile.take(slice("As", "Kd")), TypeError, "slice"),
        (lambda pile: pile.sort(Order.ACE_HIGH, reverse="yes"), TypeError, "reverse"),
    ],
)
def test_a_bad_call_is_a_clear_error_that_changes_nothing(call, error, words):
    deck = deck_of(hand="As Kd", stock="3c 2c")
    deck.draw()
    deck.piles["hand"].show(1, to="ann")
    before = deck.to_json()
    with pytest.raises(error, match=words):
        call(deck.piles["hand"])
    assert deck.to_json() == before


def test_a_pile_is_not_mistaken_for_the_players_to_show_a_card_to():
    deck = Deck()
    for pile in (deck.stock, deck.discard_pile):
        with pytest.raises(TypeError, match="not a pile of cards"):
            deck.stock.show(1, to=pile)


@pytest.mark.parametrize(
    "play",
    [
        lambda hand: hand.move("Kh", to="discards"),
        lambda hand: hand.move(Card.parse("Kh"), to="discards"),
        lambda hand: hand.take("Kh"),
    ],
)
@pytest.mark.parametrize("secret_from", ["everyone", "ann"])
def test_playing_a_shown_card_does_not_give_away_a_second_copy(play, secret_from):
    views = []
    for drawn in ("Kh", "2c"):
        deck = deck_of(bob="3d", stock=f"{drawn} Kh")
        deck.stock.move(1, to="bob", shown=True)
        deck.stock.move(1, to="bob", shown="cy" if secret_from == "ann" else False)
        play(deck.piles["bob"])
        assert seen(deck, "bob", "ann") == "?? ??"
        views.append(deck.view("ann"))
    assert views[0] == views[1]


def test_cards_are_shown_and_hidden_anywhere_in_a_huge_pile():
    deck = Deck(copies=100, seed=1)
    deck.stock.show(1)
    deck.stock.show(slice(1000, 3000, 500))
    deck.stock.hide(slice(1500, 1501))
    places = [at for at, card in enumerate(deck.view()["stock"]) if card]
    assert places == [1000, 2000, 2500, 5199]


@pytest.mark.parametrize(
    ("call", "to_ann", "to_all"),
    [
        (lambda bob: bob.sort(Order.ACE_HIGH, reverse=True), "?? ?? ?? 9h", "?? ?? ?? 9h"),
        (lambda bob: bob.move("2c", to="discards"), "?? ?? 9h", "?? ?? 9h"),
        (lambda bob: bob.move("2c", to="column"), "?? ?? ??", "?? ?? ??"),
        (lambda bob: bob.take("2c"), "?? ?? ??", "?? ?? ??"),
        (lambda bob: bob.move("2c", to="ann"), "?? ?? 9h", "?? ?? ??"),
        (lambda bob: bob.move("2c", to="column", shown="ann"), "?? ?? 9h", "?? ?? ??"),
        (lambda bob: bob.deal(["ann", "column"], each=1), "?? ??", "?? ??"),
        (lambda bob: bob.move(slice(0, 1), to="discards"), "?? ?? ??", "?? ?? ??"),
        (lambda bob: bob.move(0, to="column"), "?? ?? ?? 9h", "?? ?? ?? 9h"),
    ],
)
def test_a_shown_card_in_a_hand_gives_away_only_itself(call, to_ann, to_all):
    deck = deck_of(bob="9h 9h 2c Ks", ann="3d", column="4d")
    deck.piles["bob"].show(slice(1, 2))
    call(deck.piles["bob"])
    assert (seen(deck, "bob", "ann"), seen(deck, "bob")) == (to_ann, to_all)
