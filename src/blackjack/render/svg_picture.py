"""The table as one SVG image, and so as a PNG.

The image is built from parts. Each part knows its size and is drawn from its own top left corner,
so parts can be set in rows and columns without looking inside them.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree

from blackjack.render.captions import (
    CaptionedSeat,
    Note,
    captioned_seats,
    dealer_cards,
    dealer_title,
    notice,
)
from blackjack.render.typesetting import shortened
from blackjack.round import View
from blackjack.round.names import seat_names
from cards import Card, render
from cards.checks import expect, quote, whole
from cards.plumbing.rasterizing import FONTS, as_png
from cards.plumbing.terminal import columns as width

_FELT, _PANEL, _RAIL, _GOLD = "#17603f", "#104a30", "#4a2f1b", "#f2c14e"
_INKS = {
    "plain": "#eef5ef",
    "bold": "#ffffff",
    "red": "#ffb0a8",
    "green": "#8ff0a4",
    "yellow": "#ffe08a",
}

_FONT_SIZE, _LINE_HEIGHT = 16, 23
_GAP, _PADDING, _MARGIN = 14, 10, 26
_MIN_WIDTH = 340
_ROW_WIDTH = 860  # The seats go on to another row rather than pass this width.
_OTHER_ROW_WIDTHS = (400, 600, 1100, 1400, 1800, 2400)  # One may suit a given size better.
_LONGEST_NAME = 32
MIN_SIZE, MAX_SIZE = 100, 10_000


class _Part(NamedTuple):
    width: float
    height: float
    markup: str


def svg(
    view: View, *, names: Iterable[str | None] | None = None, size: tuple[int, int] | None = None
) -> str:
    """Draw the table as one SVG image, and return its text.

    The image shows the dealer and each hand, with the totals, the stakes and any results. The hand
    in turn has a gold frame. The image has a background of its own, so it can be read on a dark
    page or a light one, and it needs no other file.

    `names` gives a name for each seat. A name that is wider than 32 columns is cut to 31 and an
    ellipsis. A wide character, as in Chinese, fills two columns, and an accent fills none.

    The image grows and shrinks with the cards on the table. To keep it steady, pass its width and
    height as `size`, each from 100 to 10,000. The table is then centred, and shrunk if need be.

    >>> import blackjack
    >>> view = Table("6D", seats=2, seed=1).deal(10)
    >>> blackjack.render.svg(view, names=["Ann", "Bo"]).startswith("<svg")
    True
    """
    expect("view", view, View, "a View, such as table.view()")
    short_names = [shortened(name, _LONGEST_NAME) for name in seat_names(names, len(view.seats))]
    seats = captioned_seats(view, short_names, money=True)

    above = [_column([_label(Note(dealer_title(view), "bold")), _dealers_cards(view)])]
    if sentence := notice(view):
        above.append(_label(Note(sentence, "yellow")))
    playing = [_seat(seat) for seat in seats if seat.hands]
    sitting_out = [_label(Note(f"{seat.name}: no bet")) for seat in seats if not seat.hands]
    below = [_column(sitting_out)] if sitting_out else []

    def laid_out(row_width: int) -> _Part:
        return _column([*above, *_in_rows(playing, _GAP, row_width), *below], gap=_GAP)

    table = laid_out(_ROW_WIDTH)
    if size is None:
        across = round(max(_MIN_WIDTH, table.width + 2 * _MARGIN))
        return _on_felt(table, across, round(table.height + 2 * _MARGIN), zoom=1)
    across, down = _as_size(size)

    def zoom(part: _Part) -> float:
        return min(1, (across - 2 * _MARGIN) / part.width, (down - 2 * _MARGIN) / part.height)

    table = max([table, *map(laid_out, _OTHER_ROW_WIDTHS)], key=zoom)
    return _on_felt(table, across, down, zoom(table))


def png(
    view: View,
    *,
    names: Iterable[str | None] | None = None,
    size: tuple[int, int] | None = None,
    scale: float = 1,
) -> bytes:
    """Draw the picture that :func:`svg` does, and return the bytes of a PNG.

    `scale` is the number of pixels for each unit of the SVG, so it multiplies any `size`. This
    needs the ``[images]`` extra.
    """
    return as_png(svg(view, names=names, size=size), scale)


def _as_size(size: object) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise TypeError(f"size must be a width and a height, as in (800, 600), not {quote(size)}")
    across, down = (whole("each part of size", each, MIN_SIZE, MAX_SIZE) for each in size)
    return across, down


# The parts of a table.


def _on_felt(table: _Part, across: int, down: int, zoom: float) -> str:
    left, top = (across - zoom * table.width) / 2, (down - zoom * table.height) / 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="{FONTS}" '
        f'font-size="{_FONT_SIZE}" text-anchor="middle">\n'
        f'<rect width="{across}" height="{down}" fill="{_RAIL}"/>\n'
        f'<rect x="8" y="8" width="{across - 16}" height="{down - 16}" rx="18" fill="{_FELT}"/>\n'
        f'<g transform="translate({left:.1f} {top:.1f}) scale({zoom:.4g})">{table.markup}</g>\n'
        "</svg>\n"
    )


def _dealers_cards(view: View) -> _Part:
    cards = dealer_cards(view)
    return _cards(cards, fan=len(cards) > 6)


def _seat(seat: CaptionedSeat) -> _Part:
    """Draw a seat's hands side by side on one panel, above its insurance and side bets."""
    hands = []
    for hand in seat.hands:
        notes = [Note(hand.total, "bold"), *hand.notes]
        if hand.in_turn:
            notes.append(Note("to play", "yellow"))
        name = _label(Note(hand.name, "bold"))
        drawn = _column([name, _cards(hand.cards, fan=True), *map(_label, notes)])
        hands.append(_framed(drawn, stroke=_GOLD if hand.in_turn else "none"))
    extras = [_label(note) for bet in seat.extra_bets for note in bet.in_full()]
    panel = _column(_in_rows(hands, gap=0, row_width=_ROW_WIDTH) + extras)
    return _framed(panel, fill=_PANEL, padding=_PADDING / 2)


