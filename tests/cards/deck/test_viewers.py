"""Who sees what must be said: None opens nothing, and the discards are not assumed."""

import copy
import pickle

import pytest

from cards import EVERYONE, NOBODY, Deck, DeckView, OutOfRangeError, Pack, PileError

BOTH_LINES = r"Deck\(discards_seen_by=EVERYONE\).*Deck\(discards_seen_by=NOBODY\)"


def test_everyone_contains_every_name_and_stays_one_object():
    assert ("ann" in EVERYONE, "ann" in NOBODY, NOBODY) == (True, False, ())
    assert copy.deepcopy(EVERYONE) is pickle.loads(pickle.dumps(EVERYONE)) is EVERYONE
    assert (repr(EVERYONE), bool(EVERYONE)) == ("EVERYONE", True)


@pytest.mark.parametrize(
    "call",
    [
        lambda deck, who: deck.add_pile("kitty", seen_by=who),
        lambda deck, who: deck.stock.show(1, to=who),
        lambda deck, who: deck.stock.move(1, to="stock", shown=who),
        lambda deck, who: Deck(discards_seen_by=who),
        lambda deck, who: Deck.stacked("As", discards_seen_by=who),
        lambda deck, who: Deck.from_view(deck.view(), seen_by={"discards": who}),
    ],
)
def test_none_opens_nothing_and_both_groups_are_taken(call):
    deck = Deck(seed=1)
    with pytest.raises(TypeError, match="None"):
        call(deck, None)
    assert deck.to_json() == Deck(seed=1).to_json()
    call(deck.copy(), EVERYONE)
    call(deck, NOBODY)
    assert not deck.view().cards("stock")


def test_a_move_shows_its_cards_to_everyone_as_true_does():
    deck = Deck.stacked("As Kd")
    deck.stock.move(1, to=deck.add_pile("bob", seen_by="bob"), shown=EVERYONE)
    assert deck.view().to_dict()["bob"] == ["As"]


@pytest.mark.parametrize("ask", [Deck.view, Deck.unseen, Deck.redeal])
def test_a_burnt_card_is_refused_until_the_game_says_who_sees_it(ask):
    deck = Deck(seed=1)
    ask(deck)
    deck.discard(deck.draw())
    for twin in (deck, deck.copy(), Deck.from_json(deck.to_json())):
        with pytest.raises(PileError, match=BOTH_LINES):
            ask(twin)
    deck.reshuffle()
    assert deck.redeal().discard_pile.seen_by is ...


@pytest.mark.parametrize(
    ("seen_by", "ann", "bob"), [(EVERYONE, "As", "As"), (NOBODY, None, None), ("ann", "As", None)]
)
def test_the_discards_are_seen_by_those_whom_the_game_names(seen_by, ann, bob):
    deck = Deck.stacked("As Kd", discards_seen_by=seen_by)
    deck.discard(deck.draw())
    for twin in (deck, Deck.from_json(deck.to_json())):
        assert [twin.view(name).to_dict()["discards"] for name in ("ann", "bob")] == [[ann], [bob]]


@pytest.mark.parametrize(
    "discard",
    [
        lambda hand: hand.move("Kd", to="discards"),
        lambda hand: hand.move(hand[0], to="discards"),
        lambda hand: hand.deal(["discards"], each=1),
    ],
)
def test_a_hand_with_shown_cards_cannot_discard_until_the_game_says_who_sees_that(discard):
    deck = Deck.stacked("As Kd")
    hand = deck.add_pile("bob", seen_by="bob")
    deck.stock.deal([hand])
    hand.show("As")
    before = deck.to_json()
    with pytest.raises(PileError, match=BOTH_LINES):
        discard(hand)
    assert deck.to_json() == before
    hand.hide()
    discard(hand)
    assert len(deck.discards) == 1


@pytest.mark.parametrize(
    ("discards", "seen_by", "expected"),
    [
        (["As"], {}, EVERYONE),
        ([], {}, EVERYONE),
        ([None, "As"], {}, NOBODY),
        (["As"], {"discards": NOBODY}, NOBODY),
    ],
)
def test_the_discards_of_a_deck_from_a_view_lie_as_the_view_has_them(discards, seen_by, expected):
    sent = {"stock": [None], "discards": discards}
    deck = Deck.from_view(sent, pack=Pack.STANDARD, seen_by=seen_by)
    assert (deck.discard_pile.seen_by, deck.view()) == (expected, DeckView.from_dict(sent))


def test_a_deck_never_forgets_a_player():
    deck = Deck(seed=1, discards_seen_by=EVERYONE)
    deck.stock.show(1, to="ann")
    deck.stock.move(1, to="discards", shown="bob")
    deck.add_players(["cy"])
    deck.reset()
    for twin in (deck, deck.copy(), Deck.from_json(deck.to_json())):
        assert [len(twin.unseen(name)) for name in ("ann", "bob", "cy")] == [52] * 3
        with pytest.raises(PileError, match=r"'dee'.*add_players"):
            twin.redeal("dee")


def test_a_redeal_knows_its_own_player_and_those_whom_everyone_knows():
    deck = Deck(seed=1)
    deck.add_pile("hand", seen_by="dee")
    deck.add_players("cy")
    deck.stock.show(1, to=["ann", "bob"])
    world = deck.redeal("ann")
    assert [len(world.unseen(name)) for name in ("ann", "cy", "dee")] == [51, 52, 52]
    with pytest.raises(PileError, match="'bob'"):
        world.unseen("bob")


def test_bad_players_are_refused_and_none_is_added():
    deck = Deck(seed=1)
    for names in (None, EVERYONE, 7, ["ann", None], deck.stock):
        with pytest.raises(TypeError):
            deck.add_players(names)
    with pytest.raises(PileError):
        deck.add_players(["ann", ""])
    assert deck.to_json() == Deck(seed=1).to_json()
    deck.add_players(map(str, range(10_000)))
    with pytest.raises(OutOfRangeError, match="10,000"):
        deck.add_players("one more")
