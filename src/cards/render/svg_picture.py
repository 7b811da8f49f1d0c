"""Cards drawn as SVG, and so as PNG. A card is 100 by 140 units, drawn about its centre."""

import math
import textwrap
from collections.abc import Iterable, Mapping
from html import escape

from cards.card import BUILT_IN, Card, Rank, Suit
from cards.deck import DeckView
from cards.plumbing.labels import COLORS
from cards.plumbing.rasterizing import FONTS, as_png
from cards.plumbing.svg_parts import FELT, FONT_SIZE, Part, at, column, embedded, in_rows, label
from cards.plumbing.terminal import columns
from cards.render.artwork import BACK, EMBLEMS, GOLD, PAPER, PIP_OF_SYMBOL
from cards.render.layout import Shown, checked, is_own, pip_count, rows_of
from cards.render.lettering import lettered
from cards.render.piles import DrawnPile, drawn_piles, refuse_without_a_view

_CELL_WIDTH, _CELL_HEIGHT = 108, 148
_CORNER_WIDTH = 22
_GAP = 16
_PANEL = '<rect x="-28" y="-54" width="56" height="108" rx="4" '
_EMPTY_PLACE = (
    '<rect x="4" y="4" width="100" height="140" rx="8" fill="none" stroke="#9a9aa4" '
    'stroke-width="2" stroke-dasharray="6 5"/>\n'
)
_FRAME = f'{_PANEL}opacity=".08"/>{_PANEL}fill="none" stroke="{GOLD}"/>'


def _sides(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (-18, 18)]


_PIP_PLACES = {
    2: [(0, -42), (0, 42)],
    3: [(0, -42), (0, 0), (0, 42)],
    4: _sides(-42, 42),
    5: [*_sides(-42, 42), (0, 0)],
    6: _sides(-42, 0, 42),
    7: [*_sides(-42, 0, 42), (0, -21)],
    8: [*_sides(-42, 0, 42), (0, -21), (0, 21)],
    9: [*_sides(-42, -14, 14, 42), (0, 0)],
    10: [*_sides(-42, -14, 14, 42), (0, -28), (0, 28)],
}


def svg(
    cards: Shown | DeckView,
    *,
    per_row: int = 13,
    fan: bool | None = None,
    rows: Iterable[Iterable[str]] | None = None,
    grids: Mapping[str, int] | None = None,
    squared: str | Iterable[str] = (),
) -> str:
    """Draw cards as one SVG image, and return its text.

    Pass None in place of a card to draw it face down. A new row starts after `per_row` cards, and
    with ``fan=True`` the cards in a row overlap. No cards at all are drawn as the outline of an
    empty place. The image needs no other file, and the built-in cards need no font either.

    Pass a :class:`~cards.DeckView` to draw the whole table. Its piles then fill each row, up to the
    width of `per_row` cards, and are fanned unless you pass ``fan=False``. :doc:`/pictures` says
    how `rows`, `grids` and `squared` lay them out in other ways.

    >>> render.svg(["As", None], fan=True).startswith("<svg")
    True
    """
    per_row, fan = checked(per_row, fan, is_view=isinstance(cards, DeckView))
    if not isinstance(cards, DeckView):
        refuse_without_a_view(rows, grids, squared)
        return _cards(cards, per_row, fan)
    lines = []
    for row in drawn_piles(cards, rows, grids, squared):
        piles = [_pile(pile, per_row, fan) for pile in row]
        lines += in_rows(piles, _GAP, per_row * _CELL_WIDTH if rows is None else math.inf)
    table = column(lines, gap=_GAP)
    width, height = round(table.width + 2 * _GAP), round(table.height + 2 * _GAP)
    felt = f'<rect width="{width}" height="{height}" rx="12" fill="{FELT}"/>'
    return _image(width, height, f'{felt}<g font-size="{FONT_SIZE}">{at(_GAP, _GAP, table)}</g>')


def png(
    cards: Shown | DeckView,
    *,
    per_row: int = 13,
    fan: bool | None = None,
    rows: Iterable[Iterable[str]] | None = None,
    grids: Mapping[str, int] | None = None,
    squared: str | Iterable[str] = (),
    scale: float = 1,
) -> bytes:
    """Draw the picture that :func:`svg` does, and return the bytes of a PNG.

    One card is 108 by 148 pixels, times `scale`, and its corners are transparent. This needs the
    ``[images]`` extra.
    """
    return as_png(
        svg(cards, per_row=per_row, fan=fan, rows=rows, grids=grids, squared=squared), scale
    )


