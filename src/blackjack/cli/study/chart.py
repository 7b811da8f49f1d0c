"""``blackjack chart``, which derives basic strategy, and prints it or writes it to a file."""

import argparse

from rich.console import Console

from blackjack.analysis import basic_strategy
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import rules_of
from blackjack.cli.output import print_json
from blackjack.cli.study.output_files import output_format, write_chart
from blackjack.cli.terminal import harmless, has_color, is_terminal, size


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules = rules_of(args)
    file_format = None if args.output is None else output_format(args.output, "csv", "svg", "png")
    chart = basic_strategy(rules)
    if file_format:
        write_chart(args.output, file_format, chart, rules)

    if args.json:
        upcards = chart.to_csv().splitlines()[0].split(",")[1:]
        print_json({"rules": str(rules), "upcards": upcards, "rows": chart.rows})
    elif file_format:
        print(f"Wrote {harmless(args.output)}")
    else:
        # A pipe or a file always gets the same text, however wide the window is.
        width = max(80, size()[0]) if is_terminal() else 80
        console = Console(color_system="auto" if has_color() else None, width=width)
        with console.capture() as captured:
            console.print(chart)
        print(f"Basic strategy for {rules}\n\n{captured.get()}", end="")
