"""``blackjack simulate``, which plays many rounds and reports the result."""

import argparse
import math
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import attrs

from blackjack import Rules, SimulationError
from blackjack.cli import arguments, files
from blackjack.cli.arguments import Parser, UsageError, chart_of, pairs_of, rules_of
from blackjack.cli.terminal import harmless, print_json, print_notes
from blackjack.strategy import Counting
from cards.checks import quote

if TYPE_CHECKING:
    from blackjack.simulation import Result, Stakes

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
    add("--sit-out", action="store_true", help="let the bets that are found be 0")
    add("--risk", metavar="P", type=float, default=0.05, help="risk of ruin to allow (0.05)")
    add("--bankroll", metavar="N", type=float, help="N units, or money with --min-bet")
    add("--trip", metavar="N", help="show the risk of losing --bankroll within N rounds")
    add("--min-bet", metavar="N", type=float, help="find the bets in money, and the win an hour")
    add("--max-bet", metavar="N", type=float, help="the most to bet, with --min-bet")
    add("--chip", metavar="N", type=float, help="bet multiples of N (default: --min-bet)")
    add("--per-hour", metavar="N", type=float, help="rounds in an hour (default: 100)")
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
    outcome = _Outcome(result, args.bankroll, {"notes": chart.notes} if chart else {})
    if args.spread is not None:
        _find_ramp(outcome, args)
    if args.min_bet is not None:
        _find_stakes(outcome, args)
    try:
        if args.plot:
            from blackjack import plots

            files.write_figure(args.plot, plots.by_count(outcome.result))
    finally:  # A plot that cannot be written must not cost the result of a long run.
        if args.json:
            figures = _figures(outcome.result, args.risk, outcome.bankroll, trip)
            print_json({"rules": str(rules), **figures, **outcome.fields})
        else:
            _print_report(rules, outcome, args.risk, trip)
            print_notes(chart)
    if outcome.refusal:
        raise outcome.refusal


@attrs.define
class _Outcome:
    """A run, priced at any bets that were found for it, and what else there is to print."""

    result: "Result"
    bankroll: float | None
    fields: dict[str, Any]  # For the JSON.
    remark: str = ""
    stakes: "Stakes | None" = None
    refusal: SimulationError | None = None


def _find_ramp(outcome: _Outcome, args: argparse.Namespace) -> None:
    try:
        outcome.fields["ramp"] = ramp = outcome.result.best_ramp(args.spread, sit_out=args.sit_out)
        outcome.result = outcome.result.with_ramp(ramp)
        outcome.remark = f"Best ramp: {','.join(f'{count}:{bet}' for count, bet in ramp.items())}"
    except SimulationError as error:
        outcome.fields["ramp"] = None
        outcome.remark = f"Flat bets are shown, because {error}."


def _find_stakes(outcome: _Outcome, args: argparse.Namespace) -> None:
    outcome.bankroll = None  # The stakes give its risk.
    try:
        stakes = outcome.result.stakes(
            bankroll=args.bankroll,
            min_bet=args.min_bet,
            max_bet=args.max_bet,
            chip=args.chip,
            risk=args.risk,
            sit_out=args.sit_out,
            rounds_per_hour=100 if args.per_hour is None else args.per_hour,
        )
    except SimulationError as error:
        outcome.fields["stakes"], outcome.refusal = None, error
        outcome.remark = "Flat bets of one unit are shown, because the stakes are refused."
        return
    outcome.fields["stakes"], outcome.stakes = stakes.to_dict(), stakes
    outcome.result = outcome.result.with_ramp(stakes.bets)
    outcome.remark = "The bets are the stakes below, so the units are money."


def _print_report(rules: Rules, outcome: _Outcome, risk: float, trip: int | None) -> None:
    result, bankroll = outcome.result, outcome.bankroll
    print(f"Rules: {rules}")
    if outcome.remark:
        print(outcome.remark)
    print(f"Rounds: {result.rounds:,}\nSeed: {harmless(str(result.seed))}")
    print(result.describe(risk=risk, bankroll=bankroll, rounds=trip))
    if bankroll is not None and trip is None:
        print(f"\nFor the risk of losing {bankroll:,g} units in N rounds, add --trip N.")
    if outcome.stakes:
        print(f"\nStakes:\n{outcome.stakes}")


def _figures(
    result: "Result", risk: float, bankroll: float | None, trip: int | None
) -> dict[str, Any]:
    """Return a result's dict, with a bankroll and a risk wherever its report would give them."""
    figures = result.to_dict()
    figures["bankroll_for"] = result.bankroll_for(risk) if figures["shows_a_win"] else None
    if bankroll is not None:
        is_known = figures["shows_a_win"] if trip is None else result.stderr < math.inf
        figures["risk_of_ruin"] = result.risk_of_ruin(bankroll, rounds=trip) if is_known else None
    return figures | ({"trip": trip} if trip else {})


def _check_flags(args: argparse.Namespace) -> None:
    """Check the flags that are used after the run, so that a mistake cannot waste it."""
    _check_flags_of_stakes(args)
    if args.plot is not None:
        files.check_writable(args.plot, ".svg", ".png")
    if not 0 < args.risk < 1:
        raise UsageError(f"--risk must be between 0 and 1, such as 0.05, not {args.risk}")
    if not 0 <= (args.bankroll or 0) < math.inf:
        raise UsageError(f"--bankroll must be 0 or more, and finite, not {args.bankroll}")
    if args.trip is not None and args.bankroll is None:
        raise UsageError("--trip gives the risk of losing a bankroll: give --bankroll too")
    if args.sit_out and args.spread is None and args.min_bet is None:
        raise UsageError("--sit-out is for the bets that --spread or --min-bet finds: give one")
    if args.spread is not None and args.ramp is not None:
        raise UsageError("--spread finds a ramp, and --ramp gives one: keep one of them")
    if args.spread is not None and not 1 <= args.spread <= 1000:
        raise UsageError(f"--spread must be from 1 to 1,000, not {quote(args.spread)}")


def _check_flags_of_stakes(args: argparse.Namespace) -> None:
    others = {"--max-bet": args.max_bet, "--chip": args.chip, "--per-hour": args.per_hour}
    if args.min_bet is None:
        for flag, value in others.items():
            if value is not None:
                raise UsageError(f"{flag} is for finding the stakes: give --min-bet too")
        return
    for flag, value in {"--spread": args.spread, "--ramp": args.ramp, "--trip": args.trip}.items():
        if value is not None:
            raise UsageError(f"--min-bet finds the stakes in money: leave out {flag}")
    if args.max_bet is None or args.bankroll is None:
        raise UsageError("--min-bet finds the stakes: give --max-bet and --bankroll too")
    for flag, value in ({"--min-bet": args.min_bet, "--bankroll": args.bankroll} | others).items():
        if value is not None and not 0 < value <= 10**9:
            raise UsageError(f"{flag} must be over 0 and at most 1e9, not {value:g}")
    if (args.per_hour or 0) > 10**6:
        raise UsageError(f"--per-hour must be at most 1e6, not {args.per_hour:g}")
    if args.min_bet > args.max_bet:
        raise UsageError("the limits hold no bet, since --min-bet is over --max-bet")
    low, high, chip = (
        Decimal(str(n)) for n in (args.min_bet, args.max_bet, args.chip or args.min_bet)
    )
    if high - low > 1000 * chip:
        raise UsageError("the limits span over 1,000 chips: raise --chip or lower --max-bet")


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
    flags = (
        args.count,
        args.start,
        args.ramp,
        args.deviations,
        args.plot,
        args.spread,
        args.min_bet,
    )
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
