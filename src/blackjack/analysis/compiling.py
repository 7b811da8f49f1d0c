"""Compiling kernels with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile on first use, and keep the result on disk if there is anywhere to write it."""
    # Left unsaid, forceinline would be inherited from an inlined caller.
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "forceinline": False}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        return cast(F, numba.njit(**options)(function))


def inlined(function: F) -> F:
    """Compile a small piece into each kernel that calls it."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))
