"""Checks on a game's arguments and seeds, with errors that quote the input safely.

A wrong type raises :class:`TypeError`. A wrong value raises `error`, which a game may set to an
error of its own.
"""

import operator
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from cards.errors import OutOfRangeError, SeedError
from cards.plumbing.quoting import quote

__all__ = ["as_seed", "at_most", "expect", "quote", "whole"]

MAX_CARDS = 1_000_000
MAX_SEED = 4_000
_LARGEST = 10**MAX_SEED - 1

T = TypeVar("T")


def expect(name: str, value: object, kind: type[T], wanted: str) -> T:
    """Return the value if it is an instance of `kind`, and otherwise raise :class:`TypeError`.

    The message says that `name` must be `wanted`, as in "pack must be a Pack".
    """
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {wanted}, not {quote(value)}")
    return value


def whole(
    name: str, value: Any, low: int, high: int, error: type[ValueError] = OutOfRangeError
) -> int:
    """Check that the value is a whole number from `low` to `high`, and return it as an int.

    >>> checks.whole("players", 9, 2, 7)
    Traceback (most recent call last):
    cards.errors.OutOfRangeError: players must be from 2 to 7, not 9
    """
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
    """Return the items as a tuple, or raise `error` if there are more than `limit` of them.

    It stops reading at the limit, so even an endless iterable is refused quickly.
    """
    if isinstance(items, tuple) and len(items) <= limit:
        return tuple(items)
    try:
        stream = iter(items)
    except TypeError:
        raise TypeError(f"expected an iterable of {name}, not {quote(items)}") from None
    taken = tuple(islice(stream, limit + 1))
    if len(taken) > limit:
        raise error(f"too many {name}: the limit is {limit:,}")
    return taken


def each_card(cards: Iterable[T], name: str = "cards", limit: int = MAX_CARDS) -> tuple[T, ...]:
    """Return the items of an argument that lists cards, which a mapping does not."""
    if not isinstance(cards, (tuple, list)) and isinstance(cards, Mapping):
        raise TypeError(
            f"expected {name}, and not a mapping, whose values would be lost: for so many of each "
            "card, use Pack.from_counts, and for a view, pass one pile, as in view['ann']"
        )
    return at_most(limit, name, cards)


def as_seed(seed: Any, error: type[ValueError] = SeedError) -> int | str:
    """Check that a seed is an int or a str, and return it. For None, return 256 random bits."""
    if seed is None:
        import secrets  # It is slow to import, and a seeded deck does not need it.

        return secrets.randbits(256)
    # A seed is a secret, so no error here quotes it.
    if isinstance(seed, str):
        if len(seed) > MAX_SEED or any("\ud800" <= char <= "\udfff" for char in seed):
            raise error(f"a seed must be valid Unicode of at most {MAX_SEED:,} characters")
        return str.__str__(seed)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise TypeError(f"a seed must be an int or a str, not {type(seed).__name__}")
    if abs(int(seed)) > _LARGEST:
        raise error(f"a seed may have at most {MAX_SEED:,} digits")
    return int(seed)
