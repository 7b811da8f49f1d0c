"""Importing `cards`, the analysis and the simulator, against the last release.

The release is taken from git. Each version runs in a process of its own, and they take turns.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_times, python

RELEASE = "a1a48f2"
ROOT = Path(__file__).parents[2]

WORKER = """
import itertools, sys
from blackjack.analysis import *
from blackjack.simulation import *
burnt, plan = itertools.count(), Counting("hi-lo", ramp={1: 2, 3: 8}, deviations="i18")
for line in sys.stdin:
    eval(line)
    print(flush=True)
"""
# Each new number of burnt cards makes new rules, so that nothing is kept from the last turn.
WORK = {
    "house_edge": "house_edge('6D H17')",
    "house_edge on new rules": "house_edge(f'6D H17 BURN{next(burnt)}')",
    "index_plays": "index_plays(f'6D H17 BURN{next(burnt)}')",
    "simulate, flat bets": "simulate('6D H17', 2e7, workers=1)",
    "simulate, counting": "simulate('6D H17', 1e7, workers=1, counting=plan)",
    "simulate, building the machine": "simulate(f'6D H17 BURN{next(burnt)}', 1)",
}


def worker(source):
    env = os.environ | {"PYTHONPATH": str(source)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", WORKER], env=env, text=True, **pipes)


def run(process, call):
    print(call, file=process.stdin, flush=True)
    assert process.stdout.readline(), f"{call} failed"


def time_to_import(source):
    """The time that ``import cards`` takes in a new process, with its bytecode cached."""
    program = (
        "import time; start = time.perf_counter(); import cards; print(time.perf_counter() - start)"
    )
    return float(python("-c", f"import sys; sys.path.insert(0, {str(source)!r}); {program}"))


def figures():
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        sources = ROOT / "src", Path(folder, "src")
        turns = [[time_to_import(source) for source in sources] for _ in range(40)]
        ours, its = map(min, zip(*turns, strict=True))
        yield Figure("import cards", ours / its, "x the last release's time", at_most=1.1)
        with worker(sources[0]) as now, worker(sources[1]) as then:
            for what, call in WORK.items():
                ours, its = best_times(partial(run, now, call), partial(run, then, call), repeat=12)
                # Two runs of the same code differ by up to a twentieth.
                yield Figure(what, ours / its, "x the last release's time", at_most=1.05)
