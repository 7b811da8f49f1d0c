"""The colours, sections and legend of a chart, which the terminal, notebooks and plots share."""

from collections.abc import Iterator
from typing import TypeAlias

from blackjack.charts.cells import LETTERS, ROWS, UPCARDS, card_label

Rows: TypeAlias = dict[str, tuple[str, ...]]

INK = "#1c1c24"
# The fills are pale, so that the letters stay readable even when printed in grey.
_FILLS = {"h": "#ffffff", "s": "#ffe08a", "d": "#9ad4a0", "p": "#9cc7f2", "r": "#f2a7a0"}
_TITLES = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
_WORDS = {letter: str(action) for action, letter in LETTERS.items()}


def fill(code: str) -> str:
    return _FILLS[code[0].lower()]


def sections(cells: Rows) -> Iterator[tuple[str, Rows]]:
    """Yield each section's title, and its rows under short labels such as "16" and "8,8"."""
    for kind, title in _TITLES.items():
        rows = [row for row in ROWS if row.kind == kind]
        labels = [
            ",".join([card_label(row.number)] * 2) if kind == "pair" else str(row.number)
            for row in rows
        ]
        yield title, {label: cells[str(row)] for label, row in zip(labels, rows, strict=True)}


def legend(cells: Rows) -> dict[str, str]:
    """Return each code that a chart uses, with its meaning in words."""
    used = {code for row in cells.values() for code in row}
    codes = sorted(used, key=lambda code: (list(_FILLS).index(code[0].lower()), code))
    meanings = (", else ".join(_WORDS[letter] for letter in code.lower()) for code in codes)
    return {
        code: meaning.replace("split,", "split if DAS,")
        for code, meaning in zip(codes, meanings, strict=True)
    }


def as_html(cells: Rows) -> str:
    def cell(code: str) -> str:
        look = f"background:{fill(code)};color:{INK};text-align:center;padding:1px 6px"
        return f'<td style="{look}">{code}</td>'

    upcards = "".join(f'<th style="text-align:center">{card_label(up)}</th>' for up in UPCARDS)
    tables = [
        [f"<th>{title}</th>{upcards}"]
        + [f"<th>{label}</th>{''.join(map(cell, row))}" for label, row in rows.items()]
        for title, rows in sections(cells)
    ]
    tables.append([f"{cell(code)}<td>{meaning}</td>" for code, meaning in legend(cells).items()])
    body = "".join(f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>" for lines in tables)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:start">{body}</div>'
