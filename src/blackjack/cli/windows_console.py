"""A Windows console, which obeys escape codes only when it has been asked to."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING, as `SetConsoleMode` calls them.
_ESCAPE_CODES = 0x0001 | 0x0004


def obeys_escape_codes() -> bool:
    mode = _output_mode()
    return mode is not None and mode & _ESCAPE_CODES == _ESCAPE_CODES


@contextmanager
def escape_codes_on() -> Iterator[None]:
    """Turn escape codes on for the block, if the output is a console that is able to obey them."""
    found = _output_mode()
    try:
        if found is not None:
            _set_output_mode(found | _ESCAPE_CODES)
        yield
    finally:
        if found is not None:
            _set_output_mode(found)


def drop_typed_keys() -> None:
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()


def _output_mode() -> int | None:
    """Return the mode of standard output, or None if that is not a Windows console."""
    if sys.platform == "win32" and sys.stdout is not None and sys.stdout.isatty():
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno())), ctypes.c_ulong()
        if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
            return mode.value
    return None


def _set_output_mode(mode: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        ctypes.windll.kernel32.SetConsoleMode(handle, mode)
