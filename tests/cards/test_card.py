import copy
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Card, CardParseError, CardsError, OutOfRangeError, Pack, Rank, Suit, parse_cards
from tests.strategies import french_cards, hands

ACE_OF_SPADES = Card(Rank.ACE, Suit.SPADES)


def test_a_card_prints_its_symbols_and_has_a_two_letter_code():
    ten = Card(Rank.TEN, Suit.HEARTS)
    assert (str(ACE_OF_SPADES), ACE_OF_SPADES.code, str(ten), ten.code) == ("A♠", "As", "10♥", "Th")


@given(french_cards)
def test_equal_cards_hash_equal(card):
    twins = [Card(card.rank, card.suit), pickle.loads(pickle.dumps(card)), copy.deepcopy(card)]
    assert {card, *twins} == {card}


def test_a_card_is_frozen_slotted_and_unordered():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        ACE_OF_SPADES.rank = Rank.TWO
    with pytest.raises(TypeError):
        sorted(Pack.STANDARD)
    assert not hasattr(ACE_OF_SPADES, "__dict__")


def test_a_card_needs_a_rank_and_then_a_suit():
    with pytest.raises(TypeError, match="Rank"):
        Card(Suit.SPADES, Rank.ACE)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(t, "As") for t in ["As", "AS", "as", "A♠", "♠A", "A♤", "🂡", " As\n", "Ace of Spades"]],
        *[(t, "Th") for t in ["10h", "Th", "♡10", "10 of hearts", "ten  of hearts"]],
        ("♠\ufe0e-A", "As"),
        ("❤\ufe0e-7", "7h"),
        ("♣\ufe0f-10", "Tc"),
        ("\N{PLAYING CARD JACK OF DIAMONDS}", "Jd"),
        ("\N{PLAYING CARD QUEEN OF HEARTS}", "Qh"),
        ("\N{PLAYING CARD KING OF CLUBS}", "Kc"),
    ],
)
def test_every_spelling_is_read(text, code):
    assert Card.parse(text).code == code


@pytest.mark.parametrize(
    "text", ["Asx", "", "A", "s", "1s", "11h", "sA", "aces", "As Kd", "A--s", "🂬", "[As", "As]"]
)
def test_anything_else_is_an_error_that_quotes_it(text):
    with pytest.raises(CardParseError) as error:
        Card.parse(text)
    assert repr(text) in str(error.value)


@pytest.mark.parametrize(
    "text",
    ["As Td", "As,Td", "AsTd", "As10d", "[As, Td]", "[A♠],[T♦]", "♠A♦10", "(ace of spades, 🃊)"],
)
def test_several_cards_are_read_apart_or_together(text):
    assert [card.code for card in parse_cards(text)] == ["As", "Td"]


@given(hands, st.sampled_from(["", " ", ",", ", ", "\n"]))
def test_parsing_inverts_printing(cards, gap):
    for write in (str, lambda card: card.code, lambda card: card.name):
        assert parse_cards(gap.join(map(write, cards))) == tuple(cards)
    assert parse_cards(str(cards)) == parse_cards(str(tuple(cards))) == tuple(cards)


@given(st.text("AsT10h♠ ,[]-of\x1b", max_size=8))
def test_any_text_gives_cards_or_a_printable_error(text):
    try:
        shown = " ".join(map(str, parse_cards(text)))
    except CardsError as error:
        shown = str(error)
    assert shown.isprintable()


@pytest.mark.parametrize("value", [None, 7, b"As"])
def test_only_text_is_parsed(value):
    with pytest.raises(TypeError):
        Card.parse(value)


def test_oversized_text_is_refused():
    with pytest.raises(OutOfRangeError, match="20,000,000"):
        parse_cards("As" * 10_000_001)


def test_cards_ranks_and_suits_can_be_aligned():
    assert f"{ACE_OF_SPADES:>4}|{Rank.TEN:3}|{Suit.HEARTS:^3}" == "  A♠|10 | ♥ "
