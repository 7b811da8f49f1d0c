"""``blackjack simulate``."""

import argparse
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

import attrs
from rich.console import Console
from rich.progress import Progress

from blackjack.cli.arguments import UsageError
from blackjack.cli.files import output_format, write_whole
from blackjack.cli.studying import chart_of, compiling_notice, pairs_of, print_json, rules_of
from blackjack.cli.terminal import harmless
from blackjack.simulation import Counting, CountResult, Result, simulate
from cards.checks import quote

_RARE = 0.002  # Counts that come up less often than this are left out of the table and the plot.


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules, rounds, counting = rules_of(args), _rounds(args.rounds), _counting(args)
    kind = None if args.plot is None else output_format(args.plot, "svg", "png")
    with _progress_bar(rounds) as progress:
        result = simulate(
            rules,
            rounds,
            seed=args.seed,
            strategy=chart_of(args),
            counting=counting,
            seats=args.seats,
            workers=args.workers,
            progress=progress,
        )
    common = {count: at for count, at in result.by_count.items() if at.frequency >= _RARE}
    axis = "true count" if counting and counting.balanced else "running count"
    try:
        if kind:
            from blackjack.cli.pictures import count_picture  # Matplotlib is slow to import.

            caption = f"{rules}, {rounds:,} rounds"
            write_whole(args.plot, count_picture(common, axis, caption, kind))
    finally:  # A plot that cannot be written must not cost the result of a long run.
        if args.json:
            print_json({"rules": str(rules), **_fields(result)})
        else:
            print(f"Rules: {rules}", *_summary(result), sep="\n")
            if counting:
                print("", *_count_lines(common, axis), sep="\n")


def _count_lines(by_count: dict[int, CountResult], axis: str) -> Iterator[str]:
    yield f"{axis:>14}  frequency    bet  player's advantage"
    for count, at in by_count.items():
        yield f"{count:+14}  {at.frequency:9.2%}  {at.bet:5g}  {-at.edge:+7.2%} +/- {at.stderr:.2%}"


def _rounds(text: str) -> int:
    try:
        number = Decimal(text.replace(",", "_"))
        if number.adjusted() < 30 and number == number.to_integral_value():
            return int(number)
    except (ArithmeticError, ValueError):
        pass
    raise UsageError(f"--rounds takes a whole number up to 1e15, such as 1e9, not {quote(text)}")


def _counting(args: argparse.Namespace) -> Counting | None:
    if all(flag is None for flag in (args.count, args.ramp, args.deviations, args.plot)):
        return None
    steps = pairs_of("--ramp", args.ramp, "1:2,2:4")
    try:
        ramp = {int(count): float(units) for count, units in steps.items()}
    except ValueError:
        ramp = {}
    if len(ramp) != len(steps):
        raise UsageError(f"--ramp takes each count once, as in 1:2,2:4, not {quote(args.ramp)}")
    system = "hi-lo" if args.count is None else args.count
    return Counting(system, ramp=ramp or None, deviations=args.deviations)


@contextmanager
def _progress_bar(rounds: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Simulating", total=rounds)
        yield lambda done: bar.update(task, completed=done)


def _fields(result: Result) -> dict[str, Any]:
    # JSON has no infinity, and most of its readers would round a 256-bit seed.
    ratios = {"n0": result.n0, "score": result.score}
    finite = {name: value if math.isfinite(value) else None for name, value in ratios.items()}
    seed = str(result.seed)
    return attrs.asdict(result) | finite | {"seed": int(seed) if _is_small(seed) else seed}


def _is_small(seed: str) -> bool:
    return seed.isascii() and seed.isdigit() and len(seed) < 16 and str(int(seed)) == seed


def _summary(result: Result) -> Iterator[str]:
    yield f"Rounds: {result.rounds:,}"
    yield f"Seed: {harmless(str(result.seed))}"
    error = result.stderr / (result.average_bet or 1)
    yield f"House edge: {result.edge:.4%} +/- {error:.4%} (one standard error)"
    yield f"Net per round: {result.mean:+.5f} +/- {result.stderr:.5f} units"
    yield f"Standard deviation: {result.std:.3f} units; average bet: {result.average_bet:.2f}"
    if result.mean > 0:
        yield f"N0: {result.n0:,.0f} rounds; SCORE: {result.score:.1f}"
        yield f"Bankroll for a 5% risk of ruin: {result.bankroll_for(0.05):,.0f} units"
