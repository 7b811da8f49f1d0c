"""Printing what the study commands have in common."""

import json
from collections.abc import Iterator
from typing import Any

from blackjack import Action, Chart
from blackjack.strategy import Counting


def print_json(fields: dict[Any, Any]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def print_notes(chart: Chart | None) -> None:
    if chart and chart.notes:
        print("\nNotes on reading the chart:", *chart.notes, sep="\n  ")


def kind_of_count(counting: Counting) -> str:
    return "true count" if counting.true_count else "running count"


def ranked(values: dict[Action, float]) -> dict[Action, float]:
    return dict(sorted(values.items(), key=lambda item: item[1], reverse=True))


def value_lines(values: dict[Action, float]) -> Iterator[str]:
    for action, value in ranked(values).items():
        yield f"  {action:10}{value:+.4f}"
