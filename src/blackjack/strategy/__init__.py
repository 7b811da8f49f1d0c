"""Ways to play. A strategy is any callable from a view to an action."""

from blackjack.charts.chart import Chart
from blackjack.counting.deviations import Deviation
from blackjack.counting.plan import Counting
from blackjack.strategy.counter import CardCounter
from blackjack.strategy.drill import Drill

__all__ = ["CardCounter", "Chart", "Counting", "Deviation", "Drill"]
