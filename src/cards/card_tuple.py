"""The tuple in which every call gives back its cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar, overload

from cards.card import STANDARD_CARDS, Card, fixed_order
from cards.checks import MAX_CARDS, each_card, quote
from cards.plumbing.pairs import advice_on_pair
from cards.plumbing.searchable import Printable, Searchable
from cards.text.vocabulary import STANDARD, Vocabulary, built_in_card, built_in_cards

if TYPE_CHECKING:
    import typing_extensions

    #: A class of card, together with None if some may be hidden. Only checkers need its default.
    Entry = typing_extensions.TypeVar("Entry", bound=Card | None, covariant=True, default=Card)
else:
    Entry = TypeVar("Entry", covariant=True)
Other = TypeVar("Other", bound=Card | None)
T = TypeVar("T")

_STANDARD_CARDS = frozenset(STANDARD_CARDS)
_new_tuple = tuple.__new__


class CardTuple(Printable, tuple[Entry, ...]):
    """A tuple of cards that is searched and printed as a :class:`Pile` is.

    Every call that gives several cards gives one. It compares and hashes as any tuple does, and a
    slice of it or a sum of two is another. In a view, None stands for a hidden card.

    >>> hand = Deck(seed=7).draw(5)
    >>> print(hand)
    K♥ J♣ 7♥ 6♠ 8♣
    >>> Rank.KING in hand, "7h" in hand, hand.count("clubs")
    (True, True, 2)

    One that comes from a pack, a deck or a view reads text as that pack does. Any other reads the
    built-in cards and those that it holds. Call ``CardTuple(cards)`` to make one from a list.
    """

    _words: Vocabulary | None = STANDARD

    def __new__(cls, cards: str | Iterable[Entry | str] = ()) -> "CardTuple[Entry]":
        if type(cards) is tuple and len(cards) <= MAX_CARDS and _are_standard(cards):
            return _new_tuple(CardTuple, cards)  # A table makes several of these in each round.
        if isinstance(cards, Searchable):
            return like(cards, cards._contents())
        if isinstance(cards, str):
            return loose_tuple(built_in_cards([cards]))
        read = list(map(_read_item, each_card(cards)))
        if isinstance(cards, set | frozenset):
            read.sort(key=fixed_order)
        return card_tuple(read, None)

    def _contents(self) -> tuple[Any, ...]:
        return tuple(self)

    def __contains__(self, value: object) -> bool:
        if type(value) is Card and self._words and not self._words.has_subclasses:
            return tuple.__contains__(self, value)  # This gives the same answer more quickly.
        return super().__contains__(value)

    @overload
    def __getitem__(self, place: SupportsIndex) -> Entry: ...
    @overload
    def __getitem__(self, place: slice) -> "CardTuple[Entry]": ...
    def __getitem__(self, place: Any) -> Any:
        found = tuple.__getitem__(self, place)
        return card_tuple(found, self._words) if type(place) is slice else found

    @overload
    def __add__(self, other: tuple[Other, ...]) -> "CardTuple[Entry | Other]": ...
    @overload
    def __add__(self, other: tuple[T, ...]) -> tuple[Entry | T, ...]: ...
    def __add__(self, other: Any) -> Any:
        return _sum(self, other) if isinstance(other, tuple) else NotImplemented

    def __radd__(self, other: Any) -> Any:
        return _sum(other, self) if isinstance(other, tuple) else NotImplemented

    def __mul__(self, times: SupportsIndex) -> "CardTuple[Entry]":
        return card_tuple(tuple(self) * times, self._words)

    __rmul__ = __mul__

    def __reduce__(self) -> tuple[Any, ...]:
        return card_tuple, (tuple(self), self._words)


def card_tuple(cards: Iterable[Any], vocabulary: Vocabulary | None) -> CardTuple[Any]:
    """Make a tuple of cards that need no checking, and that are of a pack with this vocabulary."""
    made: CardTuple[Any] = _new_tuple(CardTuple, cards)
    if vocabulary is not STANDARD:
        made._words = vocabulary
    return made


def loose_tuple(cards: Iterable[Any]) -> CardTuple[Any]:
    """Make a tuple of cards that need no checking, and that come from no known pack."""
    made: CardTuple[Any] = _new_tuple(CardTuple, cards)
    if not _are_standard(made):
        made._words = None
    return made


def like(source: object, cards: Iterable[Any]) -> CardTuple[Any]:
    """Make a tuple of some of the cards that a call was given, which reads text as they did."""
    if isinstance(source, Searchable):
        return card_tuple(cards, source._words)
    return loose_tuple(cards)


def _are_standard(cards: tuple[Any, ...]) -> bool:
    try:
        return _STANDARD_CARDS.issuperset(cards)
    except TypeError:  # A card of a subclass may hold data that cannot be hashed.
        return False


def _read_item(item: Any) -> Any:
    if advice := advice_on_pair(item):
        raise TypeError(f"expected a card, not {quote(item)}{advice}")
    # Other items are let through, because attrs.asdict puts dicts in a tuple of the same class.
    return built_in_card(item) if isinstance(item, str) else item


def _sum(left: tuple[Any, ...], right: tuple[Any, ...]) -> tuple[Any, ...]:
    """Join two tuples. The sum keeps the pack of either one, if that pack has all of its cards."""
    joined = (*left, *right)
    packs = [side._words for side in (left, right) if isinstance(side, CardTuple)]
    if len(packs) == 2 and packs[0] is packs[1]:
        return card_tuple(joined, packs[0])
    if not all(item is None or isinstance(item, Card) for item in joined):
        return joined
    for pack in packs:
        if pack and pack is not STANDARD and pack.covers(joined):
            return card_tuple(joined, pack)
    return loose_tuple(joined)
