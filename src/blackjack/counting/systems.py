"""Counting systems: a tag for each value of card."""

import math
from collections.abc import Mapping
from contextlib import suppress

from blackjack.card_values import VALUES, Upcard, upcard_points
from blackjack.charts.cells import UPCARDS
from blackjack.errors import CountingError
from blackjack.floats import as_real
from cards import Card, CardsError
from cards.checks import at_most, quote

MAX_TAG = 50
TAG_SCALE = 100  # Tags and running counts are whole numbers of hundredths, so sums are exact.

# The published tags, for 2 to 9, tens and aces.
SYSTEMS = {
    "hi-lo": (1, 1, 1, 1, 1, 0, 0, 0, -1, -1),
    "ko": (1, 1, 1, 1, 1, 1, 0, 0, -1, -1),
    "hi-opt-1": (0, 1, 1, 1, 1, 0, 0, 0, -1, 0),
    "hi-opt-2": (1, 1, 2, 2, 1, 1, 0, 0, -2, 0),
    "omega-2": (1, 1, 2, 2, 2, 1, 0, -1, -2, 0),
    "zen": (1, 1, 2, 2, 2, 1, 0, 0, -2, -1),
    "halves": (0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1, -1),
}


def bounded(name: str, value: float, low: int, high: int) -> float:
    if math.isnan(as_real(name, value)) or not low <= value <= high:
        raise CountingError(f"{name} must be from {low:,} to {high:,}, not {quote(value)}")
    return int(value) if value == int(value) else float(value)


def read_tags(system: str | Mapping[Upcard, float]) -> tuple[int, ...]:
    """Read a system's name or tags. Return the tags in hundredths, from the ace's to the ten's."""
    if isinstance(system, str):
        if system.lower() not in SYSTEMS:
            raise CountingError(f"unknown system {quote(system)}: use {', '.join(SYSTEMS)}")
        system = dict(zip(UPCARDS, SYSTEMS[system.lower()], strict=True))
    if not isinstance(system, Mapping):
        raise TypeError(f"system must be a name or a mapping of tags, not {quote(system)}")
    tags: dict[int, int] = {}
    for rank, tag in at_most(100, "tags", system.items(), CountingError):
        if _has_suit(rank):
            raise CountingError(
                f"{quote(rank)} has a suit, and suits are not counted: tag the rank with its "
                "average, such as 0.5 where only the red ones count 1"
            )
        scaled = TAG_SCALE * bounded("a tag", tag, -MAX_TAG, MAX_TAG)
        if abs(scaled - round(scaled)) > 1e-6:
            raise CountingError(f"a tag may have at most 2 decimal places, not {quote(tag)}")
        if tags.setdefault(upcard_points(rank), round(scaled)) != round(scaled):
            raise CountingError(f"{quote(rank)} has another tag than a rank of the same value")
    if not any(tags.values()):
        raise CountingError("a system needs at least one tag that is not 0, such as {'5': 1}")
    return tuple(tags.get(value, 0) for value in VALUES)


def _has_suit(rank: Upcard) -> bool:
    with suppress(CardsError):
        return isinstance(Card.parse(rank) if isinstance(rank, str) else rank, Card)
    return False
