"""Simulation of real shoes, with card counting. It needs the ``[analysis]`` extra."""

from blackjack.extras import require

require("analysis", "simulation", "numpy", "numba")

from blackjack.simulation.result import CountResult, Result
from blackjack.simulation.scheduler import simulate
from blackjack.strategy import Counting, Deviation

__all__ = ["CountResult", "Counting", "Deviation", "Result", "simulate"]
