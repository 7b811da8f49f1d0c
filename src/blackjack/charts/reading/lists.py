"""Charts that are saved as a list, in which each row gives one hand, upcard and action.

The columns may come in any order, so the purpose of each is worked out from what it holds.
"""

import re
from collections.abc import Callable
from itertools import zip_longest

from blackjack.charts.reading.codes import Codes
from blackjack.charts.reading.grid import MAX_COLUMNS, Grid
from blackjack.charts.reading.labels import MANY, Record, is_hand, kind_of, section_of, upcards_of
from cards.checks import quote

_DEALER, _ACTION = r"dealer|\bup|upcard", r"action|move|decision|play\b|strategy"
_HAND = "player|hand|total|rank|card"
_NARROWEST_FIRST = ("surrender", "double", "pair", "soft", "hard")
_VERSUS = (
    r"(.*?[^\W_])"  # The hand ends in a letter or a digit, so a run of marks is scanned only once.
    r"(?:[\W_]*(?:vs?|versus|against)[\W_]*|[\W_]+)"
    r"(1[01]|[1-9atjqk]|[a-z]{3,5})\)?"
)
_BLANKS = ("", "na", "n/a", "none", "-")
_LETTERS = {"h": "hard", "s": "soft", "p": "pair"}


def list_records(grid: Grid, codes: Codes, notes: list[str]) -> tuple[list[Record], Grid]:
    """Return the records of every list in the grid, and the rows that belong to no list."""
    lists: dict[tuple[tuple[str, ...], int], dict[int, list[str]]] = {}
    names, section = tuple[str, ...](), ""
    for number, row in enumerate(grid):
        if len(row) > MAX_COLUMNS:
            continue
        if len(row) == 1:
            section = section_of(row[0]) or section
        elif not any(map(is_hand, row)) and re.search(f"{_DEALER}|{_ACTION}", " ".join(row)):
            names = tuple(row)
        elif codes.count(row) < MANY:
            row = _parted(row)
            shape = (names, len(names)) if len(row) <= len(names) else ((), len(row))
            lists.setdefault(shape, {})[number] = [*row, *[""] * (shape[1] - len(row)), section]
    records, rest = [], dict(enumerate(grid))
    for (names, _), rows in lists.items():
        if len(rows) >= 2 * MANY:
            for number, found in _read(rows, names, codes, notes).items():
                records += found
                del rest[number]
    return records, list(rest.values())


def _parted(row: list[str]) -> list[str]:
    """Split a key such as "hard_16_vs_9" in two, unless another cell already gives the hand."""
    key = not any(map(is_hand, [*row[:-2], row[-1]])) and re.fullmatch(_VERSUS, row[-2])
    return [*row[:-2], *key.groups(), row[-1]] if key and upcards_of(key[2]) else row


def _read(
    rows: dict[int, list[str]], names: tuple[str, ...], codes: Codes, notes: list[str]
) -> dict[int, list[Record]]:
    """Return one list's records, by the number of their row.

    The column of upcards is found first, then those of actions, flags, kinds and hands. Each is
    chosen from the columns that are still free.
    """
    columns = list(zip(*rows.values(), strict=True))[:-1]  # The last is the row's section.
    free = dict(enumerate(zip_longest(names, columns, fillvalue="")))

    def claim(fits: Callable[[str], object], hint: str, least: float) -> list[int]:
        """Return the free columns in which at least the share `least` of the cells fit.

        The likeliest comes last. If the names of some match `hint`, only those are returned.
        """
        ranked = sorted(
            (bool(re.search(hint, name)), len(set(filter(fits, cells))), place)
            for place, (name, cells) in free.items()
            if any(cells) and sum(map(bool, map(fits, cells))) >= least * len(rows)
        )
        return [place for is_named, _, place in ranked if is_named == ranked[-1][0]]

    upcards = claim(upcards_of, _DEALER, 0.9)[-1:]
    free = {place: column for place, column in free.items() if place not in upcards}
    actions = claim(codes.is_code, _ACTION, 0.5) or [n for n in free if free[n][0] == "action"]
    if not (upcards and actions):
        return {}
    del free[actions[-1]]
    flagged = [n for n in claim(_is_flag, "", 1) if re.search("hard|soft|pair|ace", free[n][0])]
    flags = {n: free.pop(n)[0] for n in flagged}
    kinds = claim(lambda cell: cell in _BLANKS or _kind(cell), "", 0.9)
    free = {place: column for place, column in free.items() if place not in kinds}
    hands = sorted(claim(lambda cell: cell in _BLANKS or is_hand(cell), _HAND, 0.9))

    def records(row: list[str]) -> list[Record]:
        said = {_kind(row[n]) for n in kinds} | {_flagged(flags[n], row[n]) for n in flags}
        section = next((kind for kind in _NARROWEST_FIRST if kind in said), row[-1])
        label = " ".join(row[n] for n in hands if row[n] not in _BLANKS)
        if said >= {"soft", "pair"}:
            label = "aa"  # The total of two aces is 12, which would be read as a pair of sixes.
        return [Record(label, section, up, row[actions[-1]]) for up in upcards_of(row[upcards[0]])]

    found = {number: some for number, row in rows.items() if (some := records(row))}
    if not hands or sum(map(len, found.values())) < MANY * len({r[0][:2] for r in found.values()}):
        return {}  # With so few upcards for each hand, this is only a list of exceptions.
    unused = [name for place, (name, _) in free.items() if name and place not in hands]
    notes += [f"the column {quote(name)} is passed over" for name in unused]
    return found


def _kind(cell: str) -> str:
    return _LETTERS.get(cell) or kind_of(cell)


def _is_flag(cell: str) -> bool:
    return cell in ("true", "false", "yes", "no", "y", "n", "1", "0")


def _flagged(name: str, cell: str) -> str:
    """Return the kind of hand that a cell in a column such as "is_soft" gives, or ""."""
    is_set = cell in ("true", "yes", "y", "1")
    if "pair" in name:
        return "pair" if is_set else ""
    is_soft = not is_set if "hard" in name else is_set
    return "soft" if is_soft else ""
