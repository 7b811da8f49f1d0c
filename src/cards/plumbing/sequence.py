"""What a pack and a pile have in common as sequences of cards."""

from collections.abc import Iterator, Sequence
from typing import overload

from cards.card_tuple import CardTuple, card_tuple
from cards.plumbing.searchable import CardT, Searchable
from cards.text.vocabulary import Vocabulary


class CardHolder(Searchable):
    """Something that holds only cards, so that they need no checking one by one.

    It is not an abstract base class, because `isinstance` is several times slower on those.
    """

    __slots__ = ()

    _words: Vocabulary


class CardSequence(CardHolder, Sequence[CardT]):
    __slots__ = ()

    def __len__(self) -> int:
        return len(self._contents())

    @overload
    def __getitem__(self, place: int) -> CardT: ...
    @overload
    def __getitem__(self, place: slice) -> CardTuple[CardT]: ...
    def __getitem__(self, place: int | slice) -> CardT | CardTuple[CardT]:
        cards: Sequence[CardT] = self._contents()
        if isinstance(place, slice):
            return card_tuple(cards[place], self._words)
        return cards[place]

    def __iter__(self) -> Iterator[CardT]:
        return iter(self._contents())

    def __reversed__(self) -> Iterator[CardT]:
        cards: Sequence[CardT] = self._contents()
        return reversed(cards)
