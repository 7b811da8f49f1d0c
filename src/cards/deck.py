"""The deck: a stock, the cards in play, and the discards."""

from collections import Counter
from collections.abc import Sequence
from typing import overload

from cards.card import Card
from cards.checks import MAX_CARDS, expect, quote, whole
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError
from cards.in_play import InPlay
from cards.pack import Cards, Pack, as_cards
from cards.saved_deck import DeckState, dump_deck, load_deck
from cards.shuffle import as_seed, shuffled


class Deck:
    """A shuffled deck of `copies` packs, with at most 1,000,000 cards.

    Each card is in exactly one of three places: the stock, in play, or the discards. No call
    creates, loses or duplicates one, and a call that fails moves nothing. A `seed`, an int or a
    str, fixes every shuffle; with none, the deck takes 256 bits from :mod:`secrets`.

    >>> deck = Deck(seed=7)
    >>> hand = deck.draw(5)
    >>> deck.discard(hand[:2])
    >>> len(deck), len(deck.in_play), len(deck.discards)
    (47, 3, 2)
    """

    # The top of the stock, like the top of the discards, is the end of its list.
    __slots__ = ("_discards", "_gathered", "_in_play", "_pack", "_seed", "_shuffles", "_stock")
    _stock: list[Card]
    _in_play: InPlay
    _discards: list[Card]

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
        return self._seed

    @property
    def in_play(self) -> tuple[Card, ...]:
        """The cards drawn and not yet discarded, the first drawn first."""
        return self._in_play.cards()

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discard pile, its top card last."""
        return tuple(self._discards)

    def __len__(self) -> int:
        """The number of cards in the stock."""
        return len(self._stock)

    def peek(self, n: int = 1) -> tuple[Card, ...]:
        """The next `n` cards of the stock, left where they are."""
        n = whole("the number of cards", n, 0, 2**63)
        if n > len(self._stock):
            raise NotEnoughCardsError(f"{n:,} cards wanted, but the stock has {len(self):,}")
        return tuple(self._stock[: -n - 1 : -1])

    @overload
    def draw(self) -> Card: ...
    @overload
    def draw(self, n: int) -> tuple[Card, ...]: ...
    def draw(self, n: int | None = None) -> Card | tuple[Card, ...]:
        """Bring the top card into play, or a tuple of the top `n`."""
        if n is None:
            return self.draw(1)[0]
        cards = self.peek(n)
        if cards:
            del self._stock[-len(cards) :]
            self._in_play.fresh += cards
        return cards

    def deal(self, hands: int, each: int, *, packet: int = 1) -> tuple[tuple[Card, ...], ...]:
        """Deal `each` cards to every hand in turn, `packet` at a time, the last packet smaller.

        >>> Deck.stacked("2c 3c 4c 5c 6c 7c").deal(hands=2, each=3, packet=2)
        ((<2♣>, <3♣>, <6♣>), (<4♣>, <5♣>, <7♣>))
        """
        hands = whole("hands", hands, 1, MAX_CARDS)
        each = whole("each", each, 0, 10**12)
        packet = whole("packet", packet, 1, MAX_CARDS)
        cards = self.draw(hands * each)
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
        cards = as_cards(cards, self._pack)
        if self._in_play.is_just(cards):
            self._in_play.clear()
        elif missing := self._in_play.lacks(cards):
            raise MissingCardError(f"cannot discard {_some(missing)}: not in play; draw it first")
        else:
            self._in_play.remove(cards)
        self._discards += cards

    def take_discard(self) -> Card:
        """Bring the top discard back into play."""
        if not self._discards:
            raise NotEnoughCardsError("there is no discard to take")
        card = self._discards.pop()
        self._in_play.fresh.append(card)
        return card

    def put_on_top(self, cards: Cards) -> None:
        """Move cards to the top of the stock, the first on top.

        Each comes from play if it is there, else from the stock, else from the discards.
        """
        cards = as_cards(cards, self._pack)
        elsewhere = self._in_play.lacks(cards)
        from_play = Counter(cards) - elsewhere
        if elsewhere:
            stock, discards = _without(self._stock, elsewhere), _without(self._discards, elsewhere)
            if missing := +elsewhere:
                raise MissingCardError(f"cannot put {_some(missing)} on top: the deck has no more")
            self._stock, self._discards = stock, discards
        self._in_play.remove(from_play.elements())
        self._stock += reversed(cards)

    def cut(self, n: int) -> None:
        """Move the top `n` cards of the stock to its bottom."""
        rest = len(self._stock) - len(self.peek(n))
        self._stock = self._stock[rest:] + self._stock[:rest]

    def reshuffle(self, *, keep: int = 0) -> None:
        """Shuffle the discards, less the top `keep`, in with the stock."""
        keep = whole("keep", keep, 0, 2**63)
        taken = len(self._discards) - keep
        if taken < 0:
            raise NotEnoughCardsError(
                f"cannot keep {keep:,} discards: there are {len(self._discards):,}"
            )
        self._shuffle(self._stock[::-1] + self._discards[:taken])
        del self._discards[:taken]

    def reset(self) -> None:
        """Gather every card and shuffle anew."""
        self._shuffle(self._gathered)
        self._in_play.clear()
        self._discards = []

    def _shuffle(self, cards: Sequence[Card]) -> None:
        self._stock = shuffled(cards, self._seed, self._shuffles)
        self._stock.reverse()
        self._shuffles += 1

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
        piles = self.peek(len(self)), self.in_play, self.discards
        copies = len(self._gathered) // len(self._pack)
        return DeckState(self._pack, copies, self._seed, self._shuffles, *piles)

    def __setstate__(self, state: DeckState) -> None:
        self._pack, self._gathered = state.pack, tuple(state.pack) * state.copies
        self._seed, self._shuffles = state.seed, state.shuffles
        self._stock = list(reversed(state.stock))
        self._in_play = InPlay(state.in_play)
        self._discards = list(state.discards)

    def __repr__(self) -> str:
        return (
            f"<Deck: {len(self):,} in stock, {len(self.in_play):,} in play, "
            f"{len(self._discards):,} discarded>"
        )


def _some(cards: Counter[Card]) -> str:
    return quote(" ".join(map(str, cards)))


def _without(pile: list[Card], wanted: Counter[Card]) -> list[Card]:
    """The pile less its topmost wanted cards, which are struck off `wanted`."""
    kept = []
    for card in reversed(pile):
        if wanted[card] > 0:
            wanted[card] -= 1
        else:
            kept.append(card)
    return kept[::-1]
