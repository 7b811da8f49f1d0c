"""Index plays: departures from a chart that depend on the count."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from blackjack.actions import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    Action,
    as_action,
)
from blackjack.card_values import ACE, TEN, Upcard, upcard_points
from blackjack.charts.cells import ROWS, Row, card_label, total_row, usual_fallback
from blackjack.charts.chart import Chart, choose
from blackjack.errors import CountingError
from blackjack.rules import Rules
from blackjack.rules.player import Holding, legal_actions
from cards.checks import expect, quote, whole

MAX_INDEX = 1000
MAX_DISTINCT_INDICES = 100

_ROWS = {str(row).lower(): row for row in ROWS} | {"pair t": Row("pair", TEN)}


@attrs.frozen(init=False)
class Deviation:
    """Take `action`, if it is legal, when the count is at or above `index`.

    `hand` is a chart row: a total for ``stand``, ``double`` and ``surrender``, and a pair for
    ``split``. ``insure`` takes no hand or upcard. Below the index the hand hits; but it stands in
    place of a double on soft 18 and up or a surrender on 17 and up, and a pair plays as its total.

    With `below`, an index runs backwards: the action is taken below it, and not at or above it.

    >>> mine = [Deviation("insure", index=3), Deviation("stand", "hard 16", "T", index=0)]
    """

    action: Action
    hand: str | None
    upcard: str
    index: int
    below: bool

    def __init__(
        self,
        action: Action | str,
        hand: str | None = None,
        upcard: Upcard | None = None,
        *,
        index: int,
        below: bool = False,
    ) -> None:
        action = as_action(action)
        if action is INSURE:
            if hand is not None or upcard_points(upcard or ACE) != ACE:
                raise CountingError(
                    "insurance is against an ace, with any hand: give only an index"
                )
            row, upcard = None, ACE
        else:
            row = _ROWS.get(expect("hand", hand, str, "a row such as 'hard 16'").lower())
            if not row or action in (HIT, DECLINE) or (action is SPLIT) != (row.kind == "pair"):
                raise CountingError(
                    f"no deviation can {action} on {quote(hand)}: stand, double or surrender on a "
                    "total such as 'hard 16', or split a pair such as 'pair 10'"
                )
        if upcard is None:
            raise CountingError(f"a deviation on {quote(hand)} needs an upcard")
        object.__setattr__(self, "action", action)
        object.__setattr__(self, "hand", row and str(row))
        object.__setattr__(self, "upcard", card_label(upcard_points(upcard)))
        object.__setattr__(
            self, "index", whole("index", index, -MAX_INDEX, MAX_INDEX, CountingError)
        )
        object.__setattr__(self, "below", expect("below", below, bool, "True or False"))

    def __str__(self) -> str:
        where = f" {self.hand} against {self.upcard}" if self.hand else ""
        return f"{self.action}{where} {'below' if self.below else 'from'} {self.index:+}"


Indices: TypeAlias = dict[tuple[Row | None, int, Action], Deviation]


def indices_of(deviations: Iterable[Deviation]) -> Indices:
    """Each deviation, by its row, upcard and action."""
    indices: Indices = {}
    for play in deviations:
        row = _ROWS[play.hand.lower()] if play.hand else None
        if indices.setdefault((row, upcard_points(play.upcard), play.action), play) != play:
            raise CountingError(
                f"{play.action} on {play.hand or 'any hand'} against {play.upcard} has two "
                "indices: keep one"
            )
    if len({play.index for play in indices.values()}) > MAX_DISTINCT_INDICES:
        raise CountingError(f"deviations may use at most {MAX_DISTINCT_INDICES} different indices")
    return indices


def choose_at_count(
    chart: Chart,
    rules: Rules,
    holding: Holding,
    upcard: int,
    legal: tuple[Action, ...],
    indices: Indices,
    count: int,
) -> Action:
    """What a counter does. Splitting is decided first, then surrender, doubling and standing."""

    def takes(row: Row | None, option: Action) -> bool | None:
        play = indices.get((row, upcard, option))
        return None if play is None else (count >= play.index) != play.below

    if INSURE in legal:
        return INSURE if takes(None, INSURE) else DECLINE
    action = choose(chart, rules, holding, upcard, legal)
    moves = legal_actions(rules, holding, upcard) if DECLINE in legal else legal
    if SPLIT in moves:
        splits = takes(Row("pair", holding.pair), SPLIT)
        if splits is None:
            unsurrendered = tuple(move for move in moves if move is not SURRENDER)
            if choose(chart, rules, holding, upcard, unsurrendered) is SPLIT:
                return action
        elif splits:
            return SPLIT if SPLIT in legal else DECLINE
        elif holding.pair == TEN and STAND in legal:
            action = STAND
        else:
            action = choose(chart, rules, holding._replace(pair=0), upcard, legal)

    row = total_row(holding)
    for option in (SURRENDER, DOUBLE, STAND):
        taken = takes(row, option) if option in legal else None
        if taken or (taken is None and action is option is SURRENDER):
            return option
        if taken is not None:
            fallback = HIT if option is STAND else usual_fallback(option, row)
            action = fallback if fallback in legal else DECLINE if DECLINE in legal else STAND
    return action
