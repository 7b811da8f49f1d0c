"""Seeds and the shuffle. Users rely on a seed's deals for ever, so none of this may change."""

import hashlib
import struct
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from cards.checks import quote
from cards.errors import SeedError

MAX_SEED = 4_000
_LARGEST = 10**MAX_SEED - 1

T = TypeVar("T")


def as_seed(seed: Any) -> int | str:
    """Check a seed, or take 256 fresh bits if there is none."""
    if seed is None:
        import secrets  # Slow to import, and a seeded deck has no need of it.

        return secrets.randbits(256)
    if isinstance(seed, str):
        if len(seed) > MAX_SEED or any("\ud800" <= char <= "\udfff" for char in seed):
            raise SeedError(
                f"a seed must be valid Unicode of at most {MAX_SEED:,} characters, "
                f"not {quote(seed)}"
            )
        return str.__str__(seed)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise TypeError(f"a seed must be an int or a str, not {quote(seed)}")
    if abs(int(seed)) > _LARGEST:
        raise SeedError(f"a seed may have at most {MAX_SEED:,} digits, not {quote(seed)}")
    return int(seed)


def shuffled(items: Sequence[T], seed: int | str, counter: int) -> list[T]:
    """Sort the items by 64-bit keys from SHAKE-256 of ``"counter:seed"``, lowest key first."""
    size = len(items)
    stream = hashlib.shake_256(f"{counter}:{seed}".encode()).digest(8 * size)
    keys = iter(_key_reader(size).unpack(stream))
    # `sorted` asks for each item's key once, in order, and so each takes the next.
    return sorted(items, key=partial(next, keys))


@lru_cache(maxsize=8)
def _key_reader(size: int) -> struct.Struct:
    """Keys stay as bytes, which sort as big-endian numbers do, and sooner."""
    return struct.Struct("8s" * size)
