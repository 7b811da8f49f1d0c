"""Records from rows that each give one cell. What a column holds shows what it is for."""

import re
from collections.abc import Callable
from itertools import zip_longest

from blackjack.strategy.reading.codes import Codes
from blackjack.strategy.reading.grid import Grid
from blackjack.strategy.reading.labels import MANY, Record, is_hand, kind_of, section_of, upcards_of
from cards.checks import quote

_DEALER, _ACTION = r"dealer|\bup|upcard", r"action|move|decision|play\b|strategy"
_VERSUS = r"(.+?)(?:[\W_]*(?:vs?|versus|against)[\W_]*|[\W_]+)(1[01]|[1-9atjqk]|[a-z]{3,5})\)?"
_BLANKS = ("", "na", "n/a", "none", "-")
_LETTERS = {"h": "hard", "s": "soft", "p": "pair"}


def list_records(grid: Grid, codes: Codes, notes: list[str]) -> tuple[list[Record], Grid]:
    """The records of every list in the grid, and the rows that are in none."""
    lists: dict[tuple[tuple[str, ...], int], dict[int, list[str]]] = {}
    names, section = tuple[str, ...](), ""
    for number, row in enumerate(grid):
        if len(row) == 1:
            section = section_of(row[0]) or section
        elif not any(map(is_hand, row)) and re.search(f"{_DEALER}|{_ACTION}", " ".join(row)):
            names = tuple(row)
        elif codes.count(row) < MANY:
            row = _parted(row)
            shape = (names, len(names)) if len(row) <= len(names) else ((), len(row))
            lists.setdefault(shape, {})[number] = [*row, *[""] * (shape[1] - len(row)), section]
    records, used = [], set[int]()
    for (names, _), rows in lists.items():
        if len(rows) >= 2 * MANY and (found := _read(rows, names, codes, notes)):
            records += [record for record, _ in found]
            used |= {number for _, number in found}
    return records, [row for number, row in enumerate(grid) if number not in used]


def _parted(row: list[str]) -> list[str]:
    """Part a key such as "hard_16_vs_9", if no other cell is a hand or an upcard."""
    key = not any(map(is_hand, [*row[:-2], row[-1]])) and re.fullmatch(_VERSUS, row[-2])
    return [*row[:-2], *key.groups(), row[-1]] if key and upcards_of(key[2]) else row


def _read(
    rows: dict[int, list[str]], names: tuple[str, ...], codes: Codes, notes: list[str]
) -> list[tuple[Record, int]]:
    free = dict(
        enumerate(zip_longest(names, list(zip(*rows.values(), strict=True))[:-1], fillvalue=""))
    )

    def claim(fits: Callable[[str], object], hint: str, least: float) -> list[int]:
        """The free columns whose cells mostly fit, the likeliest last."""
        ranked = sorted(
            (bool(re.search(hint, name)), len(set(filter(fits, cells))), place)
            for place, (name, cells) in free.items()
            if any(cells) and sum(map(bool, map(fits, cells))) >= least * len(rows)
        )
        return [place for is_named, _, place in ranked if is_named == ranked[-1][0]]

    upcards = claim(upcards_of, _DEALER, 0.9)[-1:]
    free = {place: column for place, column in free.items() if place not in upcards}
    actions = claim(codes.is_code, _ACTION, 0.5) or [n for n in free if free[n][0] == "action"]
    if not (upcards and actions and free.pop(actions[-1])):
        return []
    flags = {
        n: free.pop(n)[0]
        for n in claim(_is_flag, "", 1)
        if re.search("hard|soft|pair|ace", free[n][0])
    }
    kinds = [n for n in claim(lambda c: c in _BLANKS or _kind(c), "", 0.9) if free.pop(n)]
    hands = sorted(claim(lambda c: c in _BLANKS or is_hand(c), "player|hand|total|rank|card", 0.9))
    records = []
    for number, row in rows.items():
        said = [_kind(row[n]) for n in kinds] + [
            _flagged(name, row[n]) for n, name in flags.items()
        ]
        label = " ".join(row[n] for n in hands if row[n] not in _BLANKS)
        section = max(
            said, default="", key=["", "hard", "soft", "pair", "double", "surrender"].index
        )
        for upcard in upcards_of(row[upcards[0]]):
            records.append((Record(label, section or row[-1], upcard, row[actions[-1]]), number))
    if not hands or len(records) < MANY * len({record[:2] for record, _ in records}):
        return []  # So few upcards for each hand make a list of exceptions, and no chart.
    notes += [
        f"the column {quote(n)} is passed over"
        for p, (n, _) in free.items()
        if n and p not in hands
    ]
    return records


def _kind(cell: str) -> str:
    return _LETTERS.get(cell) or kind_of(cell)


def _is_flag(cell: str) -> bool:
    return cell in ("true", "false", "yes", "no", "y", "n", "1", "0")


def _flagged(name: str, cell: str) -> str:
    """The kind that a column such as "is_soft" gives."""
    is_set = cell in ("true", "yes", "y", "1")
    return "pair" * is_set if "pair" in name else "soft" * (is_set != ("hard" in name))
