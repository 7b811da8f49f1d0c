"""A strategy chart."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

import attrs

from blackjack.actions import DECLINE, STAND, SURRENDER, Action, as_action
from blackjack.card_values import POINTS, HandLike, Upcard, upcard_points
from blackjack.charts.appearance import as_html
from blackjack.charts.cells import ROWS, UPCARDS, Row, card_label, choices_of, is_code, row_played
from blackjack.charts.named_hands import read_hand
from blackjack.charts.reading import read_files, read_text
from blackjack.errors import ChartError, IllegalActionError
from blackjack.round import View
from blackjack.rules import Rules, as_rules
from blackjack.rules.player import Holding, asks_surrender, holding_of, legal_actions
from blackjack.totals import Score
from cards.checks import at_most, expect, quote

_LABELS = {row: str(row) for row in ROWS}
_COLUMN_PLACES = {upcard: place for place, upcard in enumerate(UPCARDS)}


def _checked(row: Row, cells: Sequence[str] | str | None) -> tuple[str, ...]:
    listed = cells.split() if isinstance(cells, str) else cells or ()
    codes = at_most(100, "cells", listed)
    if len(codes) != len(UPCARDS):
        raise ChartError(f"row '{row}' has {len(codes)} cells: give ten, for upcards 2 to ace")
    for upcard, code in zip(UPCARDS, codes, strict=True):
        if not is_code(expect("a cell", code, str, "text such as 'Dh'"), row):
            raise ChartError(
                f"row '{row}', column '{card_label(upcard)}' cannot hold {quote(code)}: "
                "use H, S, Dh, Ds, Rh or Rs, or for a pair P, Ph or Rp"
            )
    return tuple(code.capitalize() for code in codes)


@attrs.frozen(init=False, repr=False)
class Chart:
    """A strategy chart, which says how to play each hand against each of the dealer's upcards.

    A chart has a row for each hard total, soft total and pair. `rows` maps every label in
    :attr:`ROWS` to its ten cells, for the upcards 2 to ace. Give the cells as a list, or as one
    string such as ``"H H S S S H H H H H"``. :doc:`/charts` lists the codes that a cell may hold.

    Call a chart with a :class:`View` to get the action for the hand in turn. A chart always
    declines insurance. Two charts are equal if all their cells are. A notebook shows a chart in
    colour. So does Rich, which sets the three tables side by side if there is room.
    """

    #: The labels of the rows: hard 4 to 20, soft 12 to 20, and pair 2 to 10 and A.
    ROWS: ClassVar[tuple[str, ...]] = tuple(map(str, ROWS))

    _rows: dict[str, tuple[str, ...]] = attrs.field(eq=lambda rows: tuple(rows.values()))
    #: If the chart was read from a file, a note on each thing that was assumed or left unread.
    notes: tuple[str, ...] = attrs.field(init=False, eq=False)
    # The rules that `action` assumes, if the chart was derived from some.
    _derived_from: Rules | None = attrs.field(init=False, eq=False)

    def __init__(self, rows: Mapping[str, Sequence[str] | str]) -> None:
        if not isinstance(rows, Mapping):
            raise TypeError(f"rows must be a mapping (Chart.read reads a file), not {quote(rows)}")
        if unknown := [label for label in rows if label not in self.ROWS]:
            raise ChartError(f"unknown row {quote(unknown[0])}: write 'hard 16' or 'pair A'")
        checked = {label: _checked(row, rows.get(label)) for row, label in _LABELS.items()}
        object.__setattr__(self, "_rows", checked)
        object.__setattr__(self, "notes", ())
        object.__setattr__(self, "_derived_from", None)

    @classmethod
    def from_csv(cls, text: str | bytes, *, codes: Mapping[str, str] | None = None) -> "Chart":
        """Read a chart from text.

        The text may be what :meth:`to_csv` writes, or any of the layouts that :doc:`/charts`
        lists, including JSON. If the chart has codes of its own, say what they mean with `codes`,
        as in ``{"B": "Ds"}``. Text that cannot be read as a chart raises :class:`ChartError`.
        """
        rows, notes = read_text(text, {} if codes is None else codes)
        return cls._with_notes(rows, notes)

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
        *,
        codes: Mapping[str, str] | None = None,
    ) -> "Chart":
        """Read one chart from a file, a list of files or a folder.

        The layouts that it can read, and `codes`, are the same as for :meth:`from_csv`.
        """
        paths = [path] if isinstance(path, str | bytes | os.PathLike) else path
        rows, notes = read_files(paths, {} if codes is None else codes)
        return cls._with_notes(rows, notes)

    @classmethod
    def _with_notes(cls, rows: dict[str, list[str]], notes: tuple[str, ...]) -> "Chart":
        chart = cls(rows)
        object.__setattr__(chart, "notes", notes)
        return chart

    def to_csv(self) -> str:
        """Return the chart as CSV text, with a header and then one line for each row."""
        lines = [("hand", map(card_label, UPCARDS)), *self.rows.items()]
        return "".join(f"{label},{','.join(cells)}\n" for label, cells in lines)

    @property
    def rows(self) -> dict[str, tuple[str, ...]]:
        """The cells of each row, for the upcards 2 to ace, by a label such as ``"hard 16"``.

        The dict is a copy. To change a chart, change the dict and make a new chart from it.
        """
        return self._rows.copy()

    def action(
        self,
        hand: HandLike | int,
        upcard: Upcard,
        *,
        legal: Iterable[Action | str] | None = None,
        rules: Rules | str | None = None,
    ) -> Action:
        """Return the action that the chart gives for a hand against an upcard.

        `hand` is cards, such as ``"T 6"`` or ``[10, 6]``, a pair such as ``"8s"``, or a total such
        as ``"soft 18"``. A number on its own is a hard total. A total stands for two cards that are
        not played as a pair.

        A cell lists its choices in order, and the first legal one is returned. If none is legal,
        the hand stands. `legal` lists the legal actions. If you leave it out, they are worked out
        from the hand and from `rules`. For a chart that ``basic_strategy`` returned, `rules`
        default to those that it was derived from. For any other, they default to ``6D DAS LS``.

        A pair is looked up in its own row if it may be split, and otherwise by its total.
        """
        if rules is None:
            rules = self._derived_from or "6D DAS LS"
        rules = as_rules(rules)
        holding, against = _holding_meant(hand), upcard_points(upcard)
        if legal is None:
            options = legal_actions(rules, holding, against)
            if holding.size == 2 and asks_surrender(rules, holding.score, against):
                options += (SURRENDER,)
        else:
            listed = [legal] if isinstance(legal, str) else legal
            options = tuple(map(as_action, at_most(100, "actions", listed)))
        return choose(self, rules, holding, against, options)

    def __call__(self, view: View) -> Action:
        """Return the action for the hand in turn in a view."""
        holding, upcard = in_turn(view)
        return choose(self, view.rules, holding, upcard, view.legal_actions)

    def _repr_html_(self) -> str:
        return as_html(self._rows)

    def __rich__(self) -> object:
        # Only Rich calls this method, so it is installed.
        from blackjack.charts.terminal_layout import TerminalLayout

        return TerminalLayout(self._rows)

    def __repr__(self) -> str:
        return f"<Chart of {len(ROWS)} rows>"


def derived_chart(rows: Mapping[str, Sequence[str]], rules: Rules) -> Chart:
    """Return a chart that answers for these rules unless it is given others."""
    chart = Chart(rows)
    object.__setattr__(chart, "_derived_from", rules)
    return chart


def _holding_meant(hand: HandLike | int) -> Holding:
    read = read_hand(hand)
    if not isinstance(read, Row):
        return holding_of(read)
    low = read.number - 10 if read.kind == "soft" else read.number
    return Holding(Score(low, read.number), size=2)


def in_turn(view: View) -> tuple[Holding, int]:
    """Return the hand in turn, and the points of the dealer's upcard.

    The hand is described as if it were the seat's only one. The view's legal actions say the rest.
    """
    if expect("view", view, View, "a View").over:
        raise IllegalActionError("there is nothing to play: the round is over")
    return holding_of([POINTS[card] for card in view.hand]), POINTS[view.dealer[0]]


def choose(
    chart: Chart, rules: Rules, holding: Holding, upcard: int, legal: tuple[Action, ...]
) -> Action:
    """Return a chart's action. Play, analysis and simulation all use this one function.

    An offer of insurance or early surrender comes before the hand is played. The row is then
    chosen by what the hand could do afterwards, and the offer is declined unless the cell takes it.
    """
    if not legal:
        raise IllegalActionError("there is nothing to choose from: no action is legal")
    is_offer = DECLINE in legal
    moves = legal_actions(rules, holding, upcard) if is_offer else legal
    row = row_played(holding, moves)
    if row in _LABELS:
        for action in choices_of(chart._rows[_LABELS[row]][_COLUMN_PLACES[upcard]], rules):
            if action in legal:
                return action
    if is_offer:
        return DECLINE
    return STAND if STAND in legal else legal[0]
