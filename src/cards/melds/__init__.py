"""Sets and runs, as in rummy.

`melds.py` says what a meld is. `groups.py` finds the natural cards that could make one, and
`least_deadwood.py` chooses among those. `sieve.py` only saves them time.
"""

from cards.melds.melds import Melds

__all__ = ["Melds"]
