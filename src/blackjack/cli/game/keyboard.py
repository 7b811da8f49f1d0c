"""Reading the player's answers from a terminal, a pipe or a file."""

import sys

from blackjack.cli.terminal import MAX_LINE, is_terminal, size, wrapped

# East Asian keyboards can type a full-width form of each ASCII character, such as "１" for "1".
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def ask(prompt: str) -> str:
    """Read one answer, and return it trimmed and in lower case.

    This raises `EOFError` if the player quits or the input ends.
    """
    if is_terminal():
        columns, _ = size()
        prompt = "\n".join(wrapped(prompt, columns - 4))
    print(prompt, end=" ", flush=True)
    line = _read_line()
    if not (line.endswith("\n") and sys.stdin.isatty() and is_terminal()):
        print()  # Nothing echoed the end of the line.
    answer = line.translate(_FULL_WIDTH).strip().lstrip("\ufeff").lower()
    if not line or answer in ("q", "quit"):
        raise EOFError
    return answer


def _read_line() -> str:
    """Return the next line, or "" at the end of the input. A line that is too long is not kept."""
    try:
        line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
            line = "(too long)\n"
    except OSError:  # The terminal has been closed.
        return ""
    return line
