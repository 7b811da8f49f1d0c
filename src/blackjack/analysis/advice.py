"""Advice on the decision in a view."""

from blackjack.actions import DECLINE, INSURE, SURRENDER, Action
from blackjack.analysis.composition import shoe_counts
from blackjack.analysis.odds import solver_for
from blackjack.analysis.solver import insurance_value
from blackjack.card_values import hand_points
from blackjack.charts.chart import in_turn
from blackjack.round import View


def action_values(view: View) -> dict[Action, float]:
    """The expected net of each action that is legal in a view, as a multiple of the hand's bet.

    Like basic strategy, this assumes a full shoe from which only the hand and the upcard have been
    dealt. A split hand is valued as if the same cards had been dealt unsplit. When the question is
    whether to insure, the values are those of the insurance bet alone, so declining is worth 0.
    """
    _, upcard = in_turn(view)
    rules, hand, legal = view.rules, hand_points(view.hand), view.legal_actions
    solver = solver_for(rules, shoe_counts(rules), upcard, hand)
    if DECLINE not in legal:
        return {action: solver.value(hand, action) / solver.play_chance(hand) for action in legal}
    if SURRENDER in legal:
        played = max(solver.values(hand).values()) + solver.peek_loss(hand)
        return {SURRENDER: solver.early_surrender(hand), DECLINE: played}
    insured = insurance_value(solver.natural_chance(hand))
    return {action: insured if action is INSURE else 0.0 for action in legal}
