"""Finding the headers, sections and rows in a grid."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from blackjack.errors import ChartError
from blackjack.strategy.cells import UPCARDS, card_label
from blackjack.strategy.reading.codes import Codes, legend_in
from blackjack.strategy.reading.grid import Grid
from blackjack.strategy.reading.labels import label_of, section_of, upcards_of
from cards.checks import quote

Header: TypeAlias = dict[int, tuple[int, ...]]  # The upcards of each column.

_MANY = 5  # A row with this many codes, hands or upcards is no title or caption.


class Line(NamedTuple):
    """One row of the file that names a hand."""

    label: str
    section: str
    cells: list[tuple[int, str]]  # Each upcard and its cell. Empty if the row holds no action.


def _at(row: list[str], column: int) -> str:
    return row[column] if 0 <= column < len(row) else ""


def _headers(row: list[str]) -> list[Header]:
    """The headers in a row: none, one, or several for tables that stand side by side."""
    groups: list[Header] = [{}]
    for column, cell in enumerate(row):
        if upcards := upcards_of(cell):
            if column - 1 not in groups[-1] and len(_covered(groups[-1])) == len(UPCARDS):
                groups.append({})
            groups[-1][column] = upcards
    return [group for group in groups if len(_covered(group)) > _MANY and len(group) > 2]


def _covered(header: Header) -> set[int]:
    return {upcard for upcards in header.values() for upcard in upcards}


def lines_of(grid: Grid, codes: Codes, spaced: bool, notes: list[str]) -> Iterator[Line]:
    """Every row that names a hand, whichever way the grid is laid out."""
    grid = [row for row in grid if codes.count(row) > 2 * _MANY or not _is_legend(row)]
    if any(_lists_hands(row, codes) and not all(map(upcards_of, _hands(row))) for row in grid):
        grid = list(_turned(grid, codes))
    widest = max(map(_headers, grid), key=len, default=[])
    if len(widest) == 1:
        grid = _labels_first(grid, widest[0], codes)
    edges = [0, *(max(header) + 1 for header in widest[:-1]), None]
    for start, end in pairwise(edges):
        yield from _table_lines([row[start:end] for row in grid], codes, spaced, notes)


def _labels_first(grid: Grid, header: Header, codes: Codes) -> Grid:
    """Move a column of labels to the front, if it stands among or after the upcards."""
    rows = [row for row in grid if codes.count(row) >= _MANY]
    for column in range(min(header), max(header) + 2):
        if column not in header and rows and all(label_of(_at(row, column)) for row in rows):
            return [[_at(row, column), *row[:column], *row[column + 1 :]] for row in grid]
    return grid


def _is_legend(row: list[str]) -> bool:
    return bool(legend_in(row)) and not any(label_of(cell) for cell in row[:2])


def _hands(row: list[str]) -> list[str]:
    return [cell for cell in row if label_of(cell) or label_of(cell, "pair")]


def _lists_hands(row: list[str], codes: Codes) -> bool:
    """Whether the row is a header of hands, or could be. Only upcards may repeat in one."""
    return len(set(_hands(row))) >= _MANY > codes.count(row)


def _turned(grid: Grid, codes: Codes) -> Iterator[list[str]]:
    """Turn each table that has upcards as rows into one that has them as columns."""
    starts = [number for number, row in enumerate(grid) if _lists_hands(row, codes)]
    yield from grid[: starts[0]]
    for start, end in pairwise([*starts, len(grid)]):
        head, body, rest = grid[start], [], []
        for row in grid[start + 1 : end]:
            lead = next((column for column, cell in enumerate(row[:3]) if upcards_of(cell)), None)
            if lead is None:
                rest.append(row)
            elif len(row) > lead + 1:
                body.append(row[lead:])
                first = lead if _hands(head[lead : lead + 1]) else lead + 1
        if not body or len(body) > 100:
            raise ChartError(f"the hands {quote(','.join(head))} need one row for each upcard")
        above = grid[start - 1] if start else []
        yield [head[0] if first else "", "", *(row[0] for row in body)]
        for column in range(max(len(head) - first, *(len(row) - 1 for row in body))):
            heading = _at(above, first + column)
            heading = heading if section_of(heading) else ""
            yield [heading, _at(head, first + column), *(_at(row, column + 1) for row in body)]
        yield from rest


def _table_lines(grid: Grid, codes: Codes, spaced: bool, notes: list[str]) -> Iterator[Line]:
    header = next((found[0] for found in map(_headers, grid) if found), None)
    if header is None:
        header = _assumed_header(grid, codes, spaced)
        notes.append("there is no header, so the upcards run from 2 to ace")
    section, begun = "", False
    for row in grid:
        if found := _headers(row):
            header, begun = found[0], True
            if missing := [up for up in UPCARDS if up not in _covered(header)]:
                raise ChartError(
                    f"the header {quote(','.join(row))} has no column '{card_label(missing[0])}'"
                )
            section = _section(row[: min(header)], spaced) or section
        elif (line := _line(row, header, section, codes)) and line.cells:
            section, begun = line.section, True
            yield line
        elif codes.count(row) >= _MANY and not (spaced and codes.count(row) < len(header)):
            name = " ".join(filter(None, row[: min(header) or 1]))
            if not name.startswith("insur"):
                raise ChartError(
                    f"cannot tell which hand the row {quote(name or ','.join(row))} is for: "
                    "start it with a label such as 16, A7, 8,8 or soft 18"
                )
            notes.append("the insurance row is left out, because a chart declines insurance")
        elif line and begun and not spaced:
            yield line
        else:
            section = _section(row, spaced) or section


def _assumed_header(grid: Grid, codes: Codes, spaced: bool) -> Header:
    for row in grid:
        if codes.count(row) >= _MANY:
            break
        if sum(map(bool, row)) >= len(UPCARDS) and not spaced and not label_of(row[0]):
            raise ChartError(
                f"cannot read the upcards in {quote(','.join(row))}: use 2 to 10 and A"
            )
    return {column: (upcard,) for column, upcard in enumerate(UPCARDS)}


def _section(cells: list[str], spaced: bool) -> str:
    texts = [" ".join(cells)] if spaced else [cell for cell in cells if cell][:1]
    return section_of(texts[0]) if texts else ""


def _line(row: list[str], header: Header, section: str, codes: Codes) -> Line | None:
    """Read a row as a label, which may fill several cells, and then the actions."""
    readings = []
    for end in range(1, min(len(row), max(min(header), 1) + 4) + 1):
        words = [cell for cell in row[:end] if cell]
        if not row[end - 1]:
            continue
        # A first cell may name the section, or be a mere row number.
        inner = section_of(words[0]) if len(words) > 1 else ""
        starts = [1] if inner else [0, 1] if 1 < end <= min(header) and words[0].isdigit() else [0]
        for start in starts:
            label = " ".join(words[start:])
            if label_of(label, inner or section) or label_of(label, inner or section, True):
                fits = len(row) - end == len(header)
                readings.append(((fits, end, start), label, inner or section))
    if not readings:
        return None
    (_, end, _), label, section = max(readings)
    return Line(label, section, _cells(row, end, header, label, codes))


def _cells(
    row: list[str], end: int, header: Header, label: str, codes: Codes
) -> list[tuple[int, str]]:
    filled = [cell for cell in row[end:] if cell]
    if len(filled) == 1 and filled[0].startswith("always ") and codes.is_code(filled[0]):
        return [(upcard, filled[0]) for upcard in UPCARDS]
    # A label may take more or fewer cells than the header's corner does.
    start = next((c for c in range(end, min(header)) if codes.is_code(_at(row, c))), min(header))
    shift = max(start, end) - min(header)
    under = [_at(row, column + shift) for column in header]
    known, present = codes.count(under), sum(map(bool, under))
    if 2 * known <= present and not (present == len(header) and max(map(len, under)) <= 4):
        return []
    if codes.is_code(_at(row, max(header) + shift + 1)) and not legend_in(
        row[max(header) + shift + 1 :]
    ):
        raise ChartError(f"row {quote(label)} has more cells than the {len(header)} upcards")
    return [(up, cell) for ups, cell in zip(header.values(), under, strict=True) for up in ups]
