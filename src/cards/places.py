"""Where every card of a deck lies."""

import threading
from collections import Counter
from collections.abc import Sequence
from operator import delitem, setitem

from cards.card import Card
from cards.edits import Edit, commit
from cards.in_play import InPlay, without
from cards.saved_deck import DeckState
from cards.shuffle import shuffled

STOCK, DISCARDS = "stock", "discards"
_ALL = slice(None)


class Places:
    """All that changes in a deck. A call holds the lock, gathers its edits, and commits them."""

    __slots__ = ("copies", "in_play", "lock", "pack", "piles", "seed", "shuffles", "whole")

    def __init__(self, state: DeckState) -> None:
        self.lock = threading.RLock()
        self.pack, self.copies = state.pack, state.copies
        self.whole = tuple(state.pack) * state.copies
        self.seed, self.shuffles = state.seed, state.shuffles
        #: Each pile by name, its top card last.
        self.piles = {STOCK: list(reversed(state.stock)), DISCARDS: list(state.discards)}
        self.in_play = InPlay(state.in_play)

    def state(self) -> DeckState:
        with self.lock:
            stock, discards = tuple(reversed(self.piles[STOCK])), tuple(self.piles[DISCARDS])
            loose = self.in_play.cards()
            return DeckState(
                self.pack, self.copies, self.seed, self.shuffles, stock, loose, discards
            )

    def __reduce__(self) -> tuple[type["Places"], tuple[DeckState]]:
        return Places, (self.state(),)

    def gather(self) -> None:
        """Shuffle every card into the stock."""
        with self.lock:
            piles: dict[str, list[Card]] = {name: [] for name in self.piles}
            piles[STOCK] = shuffled(self.whole, self.seed, self.shuffles)
            piles[STOCK].reverse()
            commit(
                (setattr, self, "piles", piles),
                (setattr, self, "in_play", InPlay()),
                (setattr, self, "shuffles", self.shuffles + 1),
            )

    def shuffling(self, cards: Sequence[Card], into: list[Card]) -> tuple[Edit, Edit]:
        """The edits that make a pile of these cards, in the order of the deck's next shuffle."""
        order = shuffled(cards, self.seed, self.shuffles)
        order.reverse()
        return replacing(into, order), (setattr, self, "shuffles", self.shuffles + 1)


def replacing(pile: list[Card], cards: Sequence[Card]) -> Edit:
    return setitem, pile, _ALL, cards


def lifting(pile: list[Card], n: int) -> Edit:
    """The edit that takes the top `n` cards off a pile."""
    return delitem, pile, slice(len(pile) - n, None)


def removing(pile: list[Card], wanted: Counter[Card]) -> Edit:
    """The edit that takes the topmost wanted cards out of a pile. They are struck off."""
    return replacing(pile, without(reversed(pile), wanted)[::-1])
