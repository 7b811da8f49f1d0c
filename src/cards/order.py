"""Which card is higher. That belongs to a game, so it lives outside the card."""

from collections.abc import Iterable
from typing import ClassVar

import attrs

from cards.card import FRENCH_RANKS, Card, Rank, Suit
from cards.checks import at_most, quote
from cards.errors import OrderError
from cards.notation import Part, built_in
from cards.pack import MAX_KINDS, as_card


def _in_order(kind: type[Part], parts: Iterable[Part | str] | str) -> tuple[Part, ...]:
    name = kind.__name__.lower()
    words = parts.replace(",", " ").split() if isinstance(parts, str) else parts
    listed = tuple(built_in(kind, part) for part in at_most(MAX_KINDS, f"{name}s", words))
    if not listed or len(set(listed)) < len(listed):
        raise OrderError(f"an order lists each {name} once, and at least one: not {quote(listed)}")
    return listed


@attrs.frozen(init=False)
class Order:
    """A sort key for cards: by rank, and then by suit if `suits` are given. Both run lowest first.

    ``Order.ACE_HIGH`` and ``Order.ACE_LOW`` cover the French ranks. Built-in ranks and suits may
    be given as text. A card with no place in the order raises :class:`OrderError`.

    >>> sorted(parse_cards("As 9h Td"), key=Order.ACE_HIGH)
    [<9♥>, <10♦>, <A♠>]
    >>> max(parse_cards("Ks Ts"), key=Order("9 J Q K T A"))
    <10♠>
    """

    ranks: tuple[Rank, ...]
    suits: tuple[Suit, ...] | None
    _places: dict[Rank | Suit, int] = attrs.field(init=False, eq=False, repr=False)

    ACE_HIGH: ClassVar["Order"]
    ACE_LOW: ClassVar["Order"]

    def __init__(
        self, ranks: Iterable[Rank | str] | str, suits: Iterable[Suit | str] | str | None = None
    ) -> None:
        ranked = _in_order(Rank, ranks)
        suited = None if suits is None else _in_order(Suit, suits)
        places: dict[Rank | Suit, int] = {rank: place for place, rank in enumerate(ranked)}
        places.update({suit: place for place, suit in enumerate(suited or ())})
        object.__setattr__(self, "ranks", ranked)
        object.__setattr__(self, "suits", suited)
        object.__setattr__(self, "_places", places)

    def __call__(self, card: Card | str) -> int:
        """The card's place in this order, counting from 0."""
        card = as_card(card)
        try:
            place = self._places[card.rank]
            return place * len(self.suits) + self._places[card.suit] if self.suits else place
        except KeyError as missing:
            raise OrderError(
                f"{quote(card.name)} has no place in this order: make an Order that lists "
                f"{quote(missing.args[0].name)}"
            ) from None


Order.ACE_LOW = Order(FRENCH_RANKS)
Order.ACE_HIGH = Order([*FRENCH_RANKS[1:], Rank.ACE])
