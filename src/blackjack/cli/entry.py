"""The entry point. It runs a command, and turns any failure into one line and an exit status."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from blackjack import BlackjackError, MissingExtraError
from blackjack.cli.arguments import UsageError
from blackjack.cli.parsing import parse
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
        _run(parse(sys.argv[1:] if argv is None else argv))
        print(end="", flush=True)  # A failure to write must come now, while it can be reported.
    except (BlackjackError, CardsError, MissingExtraError, UsageError) as error:
        warn(str(error))
        return 2
    except ModuleNotFoundError as error:
        if (package := str(error.name).partition(".")[0]) not in _ANALYSIS_PACKAGES:
            raise
        warn(f'this needs {package}: in a clone of cards-blackjack, run pip install ".[analysis]"')
        return 2
    except OSError as error:
        if _is_closed_pipe(error):
            _abandon_output()
            return 0
        about = f"{quote(os.fspath(error.filename))}: " if error.filename else ""
        warn(f"{about}{error.strerror or error}")
        if not error.filename:
            _abandon_output()
        return 2
    except KeyboardInterrupt:
        warn("interrupted")
        return 130
    return 0


def _run(args: argparse.Namespace) -> None:
    """Import one command alone and run it, so that the game never loads what the others need."""
    match args.command:
        case "play":
            from blackjack.cli.game.play import run
        case "drill":
            from blackjack.cli.game.drill import run
        case "rules":
            from blackjack.cli.study.rules import run
        case "odds":
            from blackjack.cli.study.odds import run
        case "edge":
            from blackjack.cli.study.edge import run
        case "chart":
            from blackjack.cli.study.chart import run
        case "indices":
            from blackjack.cli.study.indices import run
        case "simulate":
            from blackjack.cli.study.simulate import run
    run(args)


def _is_closed_pipe(error: OSError) -> bool:
    """Say whether the error means that whoever was reading the output has gone.

    A closed Windows pipe may raise ``EINVAL``. On other systems that error usually has another
    cause, so it counts only if standard output cannot be written.
    """
    if error.errno == errno.EINVAL and not error.filename:
        return sys.platform == "win32" or not _can_write()
    return isinstance(error, BrokenPipeError)


def _can_write() -> bool:
    try:
        print(end="", flush=True)
    except OSError:
        return False
    return True


def _abandon_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    # A program that calls `main` may have set a stream that has no file behind it.
    with suppress(io.UnsupportedOperation), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
