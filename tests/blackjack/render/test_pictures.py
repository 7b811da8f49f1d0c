"""Pictures of a table, as text and as SVG."""

import io
import re
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from blackjack import BlackjackError, Table
from blackjack.render import png, svg, text
from cards import OutOfRangeError
from tests import strategies

SVG = "{http://www.w3.org/2000/svg}"
PICTURES = [svg, text, partial(text, lines=10, color=True), partial(text, plain=True)]
EIGHTS = "8s 2c 2d 2h 2s 3c 3d 6d 8h Tc Td Th Ts Jc Jd 4h 8c 8d 3h 9s 9h 9c 9d 2c 5s"


def played(table, actions="", bet=10, **keywords):
    view = table.deal(bet, **keywords)
    for action in actions.split():
        view = table.play(action)
    return view


def found(image, tag):
    return [element.text for element in ElementTree.fromstring(image).iter(SVG + tag)]


def on_terminal(picture, columns):
    """Return the lines that a terminal of this width shows."""
    screen = pyte.Screen(columns, picture.count("\n") + 9)
    pyte.Stream(screen).feed(picture.replace("\n", "\r\n"))
    return [line.rstrip() for line in screen.display[: screen.cursor.y + 1]]


@pytest.fixture(scope="module")
def void():
    """A round in which seven seats split and hit until one deck has run out."""
    cards = "As 2s 3s 4s 5s 6s Ts 9s Ah 2h 3h 4h 5h 6h Th 9h Ad Ac 7s 7h 7d 7c"
    for seed in range(500):
        table = Table("1D 0% RSA HSA", seats=7, seed=seed, cards=cards)
        view = table.deal(10)
        while not view.over:
            view = table.play(next(a for a in ("split", "hit", "stand") if a in view.legal_actions))
        if view.void:
            return view
    raise AssertionError("no round ran out of cards")


@st.composite
def views(draw):
    seats = draw(st.integers(1, 7))
    table = Table(draw(strategies.rules()), seats=seats, seed=draw(st.integers(0, 999)))
    view = table.deal(draw(st.sampled_from([1, "2.5", "99999999999999.12345678"])))
    for _ in range(draw(st.integers(0, 20))):
        if not view.over:
            view = table.play(draw(st.sampled_from(view.legal_actions)))
    return view


def test_the_svg_shows_the_cards_the_stakes_and_then_the_results():
    table = Table("6D", seats=3, side_bets=["21+3"], cards="Kh 5s Ah 9h 6c 7d 9d")
    played(table, "insure decline stand", [10, None, 4], side_bets={"21+3": [2, None, None]})
    during = svg(table.view(), names=["Ann", "Bo", "Cy"])
    assert found(during, "text") == [
        *["Dealer", "Ann", "(19)", "bet 10", "5 on insurance", "lose 5", "2 on 21+3"],
        *["Cy", "(11)", "bet 4", "to play", "Bo: no bet"],
    ]
    assert found(during, "title")[1] == "face down"
    after = svg(table.play("double"))
    # Ann's three hearts are a flush, which pays 5 to 1.
    assert found(after, "text") == [
        *["Dealer (18)", "Seat 1", "(19)", "bet 10", "win 10"],
        *["5 on insurance", "lose 5", "2 on 21+3", "win 10"],
        *["Seat 3", "(20)", "bet 8 (doubled)", "win 8", "Seat 2: no bet"],
    ]
    assert len(found(after, "title")) == 7
    assert "face down" not in after
    for brief in ("insurance: lose 5", "21+3: win 10"):
        assert brief in text(table.view(), plain=True)


def test_the_svg_has_a_background_that_covers_it():
    image = ElementTree.fromstring(svg(Table().view()))
    assert [image[0].get(side) for side in ("width", "height")] == image.get("viewBox").split()[2:]
    assert re.fullmatch("#[0-9a-f]{6}", image[0].get("fill"))


def test_plain_lines_put_a_seats_insurance_below_its_split_hands():
    view = played(Table("6D", cards="8s Ad 8h 7c 3s Ks 9h"), "insure split double")
    assert text(view, names=["Ann"], plain=True).splitlines() == [
        "  Dealer:      A♦ ??",
        "  Ann, hand 1: 8♠ 3♠ K♠ (21)  bet 20 (doubled)",
        "> Ann, hand 2: 8♥ 9♥ (17)     bet 10",
        "                              insurance: lose 5",
    ]
    assert "bet" not in text(view, money=False)


