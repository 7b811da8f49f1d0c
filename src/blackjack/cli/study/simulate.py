"""``blackjack simulate``, which plays many rounds and reports the result."""

import argparse
import math
import re
import shutil
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from rich.console import Console
from rich.progress import Progress

from blackjack import SimulationError
from blackjack.cli.arguments import UsageError
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import chart_of, pairs_of, print_notes, rules_of
from blackjack.cli.output import print_json
from blackjack.cli.study.output_files import output_format, write_plot_by_count
from blackjack.cli.study.simulation_json import json_fields
from blackjack.cli.terminal import harmless, warn
from blackjack.simulation import Counting, simulate
from cards.checks import quote

# This is the library's limit too. Checking it here spares turning 1e999999999 into an int.
MAX_ROUNDS = 10**15


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules, rounds, counting = rules_of(args), _rounds("--rounds", args.rounds), _counting(args)
    chart = chart_of(args)
    plot_format = None if args.plot is None else output_format(args.plot, "svg", "png")
    trip = _checked_trip(args)
    _check_spread(args)
    with _warnings_as_lines(), _progress_bar(rounds) as progress:
        result = simulate(
            rules,
            rounds,
            seed=args.seed,
            strategy=chart,
            counting=counting,
            seats=args.seats,
            workers=args.workers,
            progress=progress,
        )
    more: dict[str, Any] = {"notes": chart.notes} if chart else {}
    lines = [f"Rules: {rules}"]
    if args.spread is not None:
        try:
            more["ramp"] = ramp = result.best_ramp(args.spread, sit_out=args.sit_out)
            result = result.with_ramp(ramp)
            lines.append(f"Best ramp: {','.join(f'{count}:{bet}' for count, bet in ramp.items())}")
        except SimulationError as error:
            more["ramp"] = None
            lines.append(f"Flat bets are shown, because {error}.")
    try:
        if plot_format:
            write_plot_by_count(args.plot, plot_format, result)
    finally:  # A plot that cannot be written must not cost the result of a long run.
        if args.json:
            fields = json_fields(result, args.risk, args.bankroll, trip)
            print_json({"rules": str(rules), **fields, **more})
        else:
            lines += [f"Rounds: {result.rounds:,}", f"Seed: {harmless(str(result.seed))}"]
            asked = {"risk": args.risk, "bankroll": args.bankroll, "rounds": trip}
            print(*lines, result.describe(**asked, fitted=bool(more.get("ramp"))), sep="\n")
            if args.bankroll is not None and trip is None:
                print(
                    f"\nFor the risk of losing {args.bankroll:,g} units in N rounds, add --trip N."
                )
            print_notes(chart)


def _checked_trip(args: argparse.Namespace) -> int | None:
    """Check the flags about risk before the run, so that none can waste it. Return ``--trip``."""
    if not 0 < args.risk < 1:
        raise UsageError(f"--risk must be between 0 and 1, such as 0.05, not {args.risk}")
    if not 0 <= (args.bankroll or 0) < math.inf:
        raise UsageError(f"--bankroll must be 0 or more, and finite, not {args.bankroll}")
    trip = None if args.trip is None else _rounds("--trip", args.trip)
    if trip is not None and args.bankroll is None:
        raise UsageError("--trip gives the risk of losing a bankroll: give --bankroll too")
    return trip


def _check_spread(args: argparse.Namespace) -> None:
    if args.spread is None and args.sit_out:
        raise UsageError("--sit-out is for the ramp that --spread finds: give --spread too")
    if args.spread is not None and args.ramp is not None:
        raise UsageError("--spread finds a ramp, and --ramp gives one: keep one of them")
    if args.spread is not None and not 1 <= args.spread <= 1000:
        raise UsageError(f"--spread must be from 1 to 1,000, not {quote(args.spread)}")


def _rounds(flag: str, text: str) -> int:
    """Read a number of rounds such as ``1e9``, ``1_000_000`` or ``1,000,000``."""
    try:
        number = Decimal(re.sub(r",(?=\d{3}\b)", "", text))
        if 1 <= number <= MAX_ROUNDS and number == number.to_integral_value():
            return int(number)
    except (ArithmeticError, ValueError):
        pass
    raise UsageError(f"{flag} takes a whole number of rounds from 1 to 1e15, not {quote(text)}")


def _counting(args: argparse.Namespace) -> Counting | None:
    flags = (args.count, args.start, args.ramp, args.deviations, args.plot, args.spread)
    if all(flag is None for flag in flags):
        return None
    steps = pairs_of("--ramp", args.ramp, "1:2,2:4")
    try:
        ramp = {int(count): float(units) for count, units in steps.items()}
    except ValueError:
        raise UsageError(
            "--ramp takes a whole count and a number of units for each step, as in 1:2,2:4, "
            f"not {quote(args.ramp)}"
        ) from None
    if len(ramp) != len(steps):
        raise UsageError(f"--ramp takes each count once, as in 1:2,2:4, not {quote(args.ramp)}")
    system = "hi-lo" if args.count is None else args.count
    return Counting(system, ramp=ramp or None, deviations=args.deviations, start=args.start)


@contextmanager
def _warnings_as_lines() -> Iterator[None]:
    """Print each of the library's warnings as one line, without Python's file name and source."""
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
        yield
    for warning in caught:
        warn(str(warning.message))


@contextmanager
def _progress_bar(rounds: int) -> Iterator[Callable[[int], None] | None]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    with Progress(
        console=Console(stderr=True, width=shutil.get_terminal_size().columns), transient=True
    ) as bar:
        task = bar.add_task("Simulating", total=rounds)
        yield lambda done: bar.update(task, completed=done)
