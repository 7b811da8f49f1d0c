"""Waiting for Numba: the notice that says why a first run is slow, and Ctrl-C meanwhile."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from numba.core import event

from blackjack.cli.terminal import warn


class _Notice(event.Listener):
    given = False

    def on_start(self, event: object) -> None:
        if not self.given:
            self.given = True
            warn("compiling for this machine, which takes some seconds the first time")

    def on_end(self, event: object) -> None:
        pass


class _CtrlC(event.Listener):
    """Holds Ctrl-C back until Numba ends a step of its work, and so releases its lock.

    Within a step, the interrupt could be raised in a callback from LLVM, where Python ignores it.
    """

    steps_begun = 0
    pressed = False

    def on_signal(self, number: int, frame: object) -> None:
        self.pressed = True
        if not self.steps_begun:
            raise KeyboardInterrupt

    def on_start(self, event: object) -> None:
        if _in_main_thread():
            self.steps_begun += 1

    def on_end(self, event: object) -> None:
        if _in_main_thread():
            self.steps_begun -= 1
            if self.pressed:
                raise KeyboardInterrupt


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Print the notice if Numba starts to compile, but not if it loads code from its cache."""
    with event.install_listener("numba:compile", _Notice()), ExitStack() as stack:
        if _in_main_thread() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            ctrl_c = _CtrlC()
            stack.enter_context(event.install_listener("numba:compiler_lock", ctrl_c))
            stack.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGINT, ctrl_c.on_signal)
        yield
