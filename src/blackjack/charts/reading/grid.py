"""The grid of cells in a file, whether the file is delimited text or JSON."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from blackjack.charts.reading.codes import FOOTNOTE
from blackjack.charts.reading.json_rows import json_rows
from blackjack.charts.reading.labels import LONGEST, tidy, typed
from blackjack.errors import ChartError
from cards.checks import quote

MAX_CHART = 1_000_000
MAX_CELLS = 200_000
MAX_COLUMNS = 256  # A header, or a row of a list, is looked for in this many columns.
SPACES = " "

Grid: TypeAlias = list[list[str]]

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]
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
        for rows in _splits(lines, separator, is_code) if separator in text else ():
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
    cells = (typed(cell) for cell in row if cell)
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
    # This is imported here so that only a program that reads a chart's bytes pays for it.
    import chardet

    found = chardet.detect(content, max_bytes=MAX_CHART, include_encodings=_ENCODINGS)
    return content.decode(found["encoding"] or "utf-8", errors="replace")


def _splits(
    lines: list[str], separator: str, is_code: Callable[[str], bool]
) -> Iterator[Iterator[list[str]]]:
    """Split the lines into cells. If a quote is left open, also split each line by itself."""
    split = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    if separator == SPACES:
        yield (_words(line, is_code) for line in lines)
        return
    # `csv` gives up on a whole file for one huge cell, so such a cell is cut short.
    longest = csv.field_size_limit() - 1
    lines = [separator.join(cell[:longest] for cell in line.split(separator)) for line in lines]
    yield split(lines)
    if any(line.count('"') % 2 for line in lines):
        yield (next(split([line])) for line in lines)


def _words(line: str, is_code: Callable[[str], bool]) -> list[str]:
    """Split a line at its spaces, but keep a footnote's mark in the cell of the code before it."""
    words: list[str] = []
    for word in line.split():
        if words and FOOTNOTE.fullmatch(word) and is_code(tidy(words[-1])):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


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
