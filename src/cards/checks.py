"""Checks on arguments, and the quoting of input in error messages."""

import operator
from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from cards.errors import OutOfRangeError

MAX_CARDS = 1_000_000

T = TypeVar("T")


def quote(value: object) -> str:
    """Show a value on one short line, with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"a {value.bit_length()}-bit number"
    if isinstance(value, str) and len(value) > 60:
        return f"{value[:60]!r}..."
    try:
        shown = repr(value)
    except (ValueError, RecursionError):  # It holds a huge number, or is deeply nested.
        return f"a {type(value).__name__}"
    return shown if len(shown) <= 100 else f"{shown[:100]}..."


def expect(name: str, value: object, kind: type[T], wanted: str) -> T:
    """Return the value, which must be of this type."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {wanted}, not {quote(value)}")
    return value


def whole(
    name: str, value: Any, low: int, high: int, error: type[ValueError] = OutOfRangeError
) -> int:
    """Return the value as an int, which must lie from `low` to `high`."""
    if type(value) is int and low <= value <= high:
        return value
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {quote(value)}")
    number = operator.index(value)
    if not low <= number <= high:
        raise error(f"{name} must be from {low:,} to {high:,}, not {quote(number)}")
    return number


def at_most(
    limit: int, name: str, items: Iterable[T], error: type[ValueError] = OutOfRangeError
) -> tuple[T, ...]:
    """Return the items as a tuple, and stop reading an endless iterable at the limit."""
    if type(items) is tuple and len(items) <= limit:
        return items
    try:
        stream = iter(items)
    except TypeError:
        raise TypeError(f"expected an iterable of {name}, not {quote(items)}") from None
    taken = tuple(islice(stream, limit + 1))
    if len(taken) > limit:
        raise error(f"too many {name}: the limit is {limit:,}")
    return taken
