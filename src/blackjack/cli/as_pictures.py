"""A view as pictures of cards, laid out to fit a terminal."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

from blackjack import View
from blackjack.cli.terminal import has_color, styled, wrapped
from blackjack.cli.wording import dealer_cards, hand_name, hand_notes, seat_notes, total
from cards import Card, render

Block: TypeAlias = list[str]

_GAP = "  "
_CAPTION = 13  # The width of two fanned cards.
_SPARE_LINES = 3  # For the round's title and the prompt.


def table_pictures(view: View, money: bool, columns: int, lines: int) -> list[str]:
    """The dealer above the seats. Cards are fanned, and then cut short, where space is short."""
    for short in (False, True):
        seats = _in_rows(list(_seats(view, money, columns, False, short)), columns)
        if len(seats) > 1:
            seats = _in_rows(list(_seats(view, money, columns, True, short)), columns)
        cards = dealer_cards(view)
        face_up = [card for card in cards if card]
        title = "Dealer" + (f" {total(face_up, True)}" if len(face_up) > 1 else "")
        dealer = [f"  {title}", *_cards(cards, columns, False, short)]
        frame = dealer + [line for row in seats for line in _side_by_side(row)]
        if len(frame) + _SPARE_LINES + len(view.seats) <= lines:
            break
    return frame


def _seats(view: View, money: bool, columns: int, fan: bool, short: bool) -> Iterator[Block]:
    for number, seat in enumerate(view.seats):
        for index, hand in enumerate(seat.hands):
            pictures = _cards(hand.cards, columns, fan, short)
            notes = [(total(hand, bool(view.results)), ""), *hand_notes(view, number, index, money)]
            notes += [(note, "") for note in seat_notes(view, number) if not index]
            name = hand_name(view, number, index)
            in_turn = (number, index) == (view.seat, view.hand_index)
            title = styled(f"> {name}", "bold") if in_turn else f"  {name}"
            width = min(columns, max(_CAPTION, _width([title, *pictures])))
            yield [title, *pictures, *_caption(notes, width)]


def _cards(cards: Sequence[Card | None], columns: int, fan: bool, short: bool) -> Block:
    """One hand: spread out if it may be and fits, else fanned, in as many rows as it needs."""
    fan = fan or _width(render.text(cards, per_row=len(cards)).splitlines()) > columns
    per_row = len(cards)
    while (
        per_row > 1
        and _width(render.text(cards[:per_row], per_row=per_row, fan=fan).splitlines()) > columns
    ):
        per_row -= 1
    block = []
    for start in range(0, len(cards), per_row):
        row = cards[start : start + per_row]
        lines = render.text(row, per_row=per_row, color=has_color(), fan=fan).splitlines()
        block += [*lines[:2], lines[-1]] if short else lines
    return block


def _caption(notes: list[tuple[str, str]], width: int) -> Block:
    lines = [""]
    for text, style in notes:
        for part in wrapped(text, width - 1):
            if lines[-1] and _width(lines[-1:]) + 1 + len(part) > width:
                lines.append("")
            lines[-1] += " " + styled(part, style)
    return lines


def _in_rows(blocks: list[Block], columns: int) -> list[list[Block]]:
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
    return max(len(re.sub(r"\x1b\[[0-9;]*m", "", line)) for line in block)
