"""Compiled code is never stale, and a bad cache costs only time."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack

pytestmark = pytest.mark.slow  # Each test starts several processes that load Numba.

PROGRAM = """
from blackjack.probe import kernel
print(kernel(), "kept" if kernel.stats.cache_hits else "compiled")
"""
PROBE = """
from blackjack.analysis.compiling import compiled
from blackjack.constant import ANSWER
@compiled
def kernel(): return ANSWER
"""


@pytest.fixture
def run(tmp_path):
    """Run a kernel in a copy of the package. Its constant lies in another file."""
    package = tmp_path / "blackjack"
    shutil.copytree(Path(blackjack.__file__).parent, package, ignore=lambda *_: ["__pycache__"])
    (package / "probe.py").write_text(PROBE)
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(answer, first=""):
        (package / "constant.py").write_text(f"ANSWER = {answer}")
        command = [sys.executable, "-c", first + PROGRAM]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).strip()

    return run


def test_a_change_to_any_source_compiles_again(run):
    assert [run(n) for n in (1, 1, 2, 2)] == ["1 compiled", "1 kept", "2 compiled", "2 kept"]


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_cache_that_is_cut_short_is_made_anew(run, tmp_path, files):
    run(1)
    [path] = (tmp_path / "cache").rglob(files)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert [run(1), run(1)] == ["1 compiled", "1 kept"]


FORK_WHILE_COMPILING = """
import os, signal, threading, time
from numba.core import event
from blackjack.probe import kernel

class Slow(event.Listener):
    def on_start(self, _):
        if not compiling.is_set():
            compiling.set()
            time.sleep(1)
    def on_end(self, _): pass

compiling = threading.Event()
event.register("numba:compile", Slow())
threading.Thread(target=kernel).start()
compiling.wait()
if not os.fork():
    signal.alarm(30)
    os._exit(kernel())
assert os.waitstatus_to_exitcode(os.wait()[1]) == 7
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_a_child_that_is_forked_while_a_thread_compiles_does_not_hang(run):
    assert run(7, FORK_WHILE_COMPILING) == "7 compiled"


def test_a_full_disk_neither_stops_a_run_nor_leaves_the_old_code_in_force(run):
    full = "import os\ndef full(*_): raise OSError(28, 'No space left')\nos.replace = full"
    assert [run(1), run(2, full), run(2)] == ["1 compiled", "2 compiled", "2 compiled"]
