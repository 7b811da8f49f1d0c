"""Reading and writing on a terminal, a pipe or a file."""

import locale
import os
import shutil
import sys
import textwrap

from cards import Card

MAX_LINE = 1_000
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def has_color() -> bool:
    return is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def has_pictures() -> bool:
    return is_terminal() and has_unicode() and os.environ.get("TERM") != "dumb"


def size() -> tuple[int, int]:
    """The columns and lines to draw in."""
    columns, lines = shutil.get_terminal_size()
    return max(20, columns), lines


def has_unicode() -> bool:
    encodings = [getattr(sys.stdout, "encoding", None) or "ascii"]
    # Python writes UTF-8 even under LC_ALL=C, so the locale has a say unless it is overridden.
    if os.name == "posix" and not any(map(os.environ.get, ["PYTHONIOENCODING", "PYTHONUTF8"])):
        encodings.append(locale.getencoding())
    try:
        for encoding in encodings:
            "♠♥♦♣".encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def styled(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and has_color() else text


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False) or [""]


def say(text: str, style: str = "") -> None:
    """Print a sentence, which at a terminal breaks between words."""
    for line in wrapped(text, size()[0]) if is_terminal() else [text]:
        print(styled(line, style), flush=True)


def erase(lines: int) -> None:
    """Take back the last lines printed."""
    print(f"\x1b[{lines}A\r\x1b[J", end="")


def shown(card: Card) -> str:
    text = str(card) if has_unicode() else card.rank.symbol + card.suit.code
    return styled(text, "red") if card.suit.color == "red" else text


def harmless(text: str) -> str:
    """Escape whatever a terminal could take for a command or a new line."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def warn(message: str) -> None:
    """Write one line on standard error."""
    if sys.stderr is not None:
        print(f"blackjack: {harmless(message[:MAX_LINE])}", file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """Read one answer, trimmed and in lower case. To quit raises EOFError."""
    if is_terminal():
        prompt = "\n".join(wrapped(prompt, size()[0] - 4))
    print(prompt, end=" ", flush=True)
    try:
        line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
            line = "(too long)\n"
    except OSError:  # The terminal has gone.
        line = ""
    if not (line.endswith("\n") and sys.stdin.isatty() and is_terminal()):
        print()  # Nothing echoed the end of the line.
    answer = line.translate(_FULL_WIDTH).strip().lstrip("\ufeff").lower()
    if not line or answer in ("q", "quit"):
        raise EOFError
    return answer
