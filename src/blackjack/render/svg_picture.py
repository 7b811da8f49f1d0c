"""The table as one SVG image, and so as a PNG."""

from collections.abc import Iterable, Sequence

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
from cards.plumbing.svg_parts import FELT, FONT_SIZE, Part, at, column, embedded, in_rows, label

_PANEL, _RAIL, _GOLD = "#104a30", "#4a2f1b", "#f2c14e"
_INKS = {
    "plain": "#eef5ef",
    "bold": "#ffffff",
    "red": "#ffb0a8",
    "green": "#8ff0a4",
    "yellow": "#ffe08a",
}

_GAP, _PADDING, _MARGIN = 14, 10, 26
_MIN_WIDTH = 340
_ROW_WIDTH = 860  # The seats go on to another row rather than pass this width.
_OTHER_ROW_WIDTHS = (400, 600, 1100, 1400, 1800, 2400)  # One may suit a given size better.
_LONGEST_NAME = 32
MIN_SIZE, MAX_SIZE = 100, 10_000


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

    above = [column([_label(Note(dealer_title(view), "bold")), _dealers_cards(view)])]
    if sentence := notice(view):
        above.append(_label(Note(sentence, "yellow")))
    playing = [_seat(seat) for seat in seats if seat.hands]
    sitting_out = [_label(Note(f"{seat.name}: no bet")) for seat in seats if not seat.hands]
    below = [column(sitting_out)] if sitting_out else []

    def laid_out(row_width: int) -> Part:
        return column([*above, *in_rows(playing, _GAP, row_width), *below], gap=_GAP)

    table = laid_out(_ROW_WIDTH)
    if size is None:
        across = round(max(_MIN_WIDTH, table.width + 2 * _MARGIN))
        return _on_felt(table, across, round(table.height + 2 * _MARGIN), zoom=1)
    across, down = _as_size(size)

    def zoom(part: Part) -> float:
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


def _on_felt(table: Part, across: int, down: int, zoom: float) -> str:
    left, top = (across - zoom * table.width) / 2, (down - zoom * table.height) / 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="{FONTS}" '
        f'font-size="{FONT_SIZE}" text-anchor="middle">\n'
        f'<rect width="{across}" height="{down}" fill="{_RAIL}"/>\n'
        f'<rect x="8" y="8" width="{across - 16}" height="{down - 16}" rx="18" fill="{FELT}"/>\n'
        f'<g transform="translate({left:.1f} {top:.1f}) scale({zoom:.4g})">{table.markup}</g>\n'
        "</svg>\n"
    )


def _dealers_cards(view: View) -> Part:
    cards = dealer_cards(view)
    return _cards(cards, fan=len(cards) > 6)


def _seat(seat: CaptionedSeat) -> Part:
    """Draw a seat's hands side by side on one panel, above its insurance and side bets."""
    hands = []
    for hand in seat.hands:
        notes = [Note(hand.total, "bold"), *hand.notes]
        if hand.in_turn:
            notes.append(Note("to play", "yellow"))
        name = _label(Note(hand.name, "bold"))
        drawn = column([name, _cards(hand.cards, fan=True), *map(_label, notes)])
        hands.append(_framed(drawn, stroke=_GOLD if hand.in_turn else "none"))
    extras = [_label(note) for bet in seat.extra_bets for note in bet.in_full()]
    panel = column(in_rows(hands, gap=0, row_width=_ROW_WIDTH) + extras)
    return _framed(panel, fill=_PANEL, padding=_PADDING / 2)


def _cards(cards: Sequence[Card | None], *, fan: bool) -> Part:
    return embedded(render.svg(cards, per_row=len(cards) or 1, fan=fan))


def _label(note: Note) -> Part:
    return label(note.text, _INKS[note.style], bold=note.style != "plain")


def _framed(
    part: Part, *, fill: str = "none", stroke: str = "none", padding: float = _PADDING
) -> Part:
    across, down = part.width + 2 * padding, part.height + 2 * padding
    frame = (
        f'<rect width="{across:.1f}" height="{down:.1f}" rx="12" fill="{fill}" '
        f'stroke="{stroke}" stroke-width="3"/>'
    )
    return Part(across, down, frame + at(padding, padding, part))
