"""Index plays: departures from a chart that depend on the count."""

from collections.abc import Iterable, Mapping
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
from blackjack.errors import CountingError
from blackjack.rules import Rules
from blackjack.rules.player import Holding, legal_actions
from blackjack.strategy.cells import ROWS, Row, card_label, total_row, usual_fallback
from blackjack.strategy.chart import Chart, choose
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

    >>> mine = [Deviation("insure", index=3), Deviation("stand", "hard 16", "T", index=0)]
    """

    action: Action
    hand: str | None
    upcard: str
    index: int

    def __init__(
        self,
        action: Action | str,
        hand: str | None = None,
        upcard: Upcard | None = None,
        *,
        index: int,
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


def _listed(action: Action, *plays: tuple[str, int, int]) -> list[Deviation]:
    return [Deviation(action, hand, upcard, index=index) for hand, upcard, index in plays]


# Don Schlesinger's Hi-Lo indices, as hand, upcard and index.
ILLUSTRIOUS_18 = (
    Deviation(INSURE, index=3),
    *_listed(STAND, ("hard 16", TEN, 0), ("hard 15", TEN, 4), ("hard 16", 9, 5)),
    *_listed(STAND, ("hard 12", 2, 3), ("hard 12", 3, 2), ("hard 12", 4, 0)),
    *_listed(STAND, ("hard 12", 5, -2), ("hard 12", 6, -1), ("hard 13", 2, -1), ("hard 13", 3, -2)),
    *_listed(DOUBLE, ("hard 10", TEN, 4), ("hard 10", ACE, 4), ("hard 11", ACE, 1)),
    *_listed(DOUBLE, ("hard 9", 2, 1), ("hard 9", 7, 3)),
    *_listed(SPLIT, ("pair 10", 5, 5), ("pair 10", 6, 4)),
)
FAB_4 = (
    *_listed(SURRENDER, ("hard 14", TEN, 3), ("hard 15", TEN, 0)),
    *_listed(SURRENDER, ("hard 15", 9, 2), ("hard 15", ACE, 1)),
)

Indices: TypeAlias = Mapping[tuple[Row | None, int, Action], int]


def indices_of(deviations: Iterable[Deviation]) -> Indices:
    """Each deviation's index, by its row, upcard and action."""
    indices: dict[tuple[Row | None, int, Action], int] = {}
    for play in deviations:
        row = _ROWS[play.hand.lower()] if play.hand else None
        if (
            indices.setdefault((row, upcard_points(play.upcard), play.action), play.index)
            != play.index
        ):
            raise CountingError(
                f"{play.action} on {play.hand or 'any hand'} against {play.upcard} has two "
                "indices: keep one"
            )
    if len(set(indices.values())) > MAX_DISTINCT_INDICES:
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
    if INSURE in legal:
        return INSURE if count >= indices.get((None, upcard, INSURE), count + 1) else DECLINE
    action = choose(chart, rules, holding, upcard, legal)
    moves = legal_actions(rules, holding, upcard) if DECLINE in legal else legal
    if SPLIT in moves:
        index = indices.get((Row("pair", holding.pair), upcard, SPLIT))
        if index is None:
            unsurrendered = tuple(move for move in moves if move is not SURRENDER)
            if choose(chart, rules, holding, upcard, unsurrendered) is SPLIT:
                return action
        elif count >= index:
            return SPLIT if SPLIT in legal else DECLINE
        elif SPLIT in legal:
            unsplit = tuple(move for move in legal if move is not SPLIT)
            action = (
                STAND if holding.pair == TEN else choose(chart, rules, holding, upcard, unsplit)
            )

    row = total_row(holding)
    for option in (SURRENDER, DOUBLE, STAND):
        index = indices.get((row, upcard, option))
        if index is not None and option in legal:
            if count >= index:
                return option
            fallback = HIT if option is STAND else usual_fallback(option, row)
            action = fallback if fallback in legal else DECLINE if DECLINE in legal else STAND
        elif action is option is SURRENDER:
            return action
    return action
