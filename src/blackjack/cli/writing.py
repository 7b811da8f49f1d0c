"""Writing a file whole, and by one program at a time."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from blackjack.cli.arguments import UsageError
from cards.checks import quote

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Claim:
    """The sole right to write a file, for the length of a ``with`` block.

    The system drops the lock if the program dies. The names of the lock and the draft are fixed, so
    the next claim clears away any that a crash left.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._path = Path(os.path.realpath(name))
        # A digest, because the file's own name may already be as long as a name can be.
        stem = f".blackjack-{hashlib.sha256(os.fsencode(self._path.name)).hexdigest()[:16]}"
        self._draft, self._lock = (self._path.parent / (stem + end) for end in (".draft", ".lock"))

    def __enter__(self) -> "Claim":
        with _writing(self.name), ExitStack() as stack:
            _check_writable(self.name)
            file = stack.enter_context(self._lock.open("ab"))
            try:
                _lock(file)
                # Its last holder may have removed it since it was opened.
                is_ours = os.path.samestat(os.fstat(file.fileno()), self._lock.stat())
            except (BlockingIOError, PermissionError, FileNotFoundError):
                is_ours = False
            except OSError:  # This file system has no locks.
                is_ours = True
            if not is_ours:
                raise UsageError(
                    f"{quote(self.name)} is in use by another game: quit that, or use another file"
                )
            self._held = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform == "win32":
            self._held.close()  # There an open file cannot be removed.
        with self._held, suppress(OSError):
            self._lock.unlink()

    def write(self, content: bytes) -> None:
        """Replace the file so that a crash leaves the old content or the new, never a mixture."""
        with _writing(self.name):
            _check_writable(self.name)
            self._draft.unlink(missing_ok=True)
            try:
                with self._draft.open("xb") as file:
                    if self._path.exists():
                        self._draft.chmod(self._path.stat().st_mode)
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                self._draft.replace(self._path)
            finally:
                self._draft.unlink(missing_ok=True)


def write_whole(name: str, content: bytes) -> None:
    with Claim(name) as claim:
        claim.write(content)


def output_format(name: str, *formats: str) -> str:
    """The format that a file's name asks for. Call it before the work, so that none is wasted."""
    if (kind := Path(name).suffix[1:].lower()) not in formats:
        endings = " or ".join(f".{known}" for known in formats)
        raise UsageError(f"cannot write {quote(name)}: the name must end in {endings}")
    with _writing(name):
        _check_writable(name)
    return kind


def _check_writable(name: str) -> None:
    path = Path(name)
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise UsageError(f"cannot write {quote(name)}: give a file in a folder that exists")
    # A rename would replace it all the same, and root may write to anything, so ask both ways.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise UsageError(f"cannot write {quote(name)}: it is read-only")


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {quote(name)}: {error.strerror}") from None
