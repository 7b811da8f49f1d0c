"""The picture of a whole view."""

from xml.etree import ElementTree

import pytest

from cards import EVERYONE, Deck, DeckView, OutOfRangeError, Pack, PileError, render
from cards.plumbing.terminal import columns
from docs.examples.uno import UNO

VIEW = DeckView(
    {
        "stock": [None] * 20,
        "discards": ["2c", "3c"],
        "ann": ["As", None, "Kd", "4h"],
        "empty": [],
        "thirteen": [None] * 13,
        "fourteen": [None] * 14,
    }
)


def found(picture, tag):
    return [each.text for each in ElementTree.fromstring(picture).iter() if each.tag.endswith(tag)]


def test_each_pile_is_under_its_name_and_a_squared_one_shows_its_top_card():
    picture = render.svg(VIEW)
    titles = ["stock (20)", "discards (2)", "ann (4)", "thirteen (13)", "fourteen (14)"]
    assert found(picture, "text") == titles
    assert found(picture, "title")[:3] == ["face down", "three of clubs", "ace of spades"]
    assert len(found(picture, "title")) == 1 + 1 + 4 + 13 + 1
    assert VIEW._repr_svg_() == picture
    assert render.png(VIEW).startswith(b"\x89PNG")


def test_rows_grids_and_squared_choose_the_layout():
    layout = {"rows": [["empty", "ann"], ["fourteen"]], "squared": "ann", "grids": {"fourteen": 5}}
    picture = render.svg(VIEW, **layout)
    assert found(picture, "text") == ["empty (0)", "ann (4)", "fourteen (14)"]
    assert found(picture, "title") == ["four of hearts", *["face down"] * 14]
    lines = render.text(VIEW, **layout).splitlines()
    assert (lines[0].split(), lines[8]) == (["empty", "(0)", "ann", "(4)"], "fourteen (14)")
    assert [line.count("┌") for line in lines[9::7]] == [5, 5, 4]


def test_a_grid_runs_from_place_0_along_each_row():
    lines = render.text(VIEW, rows=[["ann"]], grids={"ann": 2}).splitlines()
    assert [lines[2], lines[9]] == ["│A♠     │ │▚▚▚▚▚▚▚│", "│K♦     │ │4♥     │"]


@pytest.mark.parametrize("pack", [Pack.STANDARD, UNO])
@pytest.mark.parametrize("fan", [True, False])
def test_the_piles_are_wrapped_to_the_width(pack, fan):
    deck = Deck(pack, copies=3, seed=1)
    for number, size in enumerate([3, 70, 5, 9, 1, 13]):
        deck.stock.move(size, to=deck.add_pile(f"pile {number}", seen_by=EVERYONE))
    text, picture = render.text(deck.view(), fan=fan), render.svg(deck.view(), fan=fan)
    assert 70 < max(map(columns, text.splitlines())) <= 80
    assert text.count("┌─") == len(found(picture, "title")) == 1 + 101
    assert 12 * 108 < int(ElementTree.fromstring(picture).get("width")) <= 13 * 108 + 32


def test_a_piles_name_stays_text():
    name = '</text><script a="b">&[31m'
    view = DeckView({"stock": [], "discards": [], name: ["As"]})
    assert found(render.svg(view), "text")[-1] == f"{name} (1)"
    assert f"{name} (1)" in render.text(view)
    with pytest.raises(PileError):
        DeckView({"stock": [], "discards": [], "\x1b[31m": []})


def test_a_view_prints_with_a_line_for_each_pile():
    assert str(VIEW).splitlines() == [
        "stock: 20 hidden cards",
        "discards: 2♣ 3♣",
        "ann: A♠ ?? K♦ 4♥",
        "empty: empty",
        "thirteen:" + " ??" * 13,
        "fourteen: 14 hidden cards",
    ]


@pytest.mark.parametrize("draw", [render.text, render.svg, render.png])
@pytest.mark.parametrize(
    ("cards", "layout", "error"),
    [
        (VIEW, {"rows": [["bob"]]}, PileError),
        (VIEW, {"rows": ["stock", "ann"]}, TypeError),
        (VIEW, {"rows": [["ann"], ["ann"]]}, PileError),
        (VIEW, {"rows": [[]]}, PileError),
        (VIEW, {"grids": {"bob": 2}}, PileError),
        (VIEW, {"grids": {"ann": 0}}, OutOfRangeError),
        (VIEW, {"grids": ["ann"]}, TypeError),
        (VIEW, {"squared": ["bob"]}, PileError),
        (VIEW, {"squared": "ann", "grids": {"ann": 2}}, PileError),
        (DeckView({"stock": [], "discards": [], "a": ["As"] * 10_001}), {}, OutOfRangeError),
        ("As", {"rows": [["ann"]]}, TypeError),
        ("As", {"grids": {}}, TypeError),
        ("As", {"squared": "ann"}, TypeError),
    ],
)
def test_a_layout_that_cannot_be_followed_is_refused(draw, cards, layout, error):
    with pytest.raises(error):
        draw(cards, **layout)
