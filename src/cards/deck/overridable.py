"""A property that gives way to an attribute of the same name in a user's subclass."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class overridable_property(Generic[T]):  # noqa: N801
    """A read-only property that a subclass can hide by assigning to it, as in `self.stock = []`.

    An ordinary property would make that assignment raise, so every property that we added could
    break a subclass that already used the name. This one has no `__set__`, and so an attribute of
    the instance wins. `Deck` itself has `__slots__`, so there the assignment is still refused.
    """

    def __init__(self, getter: Callable[[Any], T]) -> None:
        self.fget = getter
        self.__doc__ = getter.__doc__

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> T: ...
    def __get__(self, instance: object, owner: type | None = None) -> Self | T:
        return self if instance is None else self.fget(instance)
