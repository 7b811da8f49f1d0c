"""Where every card of a deck lies, and each way of moving them."""

import threading
from collections import Counter
from collections.abc import Sequence
from operator import delitem, setitem

from cards.card import Card
from cards.checks import quote
from cards.edits import Edit, commit, locked
from cards.errors import MissingCardError, NotEnoughCardsError
from cards.in_play import InPlay, without
from cards.saved_deck import DeckState
from cards.shuffle import shuffled

STOCK, DISCARDS = "stock", "discards"


class Places:
    """All that changes in a deck. Each move works out its edits, and then commits them."""

    __slots__ = ("copies", "in_play", "lock", "pack", "piles", "seed", "shuffles", "whole")

    def __init__(self, state: DeckState) -> None:
        self.lock = threading.RLock()
        self.pack, self.copies = state.pack, state.copies
        self.whole = tuple(state.pack) * state.copies
        self.seed, self.shuffles = state.seed, state.shuffles
        #: Each pile by name, its top card last.
        self.piles = {STOCK: list(reversed(state.stock)), DISCARDS: list(state.discards)}
        self.in_play = InPlay(state.in_play)

    @locked
    def state(self) -> DeckState:
        stock, discards = tuple(reversed(self.piles[STOCK])), tuple(self.piles[DISCARDS])
        loose = self.in_play.cards()
        return DeckState(self.pack, self.copies, self.seed, self.shuffles, stock, loose, discards)

    @locked
    def loose(self) -> tuple[Card, ...]:
        return self.in_play.cards()

    @locked
    def peek(self, n: int) -> tuple[Card, ...]:
        self._check_holds(STOCK, n)
        return tuple(self.piles[STOCK][: -n - 1 : -1])

    @locked
    def draw(self, name: str, n: int) -> tuple[Card, ...]:
        """Bring the top cards of a pile into play, the topmost first."""
        pile, top = self.piles[name], slice(None, -n - 1, -1)
        cards = tuple(pile[top])
        if len(cards) < n:
            self._check_holds(name, n)
        commit((delitem, pile, top), self.in_play.adding(cards))
        return cards

    @locked
    def discard(self, cards: tuple[Card, ...]) -> None:
        wanted = Counter(cards)
        from_play = self.in_play.removing(wanted)
        if wanted.total():
            raise MissingCardError(f"cannot discard {_some(wanted)}: not in play; draw it first")
        commit((self.piles[DISCARDS].extend, cards), *from_play)

    @locked
    def put_on_top(self, cards: tuple[Card, ...]) -> None:
        wanted, stock = Counter(cards), self.piles[STOCK]
        from_play = self.in_play.removing(wanted)
        from_piles = [_removing(p, wanted) for p in (stock, self.piles[DISCARDS]) if wanted.total()]
        if wanted.total():
            raise MissingCardError(f"cannot put {_some(wanted)} on top: the deck has no more")
        commit(*from_piles, (stock.extend, cards[::-1]), *from_play)

    @locked
    def cut(self, n: int) -> None:
        self._check_holds(STOCK, n)
        stock = self.piles[STOCK]
        rest = len(stock) - n
        commit(_replacing(stock, stock[rest:] + stock[:rest]))

    @locked
    def reshuffle(self, keep: int) -> None:
        stock, discards = self.piles[STOCK], self.piles[DISCARDS]
        taken = len(discards) - keep
        if taken < 0:
            raise NotEnoughCardsError(f"cannot keep {keep:,} discards: there are {len(discards):,}")
        order, counting = self._shuffle(stock[::-1] + discards[:taken])
        commit(_replacing(stock, order), _replacing(discards, discards[taken:]), counting)

    @locked
    def reset(self) -> None:
        piles: dict[str, list[Card]] = {name: [] for name in self.piles}
        piles[STOCK], counting = self._shuffle(self.whole)
        commit((setattr, self, "piles", piles), (setattr, self, "in_play", InPlay()), counting)

    def _shuffle(self, cards: Sequence[Card]) -> tuple[list[Card], Edit]:
        """A pile of the cards after the deck's next shuffle, and the edit that counts it."""
        order = shuffled(cards, self.seed, self.shuffles)
        order.reverse()
        return order, (setattr, self, "shuffles", self.shuffles + 1)

    def _check_holds(self, name: str, n: int) -> None:
        if n > (size := len(self.piles[name])):
            wanted = f"{n:,} card{'s' * (n > 1)} wanted"
            pile = "the stock" if name == STOCK else f"the pile {quote(name)}"
            raise NotEnoughCardsError(f"{wanted}, but {pile} has {size:,}")


def _some(cards: Counter[Card]) -> str:
    return quote(" ".join(map(str, +cards)))


def _replacing(pile: list[Card], cards: Sequence[Card]) -> Edit:
    return setitem, pile, slice(None), cards


def _removing(pile: list[Card], wanted: Counter[Card]) -> Edit:
    """The edit that takes the topmost wanted cards out of a pile. They are struck off."""
    return _replacing(pile, without(reversed(pile), wanted)[::-1])
