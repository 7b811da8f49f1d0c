"""The entry point. It runs a command, and turns any failure into one line and an exit status."""

import argparse
import errno
import io
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from blackjack import BlackjackError, MissingExtraError, __version__
from blackjack.cli.arguments import Parser, UsageError, is_flag, starts_with_rules
from blackjack.cli.game import drill, play
from blackjack.cli.study import chart, edge, indices, odds, rules, simulate
from blackjack.cli.terminal import complain, prepare_streams
from cards import CardsError
from cards.checks import quote

_COMMANDS = {
    "play": ("play at the terminal", play.add_flags, play.run),
    "drill": ("practise basic strategy", drill.add_flags, drill.run),
    "rules": ("describe a table, or list the rules to write", rules.add_flags, rules.run),
    "odds": ("show what each action is worth", odds.add_flags, odds.run),
    "edge": ("work out the house edge", edge.add_flags, edge.run),
    "chart": ("derive basic strategy", chart.add_flags, chart.run),
    "indices": ("derive a counter's index plays", indices.add_flags, indices.run),
    "simulate": ("play many rounds from real shoes", simulate.add_flags, simulate.run),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    prepare_streams()
    os.environ.pop("MPLBACKEND", None)  # A file needs no back end, and a bad one stops Matplotlib.
    # The library logs a notice before it first compiles.
    log, notices = logging.getLogger("blackjack"), logging.StreamHandler()
    notices.setFormatter(logging.Formatter("blackjack: %(message)s"))
    log.setLevel(logging.INFO)
    log.addHandler(notices)
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        args.run(args)
        print(end="", flush=True)  # A failure to write must come now, while it can be reported.
    except (BlackjackError, CardsError, MissingExtraError, UsageError) as error:
        complain(str(error))
        return 2
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (
            error.errno == errno.EINVAL and not error.filename
        ):
            _abandon_output()
            return 0
        about = f"{quote(os.fspath(error.filename))}: " if error.filename else ""
        complain(f"{about}{error.strerror or error}")
        if not error.filename:
            _abandon_output()
        return 2
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
    finally:
        log.removeHandler(notices)
    return 0


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Read a command, then its bare words, and then its flags."""
    words = list(takewhile(lambda word: not is_flag(word), argv))
    flags = list(argv[len(words) :])
    if words[:1] == ["help"]:
        words, flags = words[1:], [*flags, "--help"]
    asks_about_the_program = not words and flags[:1] in (["-h"], ["--help"], ["--version"])
    if not asks_about_the_program and (
        not words or starts_with_rules(words) or any(map(str.isdigit, words[0]))
    ):
        words.insert(0, "play")

    # Argparse would take a value such as -1000:25 for a flag, unless it is joined to its own.
    for place in reversed(range(1, len(flags))):
        if flags[place - 1] in ("--ramp", "--start") and not is_flag(flags[place]):
            flags[place - 1] += f"={flags.pop(place)}"
    # Before Python 3.12, argparse turns the value "--" into an empty list. Only a seed can be that.
    for flag in flags:
        if flag.partition("=")[2] == "--" and flag != "--seed=--":
            raise UsageError(f"{quote(flag.partition('=')[0])} needs a value, and not '--'")
    args, left_over = _parser().parse_known_args(words[:1] + flags)
    if left_over and is_flag(left_over[0]):
        args.parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    if left_over:
        raise UsageError(
            f"{quote(left_over[0])} comes after a flag: write the command and any bare words "
            "before the flags, and put a value of several words in quotes"
        )
    if getattr(args, "seed", None) == []:
        args.seed = "--"
    args.words = words[1:]
    return args


def _parser() -> Parser:
    program = Parser(
        prog="blackjack",
        description="Play blackjack, or study it. With no command, it plays.",
        epilog="To learn about one command, run for example: blackjack help odds. Rules and the "
        "flags of play, such as --seed and --bankroll, need no command before them.",
    )
    program.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    # Without `prog`, Python 3.14.0 puts colour codes into each command's name.
    commands = program.add_subparsers(prog=program.prog, metavar="COMMAND")
    for name, (summary, add_flags, run) in _COMMANDS.items():
        usage = "%(prog)s [RULES] [options]"
        command = commands.add_parser(name, help=summary, description=summary, usage=usage)
        command.set_defaults(run=run, parser=command)
        add_flags(command)
    return program


def _abandon_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    # A caller of `main` may have set a stream with no file.
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
