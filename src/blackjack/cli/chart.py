"""``blackjack chart``."""

import argparse

from rich.console import Console
from rich.text import Text

from blackjack import Chart
from blackjack.analysis import basic_strategy
from blackjack.cli.chart_style import INK, fill, legend, sections
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.study_flags import rules_of
from blackjack.cli.study_output import print_json
from blackjack.cli.terminal import harmless, has_color
from blackjack.cli.writing import output_format, write_whole
from blackjack.strategy.cells import UPCARDS, card_label


@compiling_notice()
def run(args: argparse.Namespace) -> None:
    rules = rules_of(args)
    kind = None if args.output is None else output_format(args.output, "csv", "svg", "png")
    chart = basic_strategy(rules)
    if kind == "csv":
        write_whole(args.output, chart.to_csv().encode())
    elif kind:
        from blackjack.cli.pictures import chart_picture  # Matplotlib is slow to import.

        write_whole(args.output, chart_picture(chart, rules, kind))

    if args.json:
        upcards = list(map(card_label, UPCARDS))
        print_json({"rules": str(rules), "upcards": upcards, "rows": chart.rows})
    elif kind:
        print(f"Wrote {harmless(args.output)}")
    else:
        print(f"Basic strategy for {rules}")
        _print_grid(chart)


def _cell(code: str) -> tuple[str, str]:
    return f" {code:3}", f"{INK} on {fill(code)}"


def _print_grid(chart: Chart) -> None:
    lines = []
    for title, rows in sections(chart):
        upcards = "".join(f" {card_label(upcard):3}" for upcard in UPCARDS)
        lines += [Text(), Text(f"{title:>5} {upcards}", "bold")]
        lines += [Text.assemble(f"{label:>5} ", *map(_cell, row)) for label, row in rows.items()]
    lines.append(Text())
    lines += [Text.assemble(" " * 6, _cell(code), f" {it}") for code, it in legend(chart).items()]
    console = Console(color_system="auto" if has_color() else None, width=80)
    with console.capture() as captured:
        console.print(*lines, sep="\n")
    print(captured.get(), end="")
