"""A figure that looks the same under any Matplotlib settings, and needs no back end."""

import io
from contextlib import AbstractContextManager
from typing import Any

from matplotlib import style
from matplotlib.figure import Figure


def own_style() -> AbstractContextManager[None]:
    """Matplotlib's defaults. An SVG keeps its text as text, and is the same each time."""
    return style.context(["default", {"svg.fonttype": "none", "svg.hashsalt": "blackjack"}])


class Page(Figure):
    """Matplotlib reads its settings again when it draws and saves, so those are covered too."""

    def draw(self, renderer: Any) -> None:
        with own_style():
            super().draw(renderer)

    def savefig(self, *args: Any, **options: Any) -> None:
        with own_style():
            super().savefig(*args, **options)

    def _repr_png_(self) -> bytes:
        self.savefig(content := io.BytesIO(), format="png")
        return content.getvalue()
