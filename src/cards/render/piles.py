"""Which piles of a view a picture shows, where they go, and how each one lies."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cards.card import Card
from cards.checks import at_most, quote, whole
from cards.deck.state import DISCARDS, MAX_PILES, STOCK
from cards.deck.view import DeckView, is_a_hidden_heap
from cards.errors import OutOfRangeError, PileError, UnknownPileError
from cards.plumbing.searchable import Searchable
from cards.render.layout import MAX_DRAWN


class DrawnPile(NamedTuple):
    title: str
    #: The cards to draw. A pile that is squared has only its top card here.
    cards: tuple[Card | None, ...]
    #: The number of cards in each row of a grid, or None if the pile is no grid.
    grid: int | None


def drawn_piles(
    view: DeckView,
    rows: Iterable[Iterable[str]] | None,
    grids: Mapping[str, int] | None,
    squared: str | Iterable[str],
) -> list[list[DrawnPile]]:
    """Return the piles of each row. If no rows are given, all are in one row, to be wrapped."""
    widths, named = _as_grids(grids, view), _as_names("squared", squared, view)
    if twice := [name for name in named if name in widths]:
        raise PileError(f"{quote(twice[0])} is both a grid and squared: keep one")

    def drawn(name: str) -> DrawnPile:
        pile = view[name]
        is_squared = name in (STOCK, DISCARDS, *named) or is_a_hidden_heap(pile)
        cards = pile[-1:] if is_squared and name not in widths else pile
        return DrawnPile(f"{name} ({len(pile):,})", tuple(cards), widths.get(name))

    if rows is None:
        names = [[name for name, pile in view.items() if pile or name in (STOCK, DISCARDS)]]
    else:
        names = _as_rows(rows, view)
    piles = {name: drawn(name) for row in names for name in row}
    if sum(len(pile.cards) for pile in piles.values()) > MAX_DRAWN:
        raise OutOfRangeError(f"too many cards to draw: the limit is {MAX_DRAWN:,}")
    return [[piles[name] for name in row] for row in names]


def refuse_without_a_view(rows: object, grids: object, squared: object) -> None:
    if rows is not None or grids is not None or squared != ():
        raise TypeError("rows, grids and squared lay out a view's piles: pass deck.view(player)")


def _as_rows(rows: Iterable[Iterable[str]], view: DeckView) -> list[list[str]]:
    listed = at_most(MAX_PILES + 2, "rows", rows)
    if any(isinstance(row, str) for row in listed):
        raise TypeError(
            "rows must have a list of names for each row, as in [['stock', 'discards'], ['ann']], "
            f"not {quote(rows)}"
        )
    names = [_as_names("a row", row, view) for row in listed]
    if not names or not all(names):
        raise PileError("rows must have at least one row, and each must name at least one pile")
    every = [name for row in names for name in row]
    if len(set(every)) < len(every):
        raise PileError(f"rows names the pile {quote(max(every, key=every.count))} twice: keep one")
    return names


def _as_grids(grids: Mapping[str, int] | None, view: DeckView) -> dict[str, int]:
    if grids is None:
        return {}
    if not isinstance(grids, Mapping):
        raise TypeError(f"grids must be a mapping such as {{'ann': 3}}, not {quote(grids)}")
    names = _as_names("grids", grids.keys(), view)
    return {name: whole("the cards in a grid's row", grids[name], 1, MAX_DRAWN) for name in names}


def _as_names(what: str, given: Any, view: DeckView) -> list[str]:
    if isinstance(given, Searchable):
        raise TypeError(f"{what} takes the names of piles, and not their cards")
    names = [given] if isinstance(given, str) else list(at_most(MAX_PILES + 2, "piles", given))
    for name in names:
        if not isinstance(name, str) or name not in view:
            raise UnknownPileError(name, tuple(view))
    return sorted(names, key=list(view).index) if isinstance(given, set | frozenset) else names
