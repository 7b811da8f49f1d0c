"""A card counter for a bot at a table."""

from operator import mul

from blackjack.actions import Action
from blackjack.charts.chart import Chart, in_turn
from blackjack.counting.decisions import choose_at_count
from blackjack.counting.plan import (
    Counting,
    count_of,
    initial_count,
    scaled_tags,
)
from blackjack.counting.seen_cards import Remembers, SeenCards
from blackjack.counting.systems import TAG_SCALE
from blackjack.round import View
from blackjack.rules import Rules, as_rules
from blackjack.strategy.indices_in_force import indices_under
from cards.checks import expect


class CardCounter(Remembers):
    """A player who counts the cards at one table, and bets and plays as the simulator does.

    Ask :meth:`bet` how much to bet, and call the counter with a view to get its action. Both of
    these also count the cards in the view that you pass. The counter plays by its `chart` even
    under a Charlie rule, as the simulator does when it is given that chart.

    The counter must see the last view of every round, so pass that view to :meth:`bet` or
    :meth:`see`. If it finds that it has missed some cards, it raises
    :class:`~blackjack.CountingError`.
    """

    def __init__(self, counting: Counting, chart: Chart) -> None:
        self._counting = expect("counting", counting, Counting, "a Counting")
        self._chart = expect("chart", chart, Chart, "a Chart")
        self._seen = SeenCards()
        self._rules: Rules | None = None

    def see(self, view: View) -> None:
        """Count the cards that a view shows. No card is counted twice if you pass a view again."""
        self._seen.see(expect("view", view, View, "a View"))
        if view.rules is not self._rules:
            self._indices = indices_under(self._counting, view.rules)
            self._rules = view.rules

    @property
    def running_count(self) -> float:
        """The plan's starting count, plus the tag of every card seen since the shuffle."""
        return self._running(self._seen.counts) / TAG_SCALE

    @property
    def count(self) -> int:
        """The whole number that bets and index plays go by.

        It is the true count or the running count, chosen and rounded as the :class:`Counting` says.
        """
        return self._count(self._seen.counts)

    def bet(self, view: View) -> float:
        """Return the number of units to bet on the next round.

        Pass the table's view between rounds. If a shuffle is due, the bet is that for a fresh shoe.
        """
        self.see(view)
        seen = [] if view.shuffle_due else self._seen.counts
        return self._counting.bet(self._count(seen))

    def __call__(self, view: View) -> Action:
        """Return the action for the hand in turn: the chart's, unless an index play applies."""
        holding, upcard = in_turn(view)
        self.see(view)
        return choose_at_count(
            self._chart, view.rules, holding, upcard, view.legal_actions, self._indices, self.count
        )

    def _running(self, seen: list[int]) -> int:
        # Before the first view the decks are unknown. With one deck, every default start is 0.
        start = initial_count(self._counting, self._rules or Rules(decks=1))
        return start + int(sum(map(mul, seen, scaled_tags(self._counting))))

    def _count(self, seen: list[int]) -> int:
        unseen = 52 * as_rules(self._rules or "").decks - sum(seen)
        return count_of(self._counting, self._running(seen), unseen)
