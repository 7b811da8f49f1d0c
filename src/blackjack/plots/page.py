"""A figure that looks the same under any Matplotlib settings, and needs no back end.

Matplotlib reads its settings from one global as it builds, draws and saves a figure, and many have
no argument to override them. So one thread at a time replaces those that differ from ours, and then
puts them back. Under Matplotlib's defaults, only saving an SVG file needs any replaced.
"""

import io
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

_NOT_ABOUT_LOOKS = (
    "backend",
    "interactive",
    "toolbar",
    "timezone",
    "date.",
    "docstring.",
    "figure.max_open_warning",
    "figure.raise_window",
    "keymap.",
    "pdf.compression",
    "pdf.fonttype",
    "ps.fonttype",
    "savefig.directory",
    "savefig.dpi",
    "tk.",
    "webagg.",
)
_SVG = {"svg.fonttype": "none", "svg.hashsalt": "blackjack"}  # Keep text, and be repeatable.

_drawing = threading.RLock()
if hasattr(os, "register_at_fork"):  # A fork waits, or its child could find the lock held for ever.
    os.register_at_fork(
        before=_drawing.acquire, after_in_parent=_drawing.release, after_in_child=_drawing.release
    )


@contextmanager
def own_style() -> Iterator[None]:
    """Use Matplotlib's default look, and keep our other threads from drawing meanwhile."""
    defaults: Any = mpl.rcParamsDefault
    names = [name for name in defaults if not name.startswith(_NOT_ABOUT_LOOKS)]
    with _settings({name: defaults[name] for name in names if name not in _SVG}):
        yield


@contextmanager
def _settings(wanted: Mapping[str, Any]) -> Iterator[None]:
    current: Any = mpl.rcParams
    with _drawing:
        replaced = {name: current[name] for name in wanted if current[name] != wanted[name]}
        try:
            current.update({name: wanted[name] for name in replaced})
            yield
        finally:
            for name, value in replaced.items():
                if current[name] == wanted[name]:  # If not, the program has set it meanwhile.
                    current[name] = value


class Page(Figure):
    """A figure that draws and saves in our style, since Matplotlib reads its settings then too."""

    def draw(self, renderer: Any) -> None:
        with own_style():
            super().draw(renderer)

    def savefig(self, fname: Any, **options: Any) -> None:
        kind = str(options.get("format") or fname).lower()
        is_svg = kind.endswith(("svg", "svgz"))
        with own_style(), _settings(_SVG if is_svg else {}):
            super().savefig(fname, **options)

    def _repr_png_(self) -> bytes:
        self.savefig(content := io.BytesIO(), format="png")
        return content.getvalue()
