"""A JSON chart as rows of cells.

Each innermost value makes one row. The row starts with the keys that lead to the value, leaving out
any key that says nothing about a hand or an upcard. A JSON object is read as a tuple of pairs, so
that a key which is given twice is not lost.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from blackjack.charts.reading.codes import usual_meaning
from blackjack.charts.reading.labels import LONGEST, MANY, is_hand, section_of, tidy, upcards_of
from blackjack.errors import ChartError

MAX_DEPTH = 20

_COMMENT = re.compile(r"(?m)^[ \t]*(?:```|//|#)(.*)")  # A Markdown fence counts as one too.


def json_rows(text: str) -> Iterator[list[str]] | None:
    """Return the rows, or None if the text is not JSON.

    Comments come last, each as a row of one cell, because they may hold a legend.
    """
    comments = [[comment] for comment in _COMMENT.findall(text)]
    text = _COMMENT.sub("", text)
    if not re.match(r'\s*(\{\s*["{}]|\[\s*["{[])', text):
        return None
    try:
        value = json.loads(text, object_pairs_hook=_pairs, parse_int=str)
    except RecursionError:
        return _rows([], None, -1)
    except ValueError as cause:
        raise ChartError(f"this JSON is damaged or cut off: {cause}") from None
    return chain(_rows([], value, MAX_DEPTH), comments)


def _pairs(pairs: list[tuple[str, Any]]) -> tuple[tuple[str, Any], ...]:
    """Cut long keys short, because a key is repeated in the row of each value under it."""
    return tuple((key[:LONGEST], value) for key, value in pairs)


def _rows(path: list[str], value: Any, room: int) -> Iterator[list[str]]:
    if room < 0:
        raise ChartError(f"JSON may be nested at most {MAX_DEPTH} deep")
    if (leaves := _leaves(value)) is not None:
        yield path + leaves
        return
    # An object with one action among its values is a row, and so is each object in a list.
    is_row = isinstance(value, tuple) and isinstance(dict(value).get("action"), str | list)
    for key, item in enumerate([value] if is_row else value):
        if isinstance(value, tuple) and not is_row:
            key, item = item
            plain = tidy(key)
            matters = _leaves(item) or re.search(r"\d", key) or is_hand(plain) or upcards_of(plain)
            step = key if matters else section_of(plain)
            yield from _rows([*path, step] if step else path, item, room - 1)
        elif isinstance(item, tuple) and (fields := _fields(item)):
            if key == 0 and len(dict(fields)) == len(fields):
                yield [""] * len(path) + [name for name, _ in fields]
            yield path + [cell for _, cell in fields]
        else:
            yield from _rows(path, item, room - 1)


def _fields(row: tuple[tuple[str, Any], ...]) -> list[tuple[str, str]]:
    """Return an object's cells with their names, or none if it nests more than one object deep."""
    pairs = [pair for one in row for pair in (one[1] if isinstance(one[1], tuple) else [one])]
    found = [(name, _leaves(item)) for name, item in pairs]
    is_flat = all(cells is not None for _, cells in found)
    return [(name, cell) for name, cells in found for cell in cells or ()] if is_flat else []


def _leaves(value: Any) -> list[str] | None:
    """Return a plain value, or a list of them, as cells. Return None for anything nested.

    A short list of actions, such as ``["double", "hit"]``, is one cell that lists its fallbacks.
    """
    if isinstance(value, str) and re.fullmatch(r"(\w{1,3}[ ,]+){9}\w{1,3}", value):
        return re.findall(r"\w+", value)  # A whole row in one string.
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | tuple) for item in items):
        return None
    cells = ["" if item is None else str(item) for item in items]
    meanings = [usual_meaning(tidy(cell)) for cell in cells[:MANY]]
    if 1 < len(cells) < MANY and all(meanings):
        last = next((n for n, meaning in enumerate(meanings) if meaning in "hsp"), MANY)
        return ["/".join(cells[: last + 1])]
    return cells
