"""The house edge, and the odds of a hand."""

from collections.abc import Iterable

import numpy as np

from blackjack.actions import Action
from blackjack.analysis.composition import Composition, as_shoe, chance_of, shoe_counts, without
from blackjack.analysis.dealer import dealer_tree
from blackjack.analysis.hands import COUNTS, TWO_CARDS, number_of
from blackjack.analysis.kernels import dealer_endings
from blackjack.analysis.named_hands import hands_meant
from blackjack.analysis.small_shoes import check_hand, check_round
from blackjack.analysis.solver import Solver
from blackjack.card_values import LABELS, VALUES, Upcard, upcard_points
from blackjack.charts.chart import Chart
from blackjack.errors import ShoeError
from blackjack.rules import Rules, as_rules
from blackjack.rules.dealer import ENDINGS
from cards import Cards
from cards.checks import expect


def upcard_share(rules: Rules, shoe: Composition, upcard: int, chart: Chart | None) -> float:
    """What rounds with this upcard add to the player's expectation."""
    chance = chance_of(shoe, [upcard])
    return chance and chance * Solver(rules, shoe, upcard, chart).expectation()


def house_edge(
    rules: Rules | str, *, strategy: Chart | None = None, shoe: Iterable[int] | None = None
) -> float:
    """The house's gain on one round, in initial bets, splits included and never insuring.

    Play is the best for the exact cards in the hand, or follows a `strategy` chart. `shoe` is ten
    counts (aces, 2 to 9, tens) before the deal, and defaults to the rules' full shoe.

    >>> round(house_edge("6D H17"), 6)
    0.006154
    """
    rules = as_rules(rules)
    if strategy is not None:
        expect("strategy", strategy, Chart, "a Chart")
    counts = as_shoe(rules, shoe)
    check_round(rules, counts)
    return -sum(upcard_share(rules, counts, upcard, strategy) for upcard in VALUES)


def expected_values(
    hand: Cards | int, upcard: Upcard, rules: Rules | str, *, shoe: Iterable[int] | None = None
) -> dict[Action, float]:
    """The value of each action legal in the hand's turn, with best play after it.

    `hand` is cards, a pair such as ``"8s"``, or a total such as ``16`` or ``"soft 18"``. A total
    stands for its two-card hands that are no pair, weighted by their chance.

    Where the dealer peeks, it is given that there was no natural. The hand and the upcard are
    still counted in `shoe`.

    >>> {action: round(value, 3) for action, value in expected_values("7 9", "5", "1D").items()}
    {'stand': -0.164, 'hit': -0.452, 'double': -0.904}
    """
    rules, hands, against = as_rules(rules), hands_meant(hand), upcard_points(upcard)
    counts = as_shoe(rules, shoe)
    weights = [chance_of(without(counts, [against]), points) for points in hands]
    if len(hands) == 1 or not any(weights):  # Then the check says what the shoe lacks.
        hands, weights = hands[:1], [1.0]
    values: dict[Action, float] = {}
    played = 0.0
    for points, weight in zip(hands, weights, strict=True):
        if weight:
            check_hand(rules, counts, against, points)
            solver = solver_for(rules, counts, against, points)
            played += weight * solver.play_chance(points)
            for action, value in solver.values(points).items():
                values[action] = values.get(action, 0) + weight * value
    if not played:
        raise ShoeError("this hand is never played: every card left gives the dealer a natural")
    return {action: value / played for action, value in values.items()}


def solver_for(rules: Rules, shoe: Composition, upcard: int, hand: list[int]) -> Solver:
    """A solver for one hand, and for those that splitting it could make."""
    is_pair = hand == [hand[0]] * 2
    hands = [two for two in TWO_CARDS if hand[0] in two] if is_pair else [tuple(hand)]
    return Solver(rules, shoe, upcard, hands=hands)


def dealer_odds(
    upcard: Upcard, rules: Rules | str, *, shoe: Iterable[int] | None = None
) -> dict[int | str, float]:
    """The chance of each end of the dealer's hand, before any peek.

    The keys are 17 to 21, ``"bust"`` and ``"blackjack"``.

    >>> round(51 * dealer_odds("A", "1D")["blackjack"])
    16
    """
    rules, against = as_rules(rules), upcard_points(upcard)
    counts = as_shoe(rules, shoe)
    check_hand(rules, counts, against, ())
    left, no_cards = np.array(without(counts, [against]), float), np.array([number_of(())])
    [chances] = dealer_endings(left, COUNTS, no_cards, *dealer_tree(rules, against)).tolist()
    return {
        "blackjack" if natural else "bust" if total > 21 else total: abs(chance)
        for (total, natural), chance in zip(ENDINGS, chances, strict=True)
    }


def effects_of_removal(rules: Rules | str) -> dict[str, float]:
    """How the player's expectation changes with one card out of the full shoe.

    The keys are ``"A"``, ``"2"`` to ``"9"`` and ``"T"``.
    """
    full, edge = shoe_counts(rules), house_edge(rules)
    return {LABELS[v]: edge - house_edge(rules, shoe=without(full, [v])) for v in VALUES}
