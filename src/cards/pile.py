"""A pile of a deck: a hand, a trick, a column, the stock."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from cards.card import Card
from cards.checks import MAX_CARDS, at_most, expect, quote, whole
from cards.deck_state import MAX_PILES
from cards.errors import PileError, UnknownPileError
from cards.pack import Cards, as_cards
from cards.sequence import CardSequence

if TYPE_CHECKING:
    from cards.deck import Deck

_MOST_SHOWN = 120  # In a repr or a notebook.


class Pile(CardSequence):
    """Cards of one deck, as a live sequence with the top card last.

    :meth:`Deck.add_pile` makes one. It shows every card that it holds, and leads to its deck, so
    give players a :meth:`~Deck.view`. To `move` and `take`, a number means so many from the top.

    >>> deck = Deck.stacked("2c 9d Ks")
    >>> hand = deck.add_pile("hand")
    >>> deck.stock.deal([hand])
    >>> hand.move("Ks", to=deck.discard_pile)
    (<K♠>,)
    >>> print(hand, "2c" in hand)
    2♣ 9♦ True
    """

    __slots__ = ("_deck", "_name", "_places")

    def __init__(self, deck: "Deck", name: str) -> None:
        self._deck, self._places, self._name = deck, deck._places, name

    @property
    def name(self) -> str:
        """Its key in :attr:`Deck.piles`."""
        return self._name

    @property
    def seen_by(self) -> tuple[str, ...] | None:
        """The players who may see its cards, or None for everyone."""
        return self._places.seen_by[self._name]

    def move(
        self,
        cards: Cards | int | None = None,
        *,
        to: "Pile | str",
        bottom: bool = False,
        flip: bool = False,
    ) -> tuple[Card, ...]:
        """Move these cards, or all, to the top or the `bottom` of a pile of the same deck.

        They keep their order, which for named cards is the order given. `flip` reverses it, as
        turning a packet over does. Of equal cards, the topmost goes. Return them as they now lie.
        """
        expect("bottom", bottom, bool, "True or False")
        expect("flip", flip, bool, "True or False")
        chosen = None if cards is None else self._chosen(cards)
        return self._places.move(self._name, chosen, self._name_of(to), bottom, flip)

    def deal(
        self, piles: "Iterable[Pile | str]", each: int | None = None, *, packet: int = 1
    ) -> None:
        """Deal from the top onto the piles in turn, `packet` at a time.

        Every pile gets `each` cards. With no `each`, the deal goes on until this pile is empty.
        """
        listed = [piles] if isinstance(piles, Pile | str) else at_most(MAX_PILES, "piles", piles)
        names = [self._name_of(pile) for pile in listed]
        if isinstance(piles, set | frozenset):
            names.sort(key=list(self._places.piles).index)
        if not names or self._name in names:
            raise PileError(f"{quote(self._name)} must deal to one pile or more, and not to itself")
        each = None if each is None else whole("each", each, 0, 10**12)
        self._places.deal(self._name, names, each, whole("packet", packet, 1, MAX_CARDS))

    def take(self, cards: Cards | int) -> tuple[Card, ...]:
        """Bring cards from this pile into play, and return them."""
        return self._places.move(self._name, self._chosen(cards), None, False, False)

    def add(self, cards: Cards) -> None:
        """Put cards that are in play on this pile, the last on top."""
        self._places.add(self._name, as_cards(cards, self._places.pack))

    def shuffle(self) -> None:
        """Shuffle this pile, by the deck's seed."""
        self._places.shuffle(self._name)

    def sort(self, key: Callable[[Card], Any]) -> None:
        """Sort this pile by a key such as an :class:`Order`, the lowest at the bottom."""
        if not callable(key):
            raise TypeError(f"key must be an Order or a function of a card, not {quote(key)}")
        self._places.sort(self._name, key)

    def _chosen(self, cards: Any) -> tuple[Card, ...] | int:
        if hasattr(cards, "__index__") and not isinstance(cards, Iterable):
            return whole("the number of cards", cards, 0, 2**63)
        return as_cards(cards, self._places.pack)

    def _name_of(self, pile: "Pile | str") -> str:
        if isinstance(pile, str):
            return self._deck.piles[pile].name
        if expect("a pile", pile, Pile, "a Pile or its name")._places is not self._places:
            raise PileError(
                f"the pile {quote(pile.name)} belongs to another deck: a copy or a loaded deck "
                "has piles of its own, in its `piles`"
            )
        return pile._name

    def _contents(self) -> list[Card]:
        return self._places.piles[self._name]

    def _read(self, text: str) -> Card:
        return self._places.pack.parse(text)

    def __reduce__(self) -> tuple[Callable[["Deck", str], "Pile"], tuple["Deck", str]]:
        return _pile_of, (self._deck, self._name)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        top = " ".join(map(str, self[-_MOST_SHOWN:])) or "empty"
        return f"<Pile {self._name!r}: {'... ' * (len(self) > _MOST_SHOWN)}{top}>"

    def _repr_svg_(self) -> str | None:
        """The picture that a notebook shows."""
        from cards.render import svg

        return svg(self, per_row=26, fan=True) if 0 < len(self) <= _MOST_SHOWN else None

    def __rich__(self) -> Any:
        from rich.text import Text

        return Text(" ").join(card.__rich__() for card in self)


class Piles(Mapping[str, Pile]):
    """A deck's piles by name, live and read-only."""

    def __init__(self, deck: "Deck") -> None:
        self._deck, self._places = deck, deck._places
        self._made: dict[str, Pile] = {}

    def __getitem__(self, name: str) -> Pile:
        if name not in self._places.piles:
            raise UnknownPileError(name, tuple(self))
        if name not in self._made:
            self._made.setdefault(name, Pile(self._deck, name))
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(tuple(self._places.piles))

    def __len__(self) -> int:
        return len(self._places.piles)

    def __reduce__(self) -> tuple[Callable[..., object], tuple["Deck", str]]:
        return getattr, (self._deck, "piles")

    def __repr__(self) -> str:
        return repr(dict(self))


def _pile_of(deck: "Deck", name: str) -> Pile:
    return deck.piles[name]