def _cards(cards: Sequence[Card | None], *, fan: bool) -> _Part:
    image = render.svg(cards, per_row=len(cards) or 1, fan=fan)
    size = ElementTree.fromstring(image).attrib
    return _Part(float(size["width"]), float(size["height"]), image)


def _label(note: Note) -> _Part:
    across = _FONT_SIZE * sum(map(_ems, note.text))
    weight = "normal" if note.style == "plain" else "bold"
    markup = (
        f'<text x="{across / 2:.1f}" y="{_FONT_SIZE}" fill="{_INKS[note.style]}" '
        f'font-weight="{weight}">{escape(note.text)}</text>'
    )
    return _Part(across, _LINE_HEIGHT, markup)


def _ems(char: str) -> float:
    """Estimate a character's width. The reader's font is unknown, so this errs on the wide side."""
    if char in "MWmw@%" or not char.isascii():
        return 1.1 if width(char) else 0
    if char in " .,:!()fijlrtI":
        return 0.45
    return 0.82 if char.isupper() else 0.7


# Setting parts together.


def _at(x: float, y: float, part: _Part) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{part.markup}</g>\n'


def _framed(
    part: _Part, *, fill: str = "none", stroke: str = "none", padding: float = _PADDING
) -> _Part:
    across, down = part.width + 2 * padding, part.height + 2 * padding
    frame = (
        f'<rect width="{across:.1f}" height="{down:.1f}" rx="12" fill="{fill}" '
        f'stroke="{stroke}" stroke-width="3"/>'
    )
    return _Part(across, down, frame + _at(padding, padding, part))


def _column(parts: list[_Part], gap: float = 0) -> _Part:
    """Centre the parts one below another."""
    across = max(part.width for part in parts)
    y, markup = 0.0, ""
    for part in parts:
        markup += _at((across - part.width) / 2, y, part)
        y += part.height + gap
    return _Part(across, y - gap, markup)


def _in_rows(parts: list[_Part], gap: float, row_width: float) -> list[_Part]:
    """Set the parts side by side, in as many rows as they need."""
    rows: list[_Part] = []
    for part in parts:
        if rows and rows[-1].width + gap + part.width <= row_width:
            row = rows.pop()
            x = row.width + gap
            markup = row.markup + _at(x, 0, part)
            rows.append(_Part(x + part.width, max(row.height, part.height), markup))
        else:
            rows.append(part)
    return rows
