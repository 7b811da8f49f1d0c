"""Keeping one object for each rank, suit and card, so that comparing them is fast.

If equal values are always the same object, then Python's own comparison by identity gives the
right answer, and it is several times faster than an `__eq__` written in Python.

A game's own values are held weakly. If Ctrl-C arrives just as one is freed, Python prints a notice
and carries on, so the user has to press it again.
"""

from collections.abc import Iterable
from contextlib import suppress
from types import MemberDescriptorType
from typing import Any, Self, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from cards.plumbing.guarded import Guarded

T = TypeVar("T")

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

    def _check_name_alone(self) -> None:
        """Raise an error if this value may not be made from its first argument alone."""

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        if cls not in _interned_classes:
            return object.__new__(cls)
        fresh = object.__new__(cls)
        cls.__init__(fresh, *args, **keywords)
        if len(args) + len(keywords) == 1:
            fresh._check_name_alone()
        key = (cls, *fresh._arguments())
        if key in _built_in:
            shared: Self = _built_in[key]
        else:
            shared = _others.apply_and_return(lambda table: (table, table.setdefault(key, fresh)))
        return shared

    def __reduce__(self) -> str | tuple[Any, ...]:
        if type(self) in _interned_classes:
            return type(self), self._arguments()
        return _blank, (type(self),), self.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        """Return the attributes that are set. Python's own would work out each cached property."""
        state = dict(getattr(self, "__dict__", {}))
        for owner in type(self).__mro__:
            for name, slot in vars(owner).items():
                if isinstance(slot, MemberDescriptorType):
                    with suppress(AttributeError):
                        state[name] = slot.__get__(self)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)  # The class is frozen.

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if Interned in cls.__bases__:
            _interned_classes.add(cls)
        elif not issubclass(cls, _ByValue):
            cls.__bases__ += (_ByValue,)
        # Unless a class has these two as its own, attrs writes a pair that copies only its fields.
        for name in ("__getstate__", "__setstate__"):
            setattr(cls, name, getattr(cls, name))


def keep_built_in(values: Iterable[Interned]) -> None:
    """Keep these values for ever, in a table that is read without a lock."""
    for value in values:
        _built_in[type(value), *value._arguments()] = value


class _ByValue:
    """Compares by the arguments, for a user's subclass, whose instances are separate objects."""

    __slots__ = ()

    def __eq__(self: Any, other: Any) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return bool(self._arguments() == other._arguments())

    def __hash__(self: Any) -> int:
        return hash(self._arguments())


def _blank(subclass: type[T]) -> T:
    return object.__new__(subclass)
