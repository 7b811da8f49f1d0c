"""A figure that looks the same under any Matplotlib settings, and needs no back end."""

import io
from contextlib import AbstractContextManager
from typing import Any

from matplotlib import style
from matplotlib.figure import Figure


def own_style() -> AbstractContextManager[None]:
    """Use Matplotlib's default settings, but make SVG files repeatable and keep their text."""
    return style.context(["default", {"svg.fonttype": "none", "svg.hashsalt": "blackjack"}])


class Page(Figure):
    """A figure that draws and saves in our style, since Matplotlib reads its settings then too."""

    def draw(self, renderer: Any) -> None:
        with own_style():
            super().draw(renderer)

    def savefig(self, *args: Any, **options: Any) -> None:
        with own_style():
            super().savefig(*args, **options)

    def _repr_png_(self) -> bytes:
        self.savefig(content := io.BytesIO(), format="png")
        return content.getvalue()
