"""Making a whole chart from records. A gap is filled only with the usual play, and a note."""

import re
from collections import defaultdict
from typing import NamedTuple, TypeAlias

from blackjack.actions import DOUBLE, HIT, SPLIT, SURRENDER, Action
from blackjack.card_values import ACE
from blackjack.charts.cells import LETTERS, ROWS, UPCARDS, Row, card_label, usual_fallback
from blackjack.charts.reading.codes import IF_DOUBLING, NO, YES, Codes, usual_meaning
from blackjack.charts.reading.labels import Label, Record, Unread, label_of, tidy
from blackjack.errors import ChartError
from cards.checks import quote

Reading: TypeAlias = tuple[dict[str, list[str]], tuple[str, ...]]  # Each row's cells, and notes.
Stated: TypeAlias = dict[tuple[Row, int, str], str]  # By row, upcard and overlay.

_ACES, _EIGHTS, _SOFT_12 = Row("pair", ACE), Row("pair", 8), Row("soft", 12)
# Only a pair that may not be split has these totals, so a whole chart need not give them.
_ONLY_OF_PAIRS = (Row("hard", 4), _SOFT_12)
# A heading that stands over all of these rows and actions is the chart's title, not a section.
_OF_A_WHOLE_CHART = {Row("hard", 11), Row("hard", 16), Row("soft", 17), "h", "s"}
_ORDERS = {"2 to ace": UPCARDS, "ace to 10": (ACE, *UPCARDS[:-1]), "ace down to 2": UPCARDS[::-1]}


class Gap(NamedTuple):
    """Something that a row leaves out, and the note on how it is filled."""

    row: Row
    note: str
    plays: str = ""  # The cell that stands in, if the whole row is missing.
    is_obvious: bool = False  # Whether it is filled so even beside a line that is not read.


def interpreted(
    records: list[Record],
    codes: Codes,
    notes: list[str],
    unread: list[Unread],
    lost: dict[str, str],
) -> Reading:
    """Return the chart and its notes.

    A file such as "pairs.xlsx" is named for a section, and cannot be read. `lost` maps each such
    section to the reason why its file was not read.
    """
    labelled = _labelled(records, codes)
    stated = _stated(labelled, codes, notes)
    _check_nothing_is_lost(lost, stated)
    _check_s_is_stand(labelled, codes)  # It judges by the other codes, so those must be known.
    cells: dict[Row, list[str]] = {}
    gaps: list[Gap] = []
    for row in ROWS:  # Totals come before pairs, so a pair can fall back on them.
        totals = zip(UPCARDS, cells.get(row.as_total(), [""] * len(UPCARDS)), strict=True)
        cells[row] = [_cell(stated, row, upcard, as_total, gaps) for upcard, as_total in totals]
    _check_aces_and_eights(cells, gaps)
    surrenders = any("r" in cell for row in cells.values() for cell in row)
    for line, says_to_surrender in unread:
        if says_to_surrender and not surrenders:
            raise ChartError(
                f"the line {line} says to surrender, and is not read: write Rh or Rs in the cells "
                "that it means, or delete the line"
            )
        _check_fills_no_gap(line, gaps)
        notes.append(f"this looks like strategy, and is not read: {line}")
    notes += [gap.note for gap in gaps]
    return {str(row): codes for row, codes in cells.items()}, tuple(dict.fromkeys(notes))


def _check_nothing_is_lost(lost: dict[str, str], stated: Stated) -> None:
    """Refuse a chart if a file such as "pairs.xlsx" may hold what no other file gives."""
    given = {overlay or row.kind for row, _, overlay in stated}
    for action in (SURRENDER, DOUBLE):
        if any(cell.startswith(LETTERS[action]) for cell in stated.values()):
            given.add(action)
    for section, reason in lost.items():
        if section not in given:
            raise ChartError(f"{reason}; no other file gives the {section} rows")


def _check_aces_and_eights(cells: dict[Row, list[str]], gaps: list[Gap]) -> None:
    """Refuse a chart that splits some pairs, and leaves out one that nearly everybody splits."""
    splits = any("p" in cell for row in cells.values() for cell in row)
    for gap in gaps:
        if splits and gap.plays and gap.row in (_ACES, _EIGHTS):
            card = card_label(gap.row.number)
            raise ChartError(
                f"the chart splits some pairs, but the row '{gap.row}' is missing: add a row "
                f"{card}{card}, with P against each upcard if that pair is always split"
            )


