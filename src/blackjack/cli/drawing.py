"""Pictures for ``--output`` and ``--plot``. Matplotlib is slow to import, so this loads late."""

import importlib
import io
import os
from typing import Any


def drawn(picture: str, kind: str, *about: Any) -> bytes:
    """The file of one of `blackjack.plots`: the same bytes for the same picture."""
    os.environ.pop("MPLBACKEND", None)  # A file needs none, and a bad one stops the import.
    figure = getattr(importlib.import_module("blackjack.plots"), picture)(*about)
    metadata = {"Date": None, "Creator": None} if kind == "svg" else {"Software": None}
    figure.savefig(content := io.BytesIO(), format=kind, dpi=200, metadata=metadata)
    return content.getvalue()
