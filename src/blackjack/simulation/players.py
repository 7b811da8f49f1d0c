"""How the seats of a simulation play: checking a strategy and a count, and making them data."""

from typing import Any, NamedTuple

import attrs

from blackjack.analysis import basic_strategy, shoe_counts
from blackjack.analysis.asking import Function, Tabled, tabled
from blackjack.analysis.best_play import best_play
from blackjack.counting.plan import count_alone, system_name
from blackjack.errors import SimulationError
from blackjack.rules import Rules
from blackjack.strategy import Chart, Counting
from blackjack.strategy.indices_in_force import indices_under
from cards.checks import expect


def for_workers(
    rules: Rules, strategy: Function | None, counting: Counting | None, *, on_a_bankroll: bool
) -> tuple[Tabled, Counting | None]:
    """Return the strategy as a table, and the plan with no ramp and its index plays worked out."""
    if counting is not None:
        expect("counting", counting, Counting, "a Counting, such as Counting('hi-lo')")
    if strategy is not None:
        played = tabled(strategy, rules, shoe_counts(rules), on_a_bankroll=on_a_bankroll)
    elif rules.charlie is None:
        played = basic_strategy(rules)
    elif counting is not None and counting.deviations:
        raise SimulationError(
            "index plays are departures from a chart, and a chart plays badly under a Charlie "
            "rule, since it cannot see the number of cards: leave out the index plays, or pass a "
            "chart as the strategy, such as basic_strategy(rules)"
        )
    else:
        played = best_play(rules)
    if counting is None:
        return played, None
    if counting.deviations and not isinstance(played, Chart):
        raise SimulationError(
            "index plays are departures from a chart, and this strategy is a function: leave the "
            "deviations out of counting, or pass a Chart"
        )
    plays = indices_under(counting, rules).values()
    return played, attrs.evolve(count_alone(counting), deviations=plays)


class Player(NamedTuple):
    """How the first seat played, for a report."""

    strategy: str  # In words.
    system: str | None  # The name of its count, or None if it kept none.
    kind_of_count: str | None
    index_plays: bool

    @classmethod
    def of(cls, rules: Rules, strategy: Function | None, plan: Counting | None) -> "Player":
        """Describe a strategy, with the plan that `for_workers` has returned."""
        if strategy is not None:
            words = "your chart" if isinstance(strategy, Chart) else "your function"
        elif rules.charlie is None:
            words = "basic strategy"
        else:
            words = "best play for the cards in the hand"
        if plan is None:
            return cls(words, system=None, kind_of_count=None, index_plays=False)
        kind = "true count" if plan.true_count else "running count"
        return cls(words, system_name(plan) or "your own tags", kind, bool(plan.deviations))

    def fields(self) -> dict[str, Any]:
        """Return what a result's dict says of the player."""
        return {"strategy": self.strategy, "count": self.system, "index_plays": self.index_plays}

    def __str__(self) -> str:
        if self.system is None:
            return self.strategy
        plays = "with index plays" if self.index_plays else "with no index plays"
        return f"{self.strategy} {plays}, counting {self.system}"
