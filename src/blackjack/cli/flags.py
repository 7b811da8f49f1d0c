"""Reading the rules and the chart that a command's flags give."""

import argparse
import os

from blackjack import Chart, Rules
from blackjack.cli.arguments import UsageError
from blackjack.cli.bare_words import is_rules
from cards.checks import quote


def rules_of(args: argparse.Namespace) -> Rules:
    return Rules.parse(args.rules or "")


def chart_of(args: argparse.Namespace) -> Chart | None:
    """Read the chart that ``--strategy`` names. Return None if the flag was not given."""
    if args.strategy is None:
        if args.codes is not None:
            raise UsageError("--codes explains the codes of a file: give --strategy too")
        return None
    for name in args.strategy[1:]:
        if is_rules([name]) and not os.path.lexists(name):
            raise UsageError(
                f"there is no file {quote(name)}: if that is a rule, write it before --strategy"
            )
    return Chart.read(args.strategy, codes=pairs_of("--codes", args.codes, "B=Ds,X=Rh"))


def print_notes(chart: Chart | None) -> None:
    if chart and chart.notes:
        print("\nNotes on reading the chart:", *chart.notes, sep="\n  ")


def pairs_of(flag: str, text: str | None, example: str) -> dict[str, str]:
    """Read a list such as ``1:2,2:4``."""
    pairs: dict[str, str] = {}
    for item in [] if text is None else text.split(","):
        key, _, value = (part.strip() for part in item.replace("=", ":").partition(":"))
        if not key or not value:
            raise UsageError(f"{flag} takes a list like {example}, not {quote(text)}")
        if key in pairs:
            raise UsageError(f"{flag} gives {quote(key)} twice in {quote(text)}: keep one")
        pairs[key] = value
    return pairs
