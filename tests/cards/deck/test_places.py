"""Picking cards by where they lie, and swapping them."""

import pytest

from cards import EVERYONE, NOBODY, Deck, OutOfRangeError, PileError, Points, render


@pytest.fixture
def deck():
    deck = Deck.stacked("2c 3c 4c 5c 6h 7h 8h Ks Qs Js", discards_seen_by=EVERYONE)
    deck.stock.move("2c 3c 4c 5c", to=deck.add_pile("grid", seen_by=NOBODY))
    deck.stock.move("6h 7h 8h", to=deck.add_pile("bob", seen_by="bob"))
    deck.stock.move("Ks", to="discards")
    return deck


def seen(deck, name, player=None):
    return str(deck.view(player)[name])


def test_each_call_picks_cards_by_place_in_the_order_given(deck):
    grid = deck.piles["grid"]
    grid.show(place=[0, -1], to="ann")
    assert seen(deck, "grid", "ann") == "2♣ ?? ?? 5♣"
    grid.hide(place=0)
    assert str(grid.move(place=(2, 0), to="discards")) == "4♣ 2♣"
    assert seen(deck, "grid", "ann") == "?? 5♣"
    assert (grid.take(place=[]), str(grid.take(place=range(2)))) == ((), "3♣ 5♣")


@pytest.mark.parametrize(
    ("place", "error"),
    [
        *[(place, OutOfRangeError) for place in (4, -5, [0, 7], [1, 1], [0, -4], 10**30)],
        *[(place, TypeError) for place in (None, "0", 1.0, True, [None], slice(0, 1), {0: 1})],
    ],
)
def test_a_bad_place_is_refused_and_changes_nothing(deck, place, error):
    grid, before = deck.piles["grid"], deck.to_json()
    for call in (grid.take, grid.show, grid.hide, lambda place: grid.move(place=place, to="bob")):
        with pytest.raises(error):
            call(place=place)
    for call in (
        grid.viewers,
        lambda at: grid.swap(at, "bob"),
        lambda at: deck.stock.swap(0, grid, at),
    ):
        with pytest.raises(TypeError if isinstance(place, list) else error):
            call(place)
    assert deck.to_json() == before


def test_cards_and_a_place_are_not_given_together(deck):
    grid = deck.piles["grid"]
    for call in (
        lambda: grid.move(grid[0], place=0, to="bob"),
        lambda: grid.show(1, place=0),
        grid.take,
    ):
        with pytest.raises(TypeError, match="place"):
            call()


def test_a_swap_keeps_each_card_known_to_its_viewers(deck):
    grid, bob = deck.piles["grid"], deck.piles["bob"]
    grid.show(place=0, to="ann")
    grid.swap(2, deck.discard_pile)
    assert (seen(deck, "grid"), seen(deck, "discards")) == ("?? ?? K♠ ??", "4♣")
    grid.swap(0, bob, 1)
    assert (str(bob), seen(deck, "bob", "ann"), seen(deck, "bob")) == (
        "6♥ 2♣ 8♥",
        "?? ?? 2♣",
        "?? ?? ??",
    )
    assert [grid.viewers(place) for place in range(4)] == [("bob",), NOBODY, EVERYONE, NOBODY]
    grid.swap(0, grid, 2)
    grid.swap(1, grid, -3)
    assert (str(grid), seen(deck, "grid", "bob")) == ("K♠ 3♣ 7♥ 5♣", "K♠ ?? 7♥ ??")


def test_the_places_of_a_hand_are_secret_unless_it_has_one_card(deck):
    bob = deck.piles["bob"]
    bob.show()
    assert bob.viewers(0) == ("bob",)
    bob.move(2, to="discards")
    assert bob.viewers(0) is EVERYONE


def test_both_cards_leave_before_either_arrives(deck):
    bob = deck.piles["bob"]
    bob.show(place=0)
    deck.piles["grid"].show(place=0)
    bob.swap(2, "grid", 0)  # Nobody else sees which card leaves, so it may be the shown one.
    assert (seen(deck, "bob"), seen(deck, "grid")) == ("?? ?? 2♣", "?? ?? ?? ??")


def test_a_swap_needs_a_pile_of_the_same_deck_that_has_a_card(deck):
    with pytest.raises(PileError, match="another deck"):
        deck.stock.swap(0, Deck().stock)
    with pytest.raises(OutOfRangeError, match="empty"):
        deck.stock.swap(0, deck.add_pile("empty"))


def test_a_game_that_has_not_said_who_sees_a_pile_can_swap_but_not_ask():
    deck = Deck.stacked("As Kd")
    deck.stock.deal([deck.add_pile("grid"), deck.discard_pile])
    deck.piles["grid"].swap(0, deck.discard_pile)
    assert str(deck.discards) == "A♠"
    for pile in (deck.piles["grid"], deck.discard_pile):
        with pytest.raises(PileError, match="seen_by=EVERYONE"):
            pile.viewers(0)


@pytest.mark.parametrize(
    ("slip", "hint"),
    [
        (lambda deck: deck.stock.show([0, 3]), "place=[0, 3]"),
        (lambda deck: Points({2: -2}), "such as '2'"),
        (lambda deck: deck.stock.swap(0, deck.discards), "deck.discard_pile"),
        (lambda deck: deck.deal([deck.discard_pile], each=1), "deck.stock.deal(piles"),
        (lambda deck: render.text(deck), "deck.view(player)"),
    ],
)
def test_a_slip_in_a_first_game_of_golf_is_told_what_to_write(slip, hint):
    with pytest.raises(TypeError) as caught:
        slip(Deck(seed=7))
    assert hint in str(caught.value)


def test_a_peek_at_the_stock_prints_on_a_short_line():
    deck = Deck(seed=7)
    deck.stock.show(1, to="ann")
    assert str(deck.view("ann")).splitlines()[0] == "stock: 51 hidden cards under K♥"
