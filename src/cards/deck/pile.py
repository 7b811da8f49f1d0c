"""A pile of a deck, such as a hand, a trick, a column or the stock."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Any

from cards.card import Card
from cards.card_tuple import CardTuple, card_tuple
from cards.checks import MAX_CARDS, at_most, expect, quote, whole
from cards.deck import moves
from cards.deck.choice import as_choice, as_place
from cards.deck.shown import hide, show, viewers_at
from cards.deck.state import LOOSE, MAX_PILES, DeckState, pile_in_words
from cards.deck.viewers import EVERYONE, NOBODY, Everyone, Viewers, as_viewers
from cards.errors import PileError, UnknownPileError
from cards.given import Cards, read_cards
from cards.plumbing.searchable import MOST_PRINTED, CardT, Printable
from cards.plumbing.sequence import CardSequence
from cards.selection import Selection

if TYPE_CHECKING:
    from cards.deck.deck import Deck


class Pile(Printable, CardSequence[CardT]):
    """A pile of cards in a deck. :meth:`Deck.add_pile` makes one.

    A pile is a sequence of cards with the top card last, and it always reflects the deck's latest
    move. Anyone who has a pile can read every card of its deck, so hand your players a
    :meth:`~Deck.view` instead.

    >>> deck = Deck.stacked("2c 9d Ks")
    >>> hand = deck.add_pile("hand")
    >>> deck.stock.deal([hand])
    >>> hand.move("Ks", to=deck.discard_pile)
    (<K♠>,)
    >>> print(hand, "2c" in hand)
    2♣ 9♦ True
    """

    __slots__ = ("_deck", "_name", "_pack", "_state", "_words")

    def __init__(self, deck: "Deck", name: str) -> None:
        self._deck = deck
        self._state = deck._deck_state
        self._name = name
        self._pack = self._state.value.pack  # No move changes this.
        self._words = self._pack._words

    @property
    def name(self) -> str:
        """The pile's name, which is its key in :attr:`Deck.piles`."""
        return self._name

    @property
    def seen_by(self) -> tuple[str, ...] | Everyone | EllipsisType:
        """Who sees the cards: some names or :data:`EVERYONE`, or ``...`` if it was not said."""
        return self._state.value.seen_by[self._name]

    def move(
        self,
        cards: Selection | int | slice | EllipsisType = ...,
        *,
        place: int | Iterable[int] | EllipsisType = ...,
        to: "Pile | str",
        bottom: bool = False,
        flip: bool = False,
        at: int | None = None,
        shown: bool | str | Iterable[str] | Everyone = False,
    ) -> CardTuple[CardT]:
        """Move cards from this pile to the top of a pile of the same deck, and return them.

        Name the cards, or name a rank or a suit to move every such card. Pass a number to move that
        many from the top, pass a slice to move the cards at those places, or leave `cards` out to
        move them all. If the pile holds two copies of a card that you name, one that has been shown
        moves first, and otherwise the upper one.

        To pick cards by where they lie, pass `place` instead. It is an index into the pile, which
        may be negative, or several. A place that the pile lacks raises :class:`OutOfRangeError`.

        The cards keep their order, but those that are picked one by one arrive in the order given.
        `flip` reverses the order, as turning a packet over does. To put the cards lower down, pass
        ``bottom=True``, or pass a place as `at`. It is read as :meth:`list.insert` reads it, so
        ``at=-2`` puts them under the top two cards.

        With ``shown=True``, everyone can see the cards where they arrive. Pass the name of a
        player, or several names, to :meth:`show` them to those players alone.
        """
        # The first case spares most moves a call, which matters to a bot that plays games out.
        target = to._name if type(to) is Pile and to._state is self._state else self._name_of(to)
        if bottom is False and flip is False and at is None and shown is False:
            if isinstance(cards, Card) and place is ...:
                moved = self._state.apply_and_return(moves.move_one, self._name, cards, target)
                return card_tuple(moved, self._words)
            arrival: int | None = None
            viewers: Viewers = NOBODY
        else:
            expect("flip", flip, bool, "True or False")
            arrival, viewers = _arrival(at, bottom), _viewers(shown)
        choice = as_choice(cards, place, self._pack)
        moved = self._state.apply_and_return(
            moves.move, self._name, choice, target, arrival, flip, viewers
        )
        return card_tuple(moved, self._words)

    def swap(self, place: int, other: "Pile | str", other_place: int = -1) -> None:
        """Exchange the card at a place with one of the `other` pile, by default its top card.

        Everyone watches a swap, so each card stays known to its :meth:`viewers`. The other pile may
        be this one, and a swap within one pile changes no card's viewers.

        >>> deck = Deck.stacked("2c 9d Ks", discards_seen_by=EVERYONE)
        >>> grid = deck.add_pile("grid", seen_by=NOBODY)
        >>> deck.stock.deal([grid, deck.discard_pile])
        >>> grid.swap(0, deck.discard_pile)
        >>> print(deck.view())
        stock: empty
        discards: 2♣
        grid: 9♦ ??
        """
        mine = self._name, as_place(place)
        theirs = self._name_of(other), as_place(other_place)
        self._state.apply(moves.swap, mine, theirs)

    def viewers(self, place: int) -> tuple[str, ...] | Everyone:
        """Return the players who know which card lies at a place, as `shown` and `to` take them.

        In a hand of several cards that is :attr:`seen_by`, since the places of a hand are secret.
        """
        return viewers_at(self._state.value, self._name, as_place(place))

    def deal(
        self, piles: "Iterable[Pile | str]", each: int | None = None, *, packet: int = 1
    ) -> None:
        """Deal from the top of this pile onto the given piles in turn, `packet` cards at a time.

        Every pile gets `each` cards. If `each` is left out, the deal goes on until this pile is
        empty.
        """
        listed = [piles] if isinstance(piles, Pile | str) else at_most(MAX_PILES, "piles", piles)
        targets = [self._name_of(pile) for pile in listed]
        if isinstance(piles, set | frozenset):  # A set has no order, so use that of the deck.
            targets.sort(key=list(self._state.value.seen_by).index)
        if not targets or self._name in targets:
            raise PileError(f"{quote(self._name)} must deal to one pile or more, and not to itself")
        each = None if each is None else whole("each", each, 0, 10**12)
        packet = whole("packet", packet, 1, MAX_CARDS)
        self._state.apply(moves.deal, self._name, targets, each, packet)

    def draw_from(
        self,
        source: "Pile | str",
        up_to: int = 1,
        *,
        refill: "Pile | str | None" = None,
        keep: int = 0,
    ) -> CardTuple[CardT]:
        """Draw cards one at a time from the top of `source`, and return them in the order drawn.

        When `source` runs out, all of `refill` but its top `keep` cards is shuffled to become the
        new `source`. If that runs out too, fewer than `up_to` cards come back.

        >>> deck = Deck.stacked("As Kd")
        >>> deck.add_pile("hand").draw_from(deck.stock, up_to=5, refill=deck.discard_pile)
        (<A♠>, <K♦>)
        """
        source = self._name_of(source)
        refill = None if refill is None else self._name_of(refill)
        if len({self._name, source, refill}) < 3:
            raise PileError("a pile, its source and its refill must be three different piles")
        up_to, keep = whole("up_to", up_to, 0, 2**62), whole("keep", keep, 0, 2**62)
        if keep and refill is None:
            raise PileError("keep says how many cards stay in the refill: pass refill too")
        moved = self._state.apply_and_return(
            moves.draw_from, self._name, source, up_to, refill, keep
        )
        return card_tuple(moved, self._words)

    def take(
        self,
        cards: Selection | int | slice | EllipsisType = ...,
        *,
        place: int | Iterable[int] | EllipsisType = ...,
    ) -> CardTuple[CardT]:
        """Bring cards from this pile into play, and return them.

        Pick the cards as you would for :meth:`move`. Cards from the top are lifted as a packet, so
        the top card comes last, whereas :meth:`Deck.draw` deals it first.

        >>> Deck.stacked("As Kd Qh").stock.take(place=0)
        (<Q♥>,)
        """
        if cards is ... and place is ...:
            raise TypeError("take needs cards or a place: for the top card, write take(1)")
        choice = as_choice(cards, place, self._pack)
        moved = self._state.apply_and_return(moves.move, self._name, choice, LOOSE)
        return card_tuple(moved, self._words)

    def add(self, cards: Cards, *, at: int | None = None) -> None:
        """Put cards that are in play on this pile. The last card given ends up on top.

        To put them lower down, pass a place as `at`, as you would to :meth:`move`.
        """
        given = read_cards(cards, self._pack)
        self._state.apply_and_return(moves.add, self._name, given, _arrival(at, bottom=False))

    def show(
        self,
        cards: Selection | int | slice | EllipsisType = ...,
        *,
        place: int | Iterable[int] | EllipsisType = ...,
        to: str | Iterable[str] | Everyone = EVERYONE,
    ) -> None:
        """Show cards of this pile to everyone, or only `to` one player or several.

        Pick the cards as you would for :meth:`move`, except that a name always means the topmost
        copy. Showing a card again adds to its viewers. A card stays shown until it leaves this
        pile, the pile is shuffled, or you :meth:`hide` it. In a hand, it is also hidden again from
        any player who could no longer :doc:`be sure that it is there </hidden-cards>`.

        >>> deck = Deck.stacked("As Kd Qh")
        >>> deck.stock.show(1, to="ann")
        >>> deck.view("ann")["stock"], deck.view("bob")["stock"]
        ((None, None, <A♠>), (None, None, None))
        """
        choice = as_choice(cards, place, self._pack)
        self._state.apply(show, self._name, choice, as_viewers("to", to))

    def hide(
        self,
        cards: Selection | int | slice | EllipsisType = ...,
        *,
        place: int | Iterable[int] | EllipsisType = ...,
    ) -> None:
        """Undo :meth:`show`, so that only the players in :attr:`seen_by` see these cards.

        Pick the cards as you would for :meth:`show`.
        """
        self._state.apply(hide, self._name, as_choice(cards, place, self._pack))

    def shuffle(self) -> None:
        """Shuffle this pile. The deck's seed decides the result."""
        self._state.apply(moves.shuffle, self._name)

    def sort(self, key: Callable[[CardT], Any], *, reverse: bool = False) -> None:
        """Sort this pile, with the lowest card at the bottom, or with `reverse` on top.

        `key` is an :class:`Order` or any other function of a card. It may look at the deck, but
        it may not change it. Other threads that move the deck's cards wait for the sort.
        """
        if not callable(key):
            raise TypeError(f"key must be an Order or a function of a card, not {quote(key)}")
        expect("reverse", reverse, bool, "True or False")

        def sort_untouched(state: DeckState) -> DeckState:
            after = moves.sort(state, self._name, key, reverse)
            if self._state.value is not state:
                self._state.value = state  # A call that is refused changes nothing.
                pile = pile_in_words(self._name)
                raise PileError(f"the key moved cards of the deck while {pile} was being sorted")
            return after

        self._state.apply(sort_untouched)

    def _name_of(self, pile: "Pile | str") -> str:
        """Check that a pile, or the name of one, belongs to this deck, and return the name."""
        if isinstance(pile, Pile):
            if pile._state is not self._state:
                raise PileError(
                    f"the pile {quote(pile.name)} belongs to another deck: a copy or a loaded "
                    "deck has piles of its own, in its `piles`"
                )
            return pile._name
        name = expect("a pile", pile, str, "a Pile, such as deck.discard_pile, or its name")
        return self._deck._piles_by_name[name].name  # The lookup refuses an unknown name.

    def _contents(self) -> Sequence[Card]:
        return self._state.value.piles[self._name]

    def __contains__(self, value: object) -> bool:
        if type(value) is Card and not self._words.has_subclasses:
            return value in self._state.value.piles[self._name]  # This is the same, but quicker.
        return super().__contains__(value)

    def __reduce__(self) -> tuple[Any, ...]:
        return operator.getitem, (self._deck._piles_by_name, self._name)

    def __repr__(self) -> str:
        cards = self._contents()
        more = "... " if len(cards) > MOST_PRINTED else ""
        return f"<Pile {self._name!r}: {more}{self._in_words(cards[-MOST_PRINTED:]) or 'empty'}>"


