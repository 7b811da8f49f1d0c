"""A claim on a file, which lets one program at a time replace all of its content."""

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

    The claim is a lock on a second file, which the system releases if the program dies. New content
    goes to a draft, which is then renamed. The lock and the draft always have the same names, so
    the next claim clears away any that a crash left behind.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._path = Path(os.path.realpath(name))
        # The names use a digest, because the file's own name may already be as long as is allowed.
        stem = f".blackjack-{hashlib.sha256(os.fsencode(self._path.name)).hexdigest()[:16]}"
        self._draft = self._path.parent / f"{stem}.draft"
        self._lock = self._path.parent / f"{stem}.lock"

    def __enter__(self) -> "Claim":
        with _writing(self.name), ExitStack() as stack:
            check_writable(self.name)
            file = stack.enter_context(self._lock.open("ab"))
            try:
                _lock(file)
                # The program that held the lock last may have removed its file since we opened it.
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
            self._held.close()  # Windows cannot remove a file that is open.
        with self._held, suppress(OSError):
            self._lock.unlink()

    def write(self, content: bytes) -> None:
        """Replace the file so that a crash leaves the old content or the new, never a mixture."""
        with _writing(self.name):
            check_writable(self.name)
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


def check_writable(name: str) -> None:
    """Raise `UsageError` unless a file of this name could be written."""
    path = Path(name)
    with _writing(name):
        if not path.parent.is_dir() or (path.exists() and not path.is_file()):
            raise UsageError(f"cannot write {quote(name)}: give a file in a folder that exists")
        # A rename would replace even a read-only file, so that is checked here. The system lets
        # root write to anything, so the file's own permissions are read as well.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise UsageError(f"cannot write {quote(name)}: it is read-only")


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {quote(name)}: {error.strerror}") from None
