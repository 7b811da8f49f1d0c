import itertools

from blackjack.analysis import house_edge, index_plays, shoe_counts
from tests.benchmarks.measuring import Figure, best_times, python
from tests.benchmarks.yardstick import shuffle_shoes

# Linux's high-water mark for this program alone: getrusage would count the parent's too.
COMMAND = """
import pathlib, re
from blackjack.cli import main
main(["edge"])
status = pathlib.Path("/proc/self/status")
print(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1] if status.exists() else "nan")
"""


def on_new_shoes(rules):
    seen = itertools.combinations("A23456789T", 2)
    return lambda: house_edge(rules, shoe=shoe_counts(rules, seen=next(seen)))


def figures():
    python("-c", COMMAND)
    kilobytes = float(python("-c", COMMAND).split()[-1])
    burnt = itertools.count()  # New rules each time, so that nothing is kept from the last.
    yardstick, indices, six, hundred, command = best_times(
        shuffle_shoes,
        lambda: index_plays(f"6D H17 LS BURN{next(burnt)}", "hi-lo"),
        on_new_shoes("6D H17 RSA"),
        on_new_shoes("100D H17 RSA"),
        lambda: python("-m", "blackjack", "edge"),
    )
    yield Figure(
        "house_edge, resplits, a new 6-deck shoe", six / yardstick, "yardsticks", at_most=0.2
    )
    yield Figure("the same for 100 decks", hundred / six, "x the time for 6", at_most=2)
    yield Figure("index_plays, 6 decks", indices / yardstick, "yardsticks", at_most=20)
    yield Figure("blackjack edge, as a process", command / yardstick, "yardsticks", at_most=8)
    yield Figure("its peak memory", kilobytes / 1024, "MB", at_most=300)
