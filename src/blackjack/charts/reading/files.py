"""Reading text, files or a folder into a chart's rows, with a note on each assumption."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from blackjack.charts.reading.codes import Codes
from blackjack.charts.reading.grid import MAX_CHART, NOT_TEXT, NoChartError, grid_of
from blackjack.charts.reading.interpreter import Reading, interpreted
from blackjack.charts.reading.labels import MANY, OVERLAYS, Record, Unread, kind_of, section_of
from blackjack.charts.reading.legend import Legend
from blackjack.charts.reading.lists import list_records
from blackjack.charts.reading.tables import Tables
from blackjack.errors import ChartError
from cards.checks import at_most, quote

MAX_FILES, MAX_RECORDS = 100, 20_000
_TOO_LARGE = "this is too large for a chart: the limit is 1 MB in all"


def read_text(content: str | bytes, private: Mapping[str, str]) -> Reading:
    codes = Codes(private)
    legend = Legend(codes)
    notes: list[str] = []
    unread: list[Unread] = []
    records = _records(content, "", codes, legend, notes, unread)
    return _chart(records, codes, legend, notes, unread, lost={})


def read_files(given: Iterable[str | os.PathLike[str]], private: Mapping[str, str]) -> Reading:
    """Read one chart from files and folders.

    A file that is given by name must hold part of the chart. One that is only found in a folder is
    passed over if it does not, with a note, unless it is named for rows that no other file gives.
    """
    codes = Codes(private)
    legend = Legend(codes)
    notes: list[str] = []
    unread: list[Unread] = []
    passed_over: list[str] = []
    lost: dict[str, str] = {}
    records: list[Record] = []
    named = list(map(Path, at_most(MAX_FILES, "files", given, ChartError)))
    found = (path for one in named for path in (one.iterdir() if one.is_dir() else [one]))
    paths = sorted(at_most(MAX_FILES, "files", found, ChartError))
    contents = _contents(paths, named)
    for path in paths:
        try:
            if isinstance(content := contents[path], ChartError):
                raise content
            records += _records(content, path.stem, codes, legend, notes, unread)
        except ChartError as error:
            if path in named or not isinstance(error, NoChartError):
                which = f"{quote(path.name)}: " if len(paths) > 1 else ""
                raise ChartError(f"{which}{error}") from None
            passed_over.append(f"{quote(path.name)} is passed over: {error}")
            for section in _sections_held_by(path):
                lost.setdefault(section, f"{quote(path.name)}: {error}")
    if not records:
        raise ChartError("; ".join(["found no chart in these files", *passed_over[:5]]))
    try:
        return _chart(records, codes, legend, [*passed_over, *notes], unread, lost)
    except ChartError as error:
        # What the chart lacks may be in a file that was passed over.
        is_said = str(error).startswith(tuple(lost.values()))
        raise ChartError("; ".join([str(error), *([] if is_said else passed_over[:5])])) from None


def _section_named(name: str) -> str:
    return section_of(re.sub(r"soft.?17|[\W_]", " ", name.lower()))


def _sections_held_by(path: Path) -> list[str]:
    """Return the sections that a file is named for.

    Any word of the name may promise hard, soft or pair rows. Only the whole name can promise a
    table of doubles or surrenders, since "double deck.pdf" holds none.
    """
    name = path.stem.lower()
    words = re.findall("[a-z]+", re.sub("soft.?17", "", name))
    mentioned = [_section_named(name), *map(kind_of, words)]
    sections = [kind_of(name), *(section for section in mentioned if section not in OVERLAYS)]
    return [section for section in sections if section]


def _contents(paths: list[Path], named: list[Path]) -> dict[Path, bytes | ChartError]:
    """Return each file's bytes, or the reason why it is not read.

    The limit on size is spent on the named files first, and then on the others from the smallest
    up, so that a long log cannot crowd out the chart beside it.
    """
    contents: dict[Path, bytes | ChartError] = {}
    ordinary = [path for path in paths if path.is_file() and not path.name.startswith(".")]
    others = sorted((path for path in ordinary if path not in named), key=os.path.getsize)
    bytes_left = MAX_CHART
    for path in [*(path for path in paths if path in named), *others]:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_CHART + 1)
        except OSError as error:
            if path in named:
                error.filename = path  # An error in reading does not name its file.
                raise
            contents[path] = NoChartError(f"it cannot be opened ({error.strerror})")
            continue
        size = 0 if content.startswith(NOT_TEXT) else len(content)
        if size <= bytes_left:
            contents[path] = content
            bytes_left -= size
        elif path in named:
            raise ChartError(f"{quote(path.name)}: {_TOO_LARGE}")
        else:
            contents[path] = NoChartError(_TOO_LARGE)
    hidden = NoChartError("it is hidden, or no ordinary file")
    return {path: contents.get(path, hidden) for path in paths}


def _chart(
    records: list[Record],
    codes: Codes,
    legend: Legend,
    notes: list[str],
    unread: list[Unread],
    lost: dict[str, str],
) -> Reading:
    on_codes = legend.notes(record.cell for record in records if not record.weak)
    return interpreted(records, codes, [*on_codes, *notes], unread, lost)


def _records(
    content: str | bytes,
    name: str,
    codes: Codes,
    legend: Legend,
    notes: list[str],
    unread: list[Unread],
) -> list[Record]:
    """Return the records of one file, whose name may give a section.

    The file's notes are added to `notes`, and its lines of strategy that are not read to `unread`.
    """
    try:
        grid, separator = grid_of(content, codes.is_code)
    except ChartError as error:  # The file is too large or too damaged for its cells to be read.
        raise NoChartError(str(error)) from None
    section = _section_named(name)
    # A legend holds for every file, even if the file that it is in has no chart.
    for row in grid:
        legend.learn(row)
    file_notes: list[str] = []  # These are kept only if the file turns out to hold a chart.
    records, rest = list_records(grid, codes, file_notes)
    tables = Tables(codes, legend, separator, file_notes)
    try:
        records += tables.records(rest, section)
    except ChartError as error:
        # A file with hardly any actions is no chart, so a complaint about its shape would mislead.
        counts = list(map(codes.count, grid))
        if sum(counts) >= 2 * MANY:
            # A log of play has many actions too, but only a few on each line.
            if records or section or max(counts) >= MANY:
                raise
            raise NoChartError(str(error)) from None
    if all(record.weak for record in records):
        if digits := ", ".join(sorted(tables.digits)):
            refusal = ChartError if section else NoChartError
            raise refusal(f"the codes {digits} are unknown: give them with codes, as in 1=H")
        raise NoChartError(
            "found no chart here: expected a label and actions, as in 16,S,S,S,S,S,H"
        )
    if len(records) > MAX_RECORDS:
        raise ChartError(f"a chart may have at most {MAX_RECORDS:,} actions")
    notes += file_notes
    unread += tables.unread
    if any(record.section for record in records):
        return records
    return [record._replace(section=section) for record in records]
