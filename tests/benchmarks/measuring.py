"""Timing two things side by side."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None


def best_times(*calls, repeat=7):
    """The best time of each call. They take turns, so that a noisy spell hits them all."""
    times = [[] for _ in calls]
    for _ in range(repeat):
        for call, taken in zip(calls, times, strict=True):
            start = time.perf_counter()
            call()
            taken.append(time.perf_counter() - start)
    return [min(taken) for taken in times]


def python(*args):
    """Run Python with its bytecode cached, as it is after an install, and return the output."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return subprocess.check_output([sys.executable, *args], env=env, text=True)
