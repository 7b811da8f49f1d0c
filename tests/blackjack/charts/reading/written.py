"""One chart, and the ways of writing it that the tests of reading share."""

import csv
import io

from tests.strategies import PUBLISHED_CHART

UPCARDS = [*map(str, range(2, 11)), "A"]
WORDS = "Two Three Four Five Six Seven Eight Nine Ten Ace".split()  # noqa: SIM905
ROWS = [(*label.split(), list(cells)) for label, cells in PUBLISHED_CHART.rows.items()]
SPELLED = {
    "H": "Hit",
    "S": "Stand",
    "P": "Split",
    "Dh": "Double if allowed, otherwise hit",
    "Ds": "Double/Stand",
    "Rh": "Surrender or hit",
    "Rs": "SUR/S",
    "Rp": "R/P",
}


def grid(hard="hard {n}", soft="soft {n}", pair="pair {n}", upcards=UPCARDS, codes=None):
    """The chart under labels in which n is the total or the pair card, and x the ace's partner."""
    lines = [["hand", *upcards]]
    for kind, n, cells in ROWS:
        form, x = {"hard": hard, "soft": soft, "pair": pair}[kind], int(n.replace("A", "0")) - 11
        if (kind, n) != ("soft", "12") or "{x}" not in soft:
            label = form.format(n=n, x=x, t=n.replace("10", "T"), e=n.replace("A", "11"))
            lines.append([label, *((codes or {}).get(cell, cell) for cell in cells)])
    return lines


def text(lines, separator=",", end="\n"):
    written = io.StringIO()
    csv.writer(written, delimiter=separator, lineterminator=end).writerows(lines)
    return written.getvalue()


def unquoted(lines, separator=","):
    return "\n".join(separator.join(line) for line in lines)


def turned(lines):
    return list(map(list, zip(*lines, strict=True)))


def sections(titles=("Hard totals", "Soft totals", "Pair splitting")):
    """Three tables whose labels are bare numbers, each with its title in the corner."""
    lines = grid("{n}", "{n}", "{n}")[1:]
    parts = lines[:17], lines[17:26], lines[26:]
    return [[[title, *UPCARDS], *part] for title, part in zip(titles, parts, strict=True)]


PLAIN = grid()
HARD, SOFT, PAIRS = sections()
SHORT = grid("{n}", "A{x}", "{t}{t}")
NO_SURRENDER = grid("{n}", "A{x}", "{t}{t}", codes={"Rh": "H", "Rs": "S", "Rp": "P"})
SURRENDERS = [
    ["Surrender", "9", "10", "A"],
    ["15", "", "SUR", "SUR"],
    ["16", "SUR", "SUR", "SUR"],
    ["17", "", "", "SUR"],
    ["88", "", "", "SUR"],
]
