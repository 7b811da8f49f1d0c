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
    """An index play: a departure from the chart that depends on the count.

    When the count is at or above `index`, the player takes `action` with `hand` against `upcard`,
    if it is legal. To stand, double or surrender, give a total as the hand, such as ``"hard 16"``.
    To split, give a pair, such as ``"pair 10"``. To insure, give no hand and no upcard.

    Below the index the player hits, with these exceptions:

    - A soft 18 or more that is not doubled stands.
    - A total of 17 or more that is not surrendered stands.
    - A pair that is not split is played as its total.
    - Insurance is declined.

    Pass ``below=True`` to turn an index round. The action is then taken when the count is below
    the index, and is not taken at or above it.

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
        object.__setattr__(self, "hand", str(row) if row else None)
        object.__setattr__(self, "upcard", card_label(upcard_points(upcard)))
        object.__setattr__(
            self, "index", whole("index", index, -MAX_INDEX, MAX_INDEX, CountingError)
        )
        object.__setattr__(self, "below", expect("below", below, bool, "True or False"))

    def __str__(self) -> str:
        where = f" {self.hand} against {self.upcard}" if self.hand else ""
        return f"{self.action}{where} {'below' if self.below else 'from'} {self.index:+}"


# Deviations by their row, the points of their upcard and their action. Insurance has no row.
Indices: TypeAlias = dict[tuple[Row | None, int, Action], Deviation]


def indices_of(deviations: Iterable[Deviation]) -> Indices:
    """Arrange deviations for looking up. Raise `CountingError` if two of them conflict."""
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
    """Return a counter's action: the chart's, unless an index says otherwise at this count.

    Splitting is decided first, then surrender, then doubling, and then standing.
    """

    def takes(row: Row | None, option: Action) -> bool | None:
        """Say whether the count calls for this option. Return None if it has no index."""
        play = indices.get((row, upcard, option))
        if play is None:
            return None
        return count < play.index if play.below else count >= play.index

    if INSURE in legal:
        return INSURE if takes(None, INSURE) else DECLINE
    action = choose(chart, rules, holding, upcard, legal)
    moves = legal_actions(rules, holding, upcard) if DECLINE in legal else legal
    if SPLIT in moves:
        splits = takes(Row("pair", holding.pair), SPLIT)
        if splits is None:
            unsurrendered = tuple(move for move in moves if move is not SURRENDER)
            if choose(chart, rules, holding, upcard, unsurrendered) is SPLIT:
                return action  # The chart splits this pair, so no index for its total applies.
        elif splits:
            return SPLIT if SPLIT in legal else DECLINE
        elif holding.pair == TEN and STAND in legal:
            action = STAND
        else:
            action = choose(chart, rules, holding._replace(pair=0), upcard, legal)

    row = total_row(holding)
    for option in (SURRENDER, DOUBLE, STAND):
        taken = takes(row, option) if option in legal else None
        if taken:
            return option
        if taken is not None:
            action = _instead_of(option, row, legal)
        elif option is SURRENDER and action is SURRENDER:
            return action  # The chart's surrender comes before an index for doubling or standing.
    return action


def _instead_of(option: Action, row: Row, legal: tuple[Action, ...]) -> Action:
    """Return what a hand does when the count does not call for an option that has an index."""
    fallback = HIT if option is STAND else usual_fallback(option, row)
    if fallback in legal:
        return fallback
    return DECLINE if DECLINE in legal else STAND
