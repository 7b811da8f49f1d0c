"""The house edge, and the odds of a hand."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from blackjack.actions import Action
from blackjack.analysis.composition import Composition, as_shoe, chance_of, shoe_counts, without
from blackjack.analysis.dealer_hands import played_out_endings
from blackjack.analysis.dealer_tree import REST, DealerTree, dealer_tree
from blackjack.analysis.hands import COUNTS, TWO_CARDS, number_of
from blackjack.analysis.kernels import dealer_chances
from blackjack.analysis.named_hands import hands_meant
from blackjack.analysis.small_shoes import check_hand, check_round
from blackjack.analysis.solver import Solver
from blackjack.card_values import LABELS, VALUES, Upcard, upcard_points
from blackjack.charts.chart import Chart
from blackjack.errors import ShoeError
from blackjack.rules import Rules, as_rules
from blackjack.rules.dealer import Ending
from cards import Card, Cards
from cards.checks import expect


def upcard_share(rules: Rules, shoe: Composition, upcard: int, chart: Chart | None) -> float:
    """What rounds with this upcard add to the player's expectation."""
    chance = chance_of(shoe, [upcard])
    return chance * Solver(rules, shoe, upcard, chart).expectation() if chance else 0.0


def house_edge(
    rules: Rules | str, *, strategy: Chart | None = None, shoe: Iterable[int] | None = None
) -> float:
    """The house's expected gain on one round, as a fraction of the initial bet.

    By default the player makes the best play for the exact cards in the hand. Pass a chart as
    `strategy` to play by that instead. The player may split, and never takes insurance.

    `shoe` is the cards before the deal, as ten counts (aces, 2 to 9, tens). It defaults to the
    rules' full shoe. A shoe that could run out during the round raises
    :class:`~blackjack.ShoeError`.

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
    hand: Cards | Iterable[Card | str | int] | int,
    upcard: Upcard,
    rules: Rules | str,
    *,
    shoe: Iterable[int] | None = None,
) -> dict[Action, float]:
    """The expected net of each action that a hand may take, as a multiple of the initial bet.

    Each value assumes the best play after that action. Where the dealer peeks, the values assume
    that the peek found no natural.

    `hand` is cards such as ``"T 6"`` or ``[10, 6]``, a pair such as ``"8s"``, or a total such as
    ``"soft 18"``. A number on its own is a hard total. For a total, the values are averaged over
    the two-card hands that make it, leaving out pairs, and weighted by their chance.

    `shoe` is ten counts (aces, 2 to 9, tens) from before the deal, so it must still include the
    hand and the upcard. It defaults to the rules' full shoe.

    >>> {action: round(value, 3) for action, value in expected_values("7 9", "5", "1D").items()}
    {'stand': -0.164, 'hit': -0.452, 'double': -0.904}
    """
    rules, hands, against = as_rules(rules), hands_meant(hand), upcard_points(upcard)
    counts = as_shoe(rules, shoe)
    weights = [chance_of(without(counts, [against]), points) for points in hands]
    if len(hands) == 1 or not any(weights):  # With no weights, `check_hand` names the card.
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
    """The chance of each way that the dealer's hand can end, if it is played out from this upcard.

    The keys are the totals 17 to 21, ``"bust"`` and ``"blackjack"``. These are the chances before
    any peek, so they include the dealer's naturals. `shoe` is ten counts (aces, 2 to 9, tens) that
    still include the upcard, and defaults to the rules' full shoe.

    >>> round(51 * dealer_odds("A", "1D")["blackjack"])
    16
    """
    rules, against = as_rules(rules), upcard_points(upcard)
    counts = as_shoe(rules, shoe)
    check_hand(rules, counts, against, ())
    left, no_cards = np.array(without(counts, [against]), float), np.array([number_of(())])
    columns, tree = _reported(rules, against)
    [chances] = dealer_chances(left, COUNTS, no_cards, *tree, len(columns)).tolist()
    return {key: abs(chances[column]) for key, column in columns.items()}


@lru_cache(maxsize=256)
def _reported(rules: Rules, upcard: int) -> tuple[dict[int | str, int], DealerTree]:
    """The keys of `dealer_odds` in order, each with its column, and the tree for those columns."""

    def key_of(ending: Ending) -> int | str:
        return "blackjack" if ending.natural else "bust" if ending.total > 21 else ending.total

    keys = {ending: key_of(ending) for ending in played_out_endings(rules)}
    # The usual keys are always there. A rule that stands on a lower total would add its own.
    totals = sorted({*range(17, 22), *(key for key in keys.values() if isinstance(key, int))})
    columns: dict[int | str, int] = {total: n for n, total in enumerate(totals, start=REST + 1)}
    columns |= {"bust": REST, "blackjack": len(totals) + 1}
    return columns, dealer_tree(rules, upcard, {end: columns[key] for end, key in keys.items()})


def effects_of_removal(rules: Rules | str) -> dict[str, float]:
    """How much the player's expectation changes when one card is removed from the full shoe.

    The keys are ``"A"``, ``"2"`` to ``"9"`` and ``"T"``. A positive value means that removing that
    card helps the player.
    """
    full, edge = shoe_counts(rules), house_edge(rules)
    return {LABELS[v]: edge - house_edge(rules, shoe=without(full, [v])) for v in VALUES}
