"""Advice on the decision in a view, and a grade for the choice that was made."""

from collections.abc import Iterable
from fractions import Fraction

import attrs

from blackjack.actions import DECLINE, INSURE, SURRENDER, Action, as_legal
from blackjack.analysis.charts import basic_strategy
from blackjack.analysis.composition import Composition, as_shoe, shoe_counts
from blackjack.analysis.kernels import TIE
from blackjack.analysis.narrow_view import NarrowView
from blackjack.analysis.odds import solver_for
from blackjack.analysis.small_shoes import check_hand
from blackjack.analysis.solver import first_best, insurance_value
from blackjack.card_values import hand_points
from blackjack.charts.chart import Chart, in_turn
from blackjack.errors import ShoeError
from blackjack.round import View
from blackjack.rules import Rules
from blackjack.rules.payouts import further_stake
from cards.checks import expect

_SLIGHT = 0.01  # In bets. A Charlie or a chip may add this much to the cost of a chart's play.


def action_values(view: View, *, shoe: Iterable[int] | None = None) -> dict[Action, float]:
    """The expected net of each action that is legal in a view, as a multiple of the hand's bet.

    `shoe` is ten counts (aces, 2 to 9, tens) that still include the hand in turn and the upcard. It
    defaults to the rules' full shoe. To allow for other cards that have been seen, leave them out
    with :func:`shoe_counts`.

    A split hand is valued as if the same cards had been dealt unsplit. When the question is whether
    to insure, the values are those of the insurance bet alone, so declining is worth 0. At a
    table with a chip, every stake and payout is rounded down as it is there.
    """
    in_turn(view)  # It refuses anything but a view with a decision to make.
    return _values(view, view.rules, as_shoe(view.rules, shoe), _chips_bet(view))


def _chips_bet(view: View) -> int | None:
    """The bet of the hand in turn as a number of chips, or None if payouts are exact."""
    if isinstance(view, NarrowView) or view.chip is None:
        return None
    bet = view.seats[view.seat or 0].hands[view.hand_index or 0].bet
    return Fraction(bet) // Fraction(view.chip)


def _values(
    view: View, rules: Rules, counts: Composition, chips: int | None
) -> dict[Action, float]:
    _, upcard = in_turn(view)
    hand, legal = hand_points(view.hand), view.legal_actions
    check_hand(rules, counts, upcard, hand)
    solver = solver_for(rules, counts, upcard, hand, chips)
    if DECLINE not in legal:
        if not (chance := solver.play_chance(hand)):
            raise ShoeError("this hand is never played: every card left gives the dealer a natural")
        return {action: float(solver.value(hand, action)) / chance for action in legal}
    if SURRENDER in legal:
        played = max(solver.values(hand).values()) + solver.peek_loss(hand)
        return {SURRENDER: float(solver.early_surrender(hand)), DECLINE: float(played)}
    insured = insurance_value(solver.natural_chance(hand))
    if chips:
        stake = chips * further_stake(INSURE)
        insured *= int(stake) / stake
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
    #: Whether the choice is the chart's, or costs nothing. :func:`grade` has one exception.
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

    Basic strategy cannot see that one more card would make a Charlie, or that a payout is rounded
    down to a chip. Either may change the best play for a full shoe, or add more than 0.01 of a bet
    to the cost of the chart's play. In those cases the best play counts as right, and the chart's
    does not. The play of a chart that you pass is always right.

    >>> view = Round.deal("6D", "Ts 6d 2h 7c").view()
    >>> marks = grade(view, "hit")
    >>> marks.right, marks.by_chart, round(marks.cost, 3)
    (False, 'stand', 0.014)
    """
    values = action_values(view, shoe=shoe)
    chosen, best = as_legal(action, view.legal_actions), first_best(values)
    if chart is None:
        by_chart = basic_strategy(view.rules)(view)
        accepted = _allowing_for_the_table(view, by_chart)
    else:
        accepted = by_chart = expect("chart", chart, Chart, "a Chart")(view)
    cost = _cost(values, chosen)
    return Grade(best=best, cost=cost, by_chart=by_chart, right=chosen is accepted or not cost)


def _cost(values: dict[Action, float], action: Action) -> float:
    cost = values[first_best(values)] - values[action]
    return cost if cost > TIE else 0.0


def _allowing_for_the_table(view: View, by_chart: Action) -> Action:
    """The chart's play, or the best for a full shoe if a Charlie or a chip makes that wrong."""
    rules, chips, shoe = view.rules, _chips_bet(view), shoe_counts(view.rules)
    if rules.charlie is None and chips is None:
        return by_chart
    here = _values(view, rules, shoe, chips)
    usual = _values(view, attrs.evolve(rules, charlie=None, charlie_pays=1), shoe, chips=None)
    # Even where the exact cards call for the same play anyway, a Charlie can make it matter.
    costs_more = _cost(here, by_chart) > _cost(usual, by_chart) + _SLIGHT
    best = first_best(here)
    return best if costs_more or best is not first_best(usual) else by_chart
