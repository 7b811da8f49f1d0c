"""Files that the commands keep and write."""

import os
import tempfile
from pathlib import Path

from blackjack import SavedTableError, Table
from blackjack.cli.arguments import UsageError
from blackjack.table.saved_table import MAX_SAVED_TABLE
from cards.checks import quote


def write_whole(name: str, content: bytes) -> None:
    """Replace a file so that a crash leaves the old content or the new, never a mixture."""
    path = Path(os.path.realpath(name))
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".blackjack-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    except OSError as error:
        raise UsageError(f"cannot write {quote(name)}: {error.strerror}") from None


class SaveFile:
    """The file of ``--save``. It overwrites only what this game has loaded or written."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._content = self._read()

    def _read(self) -> bytes | None:
        path = Path(self.name)
        if not path.exists():
            return None
        if not path.is_file():
            raise UsageError(f"cannot save to {quote(self.name)}: it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(MAX_SAVED_TABLE + 1)

    def load(self) -> Table | None:
        try:
            return None if self._content is None else Table.from_json(self._content)
        except SavedTableError as error:
            raise UsageError(f"cannot resume {quote(self.name)}: {error}") from None

    def store(self, table: Table) -> None:
        if self._read() not in (None, self._content):
            raise UsageError(f"{quote(self.name)} was changed by another program: not saving")
        content = table.to_json().encode()
        write_whole(self.name, content)
        self._content = content
