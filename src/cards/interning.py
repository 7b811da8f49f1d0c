"""Keeping one object for each rank, suit and card, so that comparing them is fast.

If equal values are always the same object, then Python's own comparison by identity gives the
right answer, and it is several times faster than an `__eq__` written in Python.
"""

from collections.abc import Iterable
from typing import Any, Self, TypeAlias
from weakref import WeakValueDictionary

from cards.guarded import Guarded

#: A value's class, followed by its fields.
_Key: TypeAlias = tuple[object, ...]

_interned_classes: set[type] = set()
_built_in: dict[_Key, Any] = {}
#: A game's own values, each of which is forgotten once nobody holds it.
_others: Guarded[WeakValueDictionary[_Key, Any]] = Guarded(WeakValueDictionary())


class Interned:
    """A base for frozen classes in which equal arguments give the very same object.

    This applies to the classes that derive from it directly. A user's subclass of one of those may
    hold state of its own, so each of its instances is a separate object.
    """

    __slots__ = ()

    def _arguments(self) -> tuple[object, ...]:
        """Return the arguments that make this value."""
        raise NotImplementedError

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        fresh = object.__new__(cls)
        if cls not in _interned_classes:
            return fresh
        cls.__init__(fresh, *args, **keywords)
        key = (cls, *fresh._arguments())
        if key in _built_in:
            shared: Self = _built_in[key]
        else:
            shared = _others.apply_and_return(lambda table: (table, table.setdefault(key, fresh)))
        return shared

    def __reduce__(self) -> str | tuple[Any, ...]:
        if type(self) in _interned_classes:
            return type(self), self._arguments()
        return object.__new__, (type(self),), self.__getstate__()

    def __init_subclass__(cls, **keywords: Any) -> None:
        # A user's subclass must inherit a comparison by value. Our class gains one only when such
        # a subclass appears, so that other programs keep the fast comparison.
        super().__init_subclass__(**keywords)
        if Interned in cls.__bases__:
            _interned_classes.add(cls)
        for ours in _interned_classes.intersection(cls.__mro__[1:]):
            ours.__hash__ = _hash_by_value  # type: ignore[assignment, method-assign]
            ours.__eq__ = _equal_by_value  # type: ignore[assignment, method-assign]


def keep_built_in(values: Iterable[Interned]) -> None:
    """Keep these values for ever, in a table that is read without a lock."""
    for value in values:
        _built_in[type(value), *value._arguments()] = value


def _equal_by_value(value: Interned, other: object) -> bool:
    if type(other) is not type(value):
        return NotImplemented  # type: ignore[no-any-return]
    if type(value) in _interned_classes:
        return value is other
    return value._arguments() == other._arguments()


def _hash_by_value(value: Interned) -> int:
    # An interned value may already be a key in some dict, so its hash must stay as it was.
    return object.__hash__(value) if type(value) in _interned_classes else hash(value._arguments())
