"""Simulation of real shoes, with card counting. It needs the ``[analysis]`` extra.

To follow a run, read these files in order:

- `runs.py` checks the arguments, and `scheduler.py` shares out the work that `chunks.py` defines.
- `plays.py` asks the rules and the strategy what every hand does and wins.
- `machine.py` folds those answers into a state machine, and `lookups.py` adds the other tables.
  `records.py` lays out their memory and defines the terms.
- `kernel.py` runs the machine down shuffled shoes. `one_round.py` runs it for a single round.
- `result.py` turns the kernel's totals into the figures that a user reads. `ramps.py` fits
  bets to them, and `stakes.py` puts those in money.

`betting/` plays trips with the same machine and the same scheduler.
"""

from cards.plumbing.extras import require

require("analysis", "simulation", "numpy", "numba")

from blackjack.simulation.betting.result import Trips
from blackjack.simulation.betting.trips import trips
from blackjack.simulation.result import CountResult, Result
from blackjack.simulation.runs import simulate
from blackjack.simulation.stakes import Stakes
from blackjack.strategy import Counting, Deviation

__all__ = ["CountResult", "Counting", "Deviation", "Result", "Stakes", "Trips", "simulate", "trips"]
