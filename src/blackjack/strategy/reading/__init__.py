"""Reading charts as people save them: text to a grid, a grid to rows, and rows to a whole chart."""

from blackjack.strategy.reading.grid import MAX_CHART
from blackjack.strategy.reading.interpreter import read_chart

__all__ = ["MAX_CHART", "read_chart"]
