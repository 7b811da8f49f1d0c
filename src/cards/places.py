"""Where every card of a deck lies, and each way of moving them."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle
from operator import delitem, setitem
from typing import Any

from cards.card import Card
from cards.checks import quote
from cards.deck_state import DISCARDS, MAX_PILES, STOCK, DeckState, OwnPile
from cards.edits import Edit, commit, locked
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError, PileError
from cards.in_play import InPlay, some
from cards.shuffle import shuffled

_BOTTOM, _TOP = slice(0), slice(2**62, None)


class Places:
    """All that changes in a deck. Each move works out its edits, and then commits them."""

    __slots__ = (
        "copies",
        "in_play",
        "lock",
        "pack",
        "piles",
        "seed",
        "seen_by",
        "shuffles",
        "whole",
    )

    def __init__(self, state: DeckState) -> None:
        self.lock = threading.RLock()
        self.pack, self.copies = state.pack, state.copies
        self.whole = tuple(state.pack) * state.copies
        self.seed, self.shuffles = state.seed, state.shuffles
        #: Each pile by name, its top card last.
        self.piles = {STOCK: list(reversed(state.stock)), DISCARDS: list(state.discards)}
        self.seen_by: dict[str, tuple[str, ...] | None] = {STOCK: (), DISCARDS: None}
        for name, seen_by, cards in state.piles:
            self.piles[name], self.seen_by[name] = list(cards), seen_by
        self.in_play = InPlay(state.in_play)

    @locked
    def state(self) -> DeckState:
        stock, discards, *own = [
            OwnPile(name, self.seen_by[name], tuple(pile)) for name, pile in self.piles.items()
        ]
        usual = stock.cards[::-1], self.in_play.cards(), discards.cards
        return DeckState(self.pack, self.copies, self.seed, self.shuffles, *usual, tuple(own))

    @locked
    def add_pile(self, pile: OwnPile) -> None:
        if pile.name in self.piles:
            raise PileError(f"the deck already has a pile named {quote(pile.name)}")
        if len(self.piles) - 2 >= MAX_PILES:
            raise OutOfRangeError(f"too many piles: a game may add {MAX_PILES:,}")
        commit(
            (setitem, self.seen_by, pile.name, pile.seen_by), (setitem, self.piles, pile.name, [])
        )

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
    def move(
        self,
        name: str,
        chosen: tuple[Card, ...] | int | None,
        to: str | None,
        under: bool,
        flip: bool,
    ) -> tuple[Card, ...]:
        """Move these cards, so many or all, to a pile or into play."""
        pile = self.piles[name]
        if isinstance(chosen, tuple):
            cards, lifting = chosen, _removing(pile, wanted := Counter(chosen))
            if wanted.total():
                raise MissingCardError(f"{_called(name)} lacks {some(wanted)}")
        else:
            self._check_holds(name, chosen or 0)
            top = slice(0 if chosen is None else len(pile) - chosen, None)
            cards, lifting = tuple(pile[top]), (delitem, pile, top)
        cards = cards[::-1] if flip else cards
        if to is None:
            commit(lifting, self.in_play.adding(cards))
        else:
            commit(lifting, (setitem, self.piles[to], _BOTTOM if under else _TOP, cards))
        return cards

    @locked
    def deal(self, name: str, to: list[str], each: int | None, packet: int) -> None:
        pile = self.piles[name]
        size = len(pile) if each is None else each * len(to)
        self._check_holds(name, size)
        top = slice(None, -size - 1, -1)
        dealt: dict[str, list[Card]] = {name: [] for name in to}
        deal_out(pile[top], [dealt[name] for name in to], each or size, packet)
        commit((delitem, pile, top), *[(self.piles[n].extend, cards) for n, cards in dealt.items()])

    @locked
    def add(self, name: str, cards: tuple[Card, ...]) -> None:
        wanted = Counter(cards)
        from_play = self.in_play.removing(wanted)
        if wanted.total():
            verb = "discard" if name == DISCARDS else "add"
            reason = self._held(wanted) or "not in play; draw it first"
            raise MissingCardError(f"cannot {verb} {some(wanted)}: {reason}")
        commit((self.piles[name].extend, cards), *from_play)

    @locked
    def put_on_top(self, cards: tuple[Card, ...]) -> None:
        wanted, stock = Counter(cards), self.piles[STOCK]
        from_play = self.in_play.removing(wanted)
        from_piles = [_removing(p, wanted) for p in (stock, self.piles[DISCARDS]) if wanted.total()]
        if wanted.total():
            reason = self._held(wanted) or "the deck has no more"
            raise MissingCardError(f"cannot put {some(wanted)} on top: {reason}")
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
    def shuffle(self, name: str) -> None:
        order, counting = self._shuffle(self.piles[name][::-1])
        commit(_replacing(self.piles[name], order), counting)

    @locked
    def sort(self, name: str, key: Callable[[Card], Any]) -> None:
        cards = self.piles[name].copy()
        order = sorted(cards, key=key)
        if self.piles[name] != cards:
            raise PileError(f"the key moved cards of {_called(name)} while it was being sorted")
        commit(_replacing(self.piles[name], order))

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
            raise NotEnoughCardsError(f"{wanted}, but {_called(name)} has {size:,}")

    def _held(self, wanted: Counter[Card]) -> str:
        """Say which of the game's own piles holds one of the cards, if any does."""
        for name, pile in list(self.piles.items())[2:]:
            for card in filter(wanted.get, pile):
                return f"{card} is in {_called(name)}; use that pile's move()"
        return ""


def deal_out(cards: Sequence[Card], hands: list[list[Card]], each: int, packet: int) -> None:
    """Give the cards to the hands in turn. The last packet of `each` may be smaller."""
    start = 0
    for turn, hand in enumerate(cycle(hands)):
        if start >= len(cards):
            return
        size = min(packet, each - turn // len(hands) * packet)
        hand += cards[start : start + size]
        start += size


def _called(name: str) -> str:
    return "the stock" if name == STOCK else f"the pile {quote(name)}"


def _replacing(pile: list[Card], cards: Sequence[Card]) -> Edit:
    return setitem, pile, slice(None), cards


def _removing(pile: list[Card], wanted: Counter[Card]) -> Edit:
    """The edit that takes the topmost wanted cards out of a pile. They are struck off."""
    start, left, kept = len(pile), wanted.total(), []
    while left and start:
        start -= 1
        if wanted.get(card := pile[start]):
            wanted[card] -= 1
            left -= 1
        else:
            kept.append(card)
    return setitem, pile, slice(start, None), kept[::-1]
