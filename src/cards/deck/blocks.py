"""Sequences that never change, and that are cheap to copy with a change even when they are huge.

A short sequence is a plain tuple, and that is all that an ordinary game ever meets. A long one is
kept in blocks. A changed copy then shares every block but those that the change touches.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import TypeVar, overload

T = TypeVar("T")

BLOCK_SIZE = 1024


def stored(items: Iterable[T]) -> Sequence[T]:
    """Return the items as a tuple if they are few, and otherwise in blocks."""
    items = tuple(items)
    return items if len(items) <= BLOCK_SIZE else Blocks(_in_blocks(items), len(items))


def repeated(item: T, count: int) -> Sequence[T]:
    """Return so many of one item. If they are many, their blocks are all one tuple."""
    if count <= BLOCK_SIZE:
        return (item,) * count
    more, first = divmod(count - 1, BLOCK_SIZE)
    return Blocks([(item,) * (first + 1)] + [(item,) * BLOCK_SIZE] * more, count)


def picked(items: Sequence[T], places: Sequence[int]) -> tuple[T, ...]:
    """Return the items at these places, in the order given."""
    if type(places) is range and places:
        stop = places.stop if places.stop >= 0 else None
        return tuple(items[places.start : stop : places.step])
    if type(items) is tuple and len(places) > 1:
        return tuple(itemgetter(*places)(items))
    if len(places) > 16:  # Finding a place in blocks takes a search.
        start = min(places)
        span = items[start : max(places) + 1]
        return tuple([span[place - start] for place in places])
    return tuple([items[place] for place in places])


def other_than(items: Sequence[T], usual: T) -> Iterator[tuple[int, T]]:
    """Yield each item that is not the usual one, with its place."""
    start, plain = 0, None
    for block in items._blocks if type(items) is Blocks else [items]:
        if block is plain or block.count(usual) == len(block):
            plain = block
        else:
            yield from ((at, item) for at, item in enumerate(block, start) if item != usual)
        start += len(block)


def distinct(items: Sequence[T]) -> set[T]:
    """Return the different items. Blocks remember theirs, so only a new one is looked through."""
    if type(items) is Blocks:
        return items.distinct()
    if items and items.count(items[0]) == len(items):  # This is far quicker than hashing them.
        return {items[0]}
    return set(items)


def inserted(items: Sequence[T], at: int | None, new: tuple[T, ...]) -> Sequence[T]:
    """Return the items with the new ones put in as `list.insert` would, or for None at the end."""
    if type(items) is tuple:
        joined = items + new if at is None else items[:at] + new + items[at:]
        return joined if len(joined) <= BLOCK_SIZE else stored(joined)
    place = len(range(len(items))[:at])
    return replaced(items, place, place, new)


def replaced(items: Sequence[T], start: int, stop: int, new: tuple[T, ...]) -> Sequence[T]:
    """Return the items with the new ones in place of those from `start` up to `stop`."""
    if type(items) is Blocks:
        return items.replaced(start, stop, new)
    short = tuple(items)
    return stored(short[:start] + new + short[stop:])


def lifted(items: Sequence[T], places: Sequence[int]) -> tuple[Sequence[T], tuple[T, ...]]:
    """Take out the items at these places. Return the rest, and those items in the order given."""
    count = len(places)
    if type(items) is tuple:  # One item, or a run of them, is the usual case, so it comes first.
        if count == 1:
            place = places[0]
            return items[:place] + items[place + 1 :], (items[place],)
        if type(places) is range and count:
            first, last = places[0], places[-1]
            if last - first == count - 1:
                return items[:first] + items[last + 1 :], items[first : last + 1]
            if first - last == count - 1:
                return items[:last] + items[first + 1 :], items[last : first + 1][::-1]
    taken = picked(items, places)
    if count == 0:
        return items, taken
    if count == len(items):
        return (), taken
    outermost = (places[0], places[-1]) if type(places) is range else places
    start, stop = min(outermost), max(outermost) + 1
    kept: tuple[T, ...] = ()
    if stop - start > count:  # Some items between the first place and the last one stay.
        kept = _items_not_at(set(places), items[start:stop], start)
    return replaced(items, start, stop, kept), taken


class Blocks(Sequence[T]):
    """A long sequence, held as a list of tuples. Neither the list nor a tuple is ever changed."""

    def __init__(self, blocks: list[tuple[T, ...]], size: int) -> None:
        self._blocks, self._size = blocks, size
        #: The different items of each block, or None where nobody has yet asked for them.
        self._distinct: list[set[T] | None] = [None] * len(blocks)

    def distinct(self) -> set[T]:
        found: set[T] = set()
        for number, block in enumerate(self._blocks):
            self._distinct[number] = own = self._distinct[number] or distinct(block)
            found |= own
        return found

    def replaced(self, start: int, stop: int, new: tuple[T, ...]) -> Sequence[T]:
        """Return a copy in which the new items take the places from `start` up to `stop`."""
        first, kept_before = self._locate(start)
        last, kept_from = self._locate(stop)
        changed = self._blocks[first][:kept_before] + new + self._blocks[last][kept_from:]
        blocks = self._blocks.copy()
        blocks[first : last + 1] = fresh = _in_blocks(changed)
        result = Blocks(blocks, self._size - (stop - start) + len(new))
        result._distinct[:first] = self._distinct[:first]
        result._distinct[first + len(fresh) :] = self._distinct[last + 1 :]
        return result if len(result) > BLOCK_SIZE else tuple(result)

    def _locate(self, place: int) -> tuple[int, int]:
        """Return the block that holds a place, and the place within that block.

        The search starts from the nearer end, since most moves are at the top or the bottom.
        """
        if place < self._size // 2:
            number = 0
            while place >= len(self._blocks[number]):
                place -= len(self._blocks[number])
                number += 1
            return number, place
        number = len(self._blocks) - 1
        start = self._size - len(self._blocks[number])
        while start > place:
            number -= 1
            start -= len(self._blocks[number])
        return number, place - start

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[T, ...]: ...
    def __getitem__(self, place: int | slice) -> T | tuple[T, ...]:
        places = range(self._size)[place]
        if isinstance(places, int):
            number, within = self._locate(places)
            return self._blocks[number][within]
        if not places:
            return ()
        first, skipped = self._locate(min(places[0], places[-1]))
        last, _ = self._locate(max(places[0], places[-1]))
        touched = self._blocks[first : last + 1]
        items = touched[0] if first == last else tuple(chain.from_iterable(touched))
        span = abs(places[-1] - places[0]) + 1
        return items[skipped : skipped + span][:: places.step]

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._blocks)

    def __reversed__(self) -> Iterator[T]:
        return chain.from_iterable(map(reversed, reversed(self._blocks)))

    def __contains__(self, item: object) -> bool:
        return any(item in block for block in self._blocks)


def _in_blocks(items: tuple[T, ...]) -> list[tuple[T, ...]]:
    """Cut the items into blocks of about equal size, so that growth leaves no tiny blocks."""
    count = (len(items) + BLOCK_SIZE - 1) // BLOCK_SIZE
    return [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]


def _items_not_at(places: set[int], items: Sequence[T], start: int) -> tuple[T, ...]:
    return tuple([item for place, item in enumerate(items, start) if place not in places])
