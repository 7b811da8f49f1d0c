"""What lasts between rounds: the shoe, the money and the tally."""

from blackjack.table.table import Table
from blackjack.table.tally import Tally

__all__ = ["Table", "Tally"]
