"""The shuffle. Users rely on a seed's deals for ever, so none of this may change."""

import hashlib
import struct
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: int | str, counter: int) -> list[T]:
    """Sort the items by 64-bit keys from SHAKE-256 of ``"counter:seed"``, lowest key first."""
    size = len(items)
    stream = hashlib.shake_256(f"{counter}:{seed}".encode()).digest(8 * size)
    keys = iter(_key_reader(size).unpack(stream))
    # `sorted` asks for each item's key once and in order, so each item gets the next key.
    # This does what `lambda item: next(keys)` would, but makes a shuffle much quicker.
    return sorted(items, key=partial(next, keys))


@lru_cache(maxsize=8)
def _key_reader(size: int) -> struct.Struct:
    """Split the stream into 8-byte keys. Bytes sort as big-endian numbers do, but more quickly."""
    return struct.Struct("8s" * size)
