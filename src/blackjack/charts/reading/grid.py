"""The grid of cells in a file, whether the file is delimited text or JSON."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from blackjack.charts.reading.json_rows import json_rows
from blackjack.charts.reading.labels import LONGEST, Tidy, tidy
from blackjack.errors import ChartError
from cards.checks import quote

MAX_CHART = 1_000_000
MAX_CELLS = 200_000
MAX_COLUMNS = 256  # A header, or a row of a list, is looked for in this many columns.
SPACES = " "

Grid: TypeAlias = list[list[str]]

_MARKS = {codecs.BOM_UTF32_LE: 32, codecs.BOM_UTF32_BE: 32, b"\xff\xfe": 16, b"\xfe\xff": 16}
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


class NoChartError(ChartError):
    """A file with nothing in it that can be read as part of a chart."""


def grid_of(content: str | bytes, is_code: Callable[[str], bool]) -> tuple[Grid, str]:
    """Return the grid, without its empty rows, and the separator between its cells.

    Every likely separator is tried, and the one that yields the most action codes wins.
    """
    text = _decoded(content).replace("\ufeff", "")
    if (rows := json_rows(text)) is not None:
        return _tidied(rows), ","
    lines = [line + "\n" for line in text.splitlines() if re.search(r'[^\W_]|"', line)]
    grids: list[tuple[float, Grid, str]] = [(-1, [], ",")]
    marks = Counter(re.findall(r'[^\w\s"]', text)).most_common(2)
    for separator in dict.fromkeys([*",;\t|", *(mark for mark, _ in marks), SPACES]):
        for rows in _splits(lines, separator) if separator in text else ():
            # A separator is skipped if it makes too many cells, or if `csv` cannot use it.
            with suppress(csv.Error, TypeError, ValueError):
                grid = _tidied(rows)
                codes = sum(_weight(cell, is_code) for row in grid for cell in row)
                # Spaces also split every other kind of file, so they must win clearly.
                grids.append((codes / 2 if separator == SPACES else codes, grid, separator))
    if len(grids) == 1 and len(re.findall(r"\w+", text)) > MAX_CELLS:
        raise ChartError(f"a chart may have at most {MAX_CELLS:,} cells")
    _, grid, separator = max(grids, key=lambda found: found[0])
    return grid, separator


def quote_row(row: list[str]) -> str:
    """Return the start of a row as it was typed, for a note or an error."""
    cells = (cell.typed if isinstance(cell, Tidy) else cell for cell in row if cell)
    return repr(" ".join(cells)[:LONGEST])


def _weight(cell: str, is_code: Callable[[str], bool]) -> float:
    """Say how strongly a cell suggests that its file was split in the right places."""
    if is_code(cell):
        return 1
    return 0.1 if cell.isdigit() else 0


def _decoded(content: str | bytes) -> str:
    if not isinstance(content, str | bytes):
        raise TypeError(f"a chart must be text (Chart.read reads a file), not {quote(content)}")
    if isinstance(content, bytes) and content.startswith(NOT_TEXT):
        raise NoChartError("this is a workbook, picture or archive: export the chart as CSV")
    if len(content) > MAX_CHART:
        raise ChartError("this is too large for a chart: the limit is 1 MB")
    if isinstance(content, str):
        return content
    for mark, bits in _MARKS.items():
        if content.startswith(mark):
            return content.decode(f"utf-{bits}", "replace")
    # UTF-16 or UTF-32 with no byte order mark is told by the number and places of its zero bytes.
    if content.count(0) > len(content) / 4:
        bits = 32 if content.count(0) > len(content) * 0.6 else 16
        order = "be" if content[::2].count(0) > content[1::2].count(0) else "le"
        return content.decode(f"utf-{bits}-{order}", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def _splits(lines: list[str], separator: str) -> Iterator[Iterator[list[str]]]:
    """Split the lines into cells. If a quote is left open, also split each line by itself."""
    split = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    if separator == SPACES:
        yield map(str.split, lines)
        return
    # `csv` gives up on a whole file for one huge cell, so such a cell is cut short.
    longest = csv.field_size_limit() - 1
    lines = [separator.join(cell[:longest] for cell in line.split(separator)) for line in lines]
    yield split(lines)
    if any(line.count('"') % 2 for line in lines):
        yield (next(split([line])) for line in lines)


def _tidied(rows: Iterator[list[str]]) -> Grid:
    grid, cells = [], 0
    for raw in rows:
        while raw and not tidy(raw[-1]):
            raw.pop()
        cells += len(raw)
        if cells > MAX_CELLS:
            raise ChartError(f"a chart may have at most {MAX_CELLS:,} cells")
        if raw:
            grid.append([tidy(cell) for cell in raw])
    return grid
