"""Suit symbols, where the output can show them, and letters where it cannot."""

import locale
import os
import sys

_LETTERS = str.maketrans("♠♥♦♣", "shdc")


def has_unicode() -> bool:
    encodings = [getattr(sys.stdout, "encoding", None) or "ascii"]
    # Python writes UTF-8 even under LC_ALL=C, where the terminal may not read it. So the locale
    # must allow the symbols too, unless the user has chosen an encoding.
    is_chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    if os.name == "posix" and not is_chosen:
        encodings.append(locale.getencoding())
    try:
        for encoding in encodings:
            "♠♥♦♣".encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def legible(text: str) -> str:
    """Write ``K♥`` as ``Kh``, and so on, if the symbols would not show."""
    return text if has_unicode() else text.translate(_LETTERS)
