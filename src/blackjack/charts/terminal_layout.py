"""A chart as Rich prints it, with its three tables side by side if there is room."""

from collections.abc import Iterator
from itertools import zip_longest

import attrs
from rich.console import Console, ConsoleOptions
from rich.measure import Measurement
from rich.text import Text

from blackjack.charts.appearance import INK, Rows, fill, legend, sections
from blackjack.charts.cells import UPCARDS, card_label

# The widths of a cell, in columns. Tight cells let three tables fit in a window of 120.
_ROOMY, _TIGHT = 4, 3
_GAP = Text("  ")


@attrs.frozen
class TerminalLayout:
    cells: Rows

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        yield self._text(options.max_width)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self._text(options.max_width))

    def _text(self, width: int) -> Text:
        key = [
            Text.assemble(" " * 6, _cell(code, _ROOMY), f" {meaning}")
            for code, meaning in legend(self.cells).items()
        ]
        return Text("\n").join([*self._table_lines(width), *key])

    def _table_lines(self, width: int) -> list[Text]:
        """Return the lines of the tables, ending with a blank one."""
        for cell_width in (_ROOMY, _TIGHT):
            lines = _side_by_side(self._tables(cell_width))
            if len(lines[0]) <= width:
                return [*lines, Text()]
        return [line for table in self._tables(_ROOMY) for line in [*table, Text()]]

    def _tables(self, cell_width: int) -> list[list[Text]]:
        upcards = "".join(f" {card_label(upcard)}".ljust(cell_width) for upcard in UPCARDS)
        tables = []
        for title, rows in sections(self.cells):
            lines = [Text.assemble((f"{title:>5} {upcards}", "bold"))]
            for label, row in rows.items():
                cells = [_cell(code, cell_width) for code in row]
                lines.append(Text.assemble(f"{label:>5} ", *cells))
            tables.append(lines)
        return tables


def _cell(code: str, width: int) -> tuple[str, str]:
    return f" {code}".ljust(width), f"{INK} on {fill(code)}"


def _side_by_side(tables: list[list[Text]]) -> list[Text]:
    blank = Text(" " * len(tables[0][0]))
    return [_GAP.join(parts) for parts in zip_longest(*tables, fillvalue=blank)]
