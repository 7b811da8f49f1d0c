"""Everything about a deck, as a value that never changes.

A card's *place* is its index in its pile. Place 0 is the bottom, and the top card comes last.
States share their dicts and piles with one another, so a move copies whatever it changes.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.card import Card
from cards.checks import at_most
from cards.deck.blocks import stored
from cards.errors import PileError
from cards.labels import checked_label
from cards.pack import Pack

STOCK = "stock"
DISCARDS = "discards"
MAX_PILES = 1_000  # A game may add this many piles.
MAX_PLAYERS = 100  # This many players may be named as seeing one pile.


class DeckState(NamedTuple):
    """Where every card of a deck lies, who sees it, and how the next shuffle will fall."""

    pack: Pack
    copies: int
    seed: int | str
    #: How many shuffles the deck has made. With the seed, this decides the next one.
    shuffles: int
    #: The players who see each pile. None means that everyone does.
    seen_by: dict[str, tuple[str, ...] | None]
    #: The stock, the discards, and then the game's own piles in the order in which it added them.
    piles: dict[str, Sequence[Card]]
    #: The cards that have been drawn and are in no pile, in the order that they were drawn.
    in_play: Sequence[Card]

    def with_cards(self, piles: dict[str, Sequence[Card]], in_play: Sequence[Card]) -> "DeckState":
        """Return this state with the cards lying as given. It is quicker than `_replace`."""
        pack, copies, seed, shuffles, seen_by, _, _ = self
        return DeckState._make((pack, copies, seed, shuffles, seen_by, piles, in_play))

    def own_piles(self) -> dict[str, Sequence[Card]]:
        """Return the piles that the game has added."""
        return {name: pile for name, pile in self.piles.items() if name not in (STOCK, DISCARDS)}

    def sees(self, player: str | None, name: str) -> bool:
        """Say whether a player can see the whole of a pile."""
        seen_by = self.seen_by[name]
        return seen_by is None or player in seen_by


def new_state(
    pack: Pack, copies: int, seed: int | str, top_first: tuple[Card, ...] = ()
) -> DeckState:
    """Return the state of a deck that has these cards in its stock, and has never been shuffled."""
    return DeckState(
        pack=pack,
        copies=copies,
        seed=seed,
        shuffles=0,
        seen_by={STOCK: (), DISCARDS: None},
        piles={STOCK: stored(top_first[::-1]), DISCARDS: ()},
        in_play=(),
    )


def pile_name(name: str) -> str:
    return checked_label("a pile's name", name, PileError)


def player_name(player: str) -> str:
    return checked_label("a player's name", player, PileError)


def player_names(players: str | Iterable[str] | None) -> tuple[str, ...] | None:
    """Check the name of a player, or of several, and return them sorted. None means everyone."""
    if players is None:
        return None
    names = [players] if isinstance(players, str) else at_most(MAX_PLAYERS, "players", players)
    return tuple(sorted(set(map(player_name, names))))
