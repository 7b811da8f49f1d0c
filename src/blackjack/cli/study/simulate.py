"""``blackjack simulate``, which plays many rounds and reports the result."""

import argparse
import math
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from blackjack import Rules, SimulationError
from blackjack.cli import arguments, files
from blackjack.cli.arguments import Parser, UsageError, chart_of, pairs_of, rules_of
from blackjack.cli.terminal import harmless, print_json, print_notes
from blackjack.strategy import Counting
from cards.checks import quote

if TYPE_CHECKING:
    from blackjack.simulation import Result

# This is the library's limit too. Checking it here spares turning 1e999999999 into an int.
MAX_ROUNDS = 10**15


def add_flags(parser: Parser) -> None:
    add = parser.add_argument
    arguments.add_rules(parser)
    arguments.add_json(parser)
    add("--rounds", metavar="N", default="1e8", help="such as 1e9 or 1_000_000 (default: 1e8)")
    add("--seed", metavar="S", help="any text; the same seed gives the same result")
    arguments.add_strategy(parser)
    arguments.add_count(parser)
    add("--ramp", metavar="LIST", help="count:units pairs, such as 1:2,2:4 or -1000:0,1:4")
    add("--deviations", metavar="NAME", help="index plays: derived, or i18 (Hi-Lo only)")
    add("--spread", metavar="N", type=int, help="find the best ramp from 1 to N units, and bet it")
    add("--sit-out", action="store_true", help="let the ramp that --spread finds bet 0")
    add("--risk", metavar="P", type=float, default=0.05, help="risk of ruin to allow (0.05)")
    add("--bankroll", metavar="N", type=float, help="show the risk of ruin with N units")
    add("--trip", metavar="N", help="show the risk of losing --bankroll within N rounds")
    add("--seats", metavar="N", type=int, default=1, help="seats at the table (default: 1)")
    add("--workers", metavar="N", type=int, help="threads (default: one for each core)")
    add("--plot", metavar="FILE", help="draw the edge and frequency by count, as .svg or .png")


def run(args: argparse.Namespace) -> None:
    from blackjack.simulation import simulate

    rules, rounds = rules_of(args) or Rules(), _rounds("--rounds", args.rounds)
    chart, counting = chart_of(args), _counting(args)
    trip = None if args.trip is None else _rounds("--trip", args.trip)
    _check_flags(args)
    with _progress_bar(rounds) as progress:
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
        if args.plot:
            from blackjack import plots

            files.write_figure(args.plot, plots.by_count(result))
    finally:  # A plot that cannot be written must not cost the result of a long run.
        if args.json:
            print_json({"rules": str(rules), **_figures(result, args, trip), **more})
        else:
            lines += [f"Rounds: {result.rounds:,}", f"Seed: {harmless(str(result.seed))}"]
            lines.append(result.describe(risk=args.risk, bankroll=args.bankroll, rounds=trip))
            print(*lines, sep="\n")
            if args.bankroll is not None and trip is None:
                print(
                    f"\nFor the risk of losing {args.bankroll:,g} units in N rounds, add --trip N."
                )
            print_notes(chart)


def _figures(result: "Result", args: argparse.Namespace, trip: int | None) -> dict[str, Any]:
    """Return a result's dict, with a bankroll and a risk wherever its report would give them."""
    figures = result.to_dict()
    figures["bankroll_for"] = result.bankroll_for(args.risk) if figures["shows_a_win"] else None
    if args.bankroll is not None:
        is_known = figures["shows_a_win"] if trip is None else result.stderr < math.inf
        risk = result.risk_of_ruin(args.bankroll, rounds=trip)
        figures["risk_of_ruin"] = risk if is_known else None
    return figures | ({"trip": trip} if trip else {})


def _check_flags(args: argparse.Namespace) -> None:
    """Check the flags that are used after the run, so that a mistake cannot waste it."""
    if args.plot is not None:
        files.check_writable(args.plot, ".svg", ".png")
    if not 0 < args.risk < 1:
        raise UsageError(f"--risk must be between 0 and 1, such as 0.05, not {args.risk}")
    if not 0 <= (args.bankroll or 0) < math.inf:
        raise UsageError(f"--bankroll must be 0 or more, and finite, not {args.bankroll}")
    if args.trip is not None and args.bankroll is None:
        raise UsageError("--trip gives the risk of losing a bankroll: give --bankroll too")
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
def _progress_bar(rounds: int) -> Iterator[Callable[[int], None] | None]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Simulating", total=rounds)
        yield lambda done: bar.update(task, completed=done)
