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


def has_color() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout is not None and sys.stdout.isatty()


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
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if has_color() else text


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
    if sys.stdout and sys.stdout.isatty():
        prompt = textwrap.fill(prompt, max(20, shutil.get_terminal_size().columns - 4))
    print(prompt, end=" ", flush=True)
    try:
        line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
            line = "(too long)\n"
    except OSError:  # The terminal has gone.
        line = ""
    if not (line.endswith("\n") and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        print()  # Nothing echoed the end of the line.
    answer = line.translate(_FULL_WIDTH).strip().lstrip("\ufeff").lower()
    if not line or answer in ("q", "quit"):
        raise EOFError
    return answer
