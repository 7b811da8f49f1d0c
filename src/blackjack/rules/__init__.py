"""The rules of a table, as one value."""

from blackjack.rules.value import Rules, as_rules

__all__ = ["Rules", "as_rules"]
