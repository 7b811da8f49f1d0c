"""``blackjack indices``, which derives the index plays of a counting system."""

import argparse

import attrs

from blackjack import Action, Rules
from blackjack.cli import files
from blackjack.cli.arguments import Parser, add_count, add_json, add_rules, rules_of
from blackjack.cli.terminal import harmless, print_json
from blackjack.strategy import Counting


def add_flags(parser: Parser) -> None:
    add_rules(parser)
    add_json(parser)
    add_count(parser)
    parser.add_argument("--output", metavar="FILE", help="draw them on a chart, as .svg or .png")


def run(args: argparse.Namespace) -> None:
    from blackjack.analysis import basic_strategy, correlations, fallbacks, index_plays

    rules, system = rules_of(args) or Rules(), "hi-lo" if args.count is None else args.count
    counting = Counting(system, start=args.start)
    if args.output is not None:
        files.check_writable(args.output, ".svg", ".png")
    plays, fit = index_plays(rules, counting), correlations(rules, counting)
    chart = basic_strategy(rules)
    if args.output:
        from blackjack import plots

        plan = attrs.evolve(counting, deviations=plays)
        files.write_figure(args.output, plots.chart(chart, rules, deviations=plan))
    if args.json:
        found = {"correlations": attrs.asdict(fit), "plays": list(map(attrs.asdict, plays))}
        start = {} if args.start is None else {"start": args.start}
        print_json({"rules": str(rules), "count": system.lower(), **start, **found})
        return
    if args.output:
        print(f"Wrote {harmless(args.output)}")
        return
    print(f"Rules: {rules}")
    print(f"Correlations of {system}: betting {fit.betting:.2f}, insurance {fit.insurance:.2f}")
    kind = "true" if counting.true_count else "running"
    print(f"\nIndex plays by {kind} count, the most valuable first:")
    for place, (play, action) in enumerate(fallbacks(rules, plays).items(), start=1):
        comes_second = (
            play.action in (Action.STAND, Action.DOUBLE)
            and chart.action(play.hand or "", play.upcard) is Action.SURRENDER
        )
        condition = " if you cannot surrender" if comes_second else ""
        print(f"{place:4}. {play}{condition}, otherwise {action}")
