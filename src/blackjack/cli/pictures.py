"""Pictures for ``--output`` and ``--plot``."""

import io

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from blackjack import Chart, Rules
from blackjack.cli.chart_style import INK, fill, legend, sections
from blackjack.simulation import CountResult
from blackjack.strategy.cells import UPCARDS, card_label


def encoded(figure: Figure, kind: str) -> bytes:
    """The picture's file: the same bytes for the same picture, with its text kept as text."""
    content = io.BytesIO()
    metadata = {"Date": None, "Creator": None} if kind == "svg" else {"Software": None}
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "blackjack"}):
        figure.savefig(content, format=kind, dpi=200, metadata=metadata, facecolor="white")
    return content.getvalue()


def _write(axes: Axes, x: float, y: float, text: str, weight: str = "normal") -> None:
    axes.text(x + 0.5, y + 0.53, text, ha="center", va="center", size=10, color=INK, weight=weight)


def _cell(axes: Axes, x: float, y: float, code: str) -> None:
    axes.add_patch(
        Rectangle((x, y), 1, 1, facecolor=fill(code), edgecolor="#8a8a94", linewidth=0.5)
    )
    _write(axes, x, y, code)


def chart_picture(chart: Chart, rules: Rules, kind: str) -> bytes:
    """The chart on a landscape page: hard totals and the legend left, the rest right."""
    figure = Figure(figsize=(10, 7.5))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-2.2, 23), ylim=(23, -3.6))
    axes.set_axis_off()
    axes.text(-1.4, -2.2, "Blackjack basic strategy", size=17, weight="bold", color=INK)
    axes.text(-1.4, -1.3, f"{rules}. Columns are the dealer's upcard.", size=9.5, color=INK)
    for (title, rows), (x, y) in zip(sections(chart), [(0, 0), (12, 0), (12, 11)], strict=True):
        _write(axes, x - 1.2, y, title, "bold")
        for column, upcard in enumerate(UPCARDS):
            _write(axes, x + column, y, card_label(upcard), "bold")
        for line, (label, cells) in enumerate(rows.items(), start=1):
            _write(axes, x - 1.2, y + line, label, "bold")
            for column, code in enumerate(cells):
                _cell(axes, x + column, y + line, code)
    for place, (code, meaning) in enumerate(legend(chart).items()):
        left, top = place // 4 * 4.8, 18.5 + place % 4
        _cell(axes, left, top, code)
        axes.text(left + 1.2, top + 0.53, meaning, va="center", size=9, color=INK)
    return encoded(figure, kind)


def count_picture(by_count: dict[int, CountResult], axis: str, caption: str, kind: str) -> bytes:
    """The player's advantage at each count, above how often that count comes up."""
    figure = Figure(figsize=(8, 6), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=[3, 2])
    counts, results = list(by_count), by_count.values()
    colors = ["#1f7a3d" if at.edge < 0 else "#c8202f" for at in results]
    errors = [2 * at.stderr for at in results]
    above.bar(counts, [-at.edge for at in results], color=colors, yerr=errors, ecolor=INK)
    above.axhline(0, color=INK, linewidth=0.8)
    above.set_ylabel("Player's advantage, ± 2 standard errors")
    above.set_title(caption, size=9)
    below.bar(counts, [at.frequency for at in results], color="#4a6cb3")
    below.set(xlabel=f"{axis.capitalize()} before the deal", ylabel="Share of rounds")
    below.xaxis.set_major_locator(MaxNLocator(nbins=20, integer=True))
    for axes in (above, below):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y", alpha=0.3)
        axes.set_axisbelow(True)
        axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(f"Advantage and frequency by {axis}", weight="bold")
    return encoded(figure, kind)