def _check_fills_no_gap(line: str, gaps: list[Gap]) -> None:
    """Refuse a chart with a gap, because a line that was not read may say how to fill it."""
    # A JSON chart may name one play for all the rows that it leaves out.
    fallback = re.fullmatch("'fallback (.*)'", line.lower())
    for gap in gaps:
        if fallback and gap.plays:
            is_safe = gap.row in _ONLY_OF_PAIRS or gap.plays == usual_meaning(tidy(fallback[1]))
        else:
            is_safe = gap.is_obvious
        if not is_safe:
            problem = "is missing" if gap.plays else "has a cell with no second choice, such as D"
            raise ChartError(
                f"the line {line} looks like strategy and is not read, and the row '{gap.row}' "
                f"{problem}: write that row in full, in codes such as H, S, P and Dh, or delete "
                "the line"
            )


def _where(label: str, row: Row, upcard: int) -> str:
    name = quote(str(row)) if label == str(row).lower() else f"{quote(label.upper())} ({row})"
    return f"row {name}, column '{card_label(upcard)}'"


def _check_s_is_stand(labelled: list[tuple[Label, Record]], codes: Codes) -> None:
    """Refuse a chart whose other codes suggest that its "S" means split or surrender."""
    cells = {record.cell for _, record in labelled if not record.weak}
    of_pairs = {r.cell for label, r in labelled if any(row.kind == "pair" for row in label.rows)}
    meanings = {codes.meaning(cell) for cell in cells - {"s"}}
    if "-" in of_pairs:
        meanings.add(NO)
    never_splits = not meanings & {"p", "ph", YES}
    is_doubtful = cells & {"st", "std"} or (never_splits and meanings & {"s", NO})
    if is_doubtful and "s" in cells - codes.own.keys():
        raise ChartError(
            "'S' could mean split or surrender here, to judge by the chart's other codes: "
            "say what it means with codes, such as S=P"
        )


def _labelled(records: list[Record], codes: Codes) -> list[tuple[Label, Record]]:
    """Pair each record with its label. An unclear label is judged by its cells and neighbours."""
    meanings: dict[tuple[str, str], set[str]] = defaultdict(set)
    under: dict[str, set[Row | str]] = defaultdict(set)  # By heading, its rows and its actions.
    for text, heading, _, cell, _ in records:
        meanings[text, heading].add(codes.meaning(cell))
        under[heading] |= {*(label_of(text) or Label(())).rows, codes.meaning(cell)}
    titles = {heading for heading in under if under[heading] >= _OF_A_WHOLE_CHART}
    pairs = [text for text, kind in meanings if {kind} - titles == {"pair"} or text[:1] == "p"]
    # Some charts name each pair by its total, so that a pair of eights is "16".
    by_total = {"14", "16", "18"} <= set(re.findall(r"\d+", " ".join(pairs)))
    read = {}
    for (text, heading), means in meanings.items():
        splits = bool(means & {"p", "ph", "rp", YES})
        section = "" if heading in titles or (heading == "hard" and splits) else heading
        label = label_of(text, section, by_total)
        if label and label.rows == (_ACES,) and section == "soft" and not splits:
            label = Label((_SOFT_12,))
        elif label and label.rows == (_SOFT_12,) and splits and not label.overlay:
            label = Label((_ACES,))
        elif label and section == label.overlay and means & {"h", "s", "p"}:
            label = Label(label.rows)
        read[text, heading] = label
    for record in records:
        if not (record.weak or read[record.label, record.section]):
            raise ChartError(f"cannot tell which hand the row {quote(record.label)} is for")
    return [(label, record) for record in records if (label := read[record.label, record.section])]


def _column_order(labelled: list[tuple[Label, Record]], codes: Codes) -> str:
    """Work out the order of the upcards in a chart that has no header.

    Nearly every chart stands on hard 13 to 16 against 2 to 6 only. An order is taken only if more
    than nine in ten of those cells fit it, which no two orders can both do.
    """
    stiffs = [
        (-1 - record.upcard, codes.meaning(record.cell) == "s")
        for label, record in labelled
        for kind, total in label.rows
        if kind == "hard" and 13 <= total <= 16
        if record.upcard < 0 and not (record.weak or label.overlay)
    ]
    for name, order in _ORDERS.items():
        misfits = sum(stands != (2 <= order[place] <= 6) for place, stands in stiffs)
        if 10 * misfits < len(stiffs):
            return name
    first = next(record.label for _, record in labelled if record.upcard < 0)
    raise ChartError(
        f"the row {quote(first)} has no header above it, and the plays do not show the order of "
        "the upcards: add a header such as hand,2,3,4,5,6,7,8,9,10,A"
    )


