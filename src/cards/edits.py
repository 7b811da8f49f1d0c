"""Changing several things at once, so that an interrupt finds all of them changed or none.

A call first works out its edits, which changes nothing, and then commits them. Python runs signal
handlers only between bytecodes. Each edit is a call of a built-in, such as `list.extend`, and
`commit` makes them all from C, so no bytecode runs between the first and the last.
"""

from collections.abc import Callable
from itertools import starmap
from operator import call
from typing import Any, TypeAlias, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])
Edit: TypeAlias = tuple[Any, ...]  # A built-in, and then its arguments.


def commit(*edits: Edit) -> None:
    any(starmap(call, edits))  # An edit returns nothing, so this goes through them all.


def locked(method: Method) -> Method:
    """Make a method hold its object's `lock`, an RLock. It then takes no keywords.

    A `with` block will not do: in Python 3.14 an interrupt can come between taking the lock and
    entering the block, and other threads would then wait for ever.
    """

    def holding(*args: Any) -> Any:
        lock = args[0].lock
        try:
            lock.acquire()
            return method(*args)
        finally:
            try:  # noqa: SIM105
                lock.release()
            except RuntimeError:  # The interrupt came while it waited for the lock.
                pass

    return cast(Method, holding)
