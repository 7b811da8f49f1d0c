"""How a chart looks, in a terminal and in a picture alike."""

from collections.abc import Iterator

from blackjack import Action, Chart
from blackjack.strategy.cells import LETTERS, ROWS, card_label

INK = "#1c1c24"
# Pale, so that the letters stay readable, in print and without colour too.
_FILLS = {"h": "#ffffff", "s": "#ffe08a", "d": "#9ad4a0", "p": "#9cc7f2", "r": "#f2a7a0"}
_TITLES = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
_ACTIONS: dict[str, Action] = {letter: action for action, letter in LETTERS.items()}


def fill(code: str) -> str:
    return _FILLS[code[0].lower()]


def sections(chart: Chart) -> Iterator[tuple[str, dict[str, tuple[str, ...]]]]:
    """Each section's title, and its rows by a short label."""
    cells = chart.rows
    for kind, title in _TITLES.items():
        rows = [row for row in ROWS if row.kind == kind]
        labels = [
            ",".join([card_label(row.number)] * 2) if kind == "pair" else str(row.number)
            for row in rows
        ]
        yield title, {label: cells[str(row)] for label, row in zip(labels, rows, strict=True)}


def legend(chart: Chart) -> dict[str, str]:
    """The codes that a derived chart uses, and what each means."""
    used = {code for cells in chart.rows.values() for code in cells}
    codes = sorted(used, key=lambda code: (list(_FILLS).index(code[0].lower()), code))
    return {code: ", else ".join(_ACTIONS[letter] for letter in code.lower()) for code in codes}
