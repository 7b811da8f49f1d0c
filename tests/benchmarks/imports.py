from functools import partial

from tests.benchmarks.measuring import Figure, best_times, python


def figures():
    programs = ["import attrs", "import cards, blackjack", "from blackjack import *"]
    attrs, core, whole = best_times(*(partial(python, "-c", p) for p in programs), repeat=20)
    yield Figure(programs[1], core / attrs, "x attrs' time", at_most=2)
    yield Figure(programs[2], whole / attrs, "x attrs' time")
