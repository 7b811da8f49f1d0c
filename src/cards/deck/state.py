"""Everything about a deck, as a value that never changes.

A card's *place* is its index in its pile. Place 0 is the bottom, and the top card comes last.
States share their dicts and piles with one another, so a move copies whatever it changes.
"""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple, TypeAlias

from cards.card import Card
from cards.checks import at_most, quote
from cards.deck.blocks import stored
from cards.errors import PileError
from cards.labels import checked_label
from cards.pack import Pack
from cards.sequence import CardHolder

STOCK = "stock"
DISCARDS = "discards"
MAX_PILES = 1_000  # A game may add this many piles.
MAX_PLAYERS = 100  # This many players may be named as seeing one pile.

#: The sorted names of the players who see something, or None if everyone does.
Viewers: TypeAlias = tuple[str, ...] | None
EVERYONE: Final = None
NOBODY: Final = ()


class DeckState(NamedTuple):
    """Where every card of a deck lies, who sees it, and how the next shuffle will fall."""

    pack: Pack
    copies: int
    seed: int | str
    #: How many shuffles the deck has made. With the seed, this decides the next one.
    shuffles: int
    #: The players who see the whole of each pile.
    seen_by: dict[str, Viewers]
    #: The stock, the discards, and then the game's own piles in the order in which it added them.
    piles: dict[str, Sequence[Card]]
    #: The cards that have been drawn and are in no pile, in the order that they were drawn.
    in_play: Sequence[Card]
    #: For a pile in which cards have been shown, the further viewers of each place.
    shown: dict[str, Sequence[Viewers]]

    def with_cards(self, piles: dict[str, Sequence[Card]], in_play: Sequence[Card]) -> "DeckState":
        """Return this state with the cards lying as given.

        Every move ends here, so it builds the tuple directly, which is far quicker than `_replace`.
        """
        pack, copies, seed, shuffles, seen_by, _, _, shown = self
        return tuple.__new__(
            DeckState, (pack, copies, seed, shuffles, seen_by, piles, in_play, shown)
        )

    def own_piles(self) -> dict[str, Sequence[Card]]:
        """Return the piles that the game has added."""
        return {name: pile for name, pile in self.piles.items() if name not in (STOCK, DISCARDS)}

    def as_seen_by(self, player: str | None, name: str) -> tuple[Card | None, ...]:
        """Return the cards of a pile, with None for each one that the player cannot see."""
        pile = self.piles[name]
        if can_see(player, self.seen_by[name]):
            return tuple(pile)
        if name not in self.shown:
            return (None,) * len(pile)
        places = zip(pile, self.shown[name], strict=True)
        return tuple([card if can_see(player, viewers) else None for card, viewers in places])

    def hidden_from(self, player: str | None, name: str) -> Sequence[Card]:
        """Return the cards of a pile that the player cannot see."""
        if can_see(player, self.seen_by[name]):
            return ()
        if name not in self.shown:
            return self.piles[name]
        places = zip(self.piles[name], self.shown[name], strict=True)
        return [card for card, viewers in places if not can_see(player, viewers)]


def new_state(
    pack: Pack, copies: int, seed: int | str, top_first: tuple[Card, ...] = ()
) -> DeckState:
    """Return the state of a deck that has these cards in its stock, and has never been shuffled."""
    return DeckState(
        pack=pack,
        copies=copies,
        seed=seed,
        shuffles=0,
        seen_by={STOCK: NOBODY, DISCARDS: EVERYONE},
        piles={STOCK: stored(top_first[::-1]), DISCARDS: ()},
        in_play=(),
        shown={},
    )


def can_see(player: str | None, viewers: Viewers) -> bool:
    return viewers is EVERYONE or player in viewers


def pile_in_words(name: str) -> str:
    return "the stock" if name == STOCK else f"the pile {quote(name)}"


def pile_name(name: str) -> str:
    return checked_label("a pile's name", name, PileError)


def player_name(player: str) -> str:
    return checked_label("a player's name", player, PileError)


def player_names(players: str | Iterable[str] | None) -> Viewers:
    """Check the name of a player, or of several, and return them sorted. None means everyone."""
    if players is None:
        return None
    if isinstance(players, CardHolder):
        raise TypeError("expected the name of a player, or several names, and not a pile of cards")
    names = [players] if isinstance(players, str) else at_most(MAX_PLAYERS, "players", players)
    return tuple(sorted(set(map(player_name, names))))
