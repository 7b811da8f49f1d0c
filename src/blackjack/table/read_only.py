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

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    @overload
    def __get__(self, instance: None, owner: type, /) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None, /) -> T: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Any:
        if instance is not None and self._name in vars(instance):
            return vars(instance)[self._name]
        return super().__get__(instance, owner)

    def __set__(self, instance: object, value: object) -> None:
        if type(instance) is self._owner:
            raise self._refusal()
        vars(instance)[self._name] = value

    def __delete__(self, instance: object) -> None:
        if self._name not in vars(instance):
            raise self._refusal()
        del vars(instance)[self._name]

    def _refusal(self) -> AttributeError:
        return AttributeError(f"{self._owner.__name__}.{self._name} is read-only")
