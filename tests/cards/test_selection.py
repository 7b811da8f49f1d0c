"""One language picks kinds of card, in every call that takes a selection."""

import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import (
    Card,
    CardParseError,
    CardsError,
    Deck,
    Melds,
    MissingCardError,
    Order,
    Pack,
    PileError,
    Points,
    Rank,
    Suit,
    chance,
    parse_cards,
    render,
)
from docs.examples.uno import COLORS, UNO
from tests.cards.own_cards import COPPER, PACK, THRONE

HAND = parse_cards("Ks 2h Kh 9d Qs 2c")  # From the bottom up.


def pile():
    return Deck.stacked(HAND[::-1]).stock


def by_showing(selection):
    deck = Deck.stacked(HAND[::-1])
    deck.stock.show(selection)
    return deck.view().cards("stock")


def by_hiding(selection):
    deck = Deck.stacked(HAND[::-1])
    deck.stock.show()
    deck.stock.hide(selection)
    return [card for card in HAND if card not in deck.view().cards("stock")]


def by_lacking(selection):
    deck = Deck.stacked(HAND)
    deck.stock.move(1, to=deck.add_pile("one", seen_by=()))
    worlds = (deck.redeal(lacks={"one": selection}, seed=seed) for seed in range(60))
    possible = {world.piles["one"][0] for world in worlds}
    return [card for card in HAND if card not in possible]


def by_being_wild(selection):
    melds = Melds(Order.ACE_LOW, wild=selection)
    return [card for card in HAND if melds.is_meld([Card.parse("5c"), Card.parse("5d"), card])]


CALLS = [
    lambda selection: pile().move(selection, to="discards"),
    lambda selection: pile().take(selection),
    by_showing,
    by_hiding,
    by_lacking,
    by_being_wild,
    lambda selection: [card for card in HAND if card not in Pack(HAND).without(selection)],
    lambda selection: [card for card in HAND if chance([card], selection)],
    lambda s: list(filter(Points({tuple(s) if isinstance(s, list) else s: 1}), HAND)),
]
ONE_KIND = [
    (Card.parse("Qs"), "Qs"),
    ("Q♠", "Qs"),
    ("queen of spades", "Qs"),
    (Rank.KING, "Ks Kh"),
    ("K", "Ks Kh"),
    ("king", "Ks Kh"),
    ("2", "2h 2c"),
    (Suit.HEARTS, "2h Kh"),
    ("♥", "2h Kh"),
    ("hearts", "2h Kh"),
    ("c", "2c"),
    (Rank.ACE, ""),
]
SEVERAL = [
    ("Ks 9d", "Ks 9d"),
    ("K 2", "Ks 2h Kh 2c"),
    ("hearts diamonds", "2h Kh 9d"),
    ("Q, ♥", "2h Kh Qs"),
    ("hearts 9d", "2h Kh 9d"),
    ([Rank.KING, Suit.HEARTS, "Kh"], "Ks 2h Kh"),
    (frozenset([Rank.NINE, Card.parse("2c")]), "9d 2c"),
    ([], ""),
]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("selection", "meant"), ONE_KIND + SEVERAL)
def test_every_call_gets_the_same_cards_from_a_selection(call, selection, meant):
    assert tuple(call(selection)) == parse_cards(meant)


@pytest.mark.parametrize("cards", [pile(), Pack(HAND)])
@pytest.mark.parametrize(("selection", "meant"), [*ONE_KIND, ("8h", ""), ("red joker", "")])
def test_a_pile_or_a_pack_is_searched_for_one_card_rank_or_suit(cards, selection, meant):
    found = parse_cards(meant)
    assert (selection in cards, cards.count(selection)) == (bool(found), len(found))
    if found:
        assert cards.index(selection) == HAND.index(found[0])


@pytest.mark.parametrize("call", [*CALLS, pile().count, Pack(HAND).__contains__])
@pytest.mark.parametrize("unclear", ["Q ♠", "queen spades", "♠ Q", "junk", "C", "red", Suit.BLACK])
def test_an_unclear_selection_is_refused_everywhere(call, unclear):
    with pytest.raises(CardParseError):
        call(unclear)


@pytest.mark.parametrize("several", ["", "Ks Kh", "K 2", ["Ks"], 2])
def test_a_search_takes_exactly_one_thing(several):
    with pytest.raises((CardParseError, TypeError)):
        pile().count(several)


def test_a_named_card_must_be_there_even_beside_a_rank():
    with pytest.raises(MissingCardError, match="A♠"):
        pile().take([Rank.KING, "As"])


def test_a_deck_or_a_pack_reads_its_own_cards_ranks_and_suits():
    stock = Deck(PACK).stock
    assert chance(stock, "copper") == chance(tuple(stock), "copper") == Fraction(14, 24)
    assert (stock.take("copper"), len(stock.take(COPPER.rank))) == ((COPPER,), 13)
    assert stock.take("throne room") == (THRONE,)
    counts = [UNO.count(text) for text in ("red", "draw two", "5", "wild", "5 of red")]
    assert counts == [25, 8, 8, 4, 2]
    reds = Pack.of("A K", [Suit.RED, Suit.BLACK])
    assert (reds.count(Suit.RED), reds.count("black")) == (2, 2)


