"""Counting systems: a tag for each value of card."""

import math
import re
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

# The systems by their names in lower case, without spaces or punctuation.
_SPELLINGS = {name.replace("-", ""): name for name in SYSTEMS} | {
    "highlow": "hi-lo",
    "hilow": "hi-lo",
    "knockout": "ko",
    "hiopti": "hi-opt-1",
    "hioptii": "hi-opt-2",
    "omegaii": "omega-2",
    "wonghalves": "halves",
}
_PUNCTUATION = re.compile(r"[\s_./\-\N{HYPHEN}-\N{EM DASH}]")
_RED_7_START = "For Red 7, also start the count at -2 for each deck, as in start=-12 for six decks"


def bounded(name: str, value: float, low: int, high: int) -> float:
    if math.isnan(as_real(name, value)) or not low <= value <= high:
        raise CountingError(f"{name} must be from {low:,} to {high:,}, not {quote(value)}")
    return int(value) if value == int(value) else float(value)


def hundredths(name: str, value: float, limit: int) -> int:
    """Return a tag or a running count in hundredths. It must be from -`limit` to `limit`."""
    scaled = TAG_SCALE * bounded(name, value, -limit, limit)
    if abs(scaled - round(scaled)) > 1e-6:
        raise CountingError(f"{name} may have at most 2 decimal places, not {quote(value)}")
    return round(scaled)


def read_tags(system: str | Mapping[Upcard, float]) -> tuple[int, ...]:
    """Read a system's name or tags. Return the tags in hundredths, from the ace's to the ten's."""
    if isinstance(system, str):
        system = dict(zip(UPCARDS, SYSTEMS[_system_named(system)], strict=True))
    if not isinstance(system, Mapping):
        raise TypeError(f"system must be a name or a mapping of tags, not {quote(system)}")
    tags: dict[int, int] = {}
    for rank, tag in at_most(100, "tags", system.items(), CountingError):
        if _has_suit(rank):
            raise CountingError(
                f"{quote(rank)} has a suit, and suits are not counted: tag the rank with its "
                f"average, such as 0.5 where only the red ones count 1. {_RED_7_START}"
            )
        scaled = hundredths("a tag", tag, MAX_TAG)
        if tags.setdefault(upcard_points(rank), scaled) != scaled:
            raise CountingError(f"{quote(rank)} has another tag than a rank of the same value")
    if not any(tags.values()):
        raise CountingError("a system needs at least one tag that is not 0, such as {'5': 1}")
    return tuple(tags.get(value, 0) for value in VALUES)


def _system_named(name: str) -> str:
    """Return the key in `SYSTEMS` for a name as people write it, such as ``"Hi-Opt II"``."""
    spelling = _PUNCTUATION.sub("", name.lower()).removesuffix("count")
    if spelling in ("red7", "redseven"):
        raise CountingError(
            f"{quote(name)} counts only the red sevens, and suits are not counted: give Counting "
            f"the tags of Hi-Lo, with 0.5 for a seven. {_RED_7_START}"
        )
    if spelling not in _SPELLINGS:
        raise CountingError(f"unknown system {quote(name)}: use {', '.join(SYSTEMS)}")
    return _SPELLINGS[spelling]


def _has_suit(rank: Upcard) -> bool:
    with suppress(CardsError):
        return isinstance(Card.parse(rank) if isinstance(rank, str) else rank, Card)
    return False