def _stated(labelled: list[tuple[Label, Record]], codes: Codes, notes: list[str]) -> Stated:
    """Return the meaning of each cell that the records give, and refuse any that conflict."""
    stated = Stated()
    lacks_header = any(record.upcard < 0 for _, record in labelled)
    order = _column_order(labelled, codes) if lacks_header else ""
    says_no = {label.overlay for label, record in labelled if codes.meaning(record.cell) == NO}
    for (rows, overlay), (text, _, upcard, cell, weak) in sorted(labelled, key=lambda x: x[1].weak):
        if upcard < 0:
            upcard = _ORDERS[order][-1 - upcard]
            notes.append(f"there is no header, so the upcards run from {order}")
        for row in rows:
            if weak and (row not in ROWS or (row, upcard, overlay) in stated or overlay):
                continue
            if row not in ROWS and len(rows) == 1 and row.number != 21:
                notes.append(f"the row for {row} is left out, because no such hand has a decision")
            where = _where(text, row, upcard)
            meaning = _meaning(cell, row, overlay, overlay in says_no, codes, where)
            if (earlier := stated.setdefault((row, upcard, overlay), meaning)) != meaning:
                raise ChartError(
                    f"{where} is given twice, as {quote(earlier.capitalize())} and as "
                    f"{quote(meaning.capitalize())}: keep one"
                )
    return stated


def _meaning(cell: str, row: Row, overlay: str, says_no: bool, codes: Codes, where: str) -> str:
    meaning = codes.meaning(cell)
    if (cell == "-" and (overlay or row.kind == "pair")) or (overlay and not (cell or says_no)):
        return NO
    if not meaning and cell in ("", "-"):
        raise ChartError(f"{where} is empty: give it an action such as H or S")
    if mark := codes.footnote(cell):
        raise ChartError(
            f"{where} has the footnote mark {quote(mark)}, and footnotes are not read: write the "
            "play that holds in its place, such as Ph to split only if a double may follow"
        )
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


def _cell(stated: Stated, row: Row, upcard: int, as_total: str, gaps: list[Gap]) -> str:
    """Return one finished cell. For a pair, `as_total` is the cell of the pair's total."""
    own = stated.get((row, upcard, ""), "")
    answers = {YES: "p", NO: as_total, IF_DOUBLING: "p" + as_total.lstrip("r")}
    cell = answers.get(own, own) or _usual(stated, row, upcard, as_total, gaps)
    for action in (DOUBLE, SURRENDER):
        letter, answer = LETTERS[action], stated.get((row, upcard, action))
        if cell.endswith(letter):
            fallback = _second_choice(action, row, upcard)
            note = f"a bare {action} on {row} falls back to {fallback}"
            is_obvious = (action, fallback) == (DOUBLE, HIT)
            gaps.append(Gap(row, note, is_obvious=is_obvious))
            cell += LETTERS[fallback]
        if answer == NO and letter in own and own not in answers:
            raise ChartError(
                f"{_where(str(row).lower(), row, upcard)} says to {action}, but the {action} "
                "row says not to: make them agree"
            )
        if answer not in (None, NO) and letter not in cell:
            cell = "".join(sorted(cell + letter, key="".join(LETTERS.values()).index))
    return cell


def _second_choice(action: Action, row: Row, upcard: int) -> Action:
    """Return what follows a bare double or surrender, or raise `ChartError` if charts differ."""
    if action is SURRENDER and row == _EIGHTS:
        return SPLIT
    kind, total = row.as_total()
    if action is DOUBLE:
        is_disputed = kind == "hard" and total >= 12
    else:
        # Two sevens that may not surrender stand against a ten in one deck, and hit in more.
        is_disputed = kind == "soft" or 2 <= upcard <= 6 or row == Row("pair", 7)
    if is_disputed:
        letter = LETTERS[action].upper()
        raise ChartError(
            f"{_where(str(row).lower(), row, upcard)} does not say what to do if the hand may not "
            f"{action}: write {letter}h to hit or {letter}s to stand"
        )
    return usual_fallback(action, row)


def _usual(stated: Stated, row: Row, upcard: int, as_total: str, gaps: list[Gap]) -> str:
    """Return the usual play for a missing row, or raise `ChartError` if there is none."""
    kind, total = row
    where = _where(str(row).lower(), row, upcard)
    if any((row, other, "") in stated for other in UPCARDS):
        raise ChartError(f"{where} is missing: give it an action such as H or S")
    if kind == "pair":
        cell, reading = as_total, f"plays as {row.as_total()}"
    elif total < 9 or row == _SOFT_12:
        cell, reading = "h", "hits"
    elif total >= (17 if kind == "hard" else 19):
        cell, reading = "s", "stands"
    else:
        absent = sorted({"hard", "soft", "pair"} - {given.kind for given, _, _ in stated})
        others = f"so are all {' and '.join(absent)} rows: read any other files with this one"
        advice = f", and {others}" if {"hard", "soft"} & {*absent} else ": add it"
        raise ChartError(f"{where} is missing{advice}")
    is_obvious = row in _ONLY_OF_PAIRS or (kind == "hard" and not 8 <= total <= 17)
    gaps.append(Gap(row, f"{row} has no row, so it {reading}", cell, is_obvious))
    return cell
