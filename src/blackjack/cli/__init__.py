"""The ``blackjack`` command. It parses, calls the library and formats, and holds no rule."""

from blackjack.cli.entry import main

__all__ = ["main"]
