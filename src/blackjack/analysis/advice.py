"""Advice on the decision in a view, and a grade for the choice that was made."""

from collections.abc import Iterable

import attrs

from blackjack.actions import DECLINE, INSURE, SURRENDER, Action, as_legal
from blackjack.analysis.charts import basic_strategy
from blackjack.analysis.composition import as_shoe
from blackjack.analysis.kernels import TIE
from blackjack.analysis.odds import solver_for
from blackjack.analysis.small_shoes import check_hand
from blackjack.analysis.solver import first_best, insurance_value
from blackjack.card_values import hand_points
from blackjack.charts.chart import Chart, in_turn
from blackjack.errors import ShoeError
from blackjack.round import View
from cards.checks import expect


def action_values(view: View, *, shoe: Iterable[int] | None = None) -> dict[Action, float]:
    """The expected net of each action that is legal in a view, as a multiple of the hand's bet.

    `shoe` is ten counts (aces, 2 to 9, tens) that still include the hand in turn and the upcard. It
    defaults to the rules' full shoe. To allow for other cards that have been seen, leave them out
    with :func:`shoe_counts`.

    A split hand is valued as if the same cards had been dealt unsplit. When the question is whether
    to insure, the values are those of the insurance bet alone, so declining is worth 0.
    """
    _, upcard = in_turn(view)
    rules, hand, legal = view.rules, hand_points(view.hand), view.legal_actions
    counts = as_shoe(rules, shoe)
    check_hand(rules, counts, upcard, hand)
    solver = solver_for(rules, counts, upcard, hand)
    if DECLINE not in legal:
        if not (chance := solver.play_chance(hand)):
            raise ShoeError("this hand is never played: every card left gives the dealer a natural")
        return {action: solver.value(hand, action) / chance for action in legal}
    if SURRENDER in legal:
        played = max(solver.values(hand).values()) + solver.peek_loss(hand)
        return {SURRENDER: solver.early_surrender(hand), DECLINE: played}
    insured = insurance_value(solver.natural_chance(hand))
    return {action: insured if action is INSURE else 0.0 for action in legal}


@attrs.frozen
class Grade:
    """How good one choice was."""

    #: The most valuable action for these cards and this shoe.
    best: Action
    #: What the choice gives up against `best`, on average, in bets. It is never negative.
    cost: float
    #: The play of the chart.
    by_chart: Action
    #: Whether the choice is the chart's, or costs nothing.
    right: bool


def grade(
    view: View,
    action: Action | str,
    *,
    chart: Chart | None = None,
    shoe: Iterable[int] | None = None,
) -> Grade:
    """Grade the choice of a legal `action` in a view.

    The `chart` is basic strategy by default. `shoe` means what it does in :func:`action_values`.

    >>> view = Round.deal("6D", "Ts 6d 2h 7c").view()
    >>> marks = grade(view, "hit")
    >>> marks.right, marks.by_chart, round(marks.cost, 3)
    (False, 'stand', 0.014)
    """
    values = action_values(view, shoe=shoe)
    chosen, best = as_legal(action, view.legal_actions), first_best(values)
    if chart is None:
        chart = basic_strategy(view.rules)
    by_chart = expect("chart", chart, Chart, "a Chart")(view)
    cost = values[best] - values[chosen]
    cost = float(cost) if cost > TIE else 0.0
    return Grade(best=best, cost=cost, by_chart=by_chart, right=chosen is by_chart or not cost)
