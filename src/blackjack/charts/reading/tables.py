"""Charts that are saved as tables, with a row for each hand and a column for each upcard.

Each cell becomes a record. Anything that looks like strategy and is not read is set aside.
"""

import re
from collections.abc import Iterator

from blackjack.charts.cells import UPCARDS, card_label
from blackjack.charts.reading import labels
from blackjack.charts.reading.codes import Codes
from blackjack.charts.reading.grid import SPACES, Grid, NoChartError, quote_row
from blackjack.charts.reading.labels import MANY, OVERLAYS, Record, Unread, label_of, section_of
from blackjack.charts.reading.legend import Legend, line_of
from blackjack.charts.reading.shapes import Header, at, covered, header_in, tables_in
from blackjack.errors import ChartError
from cards.checks import at_most, quote

MAX_LINES = 1_000
_DEALER_RULES = ("h17", "s17", "soft 17")  # Labels that also turn up in captions.
_NUMBER = re.compile(r"[-+$(]*[\d.,]+(e-?\d+)?[ %)+]*")
_GLOSSARY = re.compile(r"[-*+•] [^:]*+:[*_]* \w")  # Such as "- **Split:** make two hands".
# A line of prose looks like strategy if it names both a play and a hand. Table rules, such as
# "dealer hits soft 17", are taken out of the line first.
_TABLE_RULES = re.compile(
    r"(hit|stand|stay)s? (on )?(soft|all) ?17|[hs]17|(?<!\d)\d+(\D\d+)?\D?(deck|hand|time|card)"
    r"|\b[367] ?(:|to) ?[25]\b|any two|(re.?split|hit split) aces"
)
_PLAYS = re.compile(r"surr|give up|split|doubl|stand|stay|hit|insur|against|\bvs?\b")
_HANDS = re.compile(r"\d|\b(aces?|tens?|eights|twelve|eleven)\b|teen|always|never|fallback")
_SURRENDERS = re.compile(r"surr|give up")
# Under the heading "Surrender", a line need only list hands, as "16 vs 9" and "16: 9, 10, A" do.
_LISTS_HANDS = re.compile(r"against|versus|\bvs?\b|^\W*(hard )?1[2-7]\b")
_DENIALS = re.compile(r"\b(no|not|never|cannot|dont)\b|n't\b")