def _pile(pile: DrawnPile, per_row: int, fan: bool) -> Part:
    """Draw a pile under its title. A fan goes on to another row at the width of `per_row` cards."""
    if pile.grid:
        per_row, fan = pile.grid, False
    elif fan:
        per_row = 1 + (per_row - 1) * _CELL_WIDTH // _CORNER_WIDTH
    title = label(pile.title, "#ffffff", bold=True)
    return column([title, embedded(_cards(pile.cards, per_row, fan))])


def _cards(cards: Shown, per_row: int, fan: bool) -> str:
    step = _CORNER_WIDTH if fan else _CELL_WIDTH
    rows = rows_of(cards, per_row)
    width = _CELL_WIDTH + step * (len(rows[0]) - 1) if rows else _CELL_WIDTH
    height = _CELL_HEIGHT * max(1, len(rows))
    drawn = "".join(
        _at(_CELL_WIDTH / 2 + across * step, (down + 0.5) * _CELL_HEIGHT, _card(card)) + "\n"
        for down, row in enumerate(rows)
        for across, card in enumerate(row)
    )
    return _image(width, height, drawn or _EMPTY_PLACE)


def _image(width: int, height: int, markup: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" '
        f'font-weight="bold" text-anchor="middle">\n{markup}</svg>\n'
    )


def _at(x: float, y: float, shape: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:.0f} {y:.0f}) scale({scale})">{shape}</g>'


def _both_ways(shape: str) -> str:
    """Draw a shape twice: as it is, and turned upside down about the centre of the card."""
    return shape + _at(0, 0, shape, -1)


def _label(words: str, size: float, room: float) -> str:
    """Text centred on the origin, made smaller if it would be wider than `room`."""
    size = min(size, room / (0.62 * max(1, columns(words))))
    return f'<text y="{0.36 * size:.1f}" font-size="{size:.1f}">{escape(words)}</text>'


def _card(card: Card | None) -> str:
    blank = (
        f'<rect x="-50" y="-70" width="100" height="140" rx="8" fill="{PAPER}" stroke="#9a9aa4"/>'
    )
    if card is None:
        return f"<title>face down</title>{blank}{BACK}"
    pip = PIP_OF_SYMBOL.get(card.suit.symbol) or _label(card.suit.symbol, 18, 22)
    color = COLORS.get(card.suit.color, card.suit.color)
    if card.suit is Suit.NONE:
        face = _both_ways(_own_corner(card.rank.symbol, "")) + _FRAME + _words(card.rank.symbol, 80)
    else:
        face = _both_ways(_corner(card, pip, color)) + _middle(card, pip)
    return f'<title>{escape(card.name)}</title>{blank}<g fill="{color}">{face}</g>'


def _corner(card: Card, pip: str, color: str) -> str:
    symbol = card.rank.symbol
    if card.rank == Rank.JOKER:
        letters = enumerate(symbol.upper())
        return "".join(_at(-40, -58 + 12 * row, lettered(c, color), 0.75) for row, c in letters)
    if card.rank not in BUILT_IN:
        return _own_corner(symbol, pip)
    return _at(-39, -56, lettered(symbol, color)) + _at(-39, -40, pip, 0.58)


def _own_corner(symbol: str, pip: str) -> str:
    """Draw a game's own rank. A long one runs down the edge, so that it can be read in a fan."""
    if columns(symbol) <= 2:
        return _at(-39, -56, _label(symbol, 16, 18)) + _at(-39, -40, pip, 0.58)
    top, room = (-48, 112) if pip else (-63, 126)
    name = f'<g transform="rotate(90)" text-anchor="start">{_label(symbol, 15, room)}</g>'
    return _at(-39, -57, pip, 0.58) + _at(-39, top, name)


def _middle(card: Card, pip: str) -> str:
    pips = pip_count(card)
    if pips == 1:
        return _at(0, 0, pip, 2.6)
    if pips:
        return "".join(_at(x, y, pip, 1 if y <= 0 else -1) for x, y in _PIP_PLACES[pips])
    if not is_own(card):
        return _FRAME + _both_ways(_at(0, -31, EMBLEMS[card.rank])) + _at(0, 0, pip, 1.15)
    return _FRAME + _at(0, -16, _words(card.rank.symbol, 56)) + _at(0, 30, pip, 1.5)


def _words(symbol: str, height: float) -> str:
    """Draw a rank in the middle of a card, on as many lines as it needs."""
    lines = textwrap.wrap(symbol, max(8, len(symbol) // 4), break_long_words=False) or [symbol]
    size = min(46, 50 / (0.66 * max(1, *map(columns, lines))), height / len(lines))
    top = -0.6 * size * (len(lines) - 1)
    return "".join(
        _at(0, top + 1.2 * size * row, _label(line, size, 56)) for row, line in enumerate(lines)
    )
