"""The deck: a stock, the cards in play, and the discards."""

from collections import Counter
from operator import delitem
from typing import overload

from cards.card import Card
from cards.checks import MAX_CARDS, expect, quote, whole
from cards.edits import commit
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError
from cards.pack import Cards, Pack, as_cards
from cards.places import DISCARDS, STOCK, Places, lifting, removing, replacing
from cards.saved_deck import DeckState, dump_deck, load_deck
from cards.shuffle import as_seed


class Deck:
    """A shuffled deck of `copies` packs, with at most 1,000,000 cards.

    Each card is in exactly one of three places: the stock, in play, or the discards. No call
    creates, loses or duplicates one. A call happens whole or not at all, even under Ctrl-C, and
    threads may share a deck. A `seed`, an int or a str, fixes every shuffle; with none, the deck
    takes 256 bits from :mod:`secrets`.

    >>> deck = Deck(seed=7)
    >>> hand = deck.draw(5)
    >>> deck.discard(hand[:2])
    >>> len(deck), len(deck.in_play), len(deck.discards)
    (47, 3, 2)
    """

    __slots__ = ("_places",)
    _places: Places

    def __init__(
        self, pack: Pack = Pack.STANDARD, *, copies: int = 1, seed: int | str | None = None
    ) -> None:
        expect("pack", pack, Pack, "a Pack, such as Pack(cards)")
        copies = whole("copies", copies, 1, MAX_CARDS)
        if len(pack) * copies > MAX_CARDS:
            raise OutOfRangeError(
                f"{copies:,} copies make {len(pack) * copies:,} cards: the limit is {MAX_CARDS:,}"
            )
        self.__setstate__(DeckState(pack, copies, as_seed(seed), 0, (), (), ()))
        self.reset()

    @classmethod
    def stacked(cls, cards: Cards, *, seed: int | str | None = None) -> "Deck":
        """A deck of exactly these cards, the first on top. The seed drives later shuffles.

        >>> Deck.stacked("As Kd 7h").draw()
        <A♠>
        """
        stock = as_cards(cards)
        pack, copies = (Pack(stock), 1) if stock else (Pack.STANDARD, 0)
        return cls._from_state(DeckState(pack, copies, as_seed(seed), 0, stock, (), ()))

    @property
    def seed(self) -> int | str:
        """The seed. Whoever knows it knows every deal."""
        return self._places.seed

    @property
    def in_play(self) -> tuple[Card, ...]:
        """The cards drawn and not yet discarded, the first drawn first."""
        with self._places.lock:
            return self._places.in_play.cards()

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discard pile, its top card last."""
        return tuple(self._places.piles[DISCARDS])

    def __len__(self) -> int:
        """The number of cards in the stock."""
        return len(self._places.piles[STOCK])

    def peek(self, n: int = 1) -> tuple[Card, ...]:
        """The next `n` cards of the stock, left where they are."""
        n = whole("the number of cards", n, 0, 2**63)
        with self._places.lock:
            stock = self._places.piles[STOCK]
            if n > len(stock):
                raise _too_few(n, stock)
            return tuple(stock[: -n - 1 : -1])

    @overload
    def draw(self) -> Card: ...
    @overload
    def draw(self, n: int) -> tuple[Card, ...]: ...
    def draw(self, n: int | None = None) -> Card | tuple[Card, ...]:
        """Bring the top card into play, or a tuple of the top `n`."""
        if n is None:
            return self._draw(1)[0]
        return self._draw(whole("the number of cards", n, 0, 2**63))

    def _draw(self, n: int) -> tuple[Card, ...]:
        places = self._places
        with places.lock:
            stock, top = places.piles[STOCK], slice(None, -n - 1, -1)
            if n > len(stock):
                raise _too_few(n, stock)
            cards = tuple(stock[top])
            commit((delitem, stock, top), places.in_play.adding(cards))
        return cards

    def deal(self, hands: int, each: int, *, packet: int = 1) -> tuple[tuple[Card, ...], ...]:
        """Deal `each` cards to every hand in turn, `packet` at a time, the last packet smaller.

        >>> Deck.stacked("2c 3c 4c 5c 6c 7c").deal(hands=2, each=3, packet=2)
        ((<2♣>, <3♣>, <6♣>), (<4♣>, <5♣>, <7♣>))
        """
        hands = whole("hands", hands, 1, MAX_CARDS)
        each = whole("each", each, 0, 10**12)
        packet = whole("packet", packet, 1, MAX_CARDS)
        cards = self._draw(hands * each)
        if packet == 1:
            return tuple([cards[first::hands] for first in range(hands)])
        dealt: list[list[Card]] = [[] for _ in range(hands)]
        for held in range(0, each, packet):
            size = min(packet, each - held)
            for turn, hand in enumerate(dealt):
                start = held * hands + turn * size
                hand += cards[start : start + size]
        return tuple(map(tuple, dealt))

    def discard(self, cards: Cards) -> None:
        """Move cards from play to the discards, the last on top."""
        places = self._places
        cards = as_cards(cards, places.pack)
        wanted = Counter(cards)
        with places.lock:
            edits = places.in_play.removing(wanted)
            if wanted.total():
                raise MissingCardError(
                    f"cannot discard {_some(wanted)}: not in play; draw it first"
                )
            commit((places.piles[DISCARDS].extend, cards), *edits)

    def take_discard(self) -> Card:
        """Bring the top discard back into play."""
        places = self._places
        with places.lock:
            discards = places.piles[DISCARDS]
            if not discards:
                raise NotEnoughCardsError("there is no discard to take")
            card = discards[-1]
            commit(lifting(discards, 1), places.in_play.adding([card]))
        return card

    def put_on_top(self, cards: Cards) -> None:
        """Move cards to the top of the stock, the first on top.

        Each comes from play if it is there, else from the stock, else from the discards.
        """
        places = self._places
        cards = as_cards(cards, places.pack)
        wanted = Counter(cards)
        with places.lock:
            stock = places.piles[STOCK]
            from_play = places.in_play.removing(wanted)
            piles = (stock, places.piles[DISCARDS])
            from_piles = [removing(pile, wanted) for pile in piles if wanted.total()]
            if wanted.total():
                raise MissingCardError(f"cannot put {_some(wanted)} on top: the deck has no more")
            commit(*from_piles, (stock.extend, cards[::-1]), *from_play)

    def cut(self, n: int) -> None:
        """Move the top `n` cards of the stock to its bottom."""
        with self._places.lock:
            stock = self._places.piles[STOCK]
            rest = len(stock) - len(self.peek(n))
            commit(replacing(stock, stock[rest:] + stock[:rest]))

    def reshuffle(self, *, keep: int = 0) -> None:
        """Shuffle the discards, less the top `keep`, in with the stock."""
        keep = whole("keep", keep, 0, 2**63)
        places = self._places
        with places.lock:
            stock, discards = places.piles[STOCK], places.piles[DISCARDS]
            taken = len(discards) - keep
            if taken < 0:
                raise NotEnoughCardsError(
                    f"cannot keep {keep:,} discards: there are {len(discards):,}"
                )
            commit(
                *places.shuffling(stock[::-1] + discards[:taken], into=stock),
                replacing(discards, discards[taken:]),
            )

    def reset(self) -> None:
        """Gather every card and shuffle anew."""
        self._places.gather()

    def copy(self) -> "Deck":
        """A separate deck in the same state, which shuffles as this one would."""
        return self._from_state(self.__getstate__())

    def to_json(self) -> str:
        """The whole state as text. It holds the seed, so keep it from the players."""
        return dump_deck(self.__getstate__())

    @classmethod
    def from_json(cls, text: str | bytes) -> "Deck":
        """The deck that :meth:`to_json` saved, or :class:`SavedDeckError`."""
        return cls._from_state(load_deck(text))

    @classmethod
    def _from_state(cls, state: DeckState) -> "Deck":
        deck = cls.__new__(cls)
        deck.__setstate__(state)
        return deck

    def __getstate__(self) -> DeckState:
        return self._places.state()

    def __setstate__(self, state: DeckState) -> None:
        self._places = Places(state)

    def __repr__(self) -> str:
        state = self._places.state()
        return (
            f"<Deck: {len(state.stock):,} in stock, {len(state.in_play):,} in play, "
            f"{len(state.discards):,} discarded>"
        )


def _too_few(wanted: int, stock: list[Card]) -> NotEnoughCardsError:
    return NotEnoughCardsError(f"{wanted:,} cards wanted, but the stock has {len(stock):,}")


def _some(cards: Counter[Card]) -> str:
    return quote(" ".join(map(str, +cards)))
