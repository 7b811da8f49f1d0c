"""Ctrl-C while Numba is at work."""

import ctypes
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from numba.core.compiler_lock import global_compiler_lock

from blackjack.cli.compile_notice import compiling_notice


@pytest.fixture(autouse=True)
def usual_handler():
    found = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    left = signal.signal(signal.SIGINT, found)
    assert left is signal.default_int_handler


@pytest.mark.filterwarnings("error")
def test_ctrl_c_in_a_callback_from_c_ends_the_compiling_after_that_step():
    done = []

    @ctypes.CFUNCTYPE(None)
    def callback():
        signal.raise_signal(signal.SIGINT)
        done.append("callback")

    @global_compiler_lock
    def compile_in_two_steps():
        with global_compiler_lock:
            callback()
        done.append("second step")

    with pytest.raises(KeyboardInterrupt), compiling_notice():
        compile_in_two_steps()
    assert done == ["callback"]
    assert not global_compiler_lock.is_locked()


def test_ctrl_c_is_not_held_back_at_other_times():
    with compiling_notice():
        global_compiler_lock(list)()
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)


def test_a_command_may_run_in_another_thread():
    with ThreadPoolExecutor() as pool:
        assert pool.submit(compiling_notice()(sum), [1, 2]).result() == 3
