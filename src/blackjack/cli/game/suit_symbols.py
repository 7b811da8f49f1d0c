"""Suit symbols, where the output can show them, and letters where it cannot."""

import locale
import os
import sys

from blackjack.cli.terminal import styled
from cards import Card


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


def card_text(card: Card) -> str:
    """Write a card as ``K♥``, or as ``Kh`` where the symbol would not show."""
    text = str(card) if has_unicode() else card.rank.symbol + card.suit.code
    return styled(text, "red") if card.suit.color == "red" else text