@pytest.mark.parametrize("draw", PICTURES)
@pytest.mark.parametrize("actions", ["", "insure", "decline split", "decline split stand"])
def test_no_picture_shows_the_hole_card_early(draw, actions):
    first, second = (Table("6D", cards=f"8s Ad 8h {hole} Ks Qs Js") for hole in ("9c", "7h"))
    assert draw(played(first, actions)) == draw(played(second, actions))
    for table in (first, second):
        while not (view := table.view()).over:
            table.play("decline" if "decline" in view.legal_actions else "stand")
    assert draw(first.view()) != draw(second.view())


def test_with_no_hole_card_none_is_drawn():
    view = played(Table("ENHC", cards="Ts 9d 8h"))
    assert "face down" not in svg(view)
    assert "▚" not in text(view)


@pytest.mark.parametrize("name", ["<b>&", "]]></text><script/>", "&amp; \"'", "李 Zoë"])
def test_a_name_stays_text_in_svg(name):
    assert name in found(svg(played(Table(seed=1)), names=[name]), "text")


@pytest.mark.parametrize(
    "name", ["a\x1b[2Jb", "a\x9b2Jb", "a\r\nb", "a\0b", "a\ud800b", "a\uffffb"]
)
def test_a_name_with_a_control_character_is_harmless(name):
    view = played(Table(cards="Ts 9d 7h 8c"))
    for plain in (False, True):
        lines = text(view, names=[name], plain=plain).split("\n")
        assert all(line.isprintable() for line in lines)
        assert len(lines) == len(text(view, plain=plain).split("\n"))
    assert all(label.isprintable() for label in found(svg(view, names=[name]), "text"))


@pytest.mark.slow
@settings(max_examples=60, deadline=None)
@given(
    view=views(),
    name=st.sampled_from(["Al", "Wolfeschlegelsteinhausenbergerdorff", "李" * 30, "e\u0301" * 20]),
    columns=st.integers(20, 90),
    lines=st.none() | st.integers(3, 40),
    plain=st.booleans(),
)
def test_text_fits_its_columns_and_lines(view, name, columns, lines, plain):
    names = [name] * len(view.seats)
    draw = partial(text, view, names=names, columns=columns, lines=lines, plain=plain)
    shown = on_terminal(draw(), columns)
    assert len(shown) == len(draw().splitlines())  # The terminal had to wrap no line.
    assert lines is None or len(shown) <= lines
    assert on_terminal(draw(color=True), columns) == shown
    assert sum(line.count(">") for line in shown) == (0 if view.over else 1)


@pytest.mark.parametrize(
    ("letter", "fits", "kept"), [("x", 32, 31), ("李", 16, 15), ("e\u0301", 32, 31)]
)
def test_svg_cuts_a_name_at_32_columns(letter, fits, kept):
    view = played(Table(seed=1))
    assert letter * fits in found(svg(view, names=[letter * fits]), "text")
    assert letter * kept + "…" in found(svg(view, names=[letter * (fits + 1)]), "text")


def test_fewer_lines_give_short_cards_then_plain_lines_then_the_hand_in_turn():
    view = played(Table("6D", seats=7, cards=EIGHTS), "stand stand stand")
    for lines, whole_cards, boxes in [(None, True, True), (16, False, True), (8, False, False)]:
        picture = text(view, lines=lines)
        assert ("╭" in picture, "┌" in picture) == (whole_cards, boxes)
        assert len(re.findall(r"(?:^|[│ ])(?:\d+|J)[♠♥♦♣]", picture)) >= 15
    assert [" ".join(line.split()) for line in text(view, lines=3).splitlines()] == [
        "Dealer: 6♦ ??",
        "> Seat 4: 2♥ 10♥ (12) bet 10",
        "(6 more lines)",
    ]


@pytest.mark.parametrize("draw", PICTURES)
def test_a_table_with_no_round_or_a_void_one_says_so(draw, void):
    assert "No cards have been dealt." in draw(Table(seats=2).view())
    assert "the round is void" in draw(void)


