"""The index plays that a counting plan uses at one table."""

from blackjack.counting.deviations import Deviation, Indices, indices_of
from blackjack.counting.illustrious_18 import illustrious_18
from blackjack.counting.plan import Counting
from blackjack.rules import Rules


def indices_under(counting: Counting, rules: Rules) -> Indices:
    """Return a plan's index plays under these rules. The user's own override a named set's."""
    named: Indices = {}
    if "derived" in counting._deviations:
        from blackjack.analysis import index_plays  # Only derived plays need the analysis extra.

        named = indices_of(index_plays(rules, counting))
    if "i18" in counting._deviations:
        named |= indices_of(illustrious_18(rules))
    own = indices_of(play for play in counting._deviations if isinstance(play, Deviation))
    return indices_of((named | own).values())
