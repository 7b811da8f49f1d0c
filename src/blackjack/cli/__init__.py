"""The ``blackjack`` command. It parses flags, calls the library and formats the results.

The game and the drill are in ``game/``, and the other commands are in ``study/``. The files beside
them hold only what both need. No rule of blackjack is written here.
"""

from blackjack.cli.entry import main

__all__ = ["main"]
