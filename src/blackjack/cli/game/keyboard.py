"""Reading the player's answers from a terminal, a pipe or a file."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from blackjack.cli.terminal import MAX_LINE, is_terminal, size, wrapped
from blackjack.cli.windows_console import drop_typed_keys

if TYPE_CHECKING:
    from blackjack.cli.game.terminal_modes import TerminalModes

_QUIT = ("q", "quit", "exit")
_ROOM_TO_TYPE = 4  # The columns that are kept free after a prompt.
_NO_BREAK = "\N{NO-BREAK SPACE}"
_TOO_LONG = "(too long)"
# East Asian keyboards can type a full-width form of each ASCII character, such as "１" for "1".
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
# What the arrow keys, Home and End send. They reach the game only where no line editor took them.
_CURSOR_KEY = re.compile(r"\x1b[\[O][A-DHF]")


class Keyboard:
    """Standard input. At a terminal, keys that were typed before a question are dropped.

    They were meant for some other question, so a "2" for "stand" could become a bet of 2. The
    lines of a pipe or a file are all kept.
    """

    def __init__(self) -> None:
        self._is_live = sys.stdin is not None and sys.stdin.isatty()
        self._modes: TerminalModes | None = None
        if self._is_live and sys.platform != "win32":
            from blackjack.cli.game import terminal_modes  # Windows has no `termios`.

            self._modes = terminal_modes.TerminalModes()
            # Importing this gives `input` line editing, which a Windows console has of its own.
            with suppress(ImportError):
                if is_terminal():
                    import readline  # noqa: F401

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Hide the keys that are typed between questions, until the block ends."""
        if self._modes:
            with self._modes.playing():
                yield
        else:
            yield

    def ask(self, prompt: str) -> str:
        """Read one answer, and return it trimmed and in lower case.

        This raises `EOFError` if the player quits or the input ends.
        """
        if is_terminal():
            *first_lines, prompt = _prompt_lines(prompt)
            for line in first_lines:
                print(line)
        if self._modes:
            with self._modes.asking():
                typed = self._read(f"{prompt} ")
        else:
            if self._is_live:
                drop_typed_keys()
            typed = self._read(f"{prompt} ")
        answer = _CURSOR_KEY.sub("", typed).translate(_FULL_WIDTH).strip().lstrip("\ufeff").lower()
        if answer in _QUIT:
            raise EOFError
        return answer

    def _read(self, prompt: str) -> str:
        if self._is_live and is_terminal():
            return _edited_line(prompt)
        print(prompt, end="", flush=True)
        line = _plain_line()
        print()  # Nothing echoed the end of the line.
        if not line:
            raise EOFError
        return line


def _prompt_lines(prompt: str) -> list[str]:
    """Wrap a prompt, but keep each choice on one line with its keys, as in "hit (1/h)"."""
    columns, _ = size()
    joined = re.sub(r" (?=\(\S+\))", _NO_BREAK, prompt)
    return [line.replace(_NO_BREAK, " ") for line in wrapped(joined, columns - _ROOM_TO_TYPE)]


def _edited_line(prompt: str) -> str:
    """Return a line that the player types at a terminal, and may edit with the arrow keys."""
    try:
        if not sys.modules.get("readline"):  # Without it, `input` would prompt on standard error.
            print(prompt, end="", flush=True)
            prompt = ""
        line = input(prompt)
    except (EOFError, OSError):  # The player typed Ctrl-D, or the terminal has been closed.
        print()
        raise EOFError from None
    return line if len(line) < MAX_LINE else _TOO_LONG


def _plain_line() -> str:
    """Return the next line, or "" at the end of the input. A line that is too long is not kept."""
    try:
        line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
            line = _TOO_LONG
    except OSError:  # The terminal has been closed.
        return ""
    return line
