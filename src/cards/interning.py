"""One instance for each value, so that equality and hashing are those of `object`, in C."""

import threading
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import attrs

_instances: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()
_lock = threading.RLock()


def _fields(value: Any) -> tuple[Any, ...]:
    return tuple([getattr(value, field.name) for field in attrs.fields(type(value)) if field.eq])


class Interned:
    """A base for frozen attrs classes with ``eq=False``. Equal arguments give the same object."""

    __slots__ = ()

    if not TYPE_CHECKING:  # A type checker should see the arguments of `__init__`.

        def __new__(cls, *args, **keywords):
            fresh = object.__new__(cls)
            if issubclass(cls, _ByValue):
                return fresh
            fresh.__init__(*args, **keywords)
            key = cls, *_fields(fresh)
            with _lock:
                return _instances.setdefault(key, fresh)

    def __reduce__(self) -> str | tuple[Any, ...]:
        return type(self), _fields(self)

    def __init_subclass__(cls, **keywords: Any) -> None:
        # A user's subclass may hold state of its own, so its instances cannot be shared.
        super().__init_subclass__(**keywords)
        if Interned not in cls.__bases__ and not issubclass(cls, _ByValue):
            bases = cls.__bases__
            at = next(place for place, base in enumerate(bases) if issubclass(base, Interned))
            cls.__bases__ = (*bases[:at], _ByValue, *bases[at:])


class _ByValue:
    """Equality, hashing and pickling as any frozen attrs class has them."""

    __slots__ = ()
    __reduce__ = object.__reduce__

    def __eq__(self, other: object) -> bool:
        return _fields(self) == _fields(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(_fields(self))
