"""What cards are worth in a game."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import attrs

from cards.card import FRENCH_RANKS, Card, Rank, Suit
from cards.checks import MAX_CARDS, at_most, quote
from cards.errors import CardsError, OutOfRangeError
from cards.given import Cards, read_card, read_noting_text
from cards.selection import Kinds, kinds_without_pack
from cards.text.look_alikes import refuse_shared_code

MAX_WORTH = 10**15

if TYPE_CHECKING:
    import typing_extensions

    #: The kind of number in a table. Only type checkers need its default.
    Worth = typing_extensions.TypeVar(
        "Worth", bound=float | Decimal | Fraction, covariant=True, default=float
    )
else:
    Worth = TypeVar("Worth", covariant=True)


@attrs.frozen(init=False, repr=False)
class Points(Generic[Worth]):
    """A table of what cards are worth. Each of its keys is a selection.

    A card's entry comes before its rank's, and a rank's before its suit's. Any other card is worth
    0. Call the table with a card to get its worth, so that it can serve as a sort key.

    ``Points.PIPS`` counts an ace as 1, a number card as its number, and any picture as 10.

    >>> hearts = Points({Suit.HEARTS: 1, "Qs": 13})
    >>> hearts("Qs"), hearts.total("Qs 2h Ah Ad")
    (13, 15)
    """

    _table: dict[Card | Rank | Suit, Worth] = attrs.field(eq=lambda table: frozenset(table.items()))
    _selection: Kinds = attrs.field(init=False, eq=False)
    #: The worth of each card that has been asked about.
    _known: dict[Card, Worth | int] = attrs.field(init=False, eq=False)

    PIPS: ClassVar["Points[int]"]

    def __init__(self, table: Mapping[Any, Worth]) -> None:
        if not isinstance(table, Mapping):
            raise TypeError(f"table must be a mapping such as {{'A': 4}}, not {quote(table)}")
        worths: dict[Card | Rank | Suit, Worth] = {}
        doubtful: list[Card | Suit] = []
        for key, given in at_most(MAX_CARDS, "entries", table.items()):
            worth, kinds = as_worth(given, of=key), kinds_without_pack(key)
            doubtful += kinds.doubtful
            for each in kinds:
                if worths.setdefault(each, worth) != worth:
                    raise CardsError(
                        f"{quote(each.name)} is worth both {worths[each]} and {worth}: keep one"
                    )
        refuse_shared_code(doubtful, met=worths)
        object.__setattr__(self, "_table", worths)
        object.__setattr__(self, "_selection", Kinds(frozenset(worths), tuple(doubtful)))
        object.__setattr__(self, "_known", {})

    def __call__(self, card: Card | str) -> Worth | int:
        """Return what one card is worth."""
        if not isinstance(card, Card):
            card = read_card(card)
            refuse_shared_code([card], met=self._table)
        if card not in self._known:
            entry = self._selection.match(card)
            self._known[card] = 0 if entry is None else self._table[entry]
        return self._known[card]

    def total(self, cards: Cards) -> Worth | int:
        """Return what these cards are worth together."""
        read, from_text = read_noting_text(cards)
        if from_text:
            refuse_shared_code(from_text, met=[*self._table, *read])
        worths: Iterator[Any] = map(self, read)
        total: Worth | int = sum(worths)
        return total

    def __repr__(self) -> str:
        return f"Points({self._table})"

    def __rich_repr__(self) -> Iterator[object]:
        yield dict(self._table)


def as_worth(worth: Any, of: object) -> Any:
    """Check the worth of a card. It may be any kind of number, and may be negative."""
    is_number = isinstance(worth, Real | Decimal) and not isinstance(worth, bool)
    if not is_number:
        raise TypeError(f"the worth of {quote(of)} must be a number, not {quote(worth)}")
    is_nan = isinstance(worth, Decimal) and worth.is_nan()  # Such a one cannot be compared.
    if is_nan or not abs(worth) <= MAX_WORTH:
        raise OutOfRangeError(
            f"the worth of {quote(of)} must be from -10^15 to 10^15, not {quote(worth)}"
        )
    return int(worth) if isinstance(worth, int | Integral) else worth


Points.PIPS = Points(
    {rank: min(place, 10) for place, rank in enumerate([*FRENCH_RANKS, Rank.KNIGHT], start=1)}
)
