"""The rules: their value and its text, what a player may do, what the dealer does, what is paid.

Play, analysis and simulation all take every rule from here. A card is given as its points, and an
ace is 1. `fields.py` declares the rules, and `player.py`, `dealer.py` and `payouts.py` carry them
out. `text/` reads them from text, and writes them.

`payouts.winnings` sees only a `FinishedHand` and the dealer's `Ending`, because that is all that
every engine keeps. A rule has four more limits, and breaking one of the first three raises an
error.

- If a hand's winnings depend on the dealer's total, `dealer.waits_on_dealer` must be true of that
  hand. What a surrender costs may not depend on the dealer's total.
- The dealer must stand on a natural, and on more than 30 points.
- The simulator's tables have fixed sizes, which `simulation/records.py` sets.
- The analysis assumes that insurance depends only on whether the dealer has a natural. Trips
  assume that a split needs the same stake as a double.
"""

from blackjack.rules.rules import Rules, as_rules
from blackjack.rules.side_bets import SideBet

__all__ = ["Rules", "SideBet", "as_rules"]
