"""Reading text, files or a folder into a chart's rows, with a note on each assumption."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from blackjack.charts.reading.codes import Codes
from blackjack.charts.reading.grid import MAX_CHART, NOT_TEXT, NoChartError, grid_of
from blackjack.charts.reading.interpreter import Reading, interpreted
from blackjack.charts.reading.labels import MANY, Record, section_of
from blackjack.charts.reading.lists import list_records
from blackjack.charts.reading.tables import Tables
from blackjack.errors import ChartError
from cards.checks import at_most, quote

MAX_FILES, MAX_RECORDS = 100, 20_000


def read_text(content: str | bytes, private: Mapping[str, str]) -> Reading:
    codes = Codes(private)
    notes: list[str] = []
    return interpreted(_records(content, "", codes, notes), codes, notes)


def read_files(given: Iterable[str | os.PathLike[str]], private: Mapping[str, str]) -> Reading:
    codes = Codes(private)
    notes: list[str] = []
    records: list[Record] = []
    bytes_left = MAX_CHART
    named = list(map(Path, at_most(MAX_FILES, "files", given, ChartError)))
    found = (path for one in named for path in (one.iterdir() if one.is_dir() else [one]))
    paths = sorted(at_most(MAX_FILES, "files", found, ChartError))
    for path in paths:
        try:
            if path not in named and (path.name.startswith(".") or not path.is_file()):
                raise NoChartError("it is hidden, or no ordinary file")
            with path.open("rb") as file:
                content = file.read(MAX_CHART + 1)
            if bytes_left < len(content) <= MAX_CHART:
                raise ChartError("the files are too large for a chart: the limit is 1 MB in all")
            if not content.startswith(NOT_TEXT):
                bytes_left -= len(content)
            records += _records(content, path.stem, codes, notes)
        except ChartError as error:
            if path in named or not isinstance(error, NoChartError):
                which = f"{quote(path.name)}: " if len(paths) > 1 else ""
                raise ChartError(f"{which}{error}") from None
            notes.append(f"{quote(path.name)} is passed over: {error}")
    if not records:
        raise ChartError("; ".join(["found no chart in these files", *notes[:5]]))
    return interpreted(records, codes, notes)


def _records(content: str | bytes, name: str, codes: Codes, notes: list[str]) -> list[Record]:
    """Return the records of one file, and add to `notes`. The file's name may give a section."""
    grid, separator = grid_of(content, codes.is_code)
    section = section_of(re.sub(r"soft.?17|[\W_]", " ", name.lower()))
    # A legend holds for every file, even if the file that it is in has no chart.
    notes += codes.learn_legend(grid)
    file_notes: list[str] = []  # These are kept only if the file turns out to hold a chart.
    records, rest = list_records(grid, codes, file_notes)
    tables = Tables(codes, separator, file_notes)
    try:
        records += tables.records(rest, section)
    except ChartError:
        # A file with hardly any actions is no chart, so a complaint about its shape would mislead.
        if sum(map(codes.count, grid)) >= 2 * MANY:
            raise
    if all(record.weak for record in records):
        if digits := ", ".join(sorted(tables.digits)):
            error = ChartError if section else NoChartError
            raise error(f"the codes {digits} are unknown: give them with codes, as in 1=H")
        raise NoChartError(
            "found no chart here: expected a label and actions, as in 16,S,S,S,S,S,H"
        )
    if len(records) > MAX_RECORDS:
        raise ChartError(f"a chart may have at most {MAX_RECORDS:,} actions")
    notes += file_notes
    if any(record.section for record in records):
        return records
    return [record._replace(section=section) for record in records]
