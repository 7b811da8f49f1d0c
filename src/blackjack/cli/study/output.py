"""The output that several study commands have in common."""

import json
from typing import Any

from blackjack import Chart
from blackjack.strategy import Counting


def print_json(fields: dict[Any, Any]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def print_notes(chart: Chart | None) -> None:
    if chart and chart.notes:
        print("\nNotes on reading the chart:", *chart.notes, sep="\n  ")


def kind_of_count(counting: Counting) -> str:
    return "true count" if counting.true_count else "running count"
