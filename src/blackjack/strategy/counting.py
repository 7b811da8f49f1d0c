"""A card-counting plan: the tags, the bets and the index plays."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

import attrs

from blackjack.card_values import LABELS, VALUES, Upcard, deck_counts, upcard_points
from blackjack.errors import CountingError
from blackjack.floats import as_real
from blackjack.rules import Rules
from blackjack.strategy.cells import UPCARDS
from blackjack.strategy.deviations import (
    FAB_4,
    ILLUSTRIOUS_18,
    MAX_INDEX,
    Deviation,
    Indices,
    indices_of,
)
from cards.checks import at_most, expect, quote, whole

MAX_TAG = 50
MAX_UNITS = 10**9
TAG_SCALE = 100  # Tags and running counts are kept in hundredths, and so are exact.
_ONE_DECK = deck_counts(1)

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


def _number(name: str, value: float, low: int, high: int) -> float:
    if math.isnan(as_real(name, value)) or not low <= value <= high:
        raise CountingError(f"{name} must be from {low:,} to {high:,}, not {quote(value)}")
    return int(value) if value == int(value) else float(value)


def _read_tags(system: str | Mapping[Upcard, float]) -> tuple[int, ...]:
    if isinstance(system, str):
        if system.lower() not in SYSTEMS:
            raise CountingError(f"unknown system {quote(system)}: use {', '.join(SYSTEMS)}")
        system = dict(zip(UPCARDS, SYSTEMS[system.lower()], strict=True))
    if not isinstance(system, Mapping):
        raise TypeError(f"system must be a name or a mapping of tags, not {quote(system)}")
    tags: dict[int, int] = {}
    for rank, tag in at_most(100, "tags", system.items(), CountingError):
        scaled = TAG_SCALE * _number("a tag", tag, -MAX_TAG, MAX_TAG)
        if abs(scaled - round(scaled)) > 1e-6:
            raise CountingError(f"a tag may have at most 2 decimal places, not {quote(tag)}")
        if tags.setdefault(upcard_points(rank), round(scaled)) != round(scaled):
            raise CountingError(f"{quote(rank)} has another tag than a rank of the same value")
    if not any(tags.values()):
        raise CountingError("a system needs at least one tag that is not 0, such as {'5': 1}")
    return tuple(tags.get(value, 0) for value in VALUES)


def _read_ramp(ramp: Mapping[int, float] | None) -> tuple[tuple[int, float], ...]:
    if ramp is None:
        return ()
    if not isinstance(ramp, Mapping):
        raise TypeError(f"ramp must be a mapping such as {{1: 2, 2: 4}}, not {quote(ramp)}")
    if not ramp:
        raise CountingError("the ramp is empty: give steps such as {1: 2, 2: 4}, or None")
    steps = [
        (
            whole("a ramp's count", count, -MAX_INDEX, MAX_INDEX, CountingError),
            _number("a ramp's bet", units, 0, MAX_UNITS),
        )
        for count, units in ramp.items()
    ]
    return tuple(sorted(steps))


@attrs.frozen(init=False, repr=False)
class Counting:
    """How to count cards, and what to do about the count.

    `system` is ``"hi-lo"``, ``"ko"``, ``"hi-opt-1"``, ``"hi-opt-2"``, ``"omega-2"``, ``"zen"``,
    ``"halves"``, or a mapping from rank to tag, in which a rank left out is 0. `ramp` maps a count
    to the units bet at it and above; below its lowest key the bet is 1, and a bet may be 0.
    `deviations` is ``"i18"`` or any number of :class:`Deviation`. See :doc:`/simulation`.

    >>> counting = Counting("hi-lo", ramp={1: 2, 3: 8}, deviations="i18")
    >>> [counting.bet(count) for count in range(5)]
    [1, 2, 2, 8, 8]
    """

    # The arguments as `attrs.evolve` passes them back, and then the forms that are compared.
    _system: dict[str, float] = attrs.field(eq=False)
    _ramp: dict[int, float] | None = attrs.field(eq=False)
    _deviations: str | tuple[Deviation, ...]
    _tags: tuple[int, ...] = attrs.field(init=False)
    _steps: tuple[tuple[int, float], ...] = attrs.field(init=False)

    def __init__(
        self,
        system: str | Mapping[Any, float] = "hi-lo",
        *,
        ramp: Mapping[int, float] | None = None,
        deviations: str | Iterable[Deviation] | None = None,
    ) -> None:
        tags = _read_tags(system)
        plays: str | tuple[Deviation, ...]
        if isinstance(deviations, str):
            if (plays := deviations.lower()) != "i18":
                raise CountingError(
                    f"unknown deviations {quote(deviations)}: use 'i18', or a list of Deviation"
                )
            if tags != _read_tags("hi-lo"):
                raise CountingError(
                    f"'i18' holds Hi-Lo indices, which do not suit {quote(system)}: "
                    "use 'hi-lo', or a list of Deviation"
                )
        else:
            listed = at_most(10_000, "deviations", deviations or (), CountingError)
            plays = tuple(expect("a deviation", play, Deviation, "a Deviation") for play in listed)
            indices_of(plays)
        object.__setattr__(self, "_tags", tags)
        object.__setattr__(self, "_steps", _read_ramp(ramp))
        object.__setattr__(self, "_system", self.tags)
        object.__setattr__(self, "_ramp", dict(self._steps) or None)
        object.__setattr__(self, "_deviations", plays)

    @property
    def tags(self) -> dict[str, float]:
        """Each value's tag, keyed ``"A"``, ``"2"`` to ``"9"`` and ``"T"``."""
        return {LABELS[value]: self._tags[value - 1] / TAG_SCALE for value in VALUES}

    @property
    def balanced(self) -> bool:
        """Whether a deck's tags sum to 0. Only then is the count a true count."""
        return not _deck_sum(self)

    def bet(self, count: int) -> float:
        """The units bet at a count."""
        return next((units for start, units in reversed(self._steps) if count >= start), 1)

    def __repr__(self) -> str:
        named = (name for name in SYSTEMS if _read_tags(name) == self._tags)
        system, ramp = next(named, self.tags), self._ramp
        return f"Counting({system!r}, ramp={ramp}, deviations={self._deviations or None!r})"


def _deck_sum(counting: Counting) -> int:
    return sum(tag * cards for tag, cards in zip(counting._tags, _ONE_DECK, strict=True))


def scaled_tags(counting: Counting) -> tuple[int, ...]:
    """The tags of the ace to the ten, in hundredths."""
    return counting._tags


def initial_count(counting: Counting, rules: Rules) -> int:
    """The running count of a fresh shoe, in hundredths. For KO it is 4 - 4 x decks."""
    return _deck_sum(counting) * (1 - rules.decks)


def divisors(counting: Counting, unseen: Iterable[int]) -> list[Fraction]:
    """What a running count is divided by, and then floored, with so many cards unseen."""
    balanced = counting.balanced
    return [Fraction(TAG_SCALE * (max(1, cards) if balanced else 52), 52) for cards in unseen]


def indices_under(counting: Counting, rules: Rules) -> Indices:
    """The index plays in force. The Fab 4 join the Illustrious 18 under late surrender only."""
    if isinstance(counting._deviations, str):
        return indices_of(ILLUSTRIOUS_18 + (FAB_4 if rules.surrender == "late" else ()))
    return indices_of(counting._deviations)
