"""Writing to a terminal, a pipe or a file."""

import os
import shutil
import sys
import textwrap

from blackjack.cli.windows_console import obeys_escape_codes

MAX_LINE = 1_000
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def has_escape_codes() -> bool:
    """Say whether the output obeys the codes that set a colour or move the cursor."""
    if not is_terminal() or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or obeys_escape_codes()


def has_color() -> bool:
    """Say whether colour is wanted. Rich can show it even on a console without escape codes."""
    return is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def uses_escape_codes() -> bool:
    return has_color() and has_escape_codes()


def size() -> tuple[int, int]:
    """Return the number of columns and of lines that there are to draw in."""
    columns, lines = shutil.get_terminal_size()
    return max(20, columns), lines


def window_size() -> tuple[int, int] | None:
    """Return the size that the terminal reports, whatever ``COLUMNS`` and ``LINES`` say."""
    try:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
    except OSError:
        return None
    return columns, lines


def styled(text: str, style: str) -> str:
    """Put text in a style, such as "dim" or "bold red", if the output can show that."""
    if not (style and uses_escape_codes()):
        return text
    codes = ";".join(str(_STYLES[word]) for word in style.split())
    return f"\x1b[{codes}m{text}\x1b[0m"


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
