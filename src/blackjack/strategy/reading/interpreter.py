"""From the rows of a file to a whole chart, by the usual reading wherever the file is silent."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from blackjack.actions import DOUBLE, SURRENDER, Action
from blackjack.card_values import ACE
from blackjack.errors import ChartError
from blackjack.strategy.cells import LETTERS, ROWS, UPCARDS, Row, card_label, usual_fallback
from blackjack.strategy.reading.codes import IF_DOUBLING, NO, YES, Codes
from blackjack.strategy.reading.grid import MAX_CELLS, SPACES, best_grid, decoded
from blackjack.strategy.reading.labels import Label, label_of
from blackjack.strategy.reading.lines import Line, lines_of
from cards.checks import quote

_ACES, _SOFT_12 = Row("pair", ACE), Row("soft", 12)
_BLANKS = ("", "-")


class Place(NamedTuple):
    row: Row
    upcard: int
    overlay: str = ""


def read_chart(
    content: str | bytes, private: Mapping[str, str]
) -> tuple[dict[str, list[str]], tuple[str, ...]]:
    """Every row's cells, and a note on each assumption."""
    codes = Codes(private)
    grid, separator = best_grid(decoded(content), codes.is_code)
    notes = list(codes.learn_legend(grid))
    lines = lines_of(grid, codes, separator == SPACES, notes)
    if not any(line.cells for line in lines):
        raise ChartError(
            "found no chart here: expected rows such as 'hard 16,S,S,S,S,S,H,H,H,H,H', "
            f"in at most {MAX_CELLS:,} cells"
        )
    _check_s_is_stand(lines, codes)
    stated = _stated(lines, codes, notes)
    return _Filler(stated, notes).rows(), tuple(dict.fromkeys(notes))


def _where(label: str, row: Row, upcard: int) -> str:
    name = quote(str(row)) if label == str(row).lower() else f"{quote(label.upper())} ({row})"
    return f"row {name}, column '{card_label(upcard)}'"


def _check_s_is_stand(lines: list[Line], codes: Codes) -> None:
    """Some charts keep "S" for split or surrender. Their other codes give that away."""
    cells = {cell for line in lines for _, cell in line.cells}
    meanings = {codes.meaning(cell) for cell in cells - {"s"}}
    never_splits = not meanings & {"p", "ph", YES}
    is_doubtful = cells & {"st", "std"} or (never_splits and meanings & {"s", NO})
    if is_doubtful and "s" in cells - codes.own.keys():
        raise ChartError(
            "'S' could mean split or surrender here, to judge by the chart's other codes: "
            "say what it means with codes, such as S=P"
        )


def _stated(lines: list[Line], codes: Codes, notes: list[str]) -> dict[Place, str]:
    """What the file says of each cell."""
    in_pairs = " ".join(ln.label for ln in lines if ln.section == "pair" or ln.label[0] == "p")
    by_total = {"14", "16", "18"} <= set(re.findall(r"\d+", in_pairs))
    says_no = {
        label.overlay
        for line in lines
        if (label := label_of(line.label, line.section, by_total))
        and any(codes.meaning(cell) == NO for _, cell in line.cells)
    }
    stated: dict[Place, str] = {}
    for line in sorted(lines, key=lambda line: not line.cells):
        label = label_of(line.label, line.section, by_total)
        if label is None:
            raise ChartError(f"cannot tell which pair the row {quote(line.label)} is for")
        label = _as_meant(label, line, codes)
        for row in label.rows:
            if not line.cells:
                if row in ROWS and not (Place(row, ACE) in stated or label.overlay):
                    raise ChartError(f"{_where(line.label, row, 2)} holds no action: fill the row")
            elif row not in ROWS and len(label.rows) == 1 and row.number != 21:
                notes.append(f"the row for {row} is left out, because no such hand has a decision")
            for upcard, cell in line.cells:
                where = _where(line.label, row, upcard)
                meaning = _meaning(cell, row, label.overlay, label.overlay in says_no, codes, where)
                earlier = stated.setdefault(Place(row, upcard, label.overlay), meaning)
                if earlier != meaning:
                    raise ChartError(
                        f"{where} is given twice, as {quote(earlier.capitalize())} and as "
                        f"{quote(meaning.capitalize())}: keep one"
                    )
    return stated


