"""Pairing two sets of things at random, when some pairs are forbidden.

A redeal uses this to pair cards with places. Each side comes in groups of things that are treated
alike, and a forbidden pair names one group on each side. Every pairing that avoids the forbidden
pairs is exactly as likely as any other, however few of them there are.

The things on the left that have some restriction take turns to choose a partner. The number of ways
to finish from any point depends only on how many partners each group on the right still has, which
is called the *room*. So we first count the ways for every room that can arise. One random number
below the total then picks out one pairing, turn by turn. Whatever is left over is paired freely.

The turns of one group on the left make a *stage*. Groups on the right that no remaining stage tells
apart are counted as one *pool*, which leaves far fewer rooms.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress, count, pairwise
from operator import mul
from typing import NamedTuple, TypeAlias, TypeVar

from cards.deck.shuffle import shuffled
from cards.errors import OutOfRangeError

Left = TypeVar("Left")
Right = TypeVar("Right")

MAX_TURNS = 2_000
MAX_STEPS = 6_000_000


class _Stage(NamedTuple):
    """The turns of one group on the left."""

    chooser: int
    turns: int
    #: The groups on the right that it may choose from.
    allowed: list[int]
    #: For each group on the right, the number of its pool.
    pools: list[int]


#: A room is written as one number, with a digit for each pool. This gives, for each group on the
#: right, what one partner of its pool is worth in that number, and the base of the digit.
_Digits: TypeAlias = list[tuple[int, int]]
#: Each stage, with its digits and the number of ways to finish from each of its rooms.
_Counted: TypeAlias = list[tuple[_Stage, _Digits, dict[int, int]]]


def random_pairs(
    left: Sequence[Sequence[Left]],
    right: Sequence[Sequence[Right]],
    forbidden: frozenset[tuple[int, int]],
    seed: int | str,
) -> list[tuple[Left, Right]] | None:
    """Pair everything on the left with something on the right, or return None if that cannot be."""
    left_sizes, right_sizes = tuple(map(len, left)), tuple(map(len, right))
    swapped, counted = _count_the_quicker_way(left_sizes, right_sizes, forbidden)
    if not swapped:
        return _draw(left, right, counted, seed)
    pairs = _draw(right, left, counted, seed)
    return None if pairs is None else [(second, first) for first, second in pairs]


@lru_cache(maxsize=4)  # A bot asks for many redeals in a row that differ only in their seed.
def _count_the_quicker_way(
    left: tuple[int, ...], right: tuple[int, ...], forbidden: frozenset[tuple[int, int]]
) -> tuple[bool, _Counted]:
    """Count the ways, and say whether the sides were swapped because that is less work."""
    mirrored = frozenset((second, first) for first, second in forbidden)
    stages, mirrored_stages = _stages(left, right, forbidden), _stages(right, left, mirrored)
    steps, mirrored_steps = _steps(stages, right), _steps(mirrored_stages, left)
    if min(steps, mirrored_steps) > MAX_STEPS:
        raise OutOfRangeError(
            f"lacks is too involved to count: the limits are {MAX_STEPS:,} steps, and "
            f"{MAX_TURNS:,} cards that are barred or places that bar them. Name fewer piles, or "
            "bar fewer different sets of cards"
        )
    if mirrored_steps < steps:
        return True, _count(mirrored_stages, left)
    return False, _count(stages, right)


def _stages(
    left: tuple[int, ...], right: tuple[int, ...], forbidden: frozenset[tuple[int, int]]
) -> list[_Stage]:
    """Plan the stages, with the most restricted first, or return no stages if they are too many."""
    bars = Counter(first for first, _ in forbidden)
    if sum(left[group] for group in bars) > MAX_TURNS or len(bars) * len(right) > MAX_STEPS:
        return []
    stages, pools = [], [0] * len(right)
    for chooser in sorted(bars, key=lambda group: (bars[group], group)):  # Go from last to first.
        is_allowed = [(chooser, group) not in forbidden for group in range(len(right))]
        numbers: dict[tuple[int, bool], int] = {}
        pools = [
            numbers.setdefault(kind, len(numbers)) for kind in zip(pools, is_allowed, strict=True)
        ]
        allowed = list(compress(count(), is_allowed))
        stages.append(_Stage(chooser, left[chooser], allowed, pools))
    return stages[::-1]


def _by_pool(stage: _Stage, amounts: Sequence[int]) -> list[int]:
    """Add up an amount for each group on the right into one for each pool."""
    totals = [0] * (max(stage.pools) + 1)
    for pool, amount in zip(stage.pools, amounts, strict=True):
        totals[pool] += amount
    return totals


def _steps(stages: list[_Stage], right: tuple[int, ...]) -> int:
    """Return an upper bound on the work of `_count`. Any bound past the limit may be cut short."""
    steps = turns = 0
    most_taken = [0] * len(right)
    for stage in stages:
        turns += stage.turns
        for group in stage.allowed:
            most_taken[group] = min(right[group], most_taken[group] + stage.turns)
        choices = len({stage.pools[group] for group in stage.allowed})
        rooms_after = [1] + [0] * (turns - 1)  # How many rooms there can be after so many turns.
        for most in filter(None, _by_pool(stage, most_taken)):
            below = [0, *accumulate(rooms_after)]
            rooms_after = [below[turn + 1] - below[max(0, turn - most)] for turn in range(turns)]
            if steps + sum(rooms_after[-stage.turns :]) * choices > MAX_STEPS:
                return MAX_STEPS + 1
        steps += sum(rooms_after[-stage.turns :]) * choices
    return steps if stages else MAX_STEPS + 1


def _digits(stage: _Stage, right: tuple[int, ...]) -> _Digits:
    bases = [size + 1 for size in _by_pool(stage, right)]
    worth = [1, *accumulate(bases, mul)]
    return [(worth[pool], bases[pool]) for pool in stage.pools]


def _count(stages: list[_Stage], right: tuple[int, ...]) -> _Counted:
    digits = [_digits(stage, right) for stage in stages]
    digits.append([(0, 1)] * len(right))  # After the last stage, every room is written as 0.

    # Go forward to find the rooms that can arise before each turn.
    rooms = {sum(size * one for size, (one, _) in zip(right, digits[0], strict=True))}
    found = []
    for stage, (now, later) in zip(stages, pairwise(digits), strict=True):
        choices = {now[group] for group in stage.allowed}
        before_turns = []
        for _ in range(stage.turns):
            before_turns.append(rooms)
            rooms = {room - one for one, base in choices for room in rooms if room // one % base}
        pools = dict(zip(now, later, strict=True)).items()
        rewritten = {
            room: sum([room // one % base * worth for (one, base), (worth, _) in pools])
            for room in rooms
        }
        rooms = set(rewritten.values())
        found.append((stage, now, choices, before_turns, rewritten))

    # Go backward to count the ways to finish from each of them.
    counted: _Counted = []
    ways = {0: 1}
    for stage, now, choices, before_turns, rewritten in reversed(found):
        ways = {room: ways[later_room] for room, later_room in rewritten.items()}
        while before_turns:
            for room in before_turns.pop():
                total = 0
                for one, base in choices:
                    if partners := room // one % base:
                        total += partners * ways[room - one]
                ways[room] = total
        counted.append((stage, now, ways))
    return counted[::-1]


def _room(partners: Sequence[Sequence[object]], digits: _Digits) -> int:
    return sum(len(group) * one for group, (one, _) in zip(partners, digits, strict=True))


def _draw(
    left: Sequence[Sequence[Left]],
    right: Sequence[Sequence[Right]],
    counted: _Counted,
    seed: int | str,
) -> list[tuple[Left, Right]] | None:
    choosers, partners = [list(group) for group in left], [list(group) for group in right]
    _, digits, ways = counted[0]
    if not (total := ways[_room(partners, digits)]):
        return None
    number = _random_below(total, seed)
    pairs = []
    for stage, digits, ways in counted:
        room = _room(partners, digits)
        choices = [(partners[group], digits[group][0]) for group in stage.allowed]
        for _ in range(stage.turns):
            # The ways to finish are listed by the partner chosen now. Find the one with our number.
            for group, one in choices:
                if group:
                    ways_each = ways[room - one]
                    if number < ways_each * len(group):
                        break
                    number -= ways_each * len(group)
            partner, number = divmod(number, ways_each)
            pairs.append((choosers[stage.chooser].pop(), group.pop(partner)))
            room -= one
    free_left = [thing for things in choosers for thing in things]
    free_right = [thing for things in partners for thing in things]
    return pairs + list(zip(free_left, shuffled(free_right, seed, 0), strict=True))


def _random_below(limit: int, seed: int | str) -> int:
    """Return a number from 0 up to the limit, each exactly as likely, as the seed decides."""
    bits = limit.bit_length()
    for attempt in count():
        stream = hashlib.shake_256(f"pairing {attempt}:{seed}".encode()).digest(bits // 8 + 1)
        number = int.from_bytes(stream) % (1 << bits)
        if number < limit:
            break
    return number
