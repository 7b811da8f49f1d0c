"""What the commands that study the game have in common."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event

from blackjack import Action, Chart, Rules
from blackjack.cli.arguments import UsageError
from blackjack.cli.terminal import warn
from cards.checks import quote


def rules_of(args: argparse.Namespace) -> Rules:
    return Rules.parse(args.rules or "")


def chart_of(args: argparse.Namespace) -> Chart | None:
    """The chart that ``--strategy`` names, if any."""
    if args.strategy is None:
        if args.codes is not None:
            raise UsageError("--codes explains the codes of a file: give --strategy too")
        return None
    return Chart.read(args.strategy, codes=pairs_of("--codes", args.codes, "B=Ds,X=Rh"))


def pairs_of(flag: str, text: str | None, example: str) -> dict[str, str]:
    """Read a list such as ``1:2,2:4``."""
    pairs: dict[str, str] = {}
    for item in [] if text is None else text.split(","):
        key, _, value = (part.strip() for part in item.replace("=", ":").partition(":"))
        if not key or not value or key in pairs:
            raise UsageError(f"{flag} takes a list like {example}, no key twice, not {quote(text)}")
        pairs[key] = value
    return pairs


def print_json(fields: dict[Any, Any]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def print_notes(chart: Chart | None) -> None:
    if chart and chart.notes:
        print("\nAssumed in reading the file:", *chart.notes, sep="\n  ")


def ranked(values: dict[Action, float]) -> dict[Action, float]:
    return dict(sorted(values.items(), key=lambda item: item[1], reverse=True))


def value_lines(values: dict[Action, float]) -> Iterator[str]:
    for action, value in ranked(values).items():
        yield f"  {action:10}{value:+.4f}"


class _Notice(event.Listener):
    given = False

    def on_start(self, event: object) -> None:
        if not self.given:
            self.given = True
            warn("compiling for this machine, which takes some seconds the first time")

    def on_end(self, event: object) -> None:
        pass


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Say so if Numba starts to compile. Loading code that it has kept is not compiling."""
    with event.install_listener("numba:compile", _Notice()):
        yield
