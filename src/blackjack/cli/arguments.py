"""The commands and their flags."""

import argparse
from typing import Any, NoReturn

from blackjack import __version__

_RULES = "rules such as 6D H17 LS"
_USUAL = "(default: 6D S17 3:2 DAS)"
_ODDS = (
    "your hand and the dealer's card, as in 16 vs 10, soft 18 vs 9, 8s vs A or T 4 2 vs T, and "
    f"then any {_RULES}"
)
_SYSTEMS = "hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen or halves"
_START = "the running count after a shuffle, such as -12 (default: the system's own)"


class UsageError(ValueError):
    """A command line, or a file named on it, that cannot be used."""


class Parser(argparse.ArgumentParser):
    """A parser that lists its flags, takes no abbreviation of them, and raises `UsageError`."""

    def __init__(self, **options: Any) -> None:
        self.flags: list[str] = []
        super().__init__(**options, allow_abbrev=False)

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        action = super().add_argument(*names, **options)
        self.flags += action.option_strings
        return action

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        print(end="", flush=True)  # A failure to write the help must come while it can be caught.
        super().exit(status, message)


def make_parsers() -> tuple[Parser, dict[str, Parser]]:
    """Return the parser of the whole program, and the parser of each command by its name.

    Each command's parser gathers bare words in ``words``.
    """
    program = Parser(
        prog="blackjack",
        description="Play blackjack, or study it. With no command, it plays.",
        epilog="To learn about one command, run for example: blackjack help odds. Rules and the "
        "flags of play need no command before them. Those flags are --rules, --seed, --cards, "
        "--bankroll, --seats, --save, --coach and --plain.",
    )
    program.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    # Without `prog`, Python 3.14.0 puts colour codes into each command's name.
    commands = program.add_subparsers(prog=program.prog, metavar="COMMAND")

    def command(name: str, summary: str, words: str, about: str) -> Parser:
        usage = f"%(prog)s {words} [options]"
        added = commands.add_parser(name, help=summary, description=summary, usage=usage)
        added.add_argument("words", metavar=words, nargs="*", help=about)
        return added

    def with_rules(name: str, summary: str, words: str, about: str) -> Parser:
        added = command(name, summary, words, about)
        added.add_argument("--rules", metavar="R", help="the rules in quotes, in place of RULES")
        return added

    def study(name: str, summary: str, words: str = "[RULES]", about: str = _RULES) -> Parser:
        added = with_rules(name, summary, words, f"{about} {_USUAL}")
        added.add_argument("--json", action="store_true", help="print the result as JSON")
        return added

    _add_play(with_rules("play", "play at the terminal", "[RULES]", f"{_RULES} (default: classic)"))
    _add_drill(with_rules("drill", "practise basic strategy", "[RULES]", f"{_RULES} {_USUAL}"))
    summary = "describe a table in plain words, or list the rules that can be written"
    with_rules("rules", summary, "[RULES]", _RULES)
    odds = study("odds", "show what each action is worth", "HAND [vs] UPCARD [RULES]", _ODDS)
    odds.add_argument("--seen", metavar="CARDS", default="", help="other cards out of the shoe")
    _add_strategy(study("edge", "work out the house edge"))
    chart = study("chart", "derive basic strategy")
    chart.add_argument("--output", metavar="FILE", help="write it as .csv, .svg or .png")
    indices = study("indices", "derive a counter's index plays")
    indices.add_argument("--count", metavar="SYSTEM", default="hi-lo", help=_SYSTEMS)
    indices.add_argument("--start", metavar="N", type=float, help=_START)
    _add_simulate(study("simulate", "play many rounds from real shoes"))
    command("help", "explain a command and its flags", "[COMMAND]", "a command, such as odds")
    return program, dict(commands.choices)


def _add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("--seed", metavar="S", help="any text; the same seed deals the same cards")
    play.add_argument("--cards", metavar="C", help="cards to deal first, such as 'As 9d Kh 7c'")
    play.add_argument("--bankroll", metavar="N", help="bet each round, starting with this much")
    play.add_argument("--seats", metavar="N", type=int, help="play 1 to 7 seats (default: 1)")
    play.add_argument("--save", metavar="FILE", help="keep the game in FILE, and resume from it")
    play.add_argument("--coach", action="store_true", help="point out better plays; ? shows odds")
    play.add_argument("--plain", action="store_true", help="show text, with no pictures or pauses")


def _add_drill(drill: argparse.ArgumentParser) -> None:
    add = drill.add_argument
    add("--only", metavar="ROWS", help="hard, soft or pairs, or several such as soft,pairs")
    add("--questions", metavar="N", type=int, default=20, help="how many to ask (default: 20)")
    _add_strategy(drill)
    add("--seed", metavar="S", help="any text; the same seed asks the same questions")
    add("--plain", action="store_true", help="show text, with no pictures")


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
    add("--start", metavar="N", type=float, help=_START)
    add("--ramp", metavar="LIST", help="count:units pairs, such as 1:2,2:4; lower counts bet 1")
    add("--deviations", metavar="NAME", help="index plays: derived, or i18 (Hi-Lo only)")
    add("--spread", metavar="N", type=int, help="find the best ramp from 1 to N units, and bet it")
    add("--sit-out", action="store_true", help="let the ramp that --spread finds bet 0")
    add("--risk", metavar="P", type=float, default=0.05, help="risk of ruin to allow (0.05)")
    add("--bankroll", metavar="N", type=float, help="show the risk of ruin with N units")
    add("--trip", metavar="N", help="show the risk of losing --bankroll within N rounds")
    add("--seats", metavar="N", type=int, default=1, help="seats at the table (default: 1)")
    add("--workers", metavar="N", type=int, help="threads (default: one for each core)")
    add("--plot", metavar="FILE", help="draw the edge and frequency by count, as .svg or .png")
