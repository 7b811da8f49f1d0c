"""The notice that tells the user why a first run is slow."""

from collections.abc import Iterator
from contextlib import contextmanager

from numba.core import event

from blackjack.cli.terminal import warn


class _Notice(event.Listener):
    given = False

    def on_start(self, event: object) -> None:
        if not self.given:
            self.given = True
            warn("compiling for this machine, which takes some seconds the first time")

    def on_end(self, event: object) -> None:
        pass


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Print the notice if Numba starts to compile, but not if it loads code from its cache."""
    with event.install_listener("numba:compile", _Notice()):
        yield
