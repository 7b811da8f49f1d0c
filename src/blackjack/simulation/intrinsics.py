"""What the kernel needs from the compiler: casts, and two hints that Numba does not offer."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped,unused-ignore]
from numba import extending, types

# Casts in compiled code. A type checker takes their results for plain ints.
u64 = cast(Callable[[Any], int], np.uint64)
i64 = cast(Callable[[Any], int], np.int64)

_numba: Any = extending


def seldom(condition: Any) -> Any:
    """The condition, with a hint to lay out the code for when it is false."""
    return condition


def never_inline() -> None:
    """Keep the calling function whole, so that it takes no registers from a loop that calls it."""


_numba.type_callable(seldom)(lambda context: lambda condition: types.boolean)
_numba.type_callable(never_inline)(lambda context: lambda: types.none)


def _emit_never_inline(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.function.attributes.add("noinline")
    return context.get_dummy_value()


def _emit_seldom(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    bit = ir.IntType(1)
    expect = builder.module.declare_intrinsic("llvm.expect", [bit], ir.FunctionType(bit, [bit] * 2))
    return builder.call(expect, [arguments[0], bit(0)])


_numba.lower_builtin(never_inline)(_emit_never_inline)
_numba.lower_builtin(seldom, types.boolean)(_emit_seldom)
