"""Changing several things at once, so that an interrupt finds all of them changed or none.

A call first works out its edits, which changes nothing, and then commits them. Python runs signal
handlers only between bytecodes. Each edit is a call of a built-in, such as `list.extend`, and
`commit` makes them all from C, so no bytecode runs between the first and the last.
"""

from itertools import starmap
from operator import call
from typing import Any, TypeAlias

Edit: TypeAlias = tuple[Any, ...]  # A built-in, and then its arguments.


def commit(*edits: Edit) -> None:
    any(starmap(call, edits))  # An edit returns nothing, so this goes through them all.
