"""Ways to play. A strategy is any callable from a view to an action."""

from blackjack.strategy.chart import Chart

__all__ = ["Chart"]
