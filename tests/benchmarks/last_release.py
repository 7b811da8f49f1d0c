"""The analysis and the simulator, against the last release.

The release is taken from git. Each version runs in a process of its own, and they take turns.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_times

RELEASE = "5041e7e"
ROOT = Path(__file__).parents[2]

SETUP = """
import itertools
from blackjack.analysis import *
from blackjack.simulation import *
burnt, plan = itertools.count(), Counting("hi-lo", ramp={1: 2, 3: 8}, deviations="i18")
"""
LOOP = """
import os, sys
if hasattr(os, "sched_setaffinity"):  # One core may be busier than another.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
for line in sys.stdin:
    exec(line)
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


def worker(source, setup):
    env = os.environ | {"PYTHONPATH": str(source)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", setup + LOOP], env=env, text=True, **pipes)


def run(process, call):
    print(call, file=process.stdin, flush=True)
    assert process.stdout.readline(), f"{call} failed"


@contextmanager
def both_sources():
    """Give the folders of today's source and of the release's."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield ROOT / "src", Path(folder, "src")


def against_the_release(setup, work, at_most, repeat):
    with (
        both_sources() as (today, released),
        worker(today, setup) as now,
        worker(released, setup) as then,
    ):
        for what, call in work.items():
            ours, its = best_times(partial(run, now, call), partial(run, then, call), repeat=repeat)
            yield Figure(what, ours / its, "x the last release's time", at_most=at_most)


def figures():
    # Two runs of the same code differ by up to a twentieth.
    yield from against_the_release(SETUP, WORK, at_most=1.05, repeat=12)
