"""The file in which ``--save`` keeps a game."""

from pathlib import Path

from blackjack import SavedTableError, Table
from blackjack.cli.arguments import UsageError
from blackjack.cli.claim import Claim
from cards.checks import quote

# This is far more than a saved table may hold, so a file that is cut off here is still refused.
_MOST_READ = 2**22


class SaveFile:
    """A saved game. It is overwritten only if it still holds what this game loaded or wrote."""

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
        # Ctrl-C may stop the write, so until it ends the file may hold the old game or the new.
        self._content = table.to_json().encode()
        self._claim.write(self._content)
        self._before = self._content
