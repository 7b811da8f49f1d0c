"""Everything about a deck, as a value that never changes."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.card import Card, checked_label
from cards.checks import at_most
from cards.errors import PileError
from cards.pack import Pack

STOCK, DISCARDS = "stock", "discards"
MAX_PILES = 1_000
MAX_PLAYERS = 100  # Who may see one pile.


class OwnPile(NamedTuple):
    """A pile that a game has added, its top card last."""

    name: str
    seen_by: tuple[str, ...] | None
    cards: tuple[Card, ...] = ()


def own_pile(name: str, seen_by: str | Iterable[str] | None) -> OwnPile:
    """A new pile, with its names checked."""
    name = checked_label("a pile's name", name, PileError)
    if seen_by is None:
        return OwnPile(name, None)
    names = [seen_by] if isinstance(seen_by, str) else at_most(MAX_PLAYERS, "players", seen_by)
    return OwnPile(name, tuple(sorted(set(map(player_name, names)))))


def player_name(player: str) -> str:
    return checked_label("a player's name", player, PileError)


class DeckState(NamedTuple):
    """The stock lists its top card first, and the discards last."""

    pack: Pack
    copies: int
    seed: int | str
    shuffles: int
    stock: tuple[Card, ...]
    in_play: tuple[Card, ...]
    discards: tuple[Card, ...]
    piles: tuple[OwnPile, ...] = ()