class Tables:
    """Reads a file's tables row by row, under the latest header and heading."""

    def __init__(self, codes: Codes, legend: Legend, separator: str, notes: list[str]) -> None:
        self.codes, self.legend, self.notes = codes, legend, notes
        self.spaced = separator == SPACES  # Spaces cannot show that a cell is empty.
        self.digits: set[str] = set()  # Digits that fill whole rows, and so may be codes.
        self.unread: list[Unread] = []

    def records(self, grid: Grid, named: str) -> list[Record]:
        """Return the records of every table in the grid.

        `named` is the section that the file's name gives, if any. It is what marks a file of a few
        short rows as an overlay.
        """
        is_short = named in OVERLAYS and all(self.codes.count(row) < MANY for row in grid)
        grid = list(self._without_legend(grid))
        records: list[Record] = []
        usual: Header = {place: (-1 - place,) for place in range(len(UPCARDS))}
        for number, table in enumerate(tables_in(grid, self.codes)):
            header = self._first_header(table)
            if header and not number:
                usual = dict(enumerate(header.values()))
            elif not header and min(usual[0]) > 0:
                self.notes.append("a table has no header, so its upcards are those of the first")
            self.header = header or usual
            self.section = named if is_short else ""
            self.heading: list[str] = []  # The latest header's own cells.
            self.begun = is_short  # Whether a hand has been read.
            self.is_announced = False  # Whether a heading has named the section of the next hand.
            self.is_foreign = False  # Whether the latest heading names columns of other things.
            for line in at_most(MAX_LINES, "rows of hands", self._lines(table), ChartError):
                records += line
        return records

    def _without_legend(self, grid: Grid) -> Iterator[list[str]]:
        """Yield every row but those that hold a legend and no part of a table."""
        for row in grid:
            line = line_of(row)
            if (
                line.explains
                and self.codes.count(line.lead.lower().split()) < MANY
                and not any(label_of(cell) for cell in row[:2] if cell not in line.explains)
            ):
                self.legend.learn_prose(row)
            else:
                yield row

    def _first_header(self, table: Grid) -> Header:
        if header := next((h for h in map(header_in, table) if len(covered(h)) > MANY), None):
            return header
        # An unreadable header must not be taken for a title, as its upcards may be in any order.
        above = next((n for n, row in enumerate(table) if self.codes.count(row) >= MANY), 0)
        for row in table[:above]:
            order = list(map(labels.upcards_of, " ".join(row).split()[-len(UPCARDS) :]))
            if sorted(order) == [(upcard,) for upcard in sorted(UPCARDS)]:
                return dict(enumerate(order))
            is_wide = sum(map(bool, row)) >= len(UPCARDS) and not (self.spaced or label_of(row[0]))
            if is_wide or len(set(re.findall("[2-9]", " ".join(row)))) == 8:
                raise ChartError(f"cannot read the upcards in {quote_row(row)}: use 2 to 10 and A")
        return {}

    def _lines(self, table: Grid) -> Iterator[list[Record]]:
        """Yield each row's records. A run of rows with no actions is some other table."""
        above: list[str] = []
        run: list[list[Record]] = []
        for row in [*table, []]:
            header = header_in(row)
            line = [] if header else self._line(row)
            if line:
                run.append(line)
                above = above or row
            else:
                if not all(line[0].weak for line in run):
                    yield from run
                elif any(record.cell for line in run for record in line):
                    self.notes.append(f"the table at {quote_row(above)} is passed over")
                above, run = row, []
                self._heading(row, header)
            if not header and (not line or line[0].weak):
                self._pass_over(row)
            elif 0 < len(covered(header)) <= MANY:
                # Commas part a line such as "16 vs 9, 10, A" into what looks like a short header.
                self._pass_over(row[: min(header)])

    def _heading(self, row: list[str], header: Header) -> None:
        self.is_foreign = not (header or self.spaced) and sum(map(bool, row)) > 1
        if header and (self.begun or len(covered(header)) > MANY):
            beside = row[max(header) + 1 :]
            if line_of(beside).explains:
                self.legend.learn_prose(beside)
            elif any(beside):
                self.notes.append(f"what stands under {quote_row(beside)} is passed over")
            self.header, self.heading, row = header, row, row[: min(header)]
        elif self._looks_like_cells(row) and not "".join(row).startswith("insur"):
            name = " ".join(filter(None, row[: min(self.header) or 1]))
            if not self.begun and self.codes.count(row) == len(row):
                raise NoChartError("the rows have no labels: start each with its hand, such as A7")
            raise ChartError(
                f"cannot tell which hand the row {quote(name or ','.join(row))} is for: "
                "start it with a label such as 16, A7, 8,8 or soft 18"
            )
        if cells := list(filter(None, row)):
            self._announce(" ".join(cells) if self.spaced else cells[0])

    def _announce(self, text: str) -> None:
        """Start the section that the text names. A glossary's line gives way to a real heading."""
        if not (section := section_of(text)):
            return
        if not _GLOSSARY.match(text):
            self.section, self.is_announced = section, True
        elif not self.is_announced and (self.begun or section not in OVERLAYS):
            self.section = section

    def _pass_over(self, row: list[str]) -> None:
        """Leave a row unread, with a note if it looks like strategy or names a code."""
        text, numbers = _TABLE_RULES.sub("", " ".join(row)), list(filter(str.isdigit, row[1:]))
        if len(numbers) >= len(UPCARDS) - 1 and len(max(numbers, key=len)) == 1:
            self.digits.update(numbers)
        is_play = _PLAYS.search(text) or self.codes.count(row[1:]) or self.section in OVERLAYS
        repeats_its_codes = self.codes.count(row) >= MANY and len(set(row)) < MANY
        if is_play and (_HANDS.search(text) or repeats_its_codes):
            self.unread.append(Unread(quote_row(row), self._says_to_surrender(text)))
        else:
            self.legend.learn_prose(row)

    def _says_to_surrender(self, text: str) -> bool:
        is_under_the_heading = self.section == "surrender" and _LISTS_HANDS.search(text)
        return bool(_SURRENDERS.search(text) or is_under_the_heading) and not _DENIALS.search(text)

    def _looks_like_cells(self, row: list[str]) -> bool:
        cells = [c for c in row[1:] if self.codes.is_code(c) or (c and not _NUMBER.fullmatch(c))]
        known, in_overlay = self.codes.count(cells), self.section in OVERLAYS and self.begun
        fewest = 2 if self.spaced else 1
        if in_overlay and known >= fewest and known == sum(map(bool, row[1:])):
            return True
        if self.spaced:
            return self.codes.count(row) >= len(self.header)
        # Captions do not repeat themselves, and a row of a chart does.
        most_distinct = len(cells) / 2 + (1 if known >= MANY else 0)
        is_repetitive = len(cells) >= MANY and len(set(cells)) <= most_distinct
        return is_repetitive and bool(known or self.begun)

    def _line(self, row: list[str]) -> list[Record]:
        """Read a row as a label, which may fill several cells, and then the actions."""
        first, readings = min(self.header), []
        for end in range(1, min(len(row), max(first, 1) + 4) + 1):
            words = list(filter(None, row[:end])) if row[end - 1] else []
            if len(words) > labels.MAX_WORDS:
                break
            # A first cell may name the section, or be a mere row number.
            inner = labels.kind_of(words[0]) if len(words) > 1 else ""
            is_numbered = 1 < end <= first and bool(words) and words[0].isdigit()
            starts = [0]
            if inner:
                starts = [1]
            elif is_numbered:
                starts = [0, 1]
            for start in starts:
                if labels.is_hand(label := " ".join(words[start:])):
                    fits = len(row) - end == len(self.header)
                    readings.append(((fits, end, start), label, inner or self.section))
        if not readings:
            return []
        (_, end, _), label, section = max(readings)
        # A label may take more or fewer cells than the header's corner does.
        start = next((c for c in range(end, first) if self.codes.is_code(at(row, c))), first)
        shift, filled = max(start, end) - first, list(filter(None, row[end:]))
        always = filled[0] if len(filled) == 1 and filled[0].startswith("always ") else ""
        under = [always if self.codes.is_code(always) else at(row, c + shift) for c in self.header]
        weak = self._is_weak(label, section, list(filter(None, under)))
        if weak is None:
            return []
        if not weak:
            self._check(label, section, under, rest := row[max(self.header) + shift + 1 :])
            if line_of(rest).explains:
                self.legend.learn_prose(rest)
            else:
                self._pass_over(rest)
            self.section, self.begun, self.is_announced = section, True, False
        cells = zip(self.header.values(), under, strict=True)
        return [Record(label, section, up, cell, weak) for ups, cell in cells for up in ups]

    def _is_weak(self, label: str, section: str, cells: list[str]) -> bool | None:
        """Judge the cells that follow a label.

        Return False if they are actions, True if that is doubtful, and None for a caption.
        """
        read, known = label_of(label, section), self.codes.count(cells)
        words = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
        overlay, is_full = bool(read and read.overlay), len(cells) == len(self.header)
        if len(cells) < MANY and (label == "soft 17" or not (overlay and known)):
            if cells and (self.is_foreign or not words):
                return True
            if label in _DEALER_RULES or not (self.begun or self.heading):
                return None
        is_short = all(len(cell) <= 4 for cell in cells)
        if 2 * known > len(cells) or (words == cells != [] and is_short and (is_full or overlay)):
            return False
        is_wide = label.startswith("pairs") or (read and len(read.rows) > MANY)
        if (self.spaced and not (is_full and is_short)) or (is_wide and section_of(label)):
            return None
        return len(words) < MANY

    def _check(self, label: str, section: str, under: list[str], rest: list[str]) -> None:
        header, read = self.header, label_of(label, section)
        missing = [up for up in UPCARDS if up not in covered(header) and min(covered(header)) > 0]
        is_explained = line_of(rest).explains or at(self.heading, max(header) + 1)
        if missing and not (read and read.overlay):
            problem = f"has no column '{card_label(missing[0])}' in {quote_row(self.heading)}"
        elif self.spaced and not all(under):
            problem = "has too few cells, and spaces do not show which are empty: fill every column"
        elif self.codes.is_code(at(rest, 0)) and not is_explained:
            problem = f"has more cells than the {len(header)} upcards"
        else:
            return
        raise ChartError(f"row {quote(label)} {problem}")
