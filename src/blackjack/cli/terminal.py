"""Writing to a terminal, a pipe or a file."""

import os
import shutil
import sys
import textwrap

MAX_LINE = 1_000
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def has_color() -> bool:
    return is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def size() -> tuple[int, int]:
    """Return the number of columns and of lines that there are to draw in."""
    columns, lines = shutil.get_terminal_size()
    return max(20, columns), lines


def styled(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and has_color() else text


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False) or [""]


def say(text: str, style: str = "") -> None:
    """Print a sentence. At a terminal, a long one is wrapped between words."""
    for line in wrapped(text, size()[0]) if is_terminal() else [text]:
        print(styled(line, style), flush=True)


def harmless(text: str) -> str:
    """Escape whatever a terminal could take for a command or a new line."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def warn(message: str) -> None:
    """Write one line on standard error."""
    if sys.stderr is not None:
        print(f"blackjack: {harmless(message[:MAX_LINE])}", file=sys.stderr, flush=True)
