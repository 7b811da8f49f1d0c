"""Finding the tables in a grid, and giving each one shape: labels first, then the upcards."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import TypeAlias

from blackjack.charts.cells import UPCARDS
from blackjack.charts.reading.codes import Codes
from blackjack.charts.reading.grid import MAX_COLUMNS, Grid
from blackjack.charts.reading.labels import (
    MANY,
    is_hand,
    kind_of,
    label_of,
    section_of,
    upcards_of,
)
from blackjack.errors import ChartError
from cards.checks import quote

Header: TypeAlias = dict[int, tuple[int, ...]]  # The upcards of each column.

MAX_TABLES = 10
MAX_UPCARDS = 50  # A row that names more upcards than this, repeats included, is no header.


def at(row: list[str], column: int) -> str:
    return row[column] if 0 <= column < len(row) else ""


def covered(header: Header) -> set[int]:
    return {upcard for upcards in header.values() for upcard in upcards}


def header_in(row: list[str]) -> Header:
    """Return the upcards of each column, or {} if the row is no header. Some may be missing."""
    header: Header = {}
    for column, cell in enumerate(row[:MAX_COLUMNS]):
        if upcards := upcards_of(cell):
            if column - 1 not in header and len(covered(header)) == len(UPCARDS):
                break
            header[column] = upcards
            if sum(map(len, header.values())) > MAX_UPCARDS:
                return {}
    if len(header) in (11, 14) and header.get(0) in [*header.values()][1:]:
        del header[0]  # It is the corner, which may hold anything.
    corner = 0 if at(row, 0) or 1 in header else 1  # A row of Markdown starts with an empty cell.
    is_short = len(covered(header)) == len(header) == sum(map(bool, row[corner + 1 :])) > 1
    is_long = len(covered(header)) > MANY and len(header) > 2
    return header if is_long or (is_short and not label_of(row[corner])) else {}


def tables_in(grid: Grid, codes: Codes) -> Iterator[Grid]:
    """Yield each table. Hands that run across are turned, and tables side by side are parted."""
    for row in grid:
        hands = set(filter(is_hand, row[1:]))
        if len(hands) >= MANY > codes.count(row) and sum(not upcards_of(h) for h in hands) > 1:
            grid = list(_turned(grid, codes)) or grid
            break
    for _ in range(MAX_TABLES):
        header = min((h for h in map(header_in, grid) if len(h) > MANY), key=max, default={})
        first = next((row for row in grid if codes.count(row) >= MANY), [""])
        edge = max(header, default=first.index(max(first, key=bool)) + len(UPCARDS)) + 1
        beside = [row[edge:] for row in grid if len(row) > edge]
        if not any(codes.count(row) >= MANY and any(map(is_hand, row[:3])) for row in beside):
            yield _labels_first(grid, header, codes)
            return
        yield [_within(row, edge, codes) for row in grid]
        grid = beside
    raise ChartError(f"a chart may have at most {MAX_TABLES} tables side by side")


def _within(row: list[str], end: int, codes: Codes) -> list[str]:
    """Cut a row off at `end`. Refuse it if an action follows, as its cells must be misaligned."""
    if codes.is_code(at(row, end)) and codes.count(row[:end]) and not kind_of(row[end]):
        raise ChartError(f"row {quote(row[0])} has more cells than its header")
    return row[:end]


def _labels_first(grid: Grid, header: Header, codes: Codes) -> Grid:
    """Move any column of hands, or of their kinds, to the front of the table."""
    rows = [row for row in grid if codes.count(row) >= MANY]
    if not (header and rows):
        return grid
    others = [c for c in range(min(header), max(header) + 3) if c not in header]
    moved = [c for test in (kind_of, is_hand) for c in others if all(test(at(r, c)) for r in rows)]
    kept = ([cell for c, cell in enumerate(row) if c not in moved] for row in grid)
    return [[at(row, c) for c in moved] + rest for row, rest in zip(grid, kept, strict=True)]


def _lead(row: list[str]) -> int:
    """Return the column of the upcard that a row starts with, or -1 if it starts with none."""
    column = next((n for n, cell in enumerate(row[:3]) if upcards_of(cell) or label_of(cell)), -1)
    return column if upcards_of(at(row, column)) else -1


def _turned(grid: Grid, codes: Codes) -> Iterator[list[str]]:
    """Transpose each table that has a row for each upcard, so that it has a column for each."""
    leads = list(map(_lead, grid))
    starts = [
        n
        for n, row in enumerate(grid[:-1])
        if leads[n + 1] >= 0
        and not codes.count(row[1:])
        and sum(map(is_hand, row)) > (leads[n] >= 0)
    ]
    for start, end in pairwise([*starts, len(grid)]):
        head, lead = grid[start], leads[start + 1]
        body = [grid[n][leads[n] :] for n in range(start + 1, end) if leads[n] >= 0]
        if not 0 < len(body) <= 100:
            raise ChartError(f"the hands {quote(','.join(head))} need one row for each upcard")
        has_corner = len(head) - lead >= len(body[0]) or not is_hand(at(head, lead))
        first = lead + has_corner
        hands, above = head[first:], grid[start - 1][first : len(head)] if start else []
        if start == starts[0]:
            yield from grid[:start]
        yield [head[0] if first else "", "", *(row[0] for row in body)]
        cells = (_within(row, len(hands) + 1, codes)[1:] for row in body)
        yield from map(list, zip_longest(map(section_of, above), hands, *cells, fillvalue=""))
        yield from (grid[n] for n in range(start + 1, end) if leads[n] < 0)
