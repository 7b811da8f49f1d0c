"""Asking a strategy that is a function about every position that its own answers can reach.

A *position* is the values in the hand, the upcard and the legal actions. The search meets most
positions several times, with other suits or in another order. It asks about some of them again,
and so finds out a function that goes by those or by chance. The view shows it nothing else.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import TypeAlias

from blackjack.actions import DECLINE, HIT, INSURE, SPLIT, SURRENDER, Action
from blackjack.analysis.answers import Answers, Legal
from blackjack.analysis.composition import Composition, chance_of
from blackjack.analysis.hands import AFTER, BUST, TWO_CARDS, number_of
from blackjack.analysis.narrow_view import NarrowView
from blackjack.analysis.staged_hands import Staged, dealt
from blackjack.card_values import INDEX, VALUES
from blackjack.charts.chart import Chart
from blackjack.counting.seen_cards import Remembers
from blackjack.errors import BlackjackError, IllegalActionError
from blackjack.round import View
from blackjack.rules import Rules
from blackjack.rules.dealer import natural_holes, peeks
from blackjack.rules.payouts import free_of_charge
from blackjack.rules.player import (
    INSURANCE_QUESTION,
    SURRENDER_QUESTION,
    Holding,
    asks_insurance,
    asks_surrender,
    holding_of,
    legal_actions,
    with_card,
)
from cards.checks import quote

Function: TypeAlias = Callable[[View], Action | str]
#: A strategy in a form that the engines can play by.
Tabled: TypeAlias = Chart | Answers

_DEALS = 4  # Each two cards are dealt this often, so that each card is seen in every suit.
_ASKED_AGAIN = 16  # Of the hands of four cards or more that are met again, one in this many is.
_AFTER = AFTER.tolist()


def tabled(
    strategy: Function, rules: Rules, shoe: Composition, *, on_a_bankroll: bool = False
) -> Tabled:
    """Return a chart as it is, and a function as the table of its answers for this shoe.

    If the seat is `on_a_bankroll`, the function is also asked what it does when it cannot afford
    to double or split.
    """
    if isinstance(strategy, Chart):
        return strategy
    if isinstance(strategy, Remembers):
        raise TypeError(
            "strategy must not be a CardCounter, whose play depends on earlier rounds: call "
            "simulate with the counter's chart as strategy, and its plan as counting="
        )
    if not callable(strategy):
        raise TypeError(
            f"strategy must be a Chart, or a function from a view to an action, not "
            f"{quote(strategy)}"
        )
    search = _Search(strategy, rules, shoe, on_a_bankroll)
    for upcard in VALUES:
        search.against(upcard)
    return Answers.of(search.asked)


class _Search:
    """Follows a function's answers from every deal. A hand is its number from `hands.py`."""

    def __init__(
        self, function: Function, rules: Rules, shoe: Composition, on_a_bankroll: bool
    ) -> None:
        self._function, self._rules, self._shoe = function, rules, shoe
        self._on_a_bankroll = on_a_bankroll
        self._random = random.Random(0)
        self._refusals: list[BlackjackError] = []
        #: The answers so far, by the upcard and the legal actions, and then by the hand.
        self.asked: dict[tuple[int, Legal], dict[int, Action]] = defaultdict(dict)

    def against(self, upcard: int) -> None:
        self._upcard = upcard
        self._followed: set[Hashable] = set()
        naturals = natural_holes(self._rules, upcard) if peeks(self._rules, upcard) else []
        self._holes = [INDEX[value] for value in VALUES if value not in naturals]
        for two in TWO_CARDS:
            if chance_of(self._shoe, (upcard, *two)):
                first = self._random.randbytes(len(VALUES))
                for deal in range(_DEALS):
                    offsets = bytes((offset + deal) % 256 for offset in first)
                    order = two if deal % 2 else two[::-1]
                    self._from_deal(dealt(self._shoe, upcard, order, offsets), two)

    def _from_deal(self, staged: Staged, two: tuple[int, ...]) -> None:
        """Ask about early surrender and insurance, and then about the hand."""
        rules, upcard, hand, holding = self._rules, self._upcard, number_of(two), holding_of(two)
        is_offered = asks_surrender(rules, holding.score, upcard)
        if is_offered and self._ask(staged, hand, SURRENDER_QUESTION) is SURRENDER:
            return
        if asks_insurance(rules, upcard):
            self._ask(staged, hand, INSURANCE_QUESTION)
        if self._has_choice(holding):
            self._play(staged, hand, holding, aside=0)

    def _play(self, staged: Staged, hand: int, holding: Holding, aside: Hashable) -> None:
        """Ask about a hand in turn, and follow the answer unless that has been done.

        `aside` stands for the cards of the seat's other hands, if their lack could be felt.
        """
        if not any(staged.left[index] for index in self._holes):
            return  # Every card that is left would have given the dealer a natural at the peek.
        legal = legal_actions(self._rules, holding, self._upcard)
        answers = {self._ask(staged, hand, legal)}
        if self._on_a_bankroll and 1 < len(free := free_of_charge(legal)) < len(legal):
            why = ", when the seat can afford no further stake"
            answers.add(self._ask(staged, hand, free, why))
        key = self._key(hand, holding, aside)
        if key not in self._followed:
            self._followed.add(key)
            if HIT in answers:
                self._hit(staged, hand, holding, aside)
            if SPLIT in answers:
                self._split(staged, holding.pair, holding.hands + 1)

    def _key(self, hand: int, holding: Holding, aside: Hashable) -> Hashable:
        """Return what is the same for all hands that lead on to the same positions."""
        if holding.size == 2:
            return hand, holding, aside
        return hand, legal_actions(self._rules, holding, self._upcard), aside

    def _hit(self, staged: Staged, hand: int, holding: Holding, aside: Hashable) -> None:
        for value, left, grown in zip(VALUES, staged.left, _AFTER[hand], strict=True):
            if not left or grown == BUST:
                continue
            longer = with_card(holding, value)
            if not self._has_choice(longer):
                continue
            is_new = self._key(grown, longer, aside) not in self._followed
            if is_new or longer.size == 3 or self._random.random() * _ASKED_AGAIN < 1:
                self._play(staged.after_hit(value), grown, longer, aside)

    def _split(self, staged: Staged, pair: int, hands: int) -> None:
        # A hand can use up to 21 points of these cards, beside the upcard and the other hands.
        is_scarce = self._shoe[INDEX[pair]] < 21 // pair + 1 + hands
        aside = (pair, hands) if is_scarce else 0
        for value, left in zip(VALUES, staged.left, strict=True):
            hand, holding = number_of((pair, value)), holding_of((pair, value), hands)
            if left and self._has_choice(holding):
                self._play(staged.after_split(value), hand, holding, aside)

    def _has_choice(self, holding: Holding) -> bool:
        return len(legal_actions(self._rules, holding, self._upcard)) > 1

    def _ask(self, staged: Staged, hand: int, legal: Legal, why: str = "") -> Action:
        """Return the function's answer, which must be legal and the same as it was before."""
        view = NarrowView(self._rules, staged.upcard, staged.cards, legal, self._refusals)
        try:
            given = self._call(view)
        except Exception as error:
            error.add_note(f"The strategy was asked about {_position(staged, legal)}{why}.")
            raise
        answer = _as_legal(given, staged, legal, why)
        earlier = self.asked[self._upcard, legal].setdefault(hand, answer)
        if answer is not earlier:
            raise BlackjackError(
                f"the strategy answered {answer!r} for {_position(staged, legal)}, but {earlier!r} "
                "for cards of the same values. It may go only by the values in view.hand, the "
                "upcard, the legal actions and the rules. One that is random, or that looks at "
                "suits or the order of the cards, can be played at a Table"
            )
        return answer

    def _call(self, view: View) -> object:
        try:
            return self._function(view)
        finally:
            if self._refusals:  # The function may have caught the error.
                raise self._refusals[0]


def _as_legal(given: object, staged: Staged, legal: Legal, why: str) -> Action:
    if isinstance(given, str) and (name := given[:100].lower()) in legal:
        return legal[legal.index(name)]
    advice = "return one of view.legal_actions"
    if DECLINE in legal:
        offer = "insurance" if INSURE in legal else "early surrender"
        advice = f"this is the offer of {offer}, so return 'decline' whenever that is legal"
    raise IllegalActionError(
        f"the strategy answered {quote(given)} for {_position(staged, legal)}{why}: {advice}"
    )


def _position(staged: Staged, legal: Legal) -> str:
    hand = " ".join(map(str, staged.cards))
    after = " after a split" if staged.is_split else ""
    return f"{hand}{after} against {staged.upcard} (the legal actions are {', '.join(legal)})"
