"""A card counter for a bot at a table."""

from operator import mul

from blackjack.actions import Action
from blackjack.charts.chart import Chart, in_turn
from blackjack.counting.deviations import choose_at_count
from blackjack.counting.plan import (
    Counting,
    count_of,
    initial_count,
    scaled_tags,
)
from blackjack.counting.seen_cards import SeenCards
from blackjack.counting.systems import TAG_SCALE
from blackjack.round import View
from blackjack.rules import Rules, as_rules
from blackjack.strategy.indices_in_force import indices_under
from cards.checks import expect


class CardCounter:
    """Counts one table's cards from its views, and bets and plays as the simulator does.

    Call it with a view to get its action: the chart's, or a deviation's. That and :meth:`bet` count
    the view that they are given. It must see the view at which each round ends, through
    :meth:`bet` or :meth:`see`, or it raises :class:`~blackjack.CountingError`.
    """

    def __init__(self, counting: Counting, chart: Chart) -> None:
        self._counting = expect("counting", counting, Counting, "a Counting")
        self._chart = expect("chart", chart, Chart, "a Chart")
        self._seen = SeenCards()
        self._rules: Rules | None = None

    def see(self, view: View) -> None:
        """Count the cards that a view shows. A view seen again counts once."""
        self._seen.see(expect("view", view, View, "a View"))
        if view.rules is not self._rules:
            self._rules, self._indices = view.rules, indices_under(self._counting, view.rules)

    @property
    def running_count(self) -> float:
        """The tags of the cards seen since the shuffle, plus the system's starting count."""
        return self._running(self._seen.counts) / TAG_SCALE

    @property
    def count(self) -> int:
        """The true count, or the running count, made whole as the counting says."""
        return self._count(self._seen.counts)

    def bet(self, view: View) -> float:
        """The units to bet on the next round, given the table's view between rounds."""
        self.see(view)
        return self._counting.bet(self._count([] if view.shuffle_due else self._seen.counts))

    def __call__(self, view: View) -> Action:
        holding, upcard = in_turn(view)
        self.see(view)
        return choose_at_count(
            self._chart, view.rules, holding, upcard, view.legal_actions, self._indices, self.count
        )

    def _running(self, seen: list[int]) -> int:
        start = initial_count(self._counting, self._rules) if self._rules else 0
        return start + int(sum(map(mul, seen, scaled_tags(self._counting))))

    def _count(self, seen: list[int]) -> int:
        unseen = 52 * as_rules(self._rules or "").decks - sum(seen)
        return count_of(self._counting, self._running(seen), unseen)
