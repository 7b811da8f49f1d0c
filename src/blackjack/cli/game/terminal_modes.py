"""The modes of a POSIX terminal, which the game changes while it runs and then puts back.

Between questions the terminal does not echo, since a key that was echoed would spoil the picture.
"""

import signal
import sys
import termios
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import Any

_LOCAL_FLAGS = 3  # Their place in the list that `termios.tcgetattr` returns.
# These end or suspend a process without running its `finally` blocks.
_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP)


class TerminalModes:
    """The modes of the terminal on standard input."""

    def __init__(self) -> None:
        self._found = termios.tcgetattr(sys.stdin)
        self._silent = list(self._found)
        self._silent[_LOCAL_FLAGS] &= ~(termios.ECHO | termios.ECHONL)

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Turn the echo off, and leave the terminal as it was found however the block ends."""
        with ExitStack() as stack:
            if threading.current_thread() is threading.main_thread():
                for number in _SIGNALS:
                    if signal.getsignal(number) == signal.SIG_DFL:
                        stack.callback(signal.signal, number, signal.SIG_DFL)
                        signal.signal(number, self._pass_on)
            stack.callback(_switch_to, self._found)
            _switch_to(self._silent)
            yield

    @contextmanager
    def asking(self) -> Iterator[None]:
        """Drop the keys that have been typed so far, and echo those that are typed in the block."""
        try:
            _switch_to(self._found)
            yield
        finally:
            _switch_to(self._silent)

    def _pass_on(self, number: int, frame: FrameType | None) -> None:
        """Put the modes back, and then let the signal do what it usually does."""
        current = self._found
        with suppress(termios.error):
            current = termios.tcgetattr(sys.stdin)
        _switch_to(self._found)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        # Only a game that was suspended with Ctrl-Z comes back to here.
        signal.signal(number, self._pass_on)
        _switch_to(current)


def _switch_to(modes: list[Any]) -> None:
    """Set the modes, and drop any keys that have not been read."""
    with suppress(termios.error):  # The terminal may have been closed.
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
