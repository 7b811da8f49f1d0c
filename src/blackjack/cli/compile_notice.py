"""Telling the user why a first run is slow."""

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
    """Say so if Numba starts to compile. Loading code that it has kept is not compiling."""
    with event.install_listener("numba:compile", _Notice()):
        yield
