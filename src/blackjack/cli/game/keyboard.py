"""Reading the player's answers from a terminal, a pipe or a file."""

import re
import sys
from contextlib import suppress

from blackjack.cli.terminal import MAX_LINE, is_terminal, wrapped

_ROOM_TO_TYPE = 4  # The columns that are kept free after a prompt.
_NO_BREAK = "\N{NO-BREAK SPACE}"
# East Asian keyboards can type a full-width form of each ASCII character, such as "１" for "1".
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def fits(prompt: str) -> bool:
    """Say whether a prompt leaves room on its line for the answer."""
    return len(wrapped(prompt, _ROOM_TO_TYPE)) == 1


def read_answer(prompt: str) -> str:
    """Return one answer, trimmed and in lower case. Raise `EOFError` if the player quits."""
    # Each choice stays on one line with its keys, as in "hit (1/h)".
    joined = re.sub(r" (?=\(\S+\))", _NO_BREAK, prompt)
    *lines, last = (line.replace(_NO_BREAK, " ") for line in wrapped(joined, _ROOM_TO_TYPE))
    for line in lines:
        print(line)
    is_live = sys.stdin is not None and sys.stdin.isatty()
    if is_live:
        _drop_typed_keys()
    typed = _edited_line(f"{last} ") if is_live and is_terminal() else _plain_line(f"{last} ")
    answer = typed.translate(_FULL_WIDTH).strip().lstrip("\ufeff").lower()
    if answer in ("q", "quit", "exit"):
        raise EOFError
    return answer if len(typed) < MAX_LINE else "(too long)"


def _drop_typed_keys() -> None:
    """Drop keys that were meant for an earlier question, so that a late "2" is never a bet."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(termios.error):  # The terminal may have been closed.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _edited_line(prompt: str) -> str:
    try:
        import readline  # noqa: F401 (Importing it gives `input` its arrow keys.)
    except ImportError:
        print(prompt, end="", flush=True)  # Without it, `input` would prompt on standard error.
        prompt = ""
    try:
        return input(prompt)
    except EOFError:
        print()
        raise


def _plain_line(prompt: str) -> str:
    """Read the next line of a pipe or a file, and keep only the start of one that is too long."""
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
    while len(rest) == MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE)
    print()  # Nothing echoed the end of the line.
    if not line:
        raise EOFError
    return line
