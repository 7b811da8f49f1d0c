"""The files that commands write. A crash leaves the old content or the new, never a mixture."""

import io
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack import SavedTableError, Table
from blackjack.cli.arguments import UsageError
from blackjack.cli.terminal import complain
from cards.checks import quote

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# This is far more than a saved table may hold, so a file that is cut off here is still refused.
_MOST_READ = 2**22


class WriteError(UsageError):
    """A file cannot be written now, though it may be later."""


def check_writable(name: str, *endings: str) -> None:
    """Refuse a name that cannot be written, or has none of the endings, before any work is done."""
    path = Path(name)
    if endings and path.suffix.lower() not in endings:
        raise UsageError(f"cannot write {quote(name)}: the name must end in {' or '.join(endings)}")
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise WriteError(f"cannot write {quote(name)}: give a file in a folder that exists")
    # A rename would replace even a read-only file, and the system lets root write to anything.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise WriteError(f"cannot write {quote(name)}: it is read-only")


def write(name: str, content: bytes) -> None:
    check_writable(name)
    path = Path(os.path.realpath(name))
    draft = path.with_name(f".blackjack-{os.urandom(8).hex()}.draft")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise WriteError(f"cannot write {quote(name)}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_figure(name: str, figure: "Figure") -> None:
    # With no date or version in it, the same picture always makes the same file.
    kind, content = Path(name).suffix[1:].lower(), io.BytesIO()
    metadata = {"Date": None, "Creator": None} if kind == "svg" else {"Software": None}
    figure.savefig(content, format=kind, dpi=200, metadata=metadata)
    write(name, content.getvalue())


class SaveFile:
    """A saved game. It is overwritten only if it still holds what this game loaded or wrote."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._content = self._before = self._read()
        #: Whether the latest call of `try_to_store` failed.
        self.is_behind = False

    def load(self) -> Table | None:
        try:
            return None if self._content is None else Table.from_json(self._content)
        except SavedTableError as error:
            raise UsageError(f"cannot resume {quote(self._name)}: {error}") from None

    def store(self, table: Table) -> None:
        found = self._read()
        if found not in (None, self._content, self._before):
            raise UsageError(
                f"{quote(self._name)} was changed by another program, so this game stops unsaved"
            )
        # Ctrl-C may stop the write, so until it ends the file may hold the old game or the new.
        self._content = table.to_json().encode()
        if self._content != found:
            write(self._name, self._content)
        self._before = self._content

    def try_to_store(self, table: Table) -> None:
        """Store the game, or say why not. A virus scanner may hold the file for a moment."""
        try:
            self.store(table)
            self.is_behind = False
        except WriteError as error:
            self.is_behind = True
            complain(f"{error}. The game goes on, and the next move will try to save it again")

    def _read(self) -> bytes | None:
        check_writable(self._name)
        try:
            with Path(self._name).open("rb") as file:
                return file.read(_MOST_READ)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise WriteError(f"cannot open {quote(self._name)}: {error.strerror}") from None
