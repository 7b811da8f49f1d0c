"""A list of what each action is worth, as the coach and ``blackjack odds`` show it."""

from collections.abc import Iterator

from blackjack import Action


def ranked(values: dict[Action, float]) -> dict[Action, float]:
    """Return the values in order, with the best action first."""
    return dict(sorted(values.items(), key=lambda item: item[1], reverse=True))


def value_lines(values: dict[Action, float]) -> Iterator[str]:
    for action, value in ranked(values).items():
        yield f"  {action:10}{value:+.4f}"
