"""The deck: a stock, the discards, a game's own piles, and the cards loose in play."""

from collections.abc import Iterable, Mapping
from typing import overload

from cards.card import Card
from cards.checks import MAX_CARDS, as_seed, expect, whole
from cards.deck_state import DISCARDS, STOCK, DeckState, own_pile, player_name
from cards.deck_view import DeckView
from cards.errors import OutOfRangeError
from cards.hidden import redealt, view_of
from cards.pack import Cards, Pack, as_cards
from cards.pile import Pile, Piles
from cards.places import Places, deal_out
from cards.saved_deck import dump_deck, load_deck


class Deck:
    """A shuffled deck of `copies` packs, with at most 1,000,000 cards.

    Each card is in exactly one place: the stock, the discards, a :class:`Pile`, or loose in play.
    No call creates, loses or duplicates one.

    A call happens whole or not at all, even under Ctrl-C, and
    threads may share a deck. A `seed`, an int or a str, fixes every shuffle; with none, the deck
    takes 256 bits from :mod:`secrets`.

    >>> deck = Deck(seed=7)
    >>> hand = deck.draw(5)
    >>> deck.discard(hand[:2])
    >>> len(deck), len(deck.in_play), len(deck.discards)
    (47, 3, 2)
    """

    __slots__ = ("_piles", "_places")
    _places: Places
    _piles: Piles | None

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
        """The cards that have been drawn and are in no pile, the first drawn first."""
        return self._places.loose()

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discard pile, its top card last."""
        return tuple(self._places.piles[DISCARDS])

    @property
    def pack(self) -> Pack:
        """The pack that the deck is made of."""
        return self._places.pack

    @property
    def piles(self) -> Mapping[str, Pile]:
        """Every pile by name, read-only: ``"stock"``, ``"discards"``, and then the game's own."""
        if self._piles is None:
            self._piles = Piles(self)
        return self._piles

    @property
    def stock(self) -> Pile:
        """The stock, which nobody sees."""
        return self.piles[STOCK]

    @property
    def discard_pile(self) -> Pile:
        """The discards, which everyone sees."""
        return self.piles[DISCARDS]

    def add_pile(self, name: str, *, seen_by: str | Iterable[str] | None = None) -> Pile:
        """A new, empty pile. `seen_by` is a player or several: None is everyone, ``()`` nobody."""
        pile = own_pile(name, seen_by)
        self._places.add_pile(pile)
        return self.piles[pile.name]

    def view(self, player: str | None = None) -> DeckView:
        """What a player may know. With no name, or one that no pile lists, what everyone may.

        >>> deck = Deck.stacked("As Kd 7h")
        >>> deck.stock.deal([deck.add_pile(name, seen_by=name) for name in ("ann", "bob")], each=1)
        >>> deck.view("ann").to_dict()
        {'stock': [None], 'discards': [], 'ann': ['As'], 'bob': [None]}
        """
        return view_of(self._places.state(), _player(player))

    def redeal(self, player: str | None = None, *, seed: int | str | None = None) -> "Deck":
        """A copy in which the cards that the player cannot see lie at random among their places.

        It depends only on the player's view, the loose cards and `seed`, so a bot that uses it
        cannot cheat. `seed` becomes the copy's seed, and its pack is in :doc:`the fixed order
        </shuffle>`.
        """
        return self._from_state(redealt(self._places.state(), _player(player), as_seed(seed)))

    def __len__(self) -> int:
        """The number of cards in the stock."""
        return len(self._places.piles[STOCK])

    def peek(self, n: int = 1) -> tuple[Card, ...]:
        """The next `n` cards of the stock, left where they are."""
        return self._places.peek(_count(n))

    @overload
    def draw(self) -> Card: ...
    @overload
    def draw(self, n: int) -> tuple[Card, ...]: ...
    def draw(self, n: int | None = None) -> Card | tuple[Card, ...]:
        """Bring the top card into play, or a tuple of the top `n`."""
        return self._places.draw(STOCK, 1)[0] if n is None else self._places.draw(STOCK, _count(n))

    def deal(self, hands: int, each: int, *, packet: int = 1) -> tuple[tuple[Card, ...], ...]:
        """Deal `each` cards to every hand in turn, `packet` at a time, the last packet smaller.

        >>> Deck.stacked("2c 3c 4c 5c 6c 7c").deal(hands=2, each=3, packet=2)
        ((<2♣>, <3♣>, <6♣>), (<4♣>, <5♣>, <7♣>))
        """
        hands = whole("hands", hands, 1, MAX_CARDS)
        each = whole("each", each, 0, 10**12)
        packet = whole("packet", packet, 1, MAX_CARDS)
        cards = self._places.draw(STOCK, hands * each)
        if packet == 1:
            return tuple([cards[first::hands] for first in range(hands)])
        dealt: list[list[Card]] = [[] for _ in range(hands)]
        deal_out(cards, dealt, each, packet)
        return tuple(map(tuple, dealt))

    def discard(self, cards: Cards) -> None:
        """Move cards from play to the discards, the last on top."""
        self._places.add(DISCARDS, as_cards(cards, self._places.pack))

    def take_discard(self) -> Card:
        """Bring the top discard back into play."""
        return self._places.draw(DISCARDS, 1)[0]

    def put_on_top(self, cards: Cards) -> None:
        """Move cards to the top of the stock, the first on top.

        Each comes from play if it is there, else from the stock, else from the discards, and never
        from a game's own pile.
        """
        self._places.put_on_top(as_cards(cards, self._places.pack))

    def cut(self, n: int) -> None:
        """Move the top `n` cards of the stock to its bottom."""
        self._places.cut(_count(n))

    def reshuffle(self, *, keep: int = 0) -> None:
        """Shuffle the discards, less the top `keep`, in with the stock."""
        self._places.reshuffle(whole("keep", keep, 0, 2**63))

    def reset(self) -> None:
        """Gather every card and shuffle anew. The piles stay, empty."""
        self._places.reset()

    def copy(self) -> "Deck":
        """A separate deck in the same state, piles and all, which shuffles as this one would."""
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
        self._places, self._piles = Places(state), None

    def __repr__(self) -> str:
        state = self._places.state()
        in_piles = f", {sum(len(pile.cards) for pile in state.piles):,} in piles"
        return (
            f"<Deck: {len(state.stock):,} in stock, {len(state.in_play):,} in play, "
            f"{len(state.discards):,} discarded{in_piles if state.piles else ''}>"
        )


def _count(n: int) -> int:
    return whole("the number of cards", n, 0, 2**63)


def _player(player: str | None) -> str | None:
    return None if player is None else player_name(player)
