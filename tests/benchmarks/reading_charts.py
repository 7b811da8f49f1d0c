"""Reading a chart must take time in step with its size, whatever else the file holds."""

from functools import partial
from itertools import count

from blackjack import Chart
from blackjack.charts.reading import codes, labels
from blackjack.charts.reading.grid import MAX_CHART
from tests.benchmarks.measuring import Figure, best_times
from tests.strategies import PUBLISHED_CHART

RUNS = {"digits": "1", "letters": "d", "spaces": " ", "brackets": "("}
PLACES = {
    "cells": "remark,{run}{number}x,end\n",
    "labels": "{run}{number}x,remark\n",
    "legend lines": "B = {run}{number}x\n",
}


def padded(line, character, length, size):
    """Return a chart, and under it as many lines with a run of `length` as fit in `size`."""
    lines = [PUBLISHED_CHART.to_csv()]
    room = size - len(lines[0])
    for number in count():  # The lines all differ, so that no cache can help.
        lines.append(line.format(run=character * length, number=number))
        room -= len(lines[-1])
        if room < 0:
            return "".join(lines[:-1])


def read(text):
    """Read with empty caches, which would otherwise favour the smaller text."""
    for function in [*vars(codes).values(), *vars(labels).values()]:
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    assert Chart.from_csv(text) == PUBLISHED_CHART


def figures():
    sizes = (MAX_CHART // 10, MAX_CHART)
    for name, character in RUNS.items():
        for place, line in PLACES.items():
            shapes = {
                "runs of 180": [padded(line, character, 180, size) for size in sizes],
                "ten runs of": [padded(line, character, size // 11, size) for size in sizes],
            }
            for shape, texts in shapes.items():
                tenth, whole = best_times(*(partial(read, text) for text in texts), repeat=2)
                what = f"1 MB chart, {shape} {name} in {place}"
                yield Figure(what, whole / tenth, "x the time for 100 KB", at_most=15)
