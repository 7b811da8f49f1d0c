"""What a pack and a pile share: a sequence of cards that can be searched by text."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, overload

from cards.card import Card
from cards.checks import quote
from cards.errors import CardsError, MissingCardError


class CardSequence(Sequence[Card]):
    __slots__ = ()

    @abstractmethod
    def _contents(self) -> Sequence[Card]: ...

    @abstractmethod
    def _read(self, text: str) -> Card: ...

    def _sought(self, card: object) -> Card | None:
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
        cards = self._contents()
        return tuple(cards[place]) if isinstance(place, slice) else cards[place]

    def __iter__(self) -> Iterator[Card]:
        return iter(tuple(self._contents()))  # A copy, so that a loop may move the cards.

    def __reversed__(self) -> Iterator[Card]:
        return reversed(tuple(self._contents()))

    def __contains__(self, card: object) -> bool:
        return self._sought(card) in self._contents()

    def count(self, value: Any) -> int:
        """How many times a card, or its text, is here."""
        return self._contents().count(self._sought(value))

    def index(self, value: Any, start: int = 0, stop: int = 2**31) -> int:
        """The first place of a card, or of its text."""
        try:
            return self._contents().index(self._sought(value), start, stop)
        except ValueError:
            raise MissingCardError(f"{quote(value)} is not among these cards") from None
