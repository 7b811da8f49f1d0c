"""The ranks of the built-in packs as pen strokes, so that their pictures need no font.

A letter is about 8 units wide and 12 high, and is centred on the origin.
"""

from math import cos, radians, sin
from typing import TypeAlias

Stroke: TypeAlias = list[tuple[float, float]]

_ADVANCE = 9.4


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> Stroke:
    """Part of an ellipse. Angles are in degrees, clockwise from three o'clock."""
    steps = abs(end - start) // 18 + 1
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


_SIX = _arc(1.4, 1.8, 5, 7.4, 282, 180) + _arc(0, 2.2, 3.6, 3.5, 180, -180)
_RING = _arc(0, 0, 4.2, 5.7, 0, 360)
_STEM: Stroke = [(-3.3, -5.6), (-3.3, 5.6)]

_LETTERS: dict[str, list[Stroke]] = {
    "0": [_arc(-1, 0, 3.1, 5.7, 0, 360)],
    "1": [[(-1.6, -3.8), (0.8, -5.6), (0.8, 5.6)]],
    "2": [[*_arc(0, -2.4, 3.4, 3.3, 190, 395), (-3.5, 5.6), (3.7, 5.6)]],
    "3": [_arc(-0.2, -3, 3.2, 2.7, 200, 450) + _arc(-0.2, 2.7, 3.7, 3, 270, 520)],
    "4": [[(2, 5.6), (2, -5.6), (-4, 2.6), (4.2, 2.6)]],
    "5": [[(3.2, -5.6), (-2.4, -5.6), *_arc(-0.2, 2, 3.8, 3.7, 222, 510)]],
    "6": [_SIX],
    "7": [[(-3.6, -5.6), (3.7, -5.6), (-1.2, 5.6)]],
    "8": [_arc(0, -3, 3.1, 2.7, 0, 360), _arc(0, 2.7, 3.6, 3, 0, 360)],
    "9": [[(-x, -y) for x, y in _SIX]],
    "A": [[(-4.4, 5.6), (0, -5.6), (4.4, 5.6)], [(-3, 2.2), (3, 2.2)]],
    "C": [_arc(0.4, 0, 4.5, 5.7, 45, 315)],
    "E": [[(3.3, -5.6), *_STEM, (3.3, 5.6)], [(-3.3, 0), (2.4, 0)]],
    "J": [[(2.8, -5.6), *_arc(-0.2, 2.5, 3, 3.2, 0, 175)]],
    "K": [_STEM, [(3.7, -5.6), (-3.3, 1.6)], [(-0.8, -0.9), (4, 5.6)]],
    "O": [_RING],
    "Q": [_RING, [(0.8, 2.4), (4.6, 6.4)]],
    "R": [[*_STEM[::-1], *_arc(0.4, -2.6, 3, 3, 270, 450), (-3.3, 0.4)], [(0.2, 0.4), (3.7, 5.6)]],
}


def lettered(text: str, color: str) -> str:
    """SVG for text in these letters, centred on the origin."""
    middle = (len(text) - 1) / 2
    lines = (
        " ".join(f"{x + (place - middle) * _ADVANCE:.1f},{y:.1f}" for x, y in stroke)
        for place, letter in enumerate(text)
        for stroke in _LETTERS[letter]
    )
    return (
        f'<g fill="none" stroke="{color}" stroke-width="2.1" stroke-linecap="round" '
        'stroke-linejoin="round">' + "".join(f'<polyline points="{p}"/>' for p in lines) + "</g>"
    )
