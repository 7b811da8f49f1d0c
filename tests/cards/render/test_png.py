import io
import sys
from functools import partial

import pytest
import resvg_py
from PIL import Image

import blackjack
from cards import Card, OutOfRangeError, Pack, Rank, Suit, render
from docs.examples.uno import UNO


def opened(png):
    return Image.open(io.BytesIO(png))


@pytest.fixture
def no_fonts_on_the_machine(monkeypatch):
    draw = resvg_py.svg_to_bytes
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", lambda **options: draw(**options | {"skip_system_fonts": True})
    )


def test_a_card_is_a_sprite_with_transparent_corners():
    sprite = opened(render.png("Qh", scale=2))
    assert (sprite.size, sprite.getpixel((9, 9))[3], sprite.getpixel((108, 20))[3]) == (
        (216, 296),
        0,
        255,
    )


def test_no_cards_are_an_outline():
    outline = opened(render.png([]))
    assert (outline.size, outline.getpixel((54, 74))[3]) == ((108, 148), 0)
    assert outline.getchannel("A").getextrema()[1] > 0


@pytest.mark.usefixtures("no_fonts_on_the_machine")
def test_every_card_of_a_games_own_differs_and_shows_in_a_fan():
    assert len({render.png(card) for card in set(UNO)}) == 54
    assert len({render.png([card, None], fan=True) for card in set(UNO)}) == 54


@pytest.mark.usefixtures("no_fonts_on_the_machine")
def test_names_and_totals_need_no_font_of_the_machine(monkeypatch):
    # The layout goes by the widths of the letters, so these differ only in what is written.
    view = blackjack.Table("6D", cards="Ts 9d 7h 8c").deal(10)
    draw = partial(blackjack.render.png, view)
    pictures = [draw(names=[name]) for name in ("Ann", "Bob", "Аня", "Оля")]
    monkeypatch.setattr("blackjack.render.captions.best_total", lambda cards: 18)
    assert len({*pictures, draw(names=["Ann"])}) == 5


def test_a_name_stays_text():
    assert opened(render.png(Card(Rank("</text><b>&"), Suit.NONE))).size == (108, 148)


@pytest.mark.parametrize(
    ("cards", "scale", "error"),
    [
        ("As", 0, OutOfRangeError),
        ("As", 21, OutOfRangeError),
        ("As", float("nan"), OutOfRangeError),
        ("As", "2", TypeError),
        ("As", True, TypeError),
        ([*Pack.STANDARD] * 10, 3, OutOfRangeError),
    ],
)
def test_a_scale_and_the_number_of_pixels_have_limits(cards, scale, error):
    with pytest.raises(error, match="scale"):
        render.png(cards, scale=scale)


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(blackjack.MissingExtraError, match=r"\[images\]"):
        render.png("As")


@pytest.mark.parametrize("name", ["Νίκος", "Nguyễn", "山田"])
def test_one_name_in_another_script_changes_no_other_text(name):
    mine = Card(Rank("copper"), Suit.NONE)
    alone = opened(render.png(mine))
    beside = opened(render.png([mine, Card(Rank(name), Suit.NONE)]))
    assert beside.crop((0, 0, *alone.size)).tobytes() == alone.tobytes()
