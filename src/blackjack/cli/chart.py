"""``blackjack chart``."""

import argparse

from rich.console import Console

from blackjack.analysis import basic_strategy
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.drawing import drawn
from blackjack.cli.study_flags import rules_of
from blackjack.cli.study_output import print_json
from blackjack.cli.terminal import harmless, has_color
from blackjack.cli.writing import output_format, write_whole


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules = rules_of(args)
    kind = None if args.output is None else output_format(args.output, "csv", "svg", "png")
    chart = basic_strategy(rules)
    text = chart.to_csv()
    if kind:
        content = text.encode() if kind == "csv" else drawn("chart", kind, chart, rules)
        write_whole(args.output, content)

    if args.json:
        upcards = text.splitlines()[0].split(",")[1:]
        print_json({"rules": str(rules), "upcards": upcards, "rows": chart.rows})
    elif kind:
        print(f"Wrote {harmless(args.output)}")
    else:
        console = Console(color_system="auto" if has_color() else None, width=80)
        with console.capture() as captured:
            console.print(chart)
        print(f"Basic strategy for {rules}\n\n{captured.get()}", end="")
