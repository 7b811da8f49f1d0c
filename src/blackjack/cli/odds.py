"""``blackjack odds``."""

import argparse

from blackjack.analysis import expected_values, shoe_counts
from blackjack.cli.studying import compiling_notice, print_json, ranked, rules_of, value_lines


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules = rules_of(args)
    values = expected_values(args.hand, args.upcard, rules, shoe=shoe_counts(rules, seen=args.seen))
    if args.json:
        print_json(ranked(values))
    else:
        print(f"Rules: {rules}", "Value in bets, the best first:", *value_lines(values), sep="\n")
