"""The table as pictures of cards, laid out to fit a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

from blackjack import View
from blackjack.cli.game.captions import dealer_cards, hand_name, hand_notes, seat_notes, total
from blackjack.cli.terminal import has_color, styled, wrapped
from cards import Card, render

Block: TypeAlias = list[str]  # The lines of one part of the picture.

_GAP = "  "
_MIN_CAPTION = 13  # A caption may always be as wide as two fanned cards.
_SPARE_LINES = 3  # These are kept for the round's title and the prompt.


def table_pictures(view: View, money: bool, columns: int, lines: int) -> Block:
    """Draw the dealer above the seats.

    If the hands do not fit side by side, their cards are fanned. If the picture is then too tall
    for the screen, only the top of each card is drawn.
    """
    picture = _table(view, money, columns, short=False)
    if len(picture) + _SPARE_LINES + len(view.seats) > lines:
        return _table(view, money, columns, short=True)
    return picture


def _table(view: View, money: bool, columns: int, *, short: bool) -> Block:
    rows = _in_rows(_hands(view, money, columns, fan=False, short=short), columns)
    if len(rows) > 1:
        rows = _in_rows(_hands(view, money, columns, fan=True, short=short), columns)
    cards = dealer_cards(view)
    face_up = [card for card in cards if card]
    title = f"Dealer {total(face_up, final=True)}" if len(face_up) > 1 else "Dealer"
    picture = [f"  {title}", *_cards(cards, columns, fan=False, short=short)]
    for row in rows:
        picture += _side_by_side(row)
    return picture


def _hands(view: View, money: bool, columns: int, *, fan: bool, short: bool) -> Iterator[Block]:
    """Yield a block for each hand, with its name above the cards and a caption below them."""
    for number, seat in enumerate(view.seats):
        for index, hand in enumerate(seat.hands):
            pictures = _cards(hand.cards, columns, fan=fan, short=short)
            notes = [(total(hand, final=bool(view.results)), "")]
            notes += hand_notes(view, number, index, money)
            if index == 0:
                notes += [(note, "") for note in seat_notes(view, number)]
            name = hand_name(view, number, index)
            in_turn = (number, index) == (view.seat, view.hand_index)
            title = styled(f"> {name}", "bold") if in_turn else f"  {name}"
            width = min(columns, max(_MIN_CAPTION, _width([title, *pictures])))
            yield [title, *pictures, *_caption(notes, width)]


def _cards(cards: Sequence[Card | None], columns: int, *, fan: bool, short: bool) -> Block:
    """Draw one hand. If it is too wide it is fanned, and if it is still too wide it is wrapped."""
    fan = fan or _row_width(cards, fan=False) > columns
    per_row = len(cards)
    while per_row > 1 and _row_width(cards[:per_row], fan=fan) > columns:
        per_row -= 1
    block = []
    for start in range(0, len(cards), per_row):
        row = cards[start : start + per_row]
        lines = render.text(row, per_row=per_row, color=has_color(), fan=fan).splitlines()
        block += [*lines[:2], lines[-1]] if short else lines
    return block


def _row_width(cards: Sequence[Card | None], *, fan: bool) -> int:
    return _width(render.text(cards, per_row=len(cards), fan=fan).splitlines())


def _caption(notes: list[tuple[str, str]], width: int) -> Block:
    lines = [""]
    for text, style in notes:
        for part in wrapped(text, width - 1):
            if lines[-1] and _width(lines[-1:]) + 1 + len(part) > width:
                lines.append("")
            lines[-1] += " " + styled(part, style)
    return lines


def _in_rows(blocks: Iterable[Block], columns: int) -> list[list[Block]]:
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and _width(_side_by_side([*rows[-1], block])) <= columns:
            rows[-1].append(block)
        else:
            rows.append([block])
    return rows


def _side_by_side(blocks: list[Block]) -> Block:
    widths = list(map(_width, blocks))
    return [
        _GAP.join(
            part + " " * (width - _width([part])) for part, width in zip(parts, widths, strict=True)
        ).rstrip()
        for parts in zip_longest(*blocks, fillvalue="")
    ]


def _width(block: Block) -> int:
    """Return the width of the longest line, not counting its colour codes."""
    return max(len(re.sub(r"\x1b\[[0-9;]*m", "", line)) for line in block)
