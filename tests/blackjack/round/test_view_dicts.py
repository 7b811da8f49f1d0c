"""A view goes out as JSON, and comes back as the same view."""

import json
from functools import reduce
from operator import getitem

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import BlackjackError, Event, Table, View, render
from tests import strategies
from tests.damage import each_change

KINDS = ["21+3", "perfect pairs"]
VIEWS = pydantic.TypeAdapter(View)


@st.composite
def views_of_a_game(draw):
    """Every view of two rounds at a random table."""
    seats, chip = draw(st.integers(1, 7)), draw(st.sampled_from([None, 1, "0.5"]))
    rules, seed = draw(strategies.rules()), draw(st.integers())
    table = Table(rules, seats=seats, seed=seed, side_bets=KINDS, chip=chip)
    views = [table.view()]
    for _ in range(2):
        bets = [5] + [draw(st.sampled_from([None, 1, 15])) for _ in range(seats - 1)]
        sides = {kind: [draw(st.sampled_from([None, 2]))] + [None] * (seats - 1) for kind in KINDS}
        views.append(table.deal(bets, side_bets=sides))
        while not views[-1].over:
            views.append(table.play(draw(st.sampled_from(views[-1].legal_actions))))
    return views


@given(views_of_a_game())
def test_every_view_survives_json_and_pydantic(views):
    for view in views:
        back = View.from_dict(json.loads(json.dumps(view.to_dict())))
        assert (back, repr(back)) == (view, repr(view))
        assert view.describe() == back.describe()
        if not view.over:
            assert strategies.PUBLISHED_CHART(back) == strategies.PUBLISHED_CHART(view)
    for view in views[-2:]:
        assert json.loads(VIEWS.dump_json(view)) == view.to_dict()
        assert VIEWS.validate_json(VIEWS.dump_json(view)) == view


def sample(*actions):
    table = Table("6D", seats=2, side_bets=KINDS, cards="8s Ad 8h 7d 3c Tc Ts")
    view = table.deal([10, None], side_bets={"21+3": [5, None]})
    for action in actions:
        view = table.play(action)
    return view


FINISHED = ("insure", "split", "double", "stand")


@pytest.mark.parametrize("actions", [FINISHED[:2], pytest.param(FINISHED, marks=pytest.mark.slow)])
def test_a_changed_dict_is_refused_or_gives_a_view_that_works(actions):
    refusals = []
    for text in each_change(json.dumps(sample(*actions).to_dict())):
        data = json.loads(text)
        try:
            view = View.from_dict(data)
        except BlackjackError as error:
            refusals.append(str(error))
        else:
            assert View.from_dict(view.to_dict()) == view
            assert view.describe(["Ann", "Bob"][: len(view.seats)])
            assert render.text(view)
            assert "None" not in " ".join(map(str, view.events))
    assert len(refusals) > 500
    assert all(message.startswith("the data is damaged: view") for message in refusals)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": ""}, r"view\.rules cannot be read"),
        ({"dealer": ["Xr"]}, r"view\.dealer\[0\] cannot be read"),
        ({"dealer": ["Ad", "7d"], "dealer_score": [8, 18]}, "upcard alone"),
        ({"dealer_score": [2, 2]}, "not the score"),
        ({"hand": ["As"]}, "not the hand whose turn"),
        ({"seat": 5}, "not there"),
        ({"over": True}, "is over, but"),
        ({"step": True}, "whole number"),
        ({"legal_actions": ["fold"]}, "one of stand"),
        ({"legal_actions": ["insure", "hit"]}, "not actions that the rules allow"),
        ({"chip": "3"}, "not in whole chips"),
        ({"chips": "1"}, "'chips'"),
        ({"chip": "NaN"}, "not an amount"),
        ({"events": [{}] * 5001}, "5,000"),
    ],
)
def test_an_error_says_what_is_damaged(change, message):
    with pytest.raises(BlackjackError, match=message):
        View.from_dict(sample().to_dict() | change)


