"""Files that the commands keep and write."""

import os
from pathlib import Path

from blackjack import SavedTableError, Table
from blackjack.cli.arguments import UsageError
from blackjack.table.saved_table import MAX_SAVED_TABLE
from cards.checks import quote


def write_whole(name: str, content: bytes) -> None:
    """Replace a file so that a crash leaves the old content or the new, never a mixture."""
    path = Path(os.path.realpath(name))
    # The name is fixed, so that the next save clears away a draft that a crash left.
    draft = path.parent / f".{path.name[:200]}.blackjack-draft"
    try:
        draft.unlink(missing_ok=True)
        try:
            with draft.open("xb") as file:
                if path.exists():
                    draft.chmod(path.stat().st_mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {quote(name)}: {error.strerror}") from None


class SaveFile:
    """The file of ``--save``. It overwrites only what this game has loaded or written."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._content = self._before = self._read()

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
        if self._read() not in (None, self._content, self._before):
            raise UsageError(f"{quote(self.name)} was changed by another program: not saving")
        # Ctrl-C may stop the write, so until it ends the file may hold either.
        self._content = table.to_json().encode()
        write_whole(self.name, self._content)
        self._before = self._content


def output_format(name: str, *formats: str) -> str:
    """The format that a file's name asks for. Call it before the work, so that none is wasted."""
    path = Path(name)
    if (kind := path.suffix[1:].lower()) not in formats:
        endings = " or ".join(f".{known}" for known in formats)
        raise UsageError(f"cannot write {quote(name)}: the name must end in {endings}")
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise UsageError(f"cannot write {quote(name)}: give a file in a folder that exists")
    return kind
