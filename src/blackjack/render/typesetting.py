"""Measuring, shortening, wrapping and colouring words."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from itertools import accumulate

from blackjack.render.captions import Note

_ANSI = {"bold": 1, "red": 31, "green": 32, "yellow": 33}
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def styled(note: Note, color: bool) -> str:
    if color and note.style in _ANSI:
        return f"\x1b[{_ANSI[note.style]}m{note.text}\x1b[0m"
    return note.text


def width(line: str) -> int:
    """Return the number of columns that a line fills at a terminal."""
    return sum(map(_columns_of, _COLOR_CODE.sub("", line)))


def _columns_of(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):  # An accent shares the column of its letter.
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1


def shortened(name: str, columns: int) -> str:
    """Return the name if it fits, and otherwise as much of it as fits before an ellipsis."""
    if width(name) <= columns:
        return name
    fitting = sum(used < columns for used in accumulate(map(_columns_of, name)))
    return f"{name[:fitting]}…"


def filled(notes: Iterable[Note], columns: int, color: bool) -> list[str]:
    """Fill lines with notes, each after a space. A note is broken only if no line can hold it."""
    lines = [""]
    for note in notes:
        for part in textwrap.wrap(note.text, columns - 1, break_on_hyphens=False):
            if lines[-1] and width(lines[-1]) + 1 + width(part) > columns:
                lines.append("")
            lines[-1] += " " + styled(Note(part, note.style), color)
    return lines
