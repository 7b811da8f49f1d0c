"""The deck: a stock, the discards, a game's own piles, and the cards that are loose in play."""

from collections.abc import Iterable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Generic, Self, cast, overload

from cards.card import Card
from cards.card_tuple import CardTuple, card_tuple
from cards.checks import MAX_CARDS, as_seed, expect, quote, whole
from cards.deck import moves
from cards.deck.choice import card_count
from cards.deck.from_view import PASS_THE_PACK, fitted_to, viewers_by_pile
from cards.deck.lacks import as_barred
from cards.deck.pile import Pile, Piles
from cards.deck.redeal import as_pools, redealt
from cards.deck.saved import dump_deck, load_deck
from cards.deck.state import DISCARDS, LOOSE, STOCK, DeckState, new_state, pile_name
from cards.deck.view import DeckView, unseen_cards, view_of
from cards.deck.viewers import MAX_PLAYERS, Everyone, SeenBy, as_seen_by, player_names
from cards.errors import OutOfRangeError, PackError
from cards.given import Cards, read_cards
from cards.pack import Pack
from cards.plumbing.guarded import Guarded
from cards.plumbing.searchable import CardT
from cards.selection import Selection


class Deck(Generic[CardT]):
    """A shuffled deck, made of one or more `copies` of a pack. It holds at most 1,000,000 cards.

    Each card is in exactly one place: the stock, the discards, a :class:`Pile` that the game has
    added, or loose in play. No call creates, loses or duplicates a card. A call takes effect
    completely or not at all, even if Ctrl-C interrupts it, and threads may share a deck.

    Pass an int or a str as the `seed` to get the same shuffles every time. With no seed, the deck
    takes 256 random bits from :mod:`secrets`.

    A game that makes views must say who sees the discards, as it does in :meth:`add_pile`. Pass
    ``discards_seen_by=EVERYONE`` if they lie face up, or ``NOBODY`` if they lie face down.

    >>> deck = Deck(seed=7)
    >>> hand = deck.draw(5)
    >>> deck.discard(hand[:2])
    >>> len(deck), len(deck.in_play), len(deck.discards)
    (47, 3, 2)
    """

    __slots__ = ("_deck_state", "_piles_by_name")

    def __init__(
        self,
        pack: Pack[CardT] = Pack.STANDARD,  # type: ignore[assignment]
        *,
        copies: int = 1,
        seed: int | str | None = None,
        discards_seen_by: str | Iterable[str] | Everyone | EllipsisType = ...,
    ) -> None:
        viewers = as_seen_by("discards_seen_by", discards_seen_by)
        self._start_in(_checked_new_state(pack, copies, seed, viewers))
        self.reset()

    @classmethod
    def stacked(
        cls,
        cards: Cards[CardT],
        *,
        seed: int | str | None = None,
        discards_seen_by: str | Iterable[str] | Everyone | EllipsisType = ...,
    ) -> Self:
        """Make a deck of exactly these cards, unshuffled, with the first card on top.

        The seed is used only if the deck is shuffled later.

        >>> Deck.stacked("As Kd 7h").draw()
        <A♠>
        """
        stock = read_cards(cards)
        viewers = as_seen_by("discards_seen_by", discards_seen_by)
        if not stock:  # A pack cannot be empty, so an empty deck has no copies of one.
            return cls._from_state(new_state(Pack.STANDARD, 0, as_seed(seed), viewers))
        return cls._from_state(new_state(Pack(stock), 1, as_seed(seed), viewers, stacked=True))

    @classmethod
    def from_view(
        cls,
        view: Mapping[str, Sequence[Card | str | None]],
        *,
        pack: Pack[CardT] | None = None,
        copies: int = 1,
        seed: int | str | None = None,
        seen_by: Mapping[str, str | Iterable[str] | Everyone] | None = None,
    ) -> Self:
        """Make a deck that fits a :class:`DeckView`, or the dict of one.

        This is for a bot that is sent only its view. Whatever the view shows is face up to everyone
        in the new deck, so its ``view()`` equals the one given. The other cards of the pack lie at
        random in the places that are face down.

        With no `pack`, the view must have a place for every card of `copies` standard packs. If you
        name the pack, any cards that are left over are loose in play.

        To give each imagined player a true view, say who sees which piles, as in
        ``seen_by={"ann": "ann", "bob": "bob"}``. Each value means what it does in :meth:`add_pile`.
        If the view shows the whole of such a pile, only those players see it in the new deck. Every
        other card that the view shows stays shown to everyone. The discards lie face up, unless the
        view hides one of them or `seen_by` names them.
        """
        empty = _checked_new_state(Pack.STANDARD if pack is None else pack, copies, seed, ...)
        checked = DeckView.from_dict(view, pack=pack)
        places, cards = sum(map(len, checked.values())), len(empty.pack) * empty.copies
        if pack is None and places != cards:
            raise PackError(
                f"the view has places for {places:,} cards, and not for the {cards:,} of a "
                f"standard deck: {PASS_THE_PACK}"
            )
        viewers = {} if seen_by is None else viewers_by_pile(seen_by, checked)
        return cls._from_state(fitted_to(checked, empty, viewers))

    @property
    def seed(self) -> int | str:
        """The deck's seed. Anyone who knows it can work out every deal."""
        return self._deck_state.value.seed

    @property
    def pack(self) -> Pack[CardT]:
        """The pack that the deck is made of."""
        return cast("Pack[CardT]", self._deck_state.value.pack)

    @property
    def copies(self) -> int:
        """The number of copies of the pack that the deck is made of."""
        return self._deck_state.value.copies

    @property
    def in_play(self) -> CardTuple[CardT]:
        """The cards that have been drawn and are in no pile, in the order that they were drawn."""
        return self._as_tuple(self._deck_state.value.piles[LOOSE])

    @property
    def discards(self) -> CardTuple[CardT]:
        """The discarded cards, with the top card last. To move cards, use :attr:`discard_pile`."""
        return self.discard_pile[:]

    @property
    def piles(self) -> Mapping[str, Pile[CardT]]:
        """A read-only mapping of every pile by name: ``"stock"``, ``"discards"`` and your own."""
        return self._piles_by_name

    @property
    def stock(self) -> Pile[CardT]:
        """The pile that cards are drawn from. It lies face down."""
        return self._piles_by_name[STOCK]

    @property
    def discard_pile(self) -> Pile[CardT]:
        """The pile of discards. `discards_seen_by` says who sees it."""
        return self._piles_by_name[DISCARDS]

    def __len__(self) -> int:
        """Return the number of cards left in the stock."""
        return len(self._deck_state.value.piles[STOCK])

    def peek(self, n: int = 1) -> CardTuple[CardT]:
        """Return the next `n` cards of the stock without drawing them."""
        return self._as_tuple(moves.peek(self._deck_state.value, card_count(n)))

    @overload
    def draw(self) -> CardT: ...
    @overload
    def draw(self, n: int) -> CardTuple[CardT]: ...
    def draw(self, n: int | None = None) -> CardT | CardTuple[CardT]:
        """Draw the top card of the stock. Pass a number to get a tuple of that many cards.

        The cards are then in play. If the stock has too few, this raises
        :class:`NotEnoughCardsError` and draws none.
        """
        if n is None:
            card: CardT = self._deck_state.apply_and_return(moves.draw, STOCK, 1)[0]
            return card
        return self._as_tuple(self._deck_state.apply_and_return(moves.draw, STOCK, card_count(n)))

    def deal(self, hands: int, each: int, *, packet: int = 1) -> tuple[CardTuple[CardT], ...]:
        """Deal this many `hands`, with `each` cards in every hand, and return them.

        The hands take turns to receive `packet` cards at a time. If that does not come out even,
        the last packets are smaller. The cards are then loose in play. To deal into piles, call
        :meth:`Pile.deal` on the stock.

        >>> Deck.stacked("2c 3c 4c 5c 6c 7c").deal(hands=2, each=3, packet=2)
        ((<2♣>, <3♣>, <6♣>), (<4♣>, <5♣>, <7♣>))
        """
        if isinstance(hands, list | tuple):
            raise TypeError(
                f"hands must be a number of hands, not {quote(hands)}: to deal into piles, call "
                "deck.stock.deal(piles, each)"
            )
        hands = whole("hands", hands, 1, MAX_CARDS)
        each = whole("each", each, 0, 10**12)
        packet = whole("packet", packet, 1, MAX_CARDS)
        cards = self._deck_state.apply_and_return(moves.draw, STOCK, hands * each)
        words = self._deck_state.value.pack._words
        dealt = moves.shared_out(cards, hands, each, packet)
        return tuple([card_tuple(hand, words) for hand in dealt])

    def discard(self, cards: Cards) -> None:
        """Put cards that are in play on the discard pile. The last card given ends up on top."""
        given = read_cards(cards, self._deck_state.value.pack)
        self._deck_state.apply_and_return(moves.add, DISCARDS, given)

    def take_discard(self) -> CardT:
        """Bring the top card of the discard pile back into play, and return it."""
        card: CardT = self._deck_state.apply_and_return(moves.draw, DISCARDS, 1)[0]
        return card

    def put_on_top(self, cards: Cards) -> None:
        """Put cards on top of the stock, so that the first card given is the next one drawn.

        Each card is looked for among the cards in play, then in the stock, and then in the
        discards. It is never taken from a pile that the game has added.
        """
        given = read_cards(cards, self._deck_state.value.pack)
        self._deck_state.apply(moves.put_on_top, given)

    def cut(self, n: int) -> None:
        """Move the top `n` cards of the stock to its bottom."""
        bottom = 0
        self._deck_state.apply_and_return(moves.move, STOCK, card_count(n), STOCK, bottom)

    def shuffle(self) -> None:
        """Shuffle the cards that are left in the stock.

        A new deck is shuffled already. This brings no cards back: :meth:`reshuffle` brings back the
        discards, and :meth:`reset` brings back every card.
        """
        self._deck_state.apply(moves.shuffle, STOCK)

    def reshuffle(self, *, keep: int = 0) -> None:
        """Shuffle the discards in with the stock. The top `keep` discards stay where they are."""
        keep = whole("keep", keep, 0, 2**63)
        self._deck_state.apply(moves.reshuffle, STOCK, DISCARDS, keep)

    def reset(self) -> None:
        """Gather every card into the stock and shuffle it. The game's piles are left empty."""
        self._deck_state.apply(moves.reset)

    def add_pile(
        self, name: str, *, seen_by: str | Iterable[str] | Everyone | EllipsisType = ...
    ) -> Pile[CardT]:
        """Add an empty pile to the deck, and return it.

        `seen_by` says who sees its cards: the name of a player, several names, :data:`EVERYONE` or
        :data:`NOBODY`. A game that only moves cards may leave it out, but :meth:`view`,
        :meth:`unseen` and :meth:`redeal` then raise :class:`PileError`.
        """
        name = pile_name(name)
        self._deck_state.apply(moves.add_pile, name, as_seen_by("seen_by", seen_by))
        return self._piles_by_name[name]

    def add_players(self, names: str | Iterable[str]) -> None:
        """Tell the deck the name of a player, or of several, for :meth:`unseen` and :meth:`redeal`.

        This is for a player who has no hand, as in Memory. The deck already knows every name that
        has been passed as `seen_by`, or that has been shown a card, and it never forgets one.
        """
        self._deck_state.apply(moves.add_players, player_names(names, limit=MAX_PLAYERS))

    def view(self, player: str | None = None) -> DeckView:
        """Return the piles as this player sees them, with None for each card that is hidden.

        If no player is named, the view shows only the cards that everyone can see. An unknown name
        gets that view too.

        >>> deck = Deck.stacked("As Kd 7h")
        >>> deck.stock.deal([deck.add_pile(name, seen_by=name) for name in ("ann", "bob")], each=1)
        >>> deck.view("ann").to_dict()
        {'stock': [None], 'discards': [], 'ann': ['As'], 'bob': [None]}
        """
        return view_of(self._deck_state.value, player)

    def unseen(self, player: str | None = None) -> CardTuple[CardT]:
        """Return every card that is not face up in this player's :meth:`view`.

        That includes any cards that are loose in play, and each copy of a repeated card. They come
        in :doc:`the fixed order </shuffle>`, which says nothing about where they lie. A name that
        the deck does not know raises :class:`PileError`: see :meth:`add_players`.
        """
        return self._as_tuple(unseen_cards(self._deck_state.value, player))

    def redeal(
        self,
        player: str | None = None,
        *,
        seed: int | str | None = None,
        lacks: Mapping[str, Selection] | None = None,
        known: str | Iterable[str | Iterable[str]] = (),
    ) -> Self:
        """Return a copy in which the cards that this player cannot see are dealt afresh.

        The result depends only on what the player can see and on the arguments, so a bot that uses
        it cannot cheat. It raises :class:`PileError` if a card is loose in play, or for a name that
        :meth:`unseen` would refuse. The copy takes `seed` as its own seed, and its pack is in
        :doc:`the fixed order </shuffle>`. Attributes that a subclass has added are not copied,
        since they could give hidden cards away. For the same reason, the copy knows only this
        player and the names from `seen_by` and :meth:`add_players`.

        `lacks` says what the play has ruled out. It maps the name of a pile to a selection of
        cards that the pile cannot hold where the player does not see.
        Every layout that fits is equally likely. If none fits, this raises :class:`PileError`.

        `known` names one pile or several whose cards the player knows, though not their order, such
        as their own draw pile in a deck-building game. Each keeps its cards, and those that are
        unseen are shuffled among their places. If the player knows only what some piles hold
        between them, put those in a list of their own, as in ``["mine", ["hand", "theirs"]]``.

        >>> deck = Deck(Pack("As Ks Ah Kh"))
        >>> deck.stock.deal([deck.add_pile("east", seen_by="east")], each=2)
        >>> sorted(map(str, deck.redeal(lacks={"east": Suit.HEARTS}).piles["east"]))
        ['A♠', 'K♠']
        """
        state = self._deck_state.value
        barred = {} if lacks is None else as_barred(lacks, state)
        pools = as_pools(known, state)
        return self._from_state(redealt(state, player, pools, barred, as_seed(seed)))

    def copy(self) -> Self:
        """Return a separate deck in the same state, which will also shuffle in the same way.

        The copy has piles of its own, in its :attr:`piles`. To copy the attributes of a subclass
        as well, use :func:`copy.deepcopy`.
        """
        return self._from_state(self._deck_state.value)

    def to_json(self) -> str:
        """Save the deck as text. The text includes the seed, so keep it from the players."""
        return dump_deck(self._deck_state.value)

    @classmethod
    def from_json(cls, text: str | bytes, *, pack: Pack[CardT] | None = None) -> Self:
        """Load a deck that :meth:`to_json` saved. Any other text raises :class:`SavedDeckError`.

        A save does not hold the data of cards that are of a subclass. So pass the deck's `pack`,
        and each of that pack's objects is put back where it lay. Without it, or with a pack that
        does not fit, such a save raises :class:`PackError`. Cards of one rank and suit are told
        apart by the repr of their data or, if that has changed, by their order in the pack.
        """
        if pack is not None:
            expect("pack", pack, Pack, "a Pack")
        return cls._from_state(load_deck(text, pack))

    @classmethod
    def _from_state(cls, state: DeckState) -> Self:
        deck = cls.__new__(cls)
        deck._start_in(state)
        return deck

    def _as_tuple(self, cards: Iterable[Card]) -> CardTuple[CardT]:
        return card_tuple(cards, self._deck_state.value.pack._words)

    def _start_in(self, state: DeckState) -> None:
        self._deck_state = Guarded(state)
        self._piles_by_name = Piles(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # The deck is made first and a subclass's attributes are set afterwards, because they may
        # refer to its piles.
        return self._from_state, (self._deck_state.value,), self.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        """Return the attributes that a subclass has added."""
        everything: Any = super().__getstate__()
        in_dict, in_slots = everything
        attributes = {**(in_dict or {}), **in_slots}
        return {name: value for name, value in attributes.items() if name not in Deck.__slots__}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        for name, value in attributes.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        state = self._deck_state.value
        counts = [
            f"{len(state.piles[STOCK]):,} in stock",
            f"{len(state.piles[LOOSE]):,} in play",
            f"{len(state.piles[DISCARDS]):,} discarded",
        ]
        if own_piles := state.own_piles():
            counts.append(f"{sum(len(state.piles[name]) for name in own_piles):,} in piles")
        return f"<Deck: {', '.join(counts)}>"


def _checked_new_state(
    pack: Pack, copies: int, seed: int | str | None, discards_seen_by: SeenBy
) -> DeckState:
    expect("pack", pack, Pack, "a Pack, such as Pack(cards)")
    copies = whole("copies", copies, 1, MAX_CARDS)
    if len(pack) * copies > MAX_CARDS:
        raise OutOfRangeError(
            f"{copies:,} copies make {len(pack) * copies:,} cards: the limit is {MAX_CARDS:,}"
        )
    return new_state(pack, copies, as_seed(seed), discards_seen_by)
