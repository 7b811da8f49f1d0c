"""From the bytes of a file to a grid of tidy cells."""

import codecs
import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias

from blackjack.errors import ChartError
from cards.checks import quote

MAX_CHART = 1_000_000
MAX_CELLS = 200_000
SPACES = " "

Grid: TypeAlias = list[list[str]]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_PLAIN = str.maketrans("‐‑‒–—−’‘“”", "------''\"\"", "\ufeff\u200b\u200e\u200f\x1a")
_WRAPPED = re.compile(r"""=?(["'`]|\*{1,2}|_{1,2}) ?(.+?) ?\1""")


def decoded(content: str | bytes) -> str:
    if not isinstance(content, str | bytes):
        raise TypeError(f"a chart must be text (Chart.read reads a file), not {quote(content)}")
    if len(content) > MAX_CHART:
        raise ChartError("this is too large for a chart: the limit is 1 MB")
    if isinstance(content, str):
        return content
    if content.startswith(_NOT_TEXT):
        raise ChartError("this is a workbook, picture or archive: export the chart as CSV")
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    if content.count(0) > len(content) / 4:  # Wide characters with no mark: the zeros tell which.
        bits = 32 if content.count(0) > len(content) * 0.6 else 16
        order = "be" if content[::2].count(0) > content[1::2].count(0) else "le"
        return content.decode(f"utf-{bits}-{order}", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """A cell in lower case and single spaces, without quotes, emphasis or a closing full stop."""
    plain = " ".join(unicodedata.normalize("NFKC", cell[:200]).translate(_PLAIN).lower().split())
    if wrapped := _WRAPPED.fullmatch(plain):
        plain = wrapped[2]
    return re.sub(r"^(\d+)[.]0+$", r"\1", plain.strip(' ".') or plain.strip(' "'))


def _splits(lines: list[str], separator: str) -> Iterator[Iterator[list[str]]]:
    """The ways to split lines: with quotes that may span lines, and with quotes that may not."""
    if separator == SPACES:
        yield (line.split() for line in lines)
        return
    dialect = {"delimiter": separator, "skipinitialspace": True}
    yield csv.reader((line + "\n" for line in lines), **dialect)  # type: ignore[arg-type]
    if any(line.count('"') % 2 for line in lines):
        yield (next(csv.reader([line], **dialect)) for line in lines)  # type: ignore[arg-type]


def best_grid(text: str, is_code: Callable[[str], bool]) -> tuple[Grid, str]:
    """The grid, without empty rows, and its separator: the one that shows the most codes."""
    lines = [
        line
        for line in text.replace("\ufeff", "").splitlines()
        if re.search(r"[^\W_]", line) or '"' in line
    ]
    best: tuple[int, Grid, str] = (-1, [], ",")
    marks = Counter(re.findall(r'[^\w\s"]', text)).most_common(2)
    for separator in dict.fromkeys([*",;\t|", *(mark for mark, _ in marks), SPACES]):
        for rows in _splits(lines, separator) if separator in text else ():
            try:
                grid = _tidied(rows)
            except (csv.Error, TypeError, ValueError):  # The last two: no such separator.
                continue
            codes = sum(is_code(cell) for row in grid for cell in row)
            # Spaces also split every other kind of file, so they must win clearly.
            if codes > best[0] * (2 if separator == SPACES else 1):
                best = codes, grid, separator
    return best[1:]


def _tidied(rows: Iterator[list[str]]) -> Grid:
    grid, cells = [], 0
    for raw in rows:
        while raw and not tidy(raw[-1]):
            raw.pop()
        if (cells := cells + len(raw)) > MAX_CELLS:
            raise csv.Error
        if raw:
            grid.append([tidy(cell) for cell in raw])
    return grid