@pytest.mark.parametrize("lines", range(3, 9))
def test_a_void_round_fits_the_smallest_screen(void, lines):
    shown = text(void, columns=20, lines=lines).splitlines()
    assert len(shown) <= lines
    assert max(map(len, shown)) <= 20
    assert "void" in " ".join(shown)


@pytest.mark.parametrize("draw", [svg, text])
def test_a_bad_view_or_bad_names_are_refused(draw):
    table = Table(seats=2)
    for not_a_view in (table, table.view().to_dict(), None):
        with pytest.raises(TypeError, match="view must be a View"):
            draw(not_a_view)
    with pytest.raises(BlackjackError, match="name"):
        draw(table.view(), names=["Ann"])
    with pytest.raises(TypeError, match="name"):
        draw(table.view(), names=["Ann", 2])


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("columns", 19, OutOfRangeError),
        ("columns", 10**9, OutOfRangeError),
        ("columns", "80", TypeError),
        ("lines", 2, OutOfRangeError),
        ("lines", 24.0, TypeError),
        ("color", "no", TypeError),
        ("plain", None, TypeError),
        ("money", 10, TypeError),
    ],
)
def test_a_bad_option_is_refused_by_name(name, value, error):
    with pytest.raises(error, match=f"^{name} must be"):
        text(Table().view(), **{name: value})


def test_importing_everything_from_both_packages_keeps_the_render_of_cards():
    program = "from cards import *; from blackjack import *; print(render.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"cards.render"


@pytest.mark.parametrize(("rules", "is_lost"), [("6D", True), ("6D ENHC", False)])
def test_insurance_is_lost_as_soon_as_the_dealer_has_peeked(rules, is_lost):
    table = Table(rules, cards="Ts As 6h 9c")
    table.deal(5)
    view = table.play("insure")
    said = "You lose 2.50 on insurance" if is_lost else "You have 2.50 on insurance"
    assert said in view.describe(["You"])
    assert ("insurance: lose 2.50" in text(view, plain=True)) == is_lost
    assert ("lose 2.50" in found(svg(view), "text")) == is_lost


@pytest.mark.parametrize(("rules", "title"), [("6D", "(blackjack)"), ("6D NOBJ", "(21)")])
def test_a_dealers_natural_is_called_a_blackjack(rules, title):
    table = Table(rules, cards="Ts Kd 9h Ac")
    view = table.deal(10)
    view = view if view.over else table.play("stand")
    assert f"Dealer {title}" in found(svg(view), "text")
    assert title in text(view).splitlines()[0]
    assert "lose 10" in text(view)
    assert "lose" not in text(view, results=False)


def test_a_seat_that_sits_out_takes_one_line():
    def height(bets):
        view = Table(seats=len(bets), cards="Ts 9d 6h 8c").deal(bets)
        return int(ElementTree.fromstring(svg(view)).get("height"))

    assert height([10, *[None] * 6]) - height([10]) < 7 * 24


@pytest.mark.parametrize("seats", [1, 7])
@pytest.mark.parametrize(("size", "scale"), [((800, 600), 1), ((300, 500), 2), ((1200, 200), 0.5)])
def test_a_picture_of_a_given_size_holds_the_whole_table_in_its_middle(seats, size, scale):
    view = Table("6D", seats=seats, seed=1).deal(10)
    picture = Image.open(io.BytesIO(png(view, size=size, scale=scale))).convert("RGB")
    assert picture.size == (size[0] * scale, size[1] * scale)
    edge = round(16 * scale)
    felt = picture.crop((edge, edge, picture.width - edge, picture.height - edge))
    empty = Image.new("RGB", felt.size, felt.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(felt, empty).getbbox()
    assert min(left, top, felt.width - right, felt.height - bottom) > 0
    assert abs(left - (felt.width - right)) <= 3
    assert abs(top - (felt.height - bottom)) <= 8 * scale


@pytest.mark.parametrize(
    ("size", "error"),
    [
        (800, TypeError),
        ((800,), TypeError),
        ((800, 600.5), TypeError),
        ((800, 0), ValueError),
        ((10**5, 600), ValueError),
    ],
)
def test_a_bad_size_is_refused(size, error):
    with pytest.raises(error, match="size"):
        svg(Table().view(), size=size)
