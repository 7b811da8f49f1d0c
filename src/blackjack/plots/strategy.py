"""A chart as a picture."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from blackjack.charts.appearance import INK, Rows, fill, legend, sections
from blackjack.charts.cells import UPCARDS, card_label
from blackjack.plots.page import Page, own_style
from blackjack.rules import Rules, as_rules
from blackjack.strategy import Chart
from cards.checks import expect


def chart(strategy: Chart, rules: Rules | str | None = None) -> Figure:
    """Draw a chart and its legend on one page. If you pass `rules`, the caption names them."""
    cells = expect("strategy", strategy, Chart, "a Chart").rows
    with own_style():
        return _page(cells, "" if rules is None else f"{as_rules(rules)}. ")


def _page(cells: Rows, caption: str) -> Figure:
    """Draw the hard totals and the legend on the left, and soft totals and pairs on the right."""
    meanings = legend(cells)
    two_columns = len(meanings) <= 8 and max(map(len, meanings.values())) <= 21
    bottom = 23 if two_columns else max(23, 19 + len(meanings))
    figure = Page(figsize=(10, 7.5 * (bottom + 3.6) / 26.6))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-2.2, 23), ylim=(bottom, -3.6))
    axes.set_axis_off()
    axes.text(-1.4, -2.2, "Blackjack strategy", size=17, weight="bold", color=INK)
    axes.text(-1.4, -1.3, f"{caption}Columns are the dealer's upcard.", size=9.5, color=INK)
    for (title, rows), (x, y) in zip(sections(cells), [(0, 0), (12, 0), (12, 11)], strict=True):
        _write(axes, x - 1.2, y, title, "bold")
        for column, upcard in enumerate(UPCARDS):
            _write(axes, x + column, y, card_label(upcard), "bold")
        for line, (label, row) in enumerate(rows.items(), start=1):
            _write(axes, x - 1.2, y + line, label, "bold")
            for column, code in enumerate(row):
                _cell(axes, x + column, y + line, code)
    for place, (code, meaning) in enumerate(meanings.items()):
        column, line = divmod(place, 4) if two_columns else (0, place)
        left, top = 4.8 * column, 18.5 + line
        _cell(axes, left, top, code)
        axes.text(left + 1.2, top + 0.53, meaning, va="center", size=9, color=INK)
    return figure


def _write(axes: Axes, x: float, y: float, text: str, weight: str = "normal") -> None:
    axes.text(x + 0.5, y + 0.53, text, ha="center", va="center", size=10, color=INK, weight=weight)


def _cell(axes: Axes, x: float, y: float, code: str) -> None:
    axes.add_patch(
        Rectangle((x, y), 1, 1, facecolor=fill(code), edgecolor="#8a8a94", linewidth=0.5)
    )
    _write(axes, x, y, code)
