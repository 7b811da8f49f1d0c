"""Building the picture of a table from parts.

Each part knows its size and is drawn from its own top left corner, so parts can be set in rows and
columns without looking inside them.
"""

import re
from html import escape
from typing import NamedTuple

from cards.plumbing.terminal import columns

FELT = "#17603f"
FONT_SIZE, _LINE_HEIGHT = 16, 23


class Part(NamedTuple):
    width: float
    height: float
    markup: str


def embedded(image: str) -> Part:
    """Make a part of one of our own SVG images."""
    width, height = re.findall(r' width="(\d+)" height="(\d+)"', image[:200])[0]
    return Part(int(width), int(height), image)


def label(text: str, color: str, *, bold: bool) -> Part:
    """Make a part of one line of text. The image must centre its text, and set `FONT_SIZE`."""
    across = FONT_SIZE * sum(map(_ems, text))
    markup = (
        f'<text x="{across / 2:.1f}" y="{FONT_SIZE}" fill="{color}" '
        f'font-weight="{"bold" if bold else "normal"}">{escape(text)}</text>'
    )
    return Part(across, _LINE_HEIGHT, markup)


def at(x: float, y: float, part: Part) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{part.markup}</g>\n'


def column(parts: list[Part], gap: float = 0) -> Part:
    """Centre the parts one below another."""
    across = max(part.width for part in parts)
    y, markup = 0.0, ""
    for part in parts:
        markup += at((across - part.width) / 2, y, part)
        y += part.height + gap
    return Part(across, y - gap, markup)


def in_rows(parts: list[Part], gap: float, row_width: float) -> list[Part]:
    """Set the parts side by side, in as many rows as they need."""
    rows: list[Part] = []
    for part in parts:
        if rows and rows[-1].width + gap + part.width <= row_width:
            row = rows.pop()
            x = row.width + gap
            markup = row.markup + at(x, 0, part)
            rows.append(Part(x + part.width, max(row.height, part.height), markup))
        else:
            rows.append(part)
    return rows


def _ems(char: str) -> float:
    """Estimate a character's width. The reader's font is unknown, so this errs on the wide side."""
    if char in "MWmw@%" or not char.isascii():
        return 1.1 if columns(char) else 0
    if char in " .,:!()fijlrtI":
        return 0.45
    return 0.82 if char.isupper() else 0.7
