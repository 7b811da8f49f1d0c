"""``blackjack simulate``."""

import argparse
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal

from rich.console import Console
from rich.progress import Progress

from blackjack.cli import report
from blackjack.cli.arguments import UsageError
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.study_flags import chart_of, pairs_of, rules_of
from blackjack.cli.study_output import print_json, print_notes
from blackjack.cli.writing import output_format, write_whole
from blackjack.simulation import Counting, simulate
from blackjack.simulation.result import checked_bankroll, checked_risk
from cards.checks import quote

_RARE = 0.002  # Counts that come up less often than this are left out of the table and the plot.


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules, rounds, counting = rules_of(args), _rounds(args.rounds), _counting(args)
    chart = chart_of(args)
    kind = None if args.plot is None else output_format(args.plot, "svg", "png")
    # Checked now, so that a slip does not cost a long run.
    checked_risk(args.risk)
    checked_bankroll(args.bankroll or 0)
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
    common = {count: at for count, at in result.by_count.items() if at.frequency >= _RARE}
    axis = "true count" if counting and counting.balanced else "running count"
    try:
        if kind:
            from blackjack.cli.pictures import count_picture  # Matplotlib is slow to import.

            caption = f"{rules}, {rounds:,} rounds"
            write_whole(args.plot, count_picture(common, axis, caption, kind))
    finally:  # A plot that cannot be written must not cost the result of a long run.
        if args.json:
            fields = report.fields(result, args.risk, args.bankroll)
            print_json({"rules": str(rules), **fields} | ({"notes": chart.notes} if chart else {}))
        else:
            print(f"Rules: {rules}", *report.summary(result, args.risk, args.bankroll), sep="\n")
            print_notes(chart)
            if counting:
                print("", *report.count_lines(common, axis), sep="\n")


def _rounds(text: str) -> int:
    try:
        number = Decimal(re.sub(r",(?=\d{3}\b)", "", text))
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
def _progress_bar(rounds: int) -> Iterator[Callable[[int], None] | None]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    with Progress(
        console=Console(stderr=True, width=shutil.get_terminal_size().columns), transient=True
    ) as bar:
        task = bar.add_task("Simulating", total=rounds)
        yield lambda done: bar.update(task, completed=done)
