"""Cards drawn in box characters."""

from collections.abc import Iterable, Mapping

from cards.card import BUILT_IN, Card
from cards.deck import DeckView
from cards.plumbing.terminal import columns, styled
from cards.plumbing.text_blocks import Block, in_rows, side_by_side
from cards.render.layout import Shown, checked, is_own, pip_count, rows_of
from cards.render.piles import DrawnPile, drawn_piles, refuse_without_a_view

_WIDTH, _CORNER = 7, 3
_EMPTY_PLACE = ["┌ ─ ─ ─ ┐", *["│       │", "         "] * 2, "│       │", "└ ─ ─ ─ ┘"]
# For each number of pips from 1 to 10, how many go on the top, middle and bottom lines.
_PIP_ROWS = dict(
    enumerate(["010", "101", "111", "202", "212", "222", "232", "323", "333", "343"], 1)
)


def text(
    cards: Shown | DeckView,
    *,
    per_row: int = 8,
    color: bool = False,
    fan: bool | None = None,
    rows: Iterable[Iterable[str]] | None = None,
    grids: Mapping[str, int] | None = None,
    squared: str | Iterable[str] = (),
) -> str:
    """Draw cards side by side in box characters, and return the text.

    Pass None in place of a card to draw it face down. A new row starts after `per_row` cards. With
    ``color=True``, the text has the codes that make a terminal show each suit in its colour.

    >>> print(render.text(["7h", "Ks", None]))
    ┌───────┐ ┌───────┐ ┌───────┐
    │7♥     │ │K♠     │ │▚▚▚▚▚▚▚│
    │ ♥   ♥ │ │ ╭───╮ │ │▚▚▚▚▚▚▚│
    │ ♥ ♥ ♥ │ │ │ ♠ │ │ │▚▚▚▚▚▚▚│
    │ ♥   ♥ │ │ ╰───╯ │ │▚▚▚▚▚▚▚│
    │     7♥│ │     K♠│ │▚▚▚▚▚▚▚│
    └───────┘ └───────┘ └───────┘

    With ``fan=True`` the cards overlap, so that only the last one in a row is shown whole.

    A :class:`~cards.DeckView` is laid out as it is by :func:`svg`. The default width of 8 cards
    fits 80 columns.
    """
    per_row, fan = checked(per_row, fan, is_view=isinstance(cards, DeckView))
    if not isinstance(cards, DeckView):
        refuse_without_a_view(rows, grids, squared)
        return "\n".join(_lines(rows_of(cards, per_row), color, fan))
    width, lines = per_row * (_WIDTH + 3) - 1, []
    for row in drawn_piles(cards, rows, grids, squared):
        piles = [_pile(pile, width, color, fan) for pile in row]
        for fitting in in_rows(piles, width) if rows is None else [piles]:
            lines += side_by_side(fitting)
    return "\n".join(lines)


def _pile(pile: DrawnPile, width: int, color: bool, fan: bool) -> Block:
    """Draw a pile under its title. Unless it is a grid, it is wrapped to so many columns."""
    if not pile.cards:
        return [pile.title, *_EMPTY_PLACE]
    if pile.grid:
        return [pile.title, *_lines(rows_of(pile.cards, pile.grid), color, fan=False)]
    rows: list[list[Card | None]] = [[]]
    used = 0  # The columns that the cards of the last row take up, if another comes after them.
    for card in pile.cards:
        whole = columns(_boxed(card, color=False, covered=False)[0])
        if rows[-1] and used + whole > width:
            rows.append([])
            used = 0
        rows[-1].append(card)
        used += columns(_boxed(card, color=False, covered=True)[0]) if fan else whole + 1
    return [pile.title, *_lines(rows, color, fan)]


def _lines(rows: list[list[Card | None]], color: bool, fan: bool) -> Block:
    gap = "" if fan else " "
    lines = []
    for row in rows:
        boxes = [_boxed(card, color, covered=fan) for card in row[:-1]]
        boxes.append(_boxed(row[-1], color, covered=False))
        lines += [gap.join(parts) for parts in zip(*boxes, strict=True)]
    return lines


def _boxed(card: Card | None, color: bool, covered: bool) -> list[str]:
    if card is None:
        lines = ["▚" * (_CORNER if covered else _WIDTH)] * 5
    else:
        lines = _corner(card) if covered else _face(card)
    edge = "─" * columns(lines[0])
    if color and card:
        lines = [styled(line, card.suit.color) for line in lines]
    boxed = [f"┌{edge}┐", *(f"│{line}│" for line in lines), f"└{edge}┘"]
    return [line[:-1] for line in boxed] if covered else boxed


def _corner(card: Card) -> list[str]:
    width = max(_CORNER, columns(label := str(card)))
    lines = [
        label,
        card.suit.code if columns(card.suit.code) <= width and _names_suit(card) else "",
    ]
    return [line + " " * (width - columns(line)) for line in [*lines, "", "", ""]]


def _face(card: Card) -> list[str]:
    label, pip, pips = str(card), card.suit.symbol, pip_count(card)
    if pips:
        middle = [("   " if n == "2" else " ").join([pip] * int(n)) for n in _PIP_ROWS[pips]]
    else:
        mark = card.rank.symbol if is_own(card) else pip
        edge = "─" * (columns(mark) + 2)
        middle = [f"╭{edge}╮", f"│ {mark} │", f"╰{edge}╯"]
    foot = card.suit.name if _names_suit(card) else label
    width = max(_WIDTH, *map(columns, [label, foot, *middle]))
    top, bottom = label + " " * (width - columns(label)), " " * (width - columns(foot)) + foot
    return [top, *(_centred(line, width) for line in middle), bottom]


def _names_suit(card: Card) -> bool:
    """Say whether to write out the suit. A game's own suits may differ only in their colour."""
    return card.suit not in BUILT_IN and card.suit.symbol not in (card.suit.name, card.suit.code)


def _centred(line: str, width: int) -> str:
    spare = width - columns(line)
    return " " * (spare // 2) + line + " " * (spare - spare // 2)
