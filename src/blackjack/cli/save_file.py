"""The file of ``--save``."""

from pathlib import Path

from blackjack import SavedTableError, Table
from blackjack.cli.arguments import UsageError
from blackjack.cli.writing import Claim
from cards.checks import quote

_MOST_READ = 2**22  # Far past what a table accepts, so that the table refuses what is too long.


class SaveFile:
    """It overwrites only what this game has loaded or written."""

    def __init__(self, claim: Claim) -> None:
        self.name, self._claim = claim.name, claim
        self._content = self._before = self._read()

    def _read(self) -> bytes | None:
        path = Path(self.name)
        if not path.exists():
            return None
        if not path.is_file():
            raise UsageError(f"cannot save to {quote(self.name)}: it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(_MOST_READ)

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
        self._claim.write(self._content)
        self._before = self._content
