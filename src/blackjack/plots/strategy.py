"""A chart as a picture, with or without index plays."""

from collections.abc import Iterable
from typing import TypeAlias

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from blackjack.charts.appearance import INK, Rows, fill, legend, sections
from blackjack.charts.cells import LETTERS, UPCARDS, card_label
from blackjack.counting.deviations import MAX_DEVIATIONS, MAX_INDEX, Deviation, indices_of
from blackjack.counting.plan import Counting, system_name
from blackjack.errors import CountingError
from blackjack.plots.page import Page, own_style
from blackjack.rules import Rules, as_rules
from blackjack.strategy import Chart
from blackjack.strategy.indices_in_force import indices_under
from cards.checks import at_most, expect

#: The marks to write in each cell, by the label of its row and the label of its upcard.
_Marks: TypeAlias = dict[tuple[str | None, str], list[str]]

#: The size of a cell's own code and that of each mark below it, by the number of marks.
_SIZES = {1: (7, 9), 2: (5.5, 7.5), 3: (4.5, 5.5), 4: (4, 4.5)}
_KEY = (
    "S+3 means: stand at a count of +3 or more. D, P and R mean double, split and surrender. "
    "R<+5 is turned round: surrender only below +5.",
    "At other counts, hit. But soft 18 or more that is not doubled stands, and so does 17 or more "
    "that is not surrendered. After declining early surrender, go by the cell.",
    "A pair that is not split plays as its total. A pair that misses any other index plays as if "
    "that action were not allowed. A bold letter alone holds at every count.",
    "Surrender comes first, then split, double and stand. Where the chart surrenders, an index to "
    "stand or to double is for a hand that cannot.",
)


def chart(
    strategy: Chart,
    rules: Rules | str | None = None,
    *,
    deviations: Iterable[Deviation] | Counting | None = None,
) -> Figure:
    """Draw a chart and its legend on one page. If you pass `rules`, the caption names them.

    With `deviations`, the page is a card of index plays to learn from. Each index is written in
    its cell with the letter of its action, and insurance is below. Pass either the plays themselves
    or a :class:`~blackjack.strategy.Counting`. A `Counting` needs the `rules`, and its count is
    named in the caption.
    """
    cells = expect("strategy", strategy, Chart, "a Chart").rows
    table = None if rules is None else as_rules(rules)
    caption = "Columns are the dealer's upcard."
    if isinstance(deviations, Counting):
        if table is None:
            raise CountingError("the index plays of a Counting depend on the table: pass rules too")
        caption += f" {_about_the_count(deviations)}"
        deviations = indices_under(deviations, table).values()
    plays = None if deviations is None else _as_plays(deviations)
    with own_style():
        return _page(cells, caption if table is None else f"{table}. {caption}", plays)


def _about_the_count(counting: Counting) -> str:
    kind = "true" if counting.true_count else "running"
    start = "" if counting.start is None else f", from {counting.start:+g}"
    return f"Indices are {kind} counts of {system_name(counting) or 'your own tags'}{start}."


def _as_plays(given: Iterable[Deviation]) -> list[Deviation]:
    wanted = "a Deviation (for a name, pass Counting(deviations='i18') and the rules)"
    listed = [given] if isinstance(given, str) else given
    plays = at_most(MAX_DEVIATIONS, "deviations", listed, CountingError)
    return list(indices_of(expect("a play", play, Deviation, wanted) for play in plays).values())


def _marks(plays: list[Deviation]) -> _Marks:
    marks: _Marks = {}
    for action, letter in LETTERS.items():  # This is the order in which they are tried.
        for play in plays:
            if play.action is action:
                is_always = play.index == -MAX_INDEX and not play.below
                counts = "" if is_always else f"{'<' if play.below else ''}{play.index:+}"
                mark = letter.upper() + counts
                marks.setdefault((play.hand, play.upcard), []).append(mark)
    return marks


def _insurance(plays: list[Deviation]) -> str:
    for play in plays:
        if play.hand is None:
            return f"Insurance: take it {'below' if play.below else 'from'} {play.index:+}."
    return "Insurance: never take it."


def _page(cells: Rows, caption: str, plays: list[Deviation] | None) -> Figure:
    """Draw the hard totals and the legend on the left, and soft totals and pairs on the right."""
    meanings = legend(cells)
    two_columns = len(meanings) <= 8 and max(map(len, meanings.values())) <= 21
    bottom: float = 23 if two_columns else max(23, 19 + len(meanings))
    if plays is None:
        figure = Page(figsize=(10, 7.5 * (bottom + 3.6) / 26.6))
    else:
        figure, bottom = Page(figsize=(11, 8.5 * (bottom + 6.7) / 29.7)), bottom + 3.1
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-2.2, 23), ylim=(bottom, -3.6))
    axes.set_axis_off()
    title = "Blackjack strategy" if plays is None else "Blackjack strategy and index plays"
    axes.text(-1.4, -2.2, title, size=17, weight="bold", color=INK)
    axes.text(-1.4, -1.3, caption, size=9.5, color=INK)
    _draw_tables(axes, cells, _marks(plays or []))
    for place, (code, meaning) in enumerate(meanings.items()):
        column, line = divmod(place, 4) if two_columns else (0, place)
        left, top = 4.8 * column, 18.5 + line
        _cell(axes, left, top, code, marks=[])
        axes.text(left + 1.2, top + 0.53, meaning, va="center", size=9, color=INK)
    if plays is not None:
        axes.text(-1.4, bottom - 2.8, _insurance(plays), size=10.5, weight="bold", color=INK)
        for line, sentence in enumerate(_KEY):
            axes.text(-1.4, bottom - 2.15 + 0.55 * line, sentence, size=8.5, color=INK)
    return figure


def _draw_tables(axes: Axes, cells: Rows, marks: _Marks) -> None:
    names = iter(cells)  # The sections list the rows in this same order.
    for (title, rows), (x, y) in zip(sections(cells), [(0, 0), (12, 0), (12, 11)], strict=True):
        _write(axes, x - 1.2, y, title, "bold")
        for column, upcard in enumerate(UPCARDS):
            _write(axes, x + column, y, card_label(upcard), "bold")
        for line, (label, row) in enumerate(rows.items(), start=1):
            _write(axes, x - 1.2, y + line, label, "bold")
            name = next(names)
            for column, (upcard, code) in enumerate(zip(UPCARDS, row, strict=True)):
                _cell(axes, x + column, y + line, code, marks.get((name, card_label(upcard)), []))


def _write(
    axes: Axes, x: float, y: float, text: str, weight: str = "normal", size: float = 10
) -> None:
    axes.text(
        x + 0.5, y + 0.53, text, ha="center", va="center", size=size, color=INK, weight=weight
    )


def _cell(axes: Axes, x: float, y: float, code: str, marks: list[str]) -> None:
    """Draw one cell. If it has marks, they go below its code, and its frame is darker."""
    frame = {"edgecolor": INK, "linewidth": 1, "zorder": 2} if marks else {}
    box = Rectangle((x, y), 1, 1, facecolor=fill(code), edgecolor="#8a8a94", linewidth=0.5)
    axes.add_patch(box).set(**frame)
    if not marks:
        _write(axes, x, y, code)
        return
    code_size, mark_size = _SIZES[len(marks)]
    lines = [(code, "normal", code_size), *((mark, "bold", mark_size) for mark in marks)]
    points, top = sum(size for _, _, size in lines), y - 0.46
    for text, weight, size in lines:
        height = 0.92 * size / points
        _write(axes, x, top + height / 2, text, weight, min(size, 34 / len(text)))
        top += height
