"""What to say about a command or a flag that does not exist."""

import difflib
from collections.abc import Iterable

from cards.checks import quote

_LEAST_LIKENESS = 0.66  # This is low enough for "index" to find "indices".


def unknown_command(typed: str, known: list[str]) -> str:
    if nearest := _nearest(typed, known):
        return f"unknown command {quote(typed)}: did you mean {_listed(nearest, 'or')}?"
    commands = [name for name in known if not name.startswith("-")]
    return f"unknown command {quote(typed)}: the commands are {_listed(commands, 'and')}"


def unknown_flag(typed: str, command: str, flags: dict[str, list[str]]) -> str:
    """Explain a flag that `command` does not take. `flags` lists the flags of every command."""
    flag = typed.partition("=")[0]
    if flag in flags[command]:
        return f"{flag} must come first, with nothing else"
    if owners := [name for name in flags if flag in flags[name]]:
        return f"{flag} is a flag of {_listed(owners, 'and')}, but not of {command}"
    # The nearest flag to --no-coach is --coach, which means the opposite.
    if not flag.startswith("--no-") and (nearest := _nearest(flag, flags[command])):
        return f"unknown flag {quote(flag)}: did you mean {_listed(nearest, 'or')}?"
    return f"unknown flag {quote(flag)}"


def _nearest(typed: str, known: Iterable[str]) -> list[str]:
    """Return the names that begin with what was typed, or else the one that is most like it."""
    word = typed.lstrip("-").lower()
    if len(word) < 2:
        return []
    names: dict[str, str] = {}
    for name in known:
        names.setdefault(name.lstrip("-"), name)
    found = [bare for bare in names if bare.startswith(word)]
    found = found or difflib.get_close_matches(word, names, n=1, cutoff=_LEAST_LIKENESS)
    return [names[bare] for bare in found]


def _listed(names: list[str], conjunction: str) -> str:
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last
