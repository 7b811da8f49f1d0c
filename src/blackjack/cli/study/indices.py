"""``blackjack indices``, which derives the index plays of a counting system."""

import argparse

import attrs

from blackjack.analysis import correlations, index_plays
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import rules_of
from blackjack.cli.output import print_json
from blackjack.strategy import Counting


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules, counting = rules_of(args), Counting(args.count, start=args.start)
    plays, fit = index_plays(rules, counting), correlations(rules, counting)
    if args.json:
        found = {"correlations": attrs.asdict(fit), "plays": list(map(attrs.asdict, plays))}
        start = {} if args.start is None else {"start": args.start}
        print_json({"rules": str(rules), "count": args.count.lower(), **start, **found})
        return
    print(f"Rules: {rules}")
    print(f"Correlations of {args.count}: betting {fit.betting:.2f}, insurance {fit.insurance:.2f}")
    kind = "true" if counting.true_count else "running"
    print(f"\nIndex plays by {kind} count, the most valuable first:")
    print(*(f"{place:4}. {play}" for place, play in enumerate(plays, 1)), sep="\n")
