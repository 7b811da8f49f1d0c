"""Reading a table row by row. A row that looks like part of the chart is never passed over."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import attrs

from blackjack.errors import ChartError
from blackjack.strategy.cells import UPCARDS, card_label
from blackjack.strategy.reading.codes import Codes, legend_in
from blackjack.strategy.reading.grid import Grid
from blackjack.strategy.reading.labels import OVERLAYS, kind_of, label_of, section_of, upcards_of
from blackjack.strategy.reading.layout import MANY, Header, at, covered, header_in, tables_in
from cards.checks import at_most, quote

MAX_LINES = 1_000
_DEALER_RULES = ("h17", "s17", "soft 17")  # Labels that also turn up in captions.


class Line(NamedTuple):
    """One row of the file that names a hand."""

    label: str
    section: str
    cells: list[tuple[int, str]]  # Each upcard and its cell. Empty if the row holds no action.


def lines_of(grid: Grid, codes: Codes, spaced: bool, notes: list[str]) -> list[Line]:
    """Every row that names a hand. `spaced` says that the file cannot show an empty cell."""
    tables, lines = tables_in(grid, codes), []
    for table in tables:
        header = _first_header(table, codes, spaced)
        if not header:
            header = _first_header(tables[0], codes, spaced)
            order = header.values() if header else [(upcard,) for upcard in UPCARDS]
            notes.append(
                "a table has no header, so its upcards are those of the first"
                if header
                else "there is no header, so the upcards run from 2 to ace"
            )
            header = dict(enumerate(order))
        # One heading, above all the rows, is only a title.
        if len(tables) == 1:
            with suppress(ChartError):
                untitled = _Reader(codes, spaced, notes, header, is_titled=True).read(table)
                if not any(line.section for line in untitled):
                    return untitled
        lines += _Reader(codes, spaced, notes, header, is_titled=False).read(table)
    return lines


def _first_header(table: Grid, codes: Codes, spaced: bool) -> Header:
    if header := next((h for h in map(header_in, table) if len(covered(h)) > MANY), None):
        return header
    # A header that cannot be read must not pass for a title, for its order may be another.
    for row in table:
        if codes.count(row) >= MANY:
            break
        words = " ".join(row).split()
        order = [upcards_of(word) for word in words[-len(UPCARDS) :]]
        if sorted(order) == [(upcard,) for upcard in sorted(UPCARDS)]:
            return dict(enumerate(order))
        is_wide = not spaced and sum(map(bool, row)) >= len(UPCARDS) and not label_of(row[0])
        if is_wide or len(set(re.findall("[2-9]", " ".join(row)))) == 8:
            raise ChartError(
                f"cannot read the upcards in {quote(','.join(row))}: use 2 to 10 and A"
            )
    return {}


@attrs.define
class _Reader:
    codes: Codes
    spaced: bool
    notes: list[str]
    header: Header
    is_titled: bool  # Whether a heading above the first hand is a title, and no section.
    section: str = ""
    heading: list[str] = attrs.Factory(list)  # The latest header's own cells.
    begun: bool = False  # Whether a hand has been read.

    def read(self, table: Grid) -> list[Line]:
        return list(at_most(MAX_LINES, "rows of hands", self._lines(table), ChartError))

    def _lines(self, table: Grid) -> Iterator[Line]:
        for row in table:
            if header := header_in(row):
                if self.begun or len(covered(header)) > MANY:
                    self.header, self.heading = header, row
                    self._take_heading(row[: min(header)])
            elif (line := self._line(row)) and line.cells:
                self.section, self.begun = line.section, True
                yield line
            elif self._looks_like_cells(row):
                self._refuse_label(row)
            elif line and self._is_gap(line):
                yield line
            else:
                self._take_heading(row)

    def _take_heading(self, row: list[str]) -> None:
        cells = [cell for cell in row if cell]
        if cells and (self.begun or not self.is_titled):
            self.section = section_of(" ".join(cells) if self.spaced else cells[0]) or self.section

    def _is_gap(self, line: Line) -> bool:
        """Whether a row with a label and no action is a hand left empty, and no caption."""
        label = label_of(line.label, line.section)
        is_wide = line.label.startswith("pairs") or (label and len(label.rows) > MANY)
        is_heading = is_wide and section_of(line.label)
        in_table = self.begun or bool(self.heading)
        return in_table and not (self.spaced or is_heading or line.label in _DEALER_RULES)

    def _looks_like_cells(self, row: list[str]) -> bool:
        cells = [cell for cell in row[1:] if cell]
        known = self.codes.count(cells)
        if self.spaced:
            return known >= len(self.header) or (
                self.section in OVERLAYS and known == len(cells) > 1
            )
        if self.section in OVERLAYS and known == len(cells) > 0 and self.begun:
            return True
        # Captions do not repeat themselves, and a row of a chart does.
        return len(cells) >= MANY and len(set(cells)) <= len(cells) / 2 + (known >= MANY)

    def _refuse_label(self, row: list[str]) -> None:
        name = " ".join(filter(None, row[: min(self.header) or 1]))
        if not name.startswith("insur"):
            raise ChartError(
                f"cannot tell which hand the row {quote(name or ','.join(row))} is for: "
                "start it with a label such as 16, A7, 8,8 or soft 18"
            )
        self.notes.append("the insurance row is left out, because a chart declines insurance")

    def _line(self, row: list[str]) -> Line | None:
        """Read a row as a label, which may fill several cells, and then the actions."""
        first, readings = min(self.header), []
        for end in range(1, min(len(row), max(first, 1) + 4) + 1):
            words = [cell for cell in row[:end] if cell]
            if not row[end - 1]:
                continue
            # A first cell may name the section, or be a mere row number.
            inner = kind_of(words[0]) if len(words) > 1 else ""
            section, is_numbered = inner or self.section, 1 < end <= first and words[0].isdigit()
            for start in [1] if inner else [0, 1] if is_numbered else [0]:
                label = " ".join(words[start:])
                if label_of(label, section) or label_of(label, section, True):
                    fits = len(row) - end == len(self.header)
                    readings.append(((fits, end, start), label, section))
        if not readings:
            return None
        (_, end, _), label, section = max(readings)
        return Line(label, section, self._cells(row, end, label, section))

    def _cells(self, row: list[str], end: int, label: str, section: str) -> list[tuple[int, str]]:
        codes, header = self.codes, self.header
        filled = [cell for cell in row[end:] if cell]
        if len(filled) == 1 and filled[0].startswith("always ") and codes.is_code(filled[0]):
            return [(upcard, filled[0]) for upcard in UPCARDS]
        # A label may take more or fewer cells than the header's corner does.
        start = next((c for c in range(end, min(header)) if codes.is_code(at(row, c))), min(header))
        shift = max(start, end) - min(header)
        under = [at(row, column + shift) for column in header]
        overlay = bool((read := label_of(label, section)) and read.overlay)
        if not self._holds_actions(label, [cell for cell in under if cell], overlay):
            return []

        if missing := [up for up in UPCARDS if up not in covered(header) and not overlay]:
            raise ChartError(
                f"the header {quote(','.join(self.heading))} has no column "
                f"'{card_label(missing[0])}'"
            )
        if self.spaced and not all(under):
            raise ChartError(
                f"row {quote(label)} has too few cells, and spaces do not show which are empty: "
                "fill every column"
            )
        rest = row[max(header) + shift + 1 :]
        if codes.is_code(at(rest, 0)) and not (
            legend_in(rest) or at(self.heading, max(header) + 1)
        ):
            raise ChartError(f"row {quote(label)} has more cells than the {len(header)} upcards")
        return [(up, cell) for ups, cell in zip(header.values(), under, strict=True) for up in ups]

    def _holds_actions(self, label: str, cells: list[str], overlay: bool) -> bool:
        """Whether the cells after a label are actions, known or not, and no caption's words."""
        may_be_caption = label in _DEALER_RULES or not (self.begun or self.heading)
        if not cells or (may_be_caption and not overlay and len(cells) < MANY):
            return False
        is_full, all_short = len(cells) == len(self.header), max(map(len, cells)) <= 4
        if 2 * self.codes.count(cells) > len(cells):
            return True
        return is_full and all_short if self.spaced else is_full or all_short or overlay
