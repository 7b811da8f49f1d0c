"""``blackjack odds``, which shows what each action is worth with one hand."""

import argparse

from blackjack.analysis import expected_values, shoe_counts
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import rules_of
from blackjack.cli.output import print_json, ranked, value_lines


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules = rules_of(args)
    values = expected_values(args.hand, args.upcard, rules, shoe=shoe_counts(rules, seen=args.seen))
    if args.json:
        print_json(ranked(values))
    else:
        print(f"Rules: {rules}", "Value in bets, the best first:", *value_lines(values), sep="\n")
