"""A read-only property whose name a subclass may take for an attribute of its own."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class ReadOnly(property, Generic[T]):
    """A property that only an instance of a subclass may assign to. Its own value then wins.

    A user's subclass may already set a name that a later release adds, and an ordinary property
    would make that assignment raise. A class that uses this must read its private state in its
    methods, and never these properties.

    The assignment is refused here rather than by `__slots__`, because programs may put attributes
    of their own on a plain instance too.
    """

    def __init__(self, getter: Callable[[Any], T]) -> None:
        super().__init__(getter)
        self._read = getter

    def __set_name__(self, owner: type, name: str) -> None:
        if not hasattr(self, "_owner"):  # A subclass may give the property a second name.
            self._owner, self._name = owner, name

    # What a subclass builds on this, as with `@Deck.seed.setter`, is an ordinary property.
    def getter(self, fget: Callable[[Any], Any], /) -> property:
        return property(fget)

    def setter(self, fset: Callable[[Any, Any], None], /) -> property:
        return property(self.fget, fset)

    def deleter(self, fdel: Callable[[Any], None], /) -> property:
        return property(self.fget, None, fdel)

    @overload
    def __get__(self, instance: None, owner: type, /) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None, /) -> T: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Any:
        if instance is None:
            return self
        if type(instance) is not self._owner and self._name in getattr(instance, "__dict__", ()):
            return vars(instance)[self._name]
        return self._read(instance)

    def __set__(self, instance: object, value: object) -> None:
        if type(instance) is self._owner or not hasattr(instance, "__dict__"):
            raise self._refusal()
        vars(instance)[self._name] = value

    def __delete__(self, instance: object) -> None:
        if self._name not in getattr(instance, "__dict__", ()):
            raise self._refusal()
        del vars(instance)[self._name]

    def _refusal(self) -> AttributeError:
        return AttributeError(f"{self._owner.__name__}.{self._name} is read-only")
