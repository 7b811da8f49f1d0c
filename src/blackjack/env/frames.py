"""The table as pixels, for ``render_mode="rgb_array"``. It needs no font and no drawing library."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cards import Card

_FELT, _EDGE, _FACE, _BACK = (20, 100, 60), (30, 30, 36), (250, 250, 245), (50, 80, 160)
_INKS = {"red": (200, 32, 47), "black": _EDGE}
# There are rows for the dealer and four hands, each wide enough for 22 cards. Sizes are in pixels.
_ROWS, _ROW, _WIDTH = 5, 72, 592
_CARD, _STEP, _MARGIN, _DOT = (64, 46), 24, 4, 3

# Each glyph is five rows of dots.
_GLYPHS = {
    "A": ".###. #...# ##### #...# #...#",
    "2": "####. ....# .###. #.... #####",
    "3": "####. ....# .###. ....# ####.",
    "4": "#..#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ####.",
    "6": ".###. #.... ####. #...# .###.",
    "7": "##### ....# ...#. ..#.. ..#..",
    "8": ".###. #...# .###. #...# .###.",
    "9": ".###. #...# .#### ....# .###.",
    "T": "#.### #.#.# #.#.# #.#.# #.###",
    "J": "..### ....# ....# #...# .###.",
    "Q": ".###. #...# #.#.# #..#. .##.#",
    "K": "#...# #..#. ###.. #..#. #...#",
    "c": ".###. #.#.# ##### #.#.# ..#..",
    "d": "..#.. .###. ##### .###. ..#..",
    "h": "##.## ##### ##### .###. ..#..",
    "s": "..#.. .###. ##### ##### ..#..",
}


def frame(rows: Sequence[Sequence[Card | None]]) -> NDArray[np.uint8]:
    """Draw each row of cards as a fan, in which None is a card that lies face down.

    The picture always has the same size. Its axes are y, x and the colour channel.
    """
    pixels = np.full((_ROWS * _ROW, _WIDTH, 3), _FELT, np.uint8)
    for row, cards in enumerate(rows):
        for place, card in enumerate(cards):
            top, left = row * _ROW + _MARGIN, place * _STEP + _MARGIN
            face = pixels[top : top + _CARD[0], left : left + _CARD[1]]
            face[:] = _EDGE
            face[1:-1, 1:-1] = _FACE if card else _BACK
            if card:
                _mark(face[6:], card.rank.code, _INKS[card.suit.color])
                _mark(face[26:], card.suit.code, _INKS[card.suit.color])
    return pixels


def _mark(face: NDArray[np.uint8], code: str, ink: tuple[int, int, int]) -> None:
    dots = np.array([[dot == "#" for dot in line] for line in _GLYPHS[code].split()])
    face[: 5 * _DOT, 5 : 5 + 5 * _DOT][dots.repeat(_DOT, 0).repeat(_DOT, 1)] = ink
