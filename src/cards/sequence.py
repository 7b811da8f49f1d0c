"""A sequence of cards that can be searched by text. Packs and piles are both such sequences."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import overload

from cards.card import Card
from cards.checks import quote
from cards.errors import CardsError, MissingCardError


class CardHolder:
    """Something that holds only cards, so that they need no checking one by one.

    It is not an abstract base class, because `isinstance` is several times slower on those.
    """

    __slots__ = ()

    def _contents(self) -> Sequence[Card]:
        """Return the cards as they are now, in a sequence that never changes."""
        raise NotImplementedError


class CardSequence(CardHolder, Sequence[Card]):
    __slots__ = ()

    @abstractmethod
    def _read(self, text: str) -> Card:
        """Read a card in the notation of the pack."""

    def _sought(self, card: object) -> Card | None:
        """Return the card that is being searched for, or None if the argument is not a card."""
        try:
            card = self._read(card) if isinstance(card, str) else card
        except CardsError:
            return None
        return card if isinstance(card, Card) else None

    def __len__(self) -> int:
        return len(self._contents())

    @overload
    def __getitem__(self, place: int) -> Card: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Card, ...]: ...
    def __getitem__(self, place: int | slice) -> Card | tuple[Card, ...]:
        found = self._contents()[place]
        return found if isinstance(found, Card) else tuple(found)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._contents())

    def __reversed__(self) -> Iterator[Card]:
        return reversed(self._contents())

    def __contains__(self, card: object) -> bool:
        return self._sought(card) in self._contents()

    def count(self, value: object) -> int:
        """Return the number of copies of a card that are here. The card may be given as text."""
        return tuple(self._contents()).count(self._sought(value))

    def index(self, value: object, start: int = 0, stop: int = 2**31) -> int:
        """Return the index of the first copy of a card. The card may be given as text."""
        try:
            return tuple(self._contents()).index(self._sought(value), start, stop)
        except ValueError:
            raise MissingCardError(f"{quote(value)} is not among these cards") from None