def test_suits_may_share_a_symbol_and_still_print_so_that_they_can_be_told_apart():
    deck = Deck(UNO)
    deck.stock.move("5r 5b", to=deck.discard_pile)
    assert str(deck.discard_pile) == "5 of red, 5 of blue"
    assert UNO.parse_cards(str(deck.discard_pile)) == deck.discards
    for fan in (False, True):
        assert len({render.text([Card(Rank("5"), s), None], fan=fan) for s in COLORS}) == 4
    for search in (UNO.parse, UNO.count):
        with pytest.raises(CardParseError):
            search("5●")


def test_the_jokers_of_the_deck_of_cards_api_are_read():
    assert [card.name for card in parse_cards("X1,X2")] == ["black joker", "red joker"]


def test_at_most_alone_counts_from_0():
    assert round(float(chance(Pack.STANDARD, Rank.ACE, draws=5, at_most=1)), 3) == 0.958


@given(st.lists(st.sampled_from(Pack.of("A K 2", "cdh")), min_size=1, max_size=9), st.data())
def test_the_chance_of_several_kinds_agrees_with_counting_every_draw(cards, data):
    ranks = st.sampled_from([Rank.ACE, Rank.KING, Rank.TWO, Rank.NINE])
    wanted = data.draw(st.dictionaries(ranks, st.integers(0, 3)))
    draws = list(combinations(cards, data.draw(st.integers(0, len(cards)))))
    good = [
        all(sum(card.rank == rank for card in draw) >= n for rank, n in wanted.items())
        for draw in draws
    ]
    assert chance(cards, wanted, len(draws[0])) == Fraction(sum(good), len(draws))


@pytest.mark.parametrize(
    ("wanted", "options", "message"),
    [
        ({Rank.ACE: 1, Suit.HEARTS: 1}, {}, "ace of hearts"),
        ({Rank.ACE: 1}, {"at_least": 1}, "leave out"),
        ({Rank.ACE: 1}, {"at_most": 1}, "leave out"),
        ({Rank.ACE: -1}, {}, "-1"),
    ],
)
def test_a_mapping_that_could_mean_two_things_is_refused(wanted, options, message):
    with pytest.raises(CardsError, match=message):
        chance(Pack.STANDARD, wanted, 5, **options)


@pytest.mark.parametrize(
    "options", [{"source": "hand"}, {"refill": "hand"}, {"refill": "stock"}, {"keep": 1}]
)
def test_a_draw_needs_three_different_piles(options):
    with pytest.raises(PileError):
        Deck().add_pile("hand").draw_from(**{"source": "stock", **options})


TYPED = """
from decimal import Decimal
from typing import Literal, assert_type

import attrs

from cards import Card, CardTuple, Deck, Pack, Pile, Points, Rank, Suit, poker


@attrs.frozen
class Kingdom(Card):
    coins: int


def size(deck: Deck, hand: Pile) -> int:
    return len(deck) + ("K" in hand) + (Rank.KING in hand) + hand.count(Suit.HEARTS)


copper = Kingdom(Rank("copper"), Suit.NONE, coins=1)
counts = {copper: 7}
deck = Deck(Pack.from_counts(counts))
hand = deck.add_pile("hand")
assert_type(sum(card.coins for card in hand.draw_from(deck.stock, 5)), int)
assert_type(hand.move("copper", to="discards")[0], Kingdom)
assert_type(Deck.from_json(deck.to_json(), pack=deck.pack).draw(), Kingdom)
assert_type(Deck(Pack([copper])).piles["stock"][0], Kingdom)
assert_type(Deck.stacked([copper]).draw(1), CardTuple[Kingdom])
hand.sort(lambda card: card.coins)
size(deck, hand)

assert_type(Deck().draw(), Card)
assert_type(Deck.stacked("As").draw(), Card)
assert_type(Deck.from_json(Deck().to_json()).draw(), Card)
assert_type(Pack.from_counts({"As": 2})[0], Card)
assert_type(Points.PIPS.total("As"), int)
assert_type(Points({"A": Decimal(1)}).total("As"), Decimal | int)
pair: Literal["pair", "flush"] = poker.rank("As Ad").category  # type: ignore[assignment]
Deck[Kingdom](deck.pack)
"""


@pytest.mark.slow
def test_a_strict_checker_passes_a_deck_builder_and_every_example(tmp_path):
    (tmp_path / "typed.py").write_text(TYPED)
    examples = (Path(__file__).parents[2] / "docs" / "examples").glob("*.py")
    for command in (["-m", "mypy", "--strict", "typed.py", *examples], ["typed.py"]):
        done = subprocess.run(
            [sys.executable, *command], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
