"""Ways to play. A strategy is any callable from a view to an action."""

from blackjack.strategy.chart import Chart
from blackjack.strategy.counter import CardCounter
from blackjack.strategy.counting import Counting
from blackjack.strategy.deviations import Deviation

__all__ = ["CardCounter", "Chart", "Counting", "Deviation"]
