"""Whether a shoe is too small to finish every line of play.

A line that runs out has used every card, so a shoe with more points than a round can hold is safe.
Any real shoe passes that test at once. For a smaller one, every line of play is tried.
"""

from collections.abc import Callable, Sequence
from functools import cache

from blackjack.actions import HIT, SPLIT, STAND
from blackjack.analysis.composition import Composition, without
from blackjack.analysis.dealer_hands import most_points_drawn_to
from blackjack.card_values import INDEX, VALUES
from blackjack.errors import ShoeError
from blackjack.rules import Rules
from blackjack.rules.dealer import dealer_draws, waits_on_dealer
from blackjack.rules.finished_hand import finished
from blackjack.rules.player import Holding, holding_of, legal_actions, with_card
from blackjack.totals import Score, plus, score_of

_MAX_STATES = 100_000  # A shoe is refused if the search needs more positions than this.


def check_round(rules: Rules, shoe: Composition) -> None:
    """Raise unless every round can be finished."""
    search = _Search(rules)
    _refuse_if(
        shoe,
        _draws(shoe, lambda left, up: _draws(left, lambda rest, v: search.second(rest, up, v))),
    )


def check_hand(rules: Rules, shoe: Composition, upcard: int, hand: Sequence[int]) -> None:
    """Raise unless this hand can be finished. If it has no cards, check the dealer's hand alone."""
    search, left = _Search(rules), without(shoe, [upcard, *hand])
    if hand:
        _refuse_if(shoe, search.turn(left, upcard, holding_of(hand), 0, 0, False))
    else:
        _refuse_if(shoe, search.dealer(left, score_of([upcard]), 1, True))


def _refuse_if(shoe: Composition, runs_out: bool) -> None:
    if runs_out:
        raise ShoeError(
            f"the shoe {shoe} is too small to be sure of finishing every line of play: "
            "add cards, or allow fewer splits"
        )


def _draws(left: Composition, then: Callable[[Composition, int], bool]) -> bool:
    """Whether the shoe runs out at this draw, or after it."""
    values = [value for value in VALUES if left[INDEX[value]]]
    return not values or any(then(without(left, [value]), value) for value in values)


class _Search:
    """`second`, `turn` and `dealer` say whether some line of play from there runs out of cards.

    `waiting` is the number of split hands still to be played, and `live` says whether a finished
    hand waits on the dealer. A double takes the same card as a hit, and a surrender takes none, so
    neither needs to be tried.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.states = rules, 0
        self.dealers_points = most_points_drawn_to(rules)
        self.turn = cache(self._turn)
        self.dealer = cache(self._dealer)

    def is_ample(self, left: Composition, hands: int, held: int) -> bool:
        """Whether more points are left than so many hands and the dealer could use up.

        `held` is the points that they hold already. A hand draws to at most 20 points.
        """
        present = [value for value in VALUES if left[INDEX[value]]]
        points = sum(value * left[INDEX[value]] for value in present)
        return points > hands * (20 + max(present, default=0)) + self.dealers_points - held

    def second(
        self,
        left: Composition,
        up: int,
        first: int,
        hands: int = 1,
        waiting: int = 0,
        live: bool = False,
    ) -> bool:
        """Deal a hand its second card."""
        if self.is_ample(left, self.rules.max_hands - hands + waiting + 1, first):
            return False
        pair = first if waiting else 0
        return _draws(
            left,
            lambda rest, v: self.turn(rest, up, holding_of((first, v), hands), pair, waiting, live),
        )

    def _turn(
        self, left: Composition, up: int, holding: Holding, pair: int, waiting: int, live: bool
    ) -> bool:
        rules, score, hands = self.rules, holding.score, holding.hands
        self.states += 1
        unborn = rules.max_hands - hands if holding.pair or waiting else 0
        if self.is_ample(left, 1 + waiting + unborn, min(score.low, 20)):
            return False
        if self.states > _MAX_STATES:
            return True
        legal = legal_actions(rules, holding, up)
        if SPLIT in legal and self.second(left, up, holding.pair, hands + 1, waiting + 1, live):
            return True

        def hit(rest: Composition, value: int) -> bool:
            return self.turn(rest, up, with_card(holding, value), pair, waiting, live)

        if HIT in legal and _draws(left, hit):
            return True
        waits = live or waits_on_dealer(rules, finished(rules, holding, STAND))
        if waiting:
            return self.second(left, up, pair, hands, waiting - 1, waits)
        return self.dealer(left, score_of([up]), 1, waits)

    def _dealer(self, left: Composition, score: Score, size: int, live: bool) -> bool:
        draws = size == 1 or (live and dealer_draws(self.rules, score, size))
        if not draws or self.is_ample(left, 0, score.low):
            return False
        return _draws(left, lambda rest, v: self.dealer(rest, plus(score, v), size + 1, live))
