"""A property that gives way to an attribute of the same name in a user's subclass."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class overridable_property(Generic[T]):  # noqa: N801
    """A read-only property, except that an instance of a subclass may set an attribute over it.

    With an ordinary property, each name that a release added would break any subclass that already
    used the name. A class with `__slots__` has nowhere to put such an attribute, so on the class
    itself the name stays read-only.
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