class Piles(Mapping[str, Pile[Any]]):
    """A read-only mapping of a deck's piles. A name always gives the same `Pile` object."""

    __slots__ = ("_deck", "_made")

    def __init__(self, deck: "Deck") -> None:
        self._deck = deck
        self._made: dict[str, Pile] = {}

    def __getitem__(self, name: str) -> Pile[Any]:
        if name in self._made:
            return self._made[name]
        if name not in self._deck._deck_state.value.seen_by:
            raise UnknownPileError(name, tuple(self))
        return self._made.setdefault(name, Pile(self._deck, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._deck._deck_state.value.seen_by)

    def __len__(self) -> int:
        return len(self._deck._deck_state.value.seen_by)

    def __reduce__(self) -> tuple[Any, ...]:
        return _piles_of, (self._deck,)

    def __repr__(self) -> str:
        return repr(dict(self))


def _arrival(at: int | None, bottom: bool) -> int | None:
    """Check the arguments that say where in a pile cards are to go. None means the top."""
    if expect("bottom", bottom, bool, "True or False"):
        if at is not None:
            raise PileError("pass either `at` or `bottom=True`, since both say where the cards go")
        return 0
    return None if at is None else whole("at", at, -(2**63), 2**63)


def _viewers(shown: bool | str | Iterable[str] | Everyone) -> Viewers:
    if isinstance(shown, bool):
        return EVERYONE if shown else NOBODY
    if shown is not EVERYONE and not isinstance(shown, Iterable):
        raise TypeError(f"shown must be True, False, a player or several, not {quote(shown)}")
    return as_viewers("shown", shown)


def _piles_of(deck: "Deck") -> Piles:
    return deck._piles_by_name
