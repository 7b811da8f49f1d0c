import io
import random
from typing import Annotated

import numpy as np
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from rich.table import Table

from cards import EVERYONE, Card, Deck, DeckView, Pack, Points, Rank, Suit, poker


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


BELLS = Pack.of([Rank.SEVEN, Rank("Ober", "O")], [Suit("bells", "b"), Suit("acorns", "a")])
SEVEN_OF_BELLS = BELLS.parse("7b")


class SwissPlay(pydantic.BaseModel):
    card: Annotated[Card, BELLS]
    hand: list[Annotated[Card, BELLS]] = []
    view: Annotated[DeckView, BELLS] | None = None


class Turn(pydantic.BaseModel):
    view: DeckView


@pytest.mark.filterwarnings("error")
def test_a_games_own_cards_come_back_as_themselves_with_their_pack():
    deck = Deck(BELLS, seed=1, discards_seen_by=EVERYONE)
    deck.stock.move("7b", to="discards")
    play = SwissPlay(card="7b", hand=list(BELLS), view=deck.view())
    assert play.card is SEVEN_OF_BELLS
    assert play.model_dump()["card"] == "7b"
    assert play.model_dump()["view"] == {"stock": [None] * 3, "discards": ["own:7b"]}
    assert SwissPlay.model_validate_json(play.model_dump_json()) == play
    assert SwissPlay(**play.model_dump()) == play
    for mode in ("validation", "serialization"):
        assert SwissPlay.model_json_schema(mode=mode)["properties"]["card"]["type"] == "string"


@pytest.mark.parametrize("card", ["As", Card.parse("As"), Card.parse("7b"), 7])
def test_a_field_with_a_pack_refuses_a_card_of_another(card):
    with pytest.raises(pydantic.ValidationError):
        SwissPlay(card=card)


@pytest.mark.parametrize("card", BELLS, ids=str)
def test_a_plain_field_refuses_a_card_that_would_not_come_back_as_itself(card):
    with pytest.raises(pydantic.ValidationError, match="Annotated"):
        Play(card=card)
    deck = Deck.stacked([card])
    deck.stock.show()
    with pytest.raises(pydantic.ValidationError, match="Annotated"):
        Turn(view=deck.view())
    with pytest.raises(pydantic.ValidationError):
        SwissPlay(card="7b", view={"stock": [], "discards": ["As"]})


@pytest.mark.filterwarnings("error")
def test_a_view_is_a_pydantic_field_written_as_its_dict():
    deck = Deck.stacked("As Kd")
    deck.stock.show(1)
    turn = Turn(view=deck.view())
    assert turn.model_dump_json() == '{"view":{"stock":[null,"As"],"discards":[]}}'
    for back in (Turn.model_validate_json(turn.model_dump_json()), Turn(**turn.model_dump())):
        assert isinstance(back.view, DeckView)
        assert back.view == deck.view()
    assert pydantic.TypeAdapter(DeckView | Coupon).dump_python(Coupon(code="x")) == {"code": "x"}


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_the_schema_of_a_view_is_lists_of_codes_and_nulls(mode):
    schema = pydantic.TypeAdapter(DeckView).json_schema(mode=mode)
    pile = schema["additionalProperties"]
    assert (schema["type"], pile["type"]) == ("object", "array")
    assert pile["items"]["anyOf"] == [{"type": "string"}, {"type": "null"}]


@pytest.mark.parametrize(
    "view", [7, None, {}, {"stock": ["zz"], "discards": []}, {"stock": 3, "discards": []}]
)
def test_pydantic_refuses_what_is_no_view(view):
    with pytest.raises(pydantic.ValidationError):
        Turn(view=view)


def test_a_pack_is_still_a_field_where_arbitrary_types_are_allowed():
    class Game(pydantic.BaseModel, arbitrary_types_allowed=True):
        pack: Pack

    assert Game(pack=BELLS).pack is BELLS
    with pytest.raises(pydantic.ValidationError):
        Game(pack="As")


def printed(thing):
    console = Console(file=io.StringIO(), width=80)
    console.print(thing)
    return console.file.getvalue().splitlines()


def test_rich_prints_a_pile_in_one_line_and_a_card_in_one_word():
    deck = Deck(seed=7)
    deck.stock.deal(hand := deck.add_pile("hand"), each=13)
    assert printed(hand) == [str(hand)]
    assert printed(hand[:2]) == ["K♥ J♣"]
    assert printed(tuple(hand[:2])) == ["(Card('K♥'), Card('J♣'))"]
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


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["python", "json"])
@pytest.mark.parametrize(
    "choice",
    [
        {"exclude": {"ann"}},
        {"include": {"stock"}},
        {"exclude": {"ann": {0}}},
        {"include": {"ann": {1}}},
    ],
)
def test_exclude_and_include_treat_a_view_as_they_treat_its_dict(choice, mode):
    deck = Deck.stacked("As Kd Qh 2c")
    deck.stock.move(3, to=deck.add_pile("ann", seen_by="ann"))
    view = deck.view("ann")
    expected = pydantic.TypeAdapter(dict).dump_python(view.to_dict(), **choice)
    assert expected != view.to_dict()
    assert pydantic.TypeAdapter(DeckView).dump_python(view, mode=mode, **choice) == expected
    nested = {word: {"view": names} for word, names in choice.items()}
    assert Turn(view=view).model_dump(mode=mode, **nested) == {"view": expected}


@pytest.mark.slow
def test_fastapi_leaves_out_an_excluded_pile():
    from fastapi import FastAPI
    from fastapi.testclient import TestClient

    deck, app = Deck.stacked("As Kd"), FastAPI()
    deck.stock.move(1, to=deck.add_pile("ann", seen_by=EVERYONE))
    app.get("/", response_model=DeckView, response_model_exclude={"ann"})(lambda: deck.view())
    assert TestClient(app).get("/").json() == {"stock": [None], "discards": []}


def test_rich_prints_points_and_a_poker_hand_without_their_workings():
    console = Console(file=io.StringIO())
    console.print(poker.rank("Kh Kd Ks 4c 4h"), Points({"Qs": 13}))
    assert console.file.getvalue().splitlines() == [
        "Strength('full house, kings over fours')",
        "Points({<Q♠>: 13})",
    ]