# The seat loses 5 on insurance and 5 on 21+3. It doubles to 21 and wins 20, and pushes with 18.
@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("results 0 side_bets", [], "one result for each side bet"),
        ("seats 0 side_bets", [], "one result for each side bet"),
        ("results 0 side_bets 0 kind", "perfect pairs", "side_bets must agree"),
        ("results 0 side_bets 0 bet", "6", "side_bets must agree"),
        ("results 0 side_bets 0 hand", "flush", "side_bets must agree"),
        ("results 0 side_bets 0 hand", "full house", r"21\+3 lacks"),
        ("results 0 net", "11", "not the sum"),
        ("results 1 net", "1", "not the sum"),
        ("results 0 insurance", "10", "insurance must agree"),
        ("seats 0 insurance", "0", "insurance must agree"),
        ("results 0 hands 0 bet", "10", "hands must agree"),
        ("results 0 hands 0 net", "10", "hands must agree"),
        ("results 0 hands 0 outcome", "lose", "hands must agree"),
        ("seats 0 hands 1 surrendered", True, "hands must agree"),
        ("seats 0 hands 0 doubled", False, "different bets"),
        ("seats 1 insurance", "5", "but no hand"),
        ("events -1 amount", "5", "a payment that the results do not have"),
        ("events 0 amount", None, "must be given for the kind 'bet'"),
        ("events 2 card", "2c", "not on the table"),
    ],
)
def test_a_finished_view_must_agree_with_itself(path, value, message):
    data = sample(*FINISHED).to_dict()
    assert data["results"][0]["net"] == "10"
    *parents, key = (word if word[0].isalpha() else int(word) for word in path.split())
    reduce(getitem, parents, data)[key] = value
    with pytest.raises(BlackjackError, match=message):
        View.from_dict(data)


@pytest.mark.parametrize("sent", [0, 5, 100])
def test_events_that_were_sent_before_may_be_left_out(sent):
    view = sample(*FINISHED)
    data = view.to_dict()
    assert View.from_dict(data | {"events": data["events"][sent:]}).events == view.events[sent:]


def test_a_view_and_an_event_may_be_strict_fields():
    class Strict(pydantic.BaseModel):
        view: View = pydantic.Field(strict=True)
        event: Event = pydantic.Field(strict=True)

    view = sample()
    strict = Strict(view=view, event=view.events[0])
    assert strict.model_dump() == {"view": view.to_dict(), "event": view.events[0].to_dict()}
    assert Strict.model_validate_json(strict.model_dump_json()) == strict
    with pytest.raises(pydantic.ValidationError):
        Strict(view="text", event=view.events[0])


class Message(pydantic.BaseModel):
    before: View | None = None
    after: View
    news: list[Event | str]


@pytest.mark.filterwarnings("error")
def test_views_and_events_are_pydantic_fields():
    view = sample(*FINISHED)
    message = Message(after=view, news=[*view.events, "hello"])
    assert message.model_dump()["news"] == [*view.to_dict()["events"], "hello"]
    assert view.events[0].to_dict() == view.to_dict()["events"][0]
    assert Message.model_validate_json(message.model_dump_json()) == message
    for bad in (7, {}, "text"):
        with pytest.raises(pydantic.ValidationError):
            Message(after=bad, news=[])


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_the_json_schema_describes_every_key(mode):
    def check(schema, data):
        if "anyOf" in schema:
            schema = schema["anyOf"][data is None]
        kinds = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}
        assert type(data) is kinds.get(schema["type"], type(None))
        assert data in schema.get("enum", [data])
        if isinstance(data, dict):
            assert set(schema["required"]) <= set(data)
            for key in data:
                check(schema["properties"][key], data[key])
        elif isinstance(data, list):
            for item in data:
                check(schema["items"], item)

    described = Message.model_json_schema(mode=mode)["$defs"]
    for view in (sample(), sample(*FINISHED)):
        check(described["View"], view.to_dict())
        check(described["Event"], view.events[-1].to_dict())


def test_a_view_shows_itself_in_a_notebook():
    assert sample()._repr_svg_() == render.svg(sample())


def test_pydantic_can_leave_keys_out():
    assert VIEWS.dump_python(sample(), include={"step", "over"}) == {"over": False, "step": 1}
    assert "events" not in json.loads(VIEWS.dump_json(sample(), exclude={"events"}))