def _as_meant(label: Label, line: Line, codes: Codes) -> Label:
    """Let a row's cells settle what its label and section leave open."""
    meanings = {codes.meaning(cell) for _, cell in line.cells}
    splits = bool(meanings & {"p", "ph", "rp", YES})
    if label.rows == (_ACES,) and line.section == "soft" and not splits:
        return Label((_SOFT_12,))
    if label.rows == (_SOFT_12,) and splits and not label.overlay:
        return Label((_ACES,))
    if line.section == label.overlay and meanings & {"h", "s", "p"}:
        return Label(label.rows)  # The heading was only a title.
    return label


def _meaning(cell: str, row: Row, overlay: str, says_no: bool, codes: Codes, where: str) -> str:
    meaning = codes.meaning(cell)
    if (cell == "-" and (overlay or row.kind == "pair")) or (overlay and not (cell or says_no)):
        return NO
    if not meaning and cell in _BLANKS:
        raise ChartError(f"{where} is empty: give it an action such as H or S")
    if not meaning:
        raise ChartError(
            f"{where} has the unknown code {quote(cell.upper())}: use H, S, P, Dh, Ds, Rh, Rs, Rp "
            "or Ph, or give its meaning with codes"
        )
    if overlay:
        fits = meaning in (YES, NO) or meaning.startswith(LETTERS[Action(overlay)])
    else:
        fits = row.kind == "pair" or not ("p" in meaning or meaning in (YES, NO, IF_DOUBLING))
    if not fits:
        hint = f"the row says whether to {overlay}" if overlay else "only a pair's row can split"
        raise ChartError(f"{where} cannot hold {quote(cell.upper())}: {hint}")
    return meaning


class _Filler:
    def __init__(self, stated: dict[Place, str], notes: list[str]) -> None:
        self.stated, self.notes = stated, notes
        self.cells: dict[tuple[Row, int], str] = {}

    def rows(self) -> dict[str, list[str]]:
        # Totals come before pairs in ROWS, so a pair can fall back on them.
        for row in ROWS:
            for upcard in UPCARDS:
                self.cells[row, upcard] = self._with_overlays(row, upcard, self._cell(row, upcard))
        return {str(row): [self.cells[row, upcard] for upcard in UPCARDS] for row in ROWS}

    def _cell(self, row: Row, upcard: int) -> str:
        meaning = self.stated.get(Place(row, upcard))
        as_total = self.cells.get((row.as_total(), upcard), "")
        if meaning is None:
            return self._usual(row, upcard, as_total)
        answers = {YES: "p", NO: as_total, IF_DOUBLING: "p" + as_total.lstrip("r")}
        meaning = answers.get(meaning, meaning)
        for action in (DOUBLE, SURRENDER):
            if meaning.endswith(LETTERS[action]):
                fallback = usual_fallback(action, row)
                self.notes.append(f"a bare {action} on {row} falls back to {fallback}")
                meaning += LETTERS[fallback]
        return meaning

    def _usual(self, row: Row, upcard: int, as_total: str) -> str:
        kind, total = row
        if kind == "pair":
            cell, reading = as_total, f"plays as {row.as_total()}"
        elif total < 9 or row == _SOFT_12:
            cell, reading = "h", "hits"
        elif total >= (17 if kind == "hard" else 19):
            cell, reading = "s", "stands"
        else:
            raise ChartError(f"{_where(str(row), row, upcard)} is missing: add that row")
        self.notes.append(f"{row} has no row, so it {reading}")
        return cell

    def _with_overlays(self, row: Row, upcard: int, cell: str) -> str:
        for action in (DOUBLE, SURRENDER):
            letter, answer = LETTERS[action], self.stated.get(Place(row, upcard, action))
            if answer == NO and letter in self.stated.get(Place(row, upcard), ""):
                raise ChartError(
                    f"{_where(str(row).lower(), row, upcard)} says to {action}, but the {action} "
                    "row says not to: make them agree"
                )
            if answer not in (None, NO) and letter not in cell:
                cell = "".join(sorted(cell + letter, key="".join(LETTERS.values()).index))
        return cell
