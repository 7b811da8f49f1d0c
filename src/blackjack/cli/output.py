"""The output that several commands have in common."""

import json
from typing import Any

from blackjack import Action


def print_json(fields: dict[Any, Any]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def ranked(values: dict[Action, float]) -> dict[Action, float]:
    """Return the values in order, with the best action first."""
    return dict(sorted(values.items(), key=lambda item: item[1], reverse=True))


def value_lines(values: dict[Action, float]) -> list[str]:
    return [f"  {action:10}{value:+.4f}" for action, value in ranked(values).items()]
