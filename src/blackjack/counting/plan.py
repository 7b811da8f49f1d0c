"""A card-counting plan: the tags, the bets and the index plays."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

import attrs

from blackjack.card_values import INDEX, LABELS, VALUES, deck_counts
from blackjack.counting.deviations import MAX_DEVIATIONS, MAX_INDEX, Deviation, indices_of
from blackjack.counting.systems import SYSTEMS, TAG_SCALE, bounded, hundredths, read_tags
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
    if not says_its_floor(dict(steps)):
        lowest, first = min(steps)
        raise CountingError(
            f"the ramp starts with {first:g} units at a count of {lowest:+}, and does not say what "
            f"to bet below that: add a step for the count {-MAX_INDEX}, as in {-MAX_INDEX}:1 for "
            "one unit"
        )
    return tuple(sorted(steps))


def says_its_floor(ramp: Mapping[int, float]) -> bool:
    """Say whether a ramp has a step for the lowest counts, or plainly rises from one unit."""
    return min(ramp) == -MAX_INDEX or ramp[min(ramp)] in (1, 2)


def _read_start(start: float | None) -> float | None:
    if start is None:
        return None
    scaled = hundredths("start", start, MAX_INDEX)
    return scaled / TAG_SCALE if scaled % TAG_SCALE else scaled // TAG_SCALE


def _read_plays(given: str | Iterable[Deviation | str] | None) -> tuple[Deviation | str, ...]:
    listed = [given] if isinstance(given, str) else given or ()
    plays = at_most(MAX_DEVIATIONS, "deviations", listed, CountingError)
    for play in plays:
        if not isinstance(play, str):
            expect("a deviation", play, Deviation, "a Deviation")
        elif play.lower() not in ("i18", "derived"):
            raise CountingError(
                f"unknown deviations {quote(play)}: use 'i18', 'derived', or a list of Deviation"
            )
    indices_of(play for play in plays if isinstance(play, Deviation))
    return tuple(play.lower() if isinstance(play, str) else play for play in plays)


@attrs.frozen(init=False, repr=False, slots=False)
class Counting:
    """A plan for counting cards: which tags to use, how much to bet, and when to leave the chart.

    `system` is one of ``"hi-lo"``, ``"ko"``, ``"hi-opt-1"``, ``"hi-opt-2"``, ``"omega-2"``,
    ``"zen"`` and ``"halves"``. Other usual spellings work too, such as ``"HiLo"``, ``"Hi-Opt II"``
    and ``"K-O"``. For a system of your own, pass a mapping from each rank to its tag. A rank that
    you leave out has the tag 0.

    `ramp` maps a count to the number of units to bet from that count upward. A bet of 0 sits the
    round out. The step at -1000 is the floor, as in ``{-1000: 0, 1: 4}``. If the first bet is 1 or
    2 units you may leave that step out, and the floor is then 1 unit.

    `deviations` gives the index plays. ``"i18"`` is the Illustrious 18 and the Fab 4, which are for
    Hi-Lo only. ``"derived"`` is the plays that :func:`~blackjack.analysis.index_plays` finds for
    the table's rules. You may also pass a list that mixes these names with :class:`Deviation`
    values. If one of yours covers the same play as a named set, yours is used.

    If the tags are balanced, the plan goes by the true count, which is the running count divided by
    the number of decks unseen. It goes by the running count if they are not balanced, or if you
    pass ``true_count=False``. `rounding` says how the count is made a whole number: ``"floor"``
    rounds down, ``"round"`` goes to the nearest and rounds halves up, and ``"truncate"`` rounds
    toward zero. Set `deck_step` to 0.25, 0.5 or 1 to estimate the decks unseen only that closely,
    as a person would.

    `start` is the running count after a shuffle, as in ``start=-12`` for Red 7 with six decks. By
    default it is 0 for balanced tags. For others it is minus the sum of one deck's tags for each
    deck after the first, which for KO is 4 - 4 x decks. :doc:`/simulation` works through a plan.

    >>> counting = Counting("hi-lo", ramp={1: 2, 3: 8}, deviations="i18")
    >>> [counting.bet(count) for count in range(5)]
    [1, 2, 2, 8, 8]
    """

    # `attrs.evolve` passes these fields back to `__init__`, under their names less the underscore.
    _system: dict[str, float] = attrs.field(eq=False)
    _ramp: dict[int, float] | None = attrs.field(eq=False)
    _deviations: tuple[Deviation | str, ...]
    rounding: str
    deck_step: float | None
    _true_count: bool = attrs.field(eq=False)
    #: The running count after a shuffle. It is None if the system's default is used.
    start: float | None
    # Plans are compared by these forms of the true count, the system and the ramp.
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
        start: float | None = None,
    ) -> None:
        keep = partial(object.__setattr__, self)
        keep("_tags", read_tags(system))
        keep("_system", self.tags)
        keep("_steps", _read_ramp(ramp))
        keep("_ramp", dict(self._steps) or None)
        keep("_deviations", _read_plays(deviations))
        keep("rounding", expect("rounding", rounding, str, "text such as 'floor'").lower())
        keep("deck_step", None if deck_step is None else as_real("deck_step", deck_step))
        keep("_true_count", expect("true_count", true_count, bool, "True or False"))
        keep("start", _read_start(start))
        keep("_divides", true_count and self.balanced)

        if self.rounding not in ROUNDINGS:
            raise CountingError(f"unknown rounding {quote(rounding)}: use {', '.join(ROUNDINGS)}")
        if self.deck_step not in (None, *DECK_STEPS):
            raise CountingError(f"deck_step must be 0.25, 0.5, 1 or None, not {quote(deck_step)}")
        if self.deck_step and not self._divides:
            raise CountingError("deck_step is for a true count, and this is a running count")
        if "i18" in self._deviations and not (self._tags == read_tags("hi-lo") and true_count):
            unsuited = quote(system) if true_count else "a running count"
            raise CountingError(
                f"'i18' holds Hi-Lo indices, which do not suit {unsuited}: use 'derived'"
            )

    @property
    def tags(self) -> dict[str, float]:
        """The tag of each card value, under the keys ``"A"``, ``"2"`` to ``"9"``, and ``"T"``."""
        return {LABELS[value]: self._tags[INDEX[value]] / TAG_SCALE for value in VALUES}

    @property
    def balanced(self) -> bool:
        """Whether the tags of a whole deck add up to 0."""
        return not _deck_sum(self)

    @property
    def true_count(self) -> bool:
        """Whether the plan goes by the true count. If not, it goes by the running count."""
        return self._divides

    @property
    def ramp(self) -> dict[int, float] | None:
        """A copy of the ramp, with the lowest count first. It is None if the bets are flat."""
        return dict(self._steps) or None

    @property
    def deviations(self) -> str | tuple[Deviation | str, ...]:
        """The index plays, as a tuple. If only a name such as ``"i18"`` was given, that name."""
        match self._deviations:
            case [str(name)]:
                return name
        return self._deviations

    def bet(self, count: int) -> float:
        """Return the number of units to bet at this count."""
        return next((units for start, units in reversed(self._steps) if count >= start), 1)

    def __repr__(self) -> str:
        system = system_name(self) or self.tags
        arguments = [repr(system), f"ramp={self._ramp}", f"deviations={self.deviations or None!r}"]
        if self.rounding != "floor":
            arguments.append(f"rounding={self.rounding!r}")
        if self.deck_step:
            arguments.append(f"deck_step={self.deck_step}")
        if not self._true_count:
            arguments.append("true_count=False")
        if self.start is not None:
            arguments.append(f"start={self.start}")
        return f"Counting({', '.join(arguments)})"


def system_name(counting: Counting) -> str | None:
    """Return the name of a plan's system, or None if its tags are the user's own."""
    return next((name for name in SYSTEMS if read_tags(name) == counting._tags), None)


def _deck_sum(counting: Counting) -> int:
    return sum(tag * cards for tag, cards in zip(counting._tags, deck_counts(1), strict=True))


def scaled_tags(counting: Counting) -> tuple[int, ...]:
    """Return the ten tags in hundredths, from the ace's to the ten's."""
    return counting._tags


def initial_count(counting: Counting, rules: Rules) -> int:
    """Return the running count of a fresh shoe, in hundredths. KO starts at 4 - 4 x decks."""
    if counting.start is not None:
        return round(TAG_SCALE * counting.start)
    return _deck_sum(counting) * (1 - rules.decks)


def count_alone(counting: Counting) -> Counting:
    """Return a plan that keeps the same count, but has no ramp and no index plays."""
    return Counting(
        counting._system,
        rounding=counting.rounding,
        deck_step=counting.deck_step,
        true_count=counting._true_count,
        start=counting.start,
    )


def divisor(counting: Counting, unseen: int) -> Fraction:
    """Return the number to divide a running count in hundredths by, given the cards unseen."""
    decks = Fraction(max(1, unseen), 52) if counting._divides else Fraction(1)
    if counting.deck_step:
        step = Fraction(counting.deck_step)
        decks = step * max(1, ROUNDINGS["round"](decks / step))
    return TAG_SCALE * decks


def count_of(counting: Counting, running: int, unseen: int) -> int:
    """Turn a running count in hundredths into the whole number that bets and plays go by."""
    return ROUNDINGS[counting.rounding](running / divisor(counting, unseen))
