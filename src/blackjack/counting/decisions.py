"""How a counter decides, given a chart, the index plays and the count."""

from typing import NamedTuple

from blackjack.actions import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import TEN
from blackjack.charts.cells import Row, total_row, usual_fallback
from blackjack.charts.chart import Chart, choose
from blackjack.counting.deviations import Indices
from blackjack.rules import Rules
from blackjack.rules.player import Holding, legal_actions


def choose_at_count(
    chart: Chart,
    rules: Rules,
    holding: Holding,
    upcard: int,
    legal: tuple[Action, ...],
    indices: Indices,
    count: int,
) -> Action:
    """Return a counter's action: the chart's, unless an index says otherwise at this count."""
    decision = _Decision(chart, rules, upcard, indices, count)
    if INSURE in legal:
        return INSURE if decision.takes(None, INSURE) else DECLINE
    if holding.pair:
        return decision.for_pair(holding, legal)
    return decision.for_total(holding, legal, choose(chart, rules, holding, upcard, legal))


def has_its_own_play(
    chart: Chart, rules: Rules, pair: Holding, upcard: int, legal: tuple[Action, ...]
) -> bool:
    """Say whether the chart plays a pair otherwise than its total, with or without surrender."""
    total = pair._replace(pair=0)
    return any(
        choose(chart, rules, pair, upcard, moves) is not choose(chart, rules, total, upcard, moves)
        for moves in (legal, _moves_in_turn(rules, pair, upcard, legal))
    )


def instead_of(option: Action, row: Row, legal: tuple[Action, ...]) -> Action:
    """Return what a hand does when the count does not call for an option that has an index."""
    fallback = HIT if option is STAND else usual_fallback(option, row)
    if fallback in legal:
        return fallback
    return next(action for action in (DECLINE, STAND, HIT) if action in legal)


def but_surrender(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple(action for action in actions if action is not SURRENDER)


class _Decision(NamedTuple):
    """All that a counter's decision depends on, apart from the hand and its legal actions."""

    chart: Chart
    rules: Rules
    upcard: int
    indices: Indices
    at_count: int

    def takes(self, row: Row | None, option: Action) -> bool | None:
        """Say whether the count calls for this option. Return None if it has no index."""
        play = self.indices.get((row, self.upcard, option))
        if play is None:
            return None
        return self.at_count < play.index if play.below else self.at_count >= play.index

    def for_total(self, holding: Holding, legal: tuple[Action, ...], action: Action) -> Action:
        """Apply the indices of a hand's total to the action that it would otherwise take."""
        row = total_row(holding)
        for option in (SURRENDER, DOUBLE, STAND):
            taken = self.takes(row, option) if option in legal else None
            if taken:
                return option
            if taken is not None:
                action = instead_of(option, row, legal)
            elif option is SURRENDER and action is SURRENDER:
                return action  # The chart's surrender comes before an index to double or stand.
        return action

    def for_pair(self, pair: Holding, legal: tuple[Action, ...]) -> Action:
        """Apply a pair's own indices, in the order surrender, split, double and stand."""
        row = Row("pair", pair.pair)
        if SURRENDER in legal and self.takes(row, SURRENDER):
            return SURRENDER
        if self.takes(row, SPLIT) and SPLIT in _moves_in_turn(self.rules, pair, self.upcard, legal):
            return SPLIT if SPLIT in legal else DECLINE

        # An option that the count rules out is treated as if it were not legal. A hand that may
        # not hit can always stand.
        optional = (SURRENDER, DOUBLE, STAND) if HIT in legal else (SURRENDER,)
        ruled_out = [option for option in optional if self.takes(row, option) is False]
        legal = tuple(option for option in legal if option not in ruled_out)
        action = self._by_chart_or_total(pair, legal)
        if action is not SURRENDER:
            for option in (DOUBLE, STAND):
                if option in legal and self.takes(row, option):
                    return option
        return action

    def _by_chart_or_total(self, pair: Holding, legal: tuple[Action, ...]) -> Action:
        """Return what a pair does if none of its own indices calls for an action."""
        chart, rules, upcard = self.chart, self.rules, self.upcard
        moves = _moves_in_turn(rules, pair, upcard, legal)
        if SPLIT in moves and self.takes(Row("pair", pair.pair), SPLIT) is False:
            if pair.pair == TEN and STAND in legal:
                return self.for_total(pair, legal, STAND)
            if choose(chart, rules, pair, upcard, moves) is SPLIT:
                pair = pair._replace(pair=0)
        action = choose(chart, rules, pair, upcard, legal)
        if has_its_own_play(chart, rules, pair, upcard, legal):
            return action
        return self.for_total(pair, legal, action)


def _moves_in_turn(
    rules: Rules, holding: Holding, upcard: int, legal: tuple[Action, ...]
) -> tuple[Action, ...]:
    """Return what a hand may do in its turn, if it does not surrender.

    `legal` may be an offer of early surrender, which comes before that turn.
    """
    return but_surrender(legal_actions(rules, holding, upcard) if DECLINE in legal else legal)
