"""From text, files or a folder to a chart's rows, and a note on each assumption."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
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
    codes, notes = Codes(private), list[str]()
    return interpreted(_records(content, "", codes, notes), codes, notes)


def read_files(given: Iterable[str | os.PathLike[str]], private: Mapping[str, str]) -> Reading:
    codes, notes, records, room = Codes(private), list[str](), [], MAX_CHART
    named = list(map(Path, at_most(MAX_FILES, "files", given, ChartError)))
    found = (path for one in named for path in (one.iterdir() if one.is_dir() else [one]))
    paths = sorted(at_most(MAX_FILES, "files", found, ChartError))
    for path in paths:
        try:
            if path not in named and (path.name.startswith(".") or not path.is_file()):
                raise NoChartError("it is hidden, or no ordinary file")
            with path.open("rb") as file:
                content = file.read(MAX_CHART + 1)
            if room < len(content) <= MAX_CHART:
                raise ChartError("the files are too large for a chart: the limit is 1 MB in all")
            room -= 0 if content.startswith(NOT_TEXT) else len(content)
            records += _records(content, path.stem, codes, notes)
        except ChartError as error:
            if path in named or not isinstance(error, NoChartError):
                raise ChartError(f"{quote(path.name)}: " * (len(paths) > 1) + str(error)) from None
            notes.append(f"{quote(path.name)} is passed over: {error}")
    if not records:
        raise ChartError("; ".join(["found no chart in these files", *notes[:5]]))
    return interpreted(records, codes, notes)


def _records(content: str | bytes, name: str, codes: Codes, notes: list[str]) -> list[Record]:
    grid, separator = grid_of(content, codes.is_code)
    section = section_of(re.sub(r"soft.?17|[\W_]", " ", name.lower()))
    notes += codes.learn_legend(grid)  # It holds for every file, even if this one has no chart.
    own: list[str] = []
    records, rest = list_records(grid, codes, own)
    tables, has_actions = Tables(codes, separator, own), sum(map(codes.count, grid)) >= 2 * MANY
    with suppress(*() if has_actions else [ChartError]):  # Else its shape says nothing of a chart.
        records += tables.records(rest, section)
    if all(record.weak for record in records):
        if digits := ", ".join(sorted(tables.digits)):
            error = ChartError if section else NoChartError
            raise error(f"the codes {digits} are unknown: give them with codes, as in 1=H")
        raise NoChartError(
            "found no chart here: expected a label and actions, as in 16,S,S,S,S,S,H"
        )
    if len(records) > MAX_RECORDS:
        raise ChartError(f"a chart may have at most {MAX_RECORDS:,} actions")
    notes += own
    has_own = any(record.section for record in records)
    return records if has_own else [record._replace(section=section) for record in records]
