"""Bringing any layout to one shape: tables with a label first and a column for each upcard."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from blackjack.errors import ChartError
from blackjack.strategy.cells import UPCARDS
from blackjack.strategy.reading.codes import Codes, legend_in
from blackjack.strategy.reading.grid import Grid
from blackjack.strategy.reading.labels import kind_of, label_of, section_of, upcards_of
from cards.checks import quote

Header: TypeAlias = dict[int, tuple[int, ...]]  # The upcards of each column.

MANY = 5  # A row with this many codes, hands or upcards is no title or caption.
MAX_TABLES = 10


def at(row: list[str], column: int) -> str:
    return row[column] if 0 <= column < len(row) else ""


def covered(header: Header) -> set[int]:
    return {upcard for upcards in header.values() for upcard in upcards}


def header_in(row: list[str]) -> Header:
    """The first run of upcards in a row, if the row is a header. It may lack some."""
    header: Header = {}
    for column, cell in enumerate(row):
        if upcards := upcards_of(cell):
            if column - 1 not in header and len(covered(header)) == len(UPCARDS):
                break
            header[column] = upcards
    if at(row, 0) == "x" and len(header) > len(UPCARDS):  # Here it marks the corner, not the tens.
        del header[0]
    if len(covered(header)) > MANY and len(header) > 2:
        return header
    is_short = len(covered(header)) == len(header) == sum(map(bool, row[1:])) > 1
    return header if is_short and not label_of(row[0]) else {}


def tables_in(grid: Grid, codes: Codes) -> list[Grid]:
    """The tables that stand side by side in a grid, each with upcards as its columns."""
    grid = [row for row in grid if codes.count(row) > 2 * MANY or not _is_legend(row)]
    if any(_lists_many_hands(row, codes) for row in grid):
        grid = list(_turned(grid, codes))
    elif sum(_one_cell(row, codes) for row in grid) > MANY * len(UPCARDS):
        grid = _pivoted(grid)

    tables: list[Grid] = []
    while grid:
        if len(tables) == MAX_TABLES:
            raise ChartError(f"a chart may have at most {MAX_TABLES} tables side by side")
        headers = (header for header in map(header_in, grid) if len(header) > MANY)
        header = min(headers, key=max, default={})
        edge = max(header, default=_first_label(grid, codes) + len(UPCARDS)) + 1
        beside = [row[edge:] for row in grid if len(row) > edge]
        if not any(codes.count(row) >= MANY and _hands(row[:3]) for row in beside):
            return [*tables, _labels_first(grid, header, codes)]
        for row in grid:
            _refuse_extra(row, edge, codes, "upcards")
        tables.append([row[:edge] for row in grid])
        grid = beside
    return tables


def _refuse_extra(row: list[str], end: int, codes: Codes, columns: str) -> None:
    """An action past the last column means that some before it are in the wrong one."""
    if codes.is_code(at(row, end)) and codes.count(row[:end]) and not kind_of(row[end]):
        raise ChartError(f"row {quote(row[0])} has more cells than there are {columns}")


def _first_label(grid: Grid, codes: Codes) -> int:
    row = next((row for row in grid if codes.count(row) >= MANY), [])
    return next((column for column, cell in enumerate(row) if cell), 0)


def _is_legend(row: list[str]) -> bool:
    return bool(legend_in(row)) and not any(label_of(cell) for cell in row[:2])


def _hands(row: list[str]) -> list[str]:
    return [cell for cell in row if label_of(cell) or label_of(cell, "pair")]


def _labels_first(grid: Grid, header: Header, codes: Codes) -> Grid:
    """Move a column of labels, and one of kinds, to the front from among or after the upcards."""
    rows = [row for row in grid if codes.count(row) >= MANY]
    others = [c for c in range(min(header), max(header) + 3) if c not in header] if header else []
    moved = [
        column
        for reads in (kind_of, label_of)
        for column in others
        if rows and all(reads(at(row, column)) for row in rows)
    ]
    return [
        [*(at(row, c) for c in moved), *(cell for c, cell in enumerate(row) if c not in moved)]
        for row in grid
    ]


def _lists_many_hands(row: list[str], codes: Codes) -> bool:
    """Whether the row is a header of hands, which no header of upcards could be taken for."""
    hands = set(_hands(row))
    return len(hands) >= MANY > codes.count(row) and sum(not upcards_of(h) for h in hands) > 1


def _turned(grid: Grid, codes: Codes) -> Iterator[list[str]]:
    """Turn each table that has upcards as rows into one that has them as columns."""
    starts = [
        number
        for number, (row, below) in enumerate(pairwise(grid))
        if _hands(row[1:]) and not codes.count(row[1:]) and _lead(below) is not None
        if _lead(row) is None or len(_hands(row)) > 1
    ]
    yield from grid[: starts[0] if starts else None]
    for start, end in pairwise([*starts, len(grid)]):
        head, below = grid[start], grid[start + 1 : end]
        body = [row[lead:] for row in below if (lead := _lead(row)) is not None]
        if not 0 < len(body) <= 100:
            raise ChartError(f"the hands {quote(','.join(head))} need one row for each upcard")
        lead = _lead(below[0]) or 0
        first = lead if _hands(head[lead : lead + 1]) else lead + 1
        for row in body:
            _refuse_extra(row, len(head) - first + 1, codes, "hands")
        above = grid[start - 1] if start else []
        yield [head[0] if first else "", "", *(row[0] for row in body)]
        for column in range(max(len(head) - first, *(len(row) - 1 for row in body))):
            heading = at(above, first + column)
            heading = heading if section_of(heading) else ""
            yield [heading, at(head, first + column), *(at(row, column + 1) for row in body)]
        yield from (row for row in below if _lead(row) is None)


def _lead(row: list[str]) -> int | None:
    """The column of the upcard that leads a row, if one does."""
    for column, cell in enumerate(row[:3]):
        if upcards_of(cell):
            return column
        if label_of(cell):
            break
    return None


def _one_cell(row: list[str], codes: Codes) -> bool:
    """Whether the row gives one cell, as a hand, an upcard and an action."""
    return len(row) in (3, 4) and bool(upcards_of(row[-2])) and codes.is_code(row[-1])


def _pivoted(grid: Grid) -> Grid:
    """A file with a row for each cell, as one table."""
    cells: dict[str, dict[str, str]] = {}
    for row in grid:
        if len(row) in (3, 4) and upcards_of(row[-2]):
            label = " ".join(row[:-2])
            if cells.setdefault(label, {}).setdefault(row[-2], row[-1]) != row[-1]:
                raise ChartError(f"row {quote(label)}, column {quote(row[-2])} is given twice")
    upcards = list(dict.fromkeys(upcard for row in cells.values() for upcard in row))[:100]
    rows = ([label, *(row.get(upcard, "") for upcard in upcards)] for label, row in cells.items())
    return [["", *upcards], *rows]
