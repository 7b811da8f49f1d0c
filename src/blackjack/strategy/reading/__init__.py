"""Reading charts as people save them: text to a grid, a grid to rows, and rows to a whole chart."""

from blackjack.strategy.reading.filling import read_chart
from blackjack.strategy.reading.grid import MAX_CHART

__all__ = ["MAX_CHART", "read_chart"]
