"""How a pack, a pile and a tuple of cards are searched, and how the last two are printed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from operator import eq
from typing import TYPE_CHECKING, Any, TypeVar

from cards.card import Card, plain
from cards.checks import quote
from cards.errors import CardParseError, MissingCardError
from cards.plumbing.pairs import advice_on_pair
from cards.selection import Kinds, Named, named_in
from cards.text.vocabulary import Vocabulary, vocabulary_of

if TYPE_CHECKING:
    import typing_extensions
    from rich.text import Text

    #: The class of the cards in a pack, a deck or a pile. Only type checkers need its default.
    CardT = typing_extensions.TypeVar("CardT", bound=Card, covariant=True, default=Card)
else:
    CardT = TypeVar("CardT", bound=Card, covariant=True)

MOST_PRINTED = 120  # A repr or a notebook shows no more cards than this.
HIDDEN = "??"


class Searchable:
    """Cards that can be searched for a card, a rank or a suit, or for text that names one."""

    __slots__ = ()

    #: The vocabulary of the pack that the cards come from, or None if that is not known.
    _words: Vocabulary | None

    def _contents(self) -> Sequence[Any]:
        """Return the cards as they are now, in a sequence that never changes."""
        raise NotImplementedError

    def _vocabulary(self) -> Vocabulary:
        """Return what text means among these cards."""
        return self._words or vocabulary_of(self._contents())

    def __contains__(self, value: object) -> bool:
        return any(self._matches(self._sought(value), self._contents()))

    def count(self, value: object) -> int:
        """Return how many cards here are this card, or of this rank or suit. It may be text."""
        return sum(self._matches(self._sought(value), self._contents()))

    def index(self, value: object, start: Any = 0, stop: Any = 2**31) -> int:
        """Return the index of the first card that :meth:`count` would count.

        A card that is equal to the value is chosen before one that only has its rank and suit.
        """
        sought, cards = self._sought(value), tuple(self._contents())
        if sought in cards[start:stop]:
            return cards.index(sought, start, stop)
        try:
            return tuple(self._matches(sought, cards)).index(True, start, stop)
        except ValueError:
            raise MissingCardError(f"{quote(value)} is not among these cards") from None

    def _sought(self, value: object) -> Named | None:
        """Read the one card, rank or suit that is looked for. None stands for a hidden card."""
        if value is None or isinstance(value, Card):
            return value
        if isinstance(value, Iterable) and not isinstance(value, str):
            raise TypeError(
                f"expected one card, rank or suit, not {quote(value)}{advice_on_pair(value)}"
            )
        named = named_in(value, self._vocabulary())
        if len(named) != 1:
            raise CardParseError(f"expected one card, rank or suit, not {quote(value)}")
        return named[0]

    def _matches(self, sought: Named | None, cards: Sequence[Card | None]) -> Iterator[bool]:
        """Say of each card whether it is what is looked for."""
        if type(sought) is Card and self._vocabulary().has_subclasses:
            return (card is not None and plain(card) is sought for card in cards)
        if sought is None or isinstance(sought, Card):
            return map(eq, cards, repeat(sought))
        kinds = Kinds(frozenset([sought]))
        return (card is not None and kinds.match(card) is not None for card in cards)


class Printable(Searchable):
    """Cards that also print on one line, and show their picture in a notebook."""

    __slots__ = ()

    def __str__(self) -> str:
        return self._in_words(self._contents())

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _in_words(self, cards: Sequence[Card | None]) -> str:
        """Write cards by their symbols, or by their names if some of the pack would look alike."""
        if self._vocabulary().prints_alike:
            return ", ".join(HIDDEN if card is None else card.name for card in cards)
        return " ".join(HIDDEN if card is None else str(card) for card in cards)

    def _repr_svg_(self) -> str | None:
        """Return the picture that a notebook shows."""
        from cards.render import svg

        cards = self._contents()
        return svg(cards, per_row=26, fan=True) if 0 < len(cards) <= MOST_PRINTED else None

    def __rich__(self) -> "Text":
        from rich.text import Text

        cards = self._contents()
        return Text(" ").join(Text(HIDDEN) if card is None else card.__rich__() for card in cards)
