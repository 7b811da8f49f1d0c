"""The house edge, and the odds of a hand."""

from collections.abc import Callable, Iterable

from blackjack.actions import SURRENDER, Action
from blackjack.analysis.asking import Tabled, tabled
from blackjack.analysis.composition import Composition, as_shoe, chance_of, shoe_counts, without
from blackjack.analysis.hands import TWO_CARDS
from blackjack.analysis.row_hands import hands_meant
from blackjack.analysis.small_shoes import check_hand, check_round
from blackjack.analysis.solver import Solver
from blackjack.card_values import LABELS, VALUES, HandLike, Upcard, upcard_points
from blackjack.errors import ShoeError
from blackjack.round import View
from blackjack.rules import Rules, as_rules
from blackjack.rules.player import asks_surrender
from blackjack.totals import score_of


def upcard_share(rules: Rules, shoe: Composition, upcard: int, strategy: Tabled | None) -> float:
    """What rounds with this upcard add to the player's expectation."""
    chance = chance_of(shoe, [upcard])
    return chance * Solver(rules, shoe, upcard, strategy).expectation() if chance else 0.0


def house_edge(
    rules: Rules | str,
    *,
    strategy: Callable[[View], Action | str] | None = None,
    shoe: Iterable[int] | None = None,
) -> float:
    """The house's expected gain on one round, as a fraction of the initial bet.

    By default the player makes the best play for the exact cards in the hand, and never takes
    insurance. To price another `strategy`, pass a :class:`~blackjack.Chart`, or any function from a
    view to an action. The function is asked about every position that its own answers can reach,
    including the offers of insurance and early surrender. :doc:`/strategies` says what its answers
    may depend on.

    `shoe` is the cards before the deal, as ten counts (aces, 2 to 9, tens). It defaults to the
    rules' full shoe. A shoe that could run out during the round raises
    :class:`~blackjack.ShoeError`.

    >>> round(house_edge("6D H17"), 6)
    0.006154
    >>> round(house_edge("6D NOINS", strategy=lambda view: "stand"), 2)
    0.16
    """
    rules = as_rules(rules)
    counts = as_shoe(rules, shoe)
    check_round(rules, counts)
    played = None if strategy is None else tabled(strategy, rules, counts)
    return -sum(upcard_share(rules, counts, upcard, played) for upcard in VALUES)


def expected_values(
    hand: HandLike | int,
    upcard: Upcard,
    rules: Rules | str,
    *,
    shoe: Iterable[int] | None = None,
) -> dict[Action, float]:
    """The expected net of each action that a hand may take, as a multiple of the initial bet.

    Each value assumes the best play after that action. Where the dealer peeks, the values assume
    that the peek found no natural. But if two cards are offered early surrender, the values are
    those from before the peek, with the surrender among them, so that the best one is the play.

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
            chance, own = _values_of(solver_for(rules, counts, against, points), points)
            played += weight * chance
            for action, value in own.items():
                values[action] = values.get(action, 0) + weight * value
    if not played:
        raise ShoeError("this hand is never played: every card left gives the dealer a natural")
    return {action: value / played for action, value in values.items()}


def _values_of(solver: Solver, hand: list[int]) -> tuple[float, dict[Action, float]]:
    """Return the chance that a hand gets to choose, and each action's value times that chance."""
    values = solver.values(hand)
    if len(hand) != 2 or not asks_surrender(solver.rules, score_of(hand), solver.upcard):
        return solver.play_chance(hand), values
    before_the_peek = {action: value + solver.peek_loss(hand) for action, value in values.items()}
    return 1, before_the_peek | {SURRENDER: solver.early_surrender(hand)}


def solver_for(
    rules: Rules, shoe: Composition, upcard: int, hand: list[int], chips: int | None = None
) -> Solver:
    """A solver for one hand, and for those that splitting it could make."""
    is_pair = hand == [hand[0]] * 2
    hands = [two for two in TWO_CARDS if hand[0] in two] if is_pair else [tuple(hand)]
    return Solver(rules, shoe, upcard, hands=hands, chips=chips)


def effects_of_removal(rules: Rules | str) -> dict[str, float]:
    """How much the player's expectation changes when one card is removed from the full shoe.

    The keys are ``"A"``, ``"2"`` to ``"9"`` and ``"T"``. A positive value means that removing that
    card helps the player.
    """
    full, edge = shoe_counts(rules), house_edge(rules)
    return {LABELS[v]: edge - house_edge(rules, shoe=without(full, [v])) for v in VALUES}
