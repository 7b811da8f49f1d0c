import io
import random

import numpy as np
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from rich.table import Table

from cards import Card, Deck, Pack, Rank, Suit


class Play(pydantic.BaseModel):
    card: Card
    hand: list[Card | None] = []


def test_a_card_is_a_pydantic_field_written_as_its_code():
    play = Play(card="10♥", hand=[Card.parse("As"), None])
    assert play.card is Card.parse("Th")
    assert play.model_dump_json() == '{"card":"Th","hand":["As",null]}'
    assert Play.model_validate_json(play.model_dump_json()) == Play(**play.model_dump()) == play
    for mode in ("validation", "serialization"):
        assert Play.model_json_schema(mode=mode)["properties"]["card"]["type"] == "string"


@pytest.mark.parametrize("card", ["zz", 7, None, "As Ks"])
def test_pydantic_refuses_what_is_no_card(card):
    with pytest.raises(pydantic.ValidationError):
        Play(card=card)


class Coupon(pydantic.BaseModel):
    code: str


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("kind", "value", "written"),
    [
        (Card | Coupon, Coupon(code="FREE"), {"code": "FREE"}),
        (Card | Coupon, Card.parse("As"), "As"),
        (Coupon | Card, Card.parse("As"), "As"),
        (Card | str, "pass", "pass"),
        (Card | int, 3, 3),
    ],
)
def test_in_a_union_only_a_card_is_written_as_a_card(kind, value, written):
    adapter = pydantic.TypeAdapter(kind)
    assert adapter.dump_python(value, mode="json") == adapter.dump_python(value) == written
    assert adapter.validate_python(written) == value


def printed(thing):
    console = Console(file=io.StringIO(), width=80)
    console.print(thing)
    return console.file.getvalue().splitlines()


def test_rich_prints_a_pile_in_one_line_and_a_card_in_one_word():
    deck = Deck(seed=7)
    deck.stock.deal(hand := deck.add_pile("hand"), each=13)
    assert printed(hand) == [str(hand)]
    assert printed(hand[:2]) == ["(Card('K♥'), Card('J♣'))"]
    assert printed([Rank.TEN, Suit.CLUBS]) == ["[Rank('10'), Suit('♣')]"]
    assert printed(Pack.STANDARD) == ["Pack('52 cards')"]


def test_rich_takes_a_card_as_a_cell_and_never_as_markup():
    table = Table("card")
    table.add_row(Card(Rank("[bold]"), Suit("[/x]", color="#336699")))
    assert "[bold][/x]" in printed(table)[3]


@given(st.sampled_from(Pack.EUCHRE))
def test_a_pack_is_a_sequence(card):
    assert Pack.EUCHRE[Pack.EUCHRE.index(card.code)] is card
    assert set(random.Random(1).sample(Pack.EUCHRE, 24)) == set(Pack.EUCHRE)
    assert set(np.random.default_rng(1).choice(Pack.EUCHRE, 24, replace=False)) == set(Pack.EUCHRE)
