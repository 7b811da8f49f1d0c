"""The commands and their flags."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from blackjack import __version__

_SYSTEMS = "hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen or halves"


class UsageError(ValueError):
    """A command line, or a file named on it, that cannot be used."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="blackjack",
        description="Play blackjack, or study it. With no command, it plays.",
        epilog="Each command has its own --help. The flags of play need no command before them: "
        "--rules, --seed, --cards, --bankroll, --seats, --save, --coach and --plain.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str, default_rules: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.add_argument(
            "--rules", metavar="R", help=f"rules such as '6D H17 LS' (default: {default_rules})"
        )
        return added

    def study(name: str, summary: str) -> argparse.ArgumentParser:
        added = command(name, summary, "6D S17 3:2 DAS")
        added.add_argument("--json", action="store_true", help="print the result as JSON")
        return added

    _add_play(command("play", "play at the terminal", "classic"))
    summary = "describe a table in plain words, or list the rules that can be written"
    rules = commands.add_parser("rules", help=summary, description=summary, allow_abbrev=False)
    rules.add_argument("text", metavar="TEXT", nargs="*", help="rules such as '6D H17 no DAS'")
    _add_odds(study("odds", "show what each action is worth"))
    _add_strategy(study("edge", "work out the house edge"))
    chart = study("chart", "derive basic strategy")
    chart.add_argument("--output", metavar="FILE", help="write it as .csv, .svg or .png")
    indices = study("indices", "derive a counter's index plays")
    indices.add_argument("--count", metavar="SYSTEM", default="hi-lo", help=_SYSTEMS)
    _add_simulate(study("simulate", "play many rounds from real shoes"))

    argv = ["--help"] if list(argv) == ["help"] else argv
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    args, unknown = parser.parse_known_args(_with_ramp_joined(argv))
    if unknown:
        commands.choices[args.command].error(f"unrecognized arguments: {' '.join(unknown)}")
    return args


def _with_ramp_joined(argv: Sequence[str]) -> list[str]:
    """Join ``--ramp -1:0`` into one word, or argparse would take the value for a flag."""
    words: list[str] = []
    for word in argv:
        if words[-1:] == ["--ramp"] and word[1:2].isdigit():
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("--seed", metavar="S", help="any text; the same seed deals the same cards")
    play.add_argument("--cards", metavar="C", help="cards to deal first, such as 'As 9d Kh 7c'")
    play.add_argument("--bankroll", metavar="N", help="bet each round, starting with this much")
    play.add_argument("--seats", metavar="N", type=int, help="play 1 to 7 seats (default: 1)")
    play.add_argument("--save", metavar="FILE", help="keep the game in FILE, and resume from it")
    play.add_argument(
        "--coach", action="store_true", help="point out better plays; type ? for odds"
    )
    play.add_argument("--plain", action="store_true", help="show text, with no pictures or pauses")


def _add_odds(odds: argparse.ArgumentParser) -> None:
    odds.add_argument(
        "hand", metavar="HAND", help="your cards, such as T,6, or 16, 'soft 18' or 8s"
    )
    odds.add_argument("upcard", metavar="UPCARD", help="the dealer's card, such as T")
    odds.add_argument("--seen", metavar="CARDS", default="", help="other cards out of the shoe")


def _add_strategy(command: argparse.ArgumentParser) -> None:
    about = "play by the chart in this file, these files or this folder"
    command.add_argument("--strategy", metavar="FILE", nargs="+", action="extend", help=about)
    command.add_argument("--codes", metavar="LIST", help="the chart's own codes, such as B=Ds,X=Rh")


def _add_simulate(simulate: argparse.ArgumentParser) -> None:
    add = simulate.add_argument
    add("--rounds", metavar="N", default="1e8", help="such as 1e9 or 1_000_000 (default: 1e8)")
    add("--seed", metavar="S", help="any text; the same seed gives the same result")
    _add_strategy(simulate)
    add("--count", metavar="SYSTEM", help=_SYSTEMS)
    add("--ramp", metavar="LIST", help="count:units pairs, such as 1:2,2:4; lower counts bet 1")
    add("--deviations", metavar="NAME", help="index plays: derived, or i18 (Hi-Lo only)")
    add("--spread", metavar="N", type=int, help="find the best ramp from 1 to N units, and bet it")
    add("--sit-out", action="store_true", help="let the ramp that --spread finds bet 0")
    add("--risk", metavar="P", type=float, default=0.05, help="risk of ruin to allow (0.05)")
    add("--bankroll", metavar="N", type=float, help="show the risk of ruin with N units")
    add("--seats", metavar="N", type=int, default=1, help="seats at the table (default: 1)")
    add("--workers", metavar="N", type=int, help="threads (default: one for each core)")
    add("--plot", metavar="FILE", help="draw the edge and frequency by count, as .svg or .png")
