"""Pairing two sets of things at random, when some pairs are forbidden.

A redeal uses this to pair cards with places. Each side comes in groups of things that are treated
alike, and a forbidden pair names one group on each side. Every pairing that avoids the forbidden
pairs is exactly as likely as any other, however few of them there are.

The things on the left that have some restriction take turns to choose a partner. The number of ways
to finish from any point depends only on how many partners each group on the right still has, which
is called the *room*. So we first count the ways for every room that can arise. One random number
below the total then picks out one pairing, turn by turn. Whatever is left over is paired freely.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, count
from typing import NamedTuple, TypeVar

from cards.deck.shuffle import shuffled
from cards.errors import OutOfRangeError

Left = TypeVar("Left")
Right = TypeVar("Right")

MAX_TURNS = 2_000
MAX_STEPS = 5_000_000


class _Counted(NamedTuple):
    """The number of ways to finish from every room."""

    #: For each turn, the group on the left that chooses and the groups that it may choose from.
    turns: list[tuple[int, list[int]]]
    #: A room is written as one number, in which a partner in group `g` is worth `worth[g]`.
    worth: list[int]
    first_room: int
    ways: dict[int, int]


def random_pairs(
    left: Sequence[Sequence[Left]],
    right: Sequence[Sequence[Right]],
    forbidden: frozenset[tuple[int, int]],
    seed: int | str,
) -> list[tuple[Left, Right]] | None:
    """Pair everything on the left with something on the right, or return None if that cannot be."""
    left_sizes, right_sizes = tuple(map(len, left)), tuple(map(len, right))
    swapped, counted = _count_the_quicker_way(left_sizes, right_sizes, forbidden)
    if counted.ways[counted.first_room] == 0:
        return None
    if swapped:
        return [(second, first) for first, second in _draw(right, left, counted, seed)]
    return _draw(left, right, counted, seed)


@lru_cache(maxsize=4)  # A bot asks for many redeals in a row that differ only in their seed.
def _count_the_quicker_way(
    left: tuple[int, ...], right: tuple[int, ...], forbidden: frozenset[tuple[int, int]]
) -> tuple[bool, _Counted]:
    """Count the ways, and say whether the sides were swapped because that is less work."""
    mirrored = frozenset((second, first) for first, second in forbidden)
    steps, mirrored_steps = _steps(left, right, forbidden), _steps(right, left, mirrored)
    if min(steps, mirrored_steps) > MAX_STEPS:
        raise OutOfRangeError(
            f"lacks is too involved to count: the limits are {MAX_STEPS:,} steps, and "
            f"{MAX_TURNS:,} cards that are barred or places that bar them. Name fewer piles, or "
            "bar fewer different sets of cards"
        )
    if mirrored_steps < steps:
        return True, _count(right, left, mirrored)
    return False, _count(left, right, forbidden)


def _steps(
    left: tuple[int, ...], right: tuple[int, ...], forbidden: frozenset[tuple[int, int]]
) -> int:
    """Return an upper bound on the work of `_count`. Any bound past the limit may be cut short."""
    turns = sum(left[group] for group in {first for first, _ in forbidden})
    if turns > MAX_TURNS:
        return MAX_STEPS + 1
    rooms_after = [1] + [0] * (turns - 1)  # How many rooms there can be after so many turns.
    for size in right:
        below = [0, *accumulate(rooms_after)]
        rooms_after = [below[turn + 1] - below[max(0, turn - size)] for turn in range(turns)]
        if sum(rooms_after) * len(right) > MAX_STEPS:
            break
    return sum(rooms_after) * len(right)


def _count(
    left: tuple[int, ...], right: tuple[int, ...], forbidden: frozenset[tuple[int, int]]
) -> _Counted:
    turns = []
    for group in sorted({first for first, _ in forbidden}):
        allowed = [other for other in range(len(right)) if (group, other) not in forbidden]
        turns += [(group, allowed)] * left[group]
    worth = [1]
    for size in right:
        worth.append(worth[-1] * (size + 1))
    first_room = worth[-1] - 1  # This is the room in which every group is still full.

    # Go forward to find the rooms that can arise before each turn.
    rooms = [{first_room}]
    for _, allowed in turns:
        after: set[int] = set()
        for group in allowed:
            one, base = worth[group], right[group] + 1
            after.update([room - one for room in rooms[-1] if room // one % base])
        rooms.append(after)

    # Go backward to count the ways to finish from each of them.
    ways = dict.fromkeys(rooms.pop(), 1)
    for _, allowed in reversed(turns):
        digits = [(worth[group], right[group] + 1) for group in allowed]
        for room in rooms.pop():
            total = 0
            for one, base in digits:
                if partners := room // one % base:
                    total += partners * ways[room - one]
            ways[room] = total
    return _Counted(turns, worth, first_room, ways)


def _draw(
    left: Sequence[Sequence[Left]],
    right: Sequence[Sequence[Right]],
    counted: _Counted,
    seed: int | str,
) -> list[tuple[Left, Right]]:
    turns, worth, room, ways = counted
    choosers, partners = [list(group) for group in left], [list(group) for group in right]
    number = _random_below(ways[room], seed)
    pairs = []
    for chooser, allowed in turns:
        # The ways to finish are listed by the partner chosen now. Find the one that has our number.
        for group in allowed:
            if partners[group]:
                ways_each = ways[room - worth[group]]
                if number < ways_each * len(partners[group]):
                    break
                number -= ways_each * len(partners[group])
        partner, number = divmod(number, ways_each)
        pairs.append((choosers[chooser].pop(), partners[group].pop(partner)))
        room -= worth[group]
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
