"""The entry point. It runs a command, and turns any failure into one line and an exit status."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from blackjack import BlackjackError, MissingExtraError
from blackjack.cli.arguments import UsageError, parse
from blackjack.cli.terminal import warn
from cards import CardsError
from cards.checks import quote

_ANALYSIS_PACKAGES = ("numba", "rich", "matplotlib")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        # Each command is imported alone, so that the game never loads what the others need.
        folder = "game" if args.command == "play" else "study"
        importlib.import_module(f"blackjack.cli.{folder}.{args.command}").run(args)
        print(end="", flush=True)  # A failure to write must come now, while it can be reported.
    except (BlackjackError, CardsError, MissingExtraError, UsageError) as error:
        warn(str(error))
        return 2
    except ModuleNotFoundError as error:
        if (package := str(error.name).partition(".")[0]) not in _ANALYSIS_PACKAGES:
            raise
        warn(f'this needs {package}: in a clone of cards-blackjack, run pip install ".[analysis]"')
        return 2
    except BrokenPipeError:
        _abandon_output()
    except OSError as error:
        about = f"{quote(os.fspath(error.filename))}: " if error.filename else ""
        warn(f"{about}{error.strerror or error}")
        if not error.filename:
            _abandon_output()
        return 2
    except KeyboardInterrupt:
        warn("interrupted")
        return 130
    return 0


def _abandon_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
