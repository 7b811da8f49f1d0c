"""Building a picture in text from blocks of lines."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import TypeAlias

from cards.plumbing.terminal import columns

Block: TypeAlias = list[str]

_GAP = "  "


def in_rows(blocks: Iterable[Block], most: int) -> list[list[Block]]:
    """Share out the blocks among rows that are at most so many columns wide."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and widest(side_by_side([*rows[-1], block])) <= most:
            rows[-1].append(block)
        else:
            rows.append([block])
    return rows


def side_by_side(blocks: list[Block]) -> Block:
    widths = list(map(widest, blocks))
    lines = []
    for parts in zip_longest(*blocks, fillvalue=""):
        padded = [
            part + " " * (room - columns(part)) for part, room in zip(parts, widths, strict=True)
        ]
        lines.append(_GAP.join(padded).rstrip())
    return lines


def widest(block: Block) -> int:
    return max(map(columns, block))
