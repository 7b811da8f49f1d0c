"""The commands and their flags."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from blackjack import __version__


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
        "--rules, --seed, --cards, --bankroll, --seats and --save.",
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

    _add_play(command("play", "play at the terminal", "classic"))

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    return parser.parse_args(argv)


def _add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("--seed", metavar="S", help="any text; the same seed deals the same cards")
    play.add_argument("--cards", metavar="C", help="cards to deal first, such as 'As 9d Kh 7c'")
    play.add_argument("--bankroll", metavar="N", help="bet each round, starting with this much")
    play.add_argument("--seats", metavar="N", type=int, help="play 1 to 7 seats (default: 1)")
    play.add_argument("--save", metavar="FILE", help="keep the game in FILE, and resume from it")
