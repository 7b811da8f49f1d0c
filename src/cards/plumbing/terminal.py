"""How wide text is at a terminal, and the codes that colour it."""

import re
import unicodedata
from collections.abc import Iterator

_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "blue": "34"}
_STYLE_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"
# Korean in decomposed form has a wide consonant, and then these letters in the same two columns.
_ENDS_A_SYLLABLE = re.compile("[\u1160-\u11ff\ud7b0-\ud7ff]")
_SKIN_TONES = "🏻🏼🏽🏾🏿"


def styled(text: str, style: str) -> str:
    """Put text in a style, such as "bold red" or "#rrggbb".

    "black" and "plain" keep the terminal's own colour, which shows on any background.
    """
    if style.startswith("#"):
        codes = ["38", "2", *map(str, bytes.fromhex(style[1:]))]
    else:
        codes = [_STYLES[word] for word in style.split() if word not in ("black", "plain")]
    return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if codes else text


def columns(text: str) -> int:
    """Return the number of columns that text fills, leaving out any codes from `styled`."""
    text = _STYLE_CODE.sub("", text)
    return len(text) if text.isascii() else sum(width for _, width in glyphs(text))


def glyphs(text: str) -> Iterator[tuple[str, int]]:
    """Yield each thing that a terminal draws as one, such as a letter with its accents.

    Each comes with its width. An emoji is two columns wide, however many characters make it.
    """
    glyph, width = "", 0
    for char in text:
        category = unicodedata.category(char)
        joins_an_emoji = char in _SKIN_TONES or (glyph[-1:] == _JOINER and category[0] in "SC")
        if width and (char == _AS_EMOJI or joins_an_emoji):
            glyph, width = glyph + char, 2
        elif category in ("Mn", "Me", "Cf") or _ENDS_A_SYLLABLE.match(char):
            glyph += char
        else:
            if glyph:
                yield glyph, width
            glyph, width = char, 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1
    if glyph:
        yield glyph, width
