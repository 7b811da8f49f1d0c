"""A card-counting plan: the tags, the bets and the index plays."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

import attrs

from blackjack.card_values import LABELS, VALUES, deck_counts
from blackjack.counting.deviations import MAX_INDEX, Deviation, indices_of
from blackjack.counting.systems import SYSTEMS, TAG_SCALE, bounded, read_tags
from blackjack.errors import CountingError
from blackjack.floats import as_real
from blackjack.rules import Rules
from cards.checks import at_most, expect, quote, whole

MAX_UNITS = 10**9
DECK_STEPS = (0.25, 0.5, 1)
ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "floor": math.floor,
    "round": lambda count: math.floor(count + Fraction(1, 2)),
    "truncate": math.trunc,
}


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
            bounded("a ramp's bet", units, 0, MAX_UNITS),
        )
        for count, units in ramp.items()
    ]
    return tuple(sorted(steps))


def _read_plays(given: str | Iterable[Deviation | str] | None) -> tuple[Deviation | str, ...]:
    listed = [given] if isinstance(given, str) else given or ()
    plays = at_most(10_000, "deviations", listed, CountingError)
    for play in plays:
        if not isinstance(play, str):
            expect("a deviation", play, Deviation, "a Deviation")
        elif play.lower() not in ("i18", "derived"):
            raise CountingError(
                f"unknown deviations {quote(play)}: use 'i18', 'derived', or a list of Deviation"
            )
    indices_of(play for play in plays if isinstance(play, Deviation))
    return tuple(play.lower() if isinstance(play, str) else play for play in plays)


@attrs.frozen(init=False, repr=False)
class Counting:
    """How to count cards, and what to do about the count.

    `system` is ``"hi-lo"``, ``"ko"``, ``"hi-opt-1"``, ``"hi-opt-2"``, ``"omega-2"``, ``"zen"``,
    ``"halves"``, or a mapping from rank to tag, in which a rank left out is 0. `ramp` maps a count
    to the units bet at it and above; below its lowest key the bet is 1, and a bet may be 0.
    `deviations` is ``"i18"``, ``"derived"``, or a list of those and of :class:`Deviation`. Yours
    override a named set's.

    Balanced tags give a true count, unless `true_count` is False, and others a running count.
    `rounding` makes it whole: ``"floor"``, ``"round"`` (halves up) or ``"truncate"``. `deck_step`
    judges the decks unseen to the nearest 0.25, 0.5 or 1. See :doc:`/simulation`.

    >>> counting = Counting("hi-lo", ramp={1: 2, 3: 8}, deviations="i18")
    >>> [counting.bet(count) for count in range(5)]
    [1, 2, 2, 8, 8]
    """

    # The arguments as `attrs.evolve` passes them back, and then the forms that are compared.
    _system: dict[str, float] = attrs.field(eq=False)
    _ramp: dict[int, float] | None = attrs.field(eq=False)
    _deviations: tuple[Deviation | str, ...]
    rounding: str
    deck_step: float | None
    _true_count: bool = attrs.field(eq=False)
    _divides: bool = attrs.field(init=False)
    _tags: tuple[int, ...] = attrs.field(init=False)
    _steps: tuple[tuple[int, float], ...] = attrs.field(init=False)

    def __init__(
        self,
        system: str | Mapping[Any, float] = "hi-lo",
        *,
        ramp: Mapping[int, float] | None = None,
        deviations: str | Iterable[Deviation | str] | None = None,
        rounding: str = "floor",
        deck_step: float | None = None,
        true_count: bool = True,
    ) -> None:
        keep = partial(object.__setattr__, self)
        keep("_tags", read_tags(system))
        keep("_system", self.tags)
        keep("_steps", _read_ramp(ramp))
        keep("_ramp", self.ramp)
        keep("_deviations", _read_plays(deviations))
        keep("rounding", expect("rounding", rounding, str, "text such as 'floor'").lower())
        keep("deck_step", None if deck_step is None else as_real("deck_step", deck_step))
        keep("_true_count", expect("true_count", true_count, bool, "True or False"))
        keep("_divides", true_count and self.balanced)

        if self.rounding not in ROUNDINGS:
            raise CountingError(f"unknown rounding {quote(rounding)}: use {', '.join(ROUNDINGS)}")
        if self.deck_step not in (None, *DECK_STEPS):
            raise CountingError(f"deck_step must be 0.25, 0.5, 1 or None, not {quote(deck_step)}")
        if self.deck_step and not self.true_count:
            raise CountingError("deck_step is for a true count, and this is a running count")
        if "i18" in self._deviations and not (self._tags == read_tags("hi-lo") and true_count):
            unsuited = quote(system) if true_count else "a running count"
            raise CountingError(
                f"'i18' holds Hi-Lo indices, which do not suit {unsuited}: use 'derived'"
            )

    @property
    def tags(self) -> dict[str, float]:
        """Each value's tag, keyed ``"A"``, ``"2"`` to ``"9"`` and ``"T"``."""
        return {LABELS[value]: self._tags[value - 1] / TAG_SCALE for value in VALUES}

    @property
    def balanced(self) -> bool:
        """Whether a deck's tags sum to 0."""
        return not _deck_sum(self)

    @property
    def true_count(self) -> bool:
        """Whether the running count is divided by the decks unseen."""
        return self._divides

    @property
    def ramp(self) -> dict[int, float] | None:
        """A new dict of the ramp, lowest count first, or None for flat bets."""
        return dict(self._steps) or None

    @property
    def deviations(self) -> str | tuple[Deviation | str, ...]:
        """The index plays as they were given: a name alone, or a tuple."""
        match self._deviations:
            case [str(name)]:
                return name
        return self._deviations

    def bet(self, count: int) -> float:
        """The units bet at a count."""
        return next((units for start, units in reversed(self._steps) if count >= start), 1)

    def __repr__(self) -> str:
        named = (name for name in SYSTEMS if read_tags(name) == self._tags)
        system, ramp = next(named, self.tags), self._ramp
        more = f", rounding={self.rounding!r}" * (self.rounding != "floor")
        more += f", deck_step={self.deck_step}" * bool(self.deck_step)
        more += ", true_count=False" * (not self._true_count)
        return f"Counting({system!r}, ramp={ramp}, deviations={self.deviations or None!r}{more})"


def _deck_sum(counting: Counting) -> int:
    return sum(tag * cards for tag, cards in zip(counting._tags, deck_counts(1), strict=True))


def scaled_tags(counting: Counting) -> tuple[int, ...]:
    """The tags of the ace to the ten, in hundredths."""
    return counting._tags


def initial_count(counting: Counting, rules: Rules) -> int:
    """The running count of a fresh shoe, in hundredths. For KO it is 4 - 4 x decks."""
    return _deck_sum(counting) * (1 - rules.decks)


def divisor(counting: Counting, unseen: int) -> Fraction:
    """What a running count in hundredths is divided by, with so many cards unseen."""
    decks = Fraction(max(1, unseen), 52) if counting.true_count else Fraction(1)
    if counting.deck_step:
        step = Fraction(counting.deck_step)
        decks = step * max(1, ROUNDINGS["round"](decks / step))
    return TAG_SCALE * decks


def count_of(counting: Counting, running: int, unseen: int) -> int:
    """The whole count that bets and plays go by."""
    return ROUNDINGS[counting.rounding](running / divisor(counting, unseen))
