"""``blackjack edge``, which works out the house edge, and what a chart's mistakes cost."""

import argparse

import attrs

from blackjack import Chart, Rules
from blackjack.analysis import CostlyCell, basic_strategy, costly_cells, house_edge
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import chart_of, print_notes, rules_of
from blackjack.cli.output import print_json

_CELLS_SHOWN = 10


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules, chart = rules_of(args), chart_of(args)
    edge = house_edge(rules, strategy=chart)
    fields = {"rules": str(rules), "edge": edge}
    if args.json and chart:
        cells = [attrs.asdict(cell) for cell in costly_cells(rules, chart)]
        print_json({**fields, "costly_cells": cells, "notes": chart.notes})
    elif args.json:
        print_json(fields)
    else:
        print(f"Rules: {rules}")
        print(f"House edge: {edge:.4%} " + ("with this chart" if chart else "with best play"))
        if chart:
            _print_review(rules, chart, costly_cells(rules, chart))


def _print_review(rules: Rules, chart: Chart, cells: tuple[CostlyCell, ...]) -> None:
    print(
        f"            {house_edge(rules, strategy=basic_strategy(rules)):.4%} with basic strategy"
    )
    print("\nThe cells that cost most:" if cells else "\nNo cell does worse than basic strategy.")
    for cell in cells[:_CELLS_SHOWN]:
        place = f"{cell.row} v {cell.upcard}"
        print(f"  {place:14}{cell.played:3} should be {cell.best:3} {cell.cost:8.4%}")
    if rest := cells[_CELLS_SHOWN:]:
        print(f"  and {len(rest)} more, which --json lists")
    print_notes(chart)
