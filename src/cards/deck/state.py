"""Everything about a deck, as a value that never changes.

A card's *place* is its index in its pile. Place 0 is the bottom, and the top card comes last.
States share their dicts and piles with one another, so a move copies whatever it changes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cards.card import Card
from cards.checks import quote
from cards.deck.blocks import stored
from cards.deck.viewers import NOBODY, Players, SeenBy, Viewers
from cards.errors import PileError
from cards.pack import Pack
from cards.plumbing.labels import checked_label

STOCK = "stock"
DISCARDS = "discards"
#: The cards that are in play and in no pile are kept under this name, which no pile can have.
LOOSE = ""
MAX_PILES = 1_000  # A game may add this many piles.


class DeckState(NamedTuple):
    """Where every card of a deck lies, who sees it, and how the next shuffle will fall."""

    pack: Pack
    #: Whether the pack is in the order of a deal, which must be kept from the players.
    stacked: bool
    copies: int
    seed: int | str
    #: How many shuffles the deck has made. With the seed, this decides the next one.
    shuffles: int
    players: Players
    #: The players who see the whole of each pile. The stock and the discards come first, and then
    #: the game's own piles in the order in which it added them.
    seen_by: dict[str, SeenBy]
    #: The cards of each pile, and under `LOOSE` the loose cards in the order that they were drawn.
    piles: dict[str, Sequence[Card]]
    #: For a pile in which cards have been shown, the further viewers of each place.
    shown: dict[str, Sequence[Viewers]]

    def own_piles(self) -> list[str]:
        """Return the names of the piles that the game has added."""
        return [name for name in self.seen_by if name not in (STOCK, DISCARDS)]

    def viewers_of(self, name: str) -> Viewers:
        """Return the players who are known to see the whole of a pile. Nobody sees a loose card."""
        viewers = self.seen_by.get(name, NOBODY)
        return NOBODY if viewers is ... else viewers

    def is_hand(self, name: str) -> bool:
        """Say whether a pile is a hand, which is a pile that some named players see."""
        viewers = self.seen_by.get(name)
        return isinstance(viewers, tuple) and viewers != NOBODY

    def knows(self, player: str) -> bool:
        """Say whether the game has ever named this player."""
        for viewers in self.seen_by.values():
            if isinstance(viewers, tuple) and player in viewers:
                return True
        return player in self.players.added or player in self.players.shown_to

    def public_pack(self) -> Pack:
        """Return the pack in the fixed order, which says nothing about where any card lies."""
        return self.pack._sorted_by_data if self.stacked else self.pack._sorted


def new_state(
    pack: Pack, copies: int, seed: int | str, discards_seen_by: SeenBy, *, stacked: bool = False
) -> DeckState:
    """Return the state of a deck that has never been shuffled. Unless stacked, it is empty."""
    return DeckState(
        pack=pack,
        stacked=stacked,
        copies=copies,
        seed=seed,
        shuffles=0,
        players=Players(),
        seen_by={STOCK: NOBODY, DISCARDS: discards_seen_by},
        piles={LOOSE: (), STOCK: stored(reversed(pack)) if stacked else (), DISCARDS: ()},
        shown={},
    )


def unsaid_pile(name: str) -> PileError:
    return PileError(
        f"the game has not said who sees the pile {quote(name)}: pass add_pile "
        "seen_by='ann' for one player or a list for several, seen_by=EVERYONE for a pile "
        "that lies face up, or seen_by=NOBODY for one that lies face down"
    )


def unsaid_discards(cause: str) -> PileError:
    return PileError(
        f"{cause}, and the game has not said who sees the discards: make the deck with "
        "Deck(discards_seen_by=EVERYONE) if they lie face up, as in rummy, or with "
        "Deck(discards_seen_by=NOBODY) if they lie face down, as in poker"
    )


def pile_in_words(name: str) -> str:
    return "the stock" if name == STOCK else f"the pile {quote(name)}"


def pile_name(name: str) -> str:
    return checked_label("a pile's name", name, PileError)
