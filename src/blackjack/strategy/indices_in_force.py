"""The index plays that a counting plan uses at one table."""

from blackjack.counting.deviations import Deviation, Indices, indices_of
from blackjack.counting.illustrious import illustrious_18
from blackjack.counting.plan import Counting
from blackjack.rules import Rules


def indices_under(counting: Counting, rules: Rules) -> Indices:
    """The index plays in force at a table."""
    named: Indices = {}
    if "derived" in counting._deviations:
        from blackjack.analysis import index_plays  # Only these need the analysis extra.

        named = indices_of(index_plays(rules, counting))
    if "i18" in counting._deviations:
        named |= indices_of(illustrious_18(rules))
    own = indices_of(play for play in counting._deviations if isinstance(play, Deviation))
    return indices_of((named | own).values())
