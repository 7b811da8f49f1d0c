"""Which card is higher. That belongs to a game, so it lives outside the card."""

from collections.abc import Iterable
from typing import ClassVar

import attrs

from cards.card import FRENCH_RANKS, Card, Rank, Suit
from cards.checks import expect, quote
from cards.errors import OrderError
from cards.given import read_card
from cards.text.look_alikes import refuse_look_alike
from cards.text.spellings import Part, listed


def _in_order(kind: type[Part], parts: Iterable[Part | str] | str) -> tuple[Part, ...]:
    read = listed(kind, parts)
    if not read or len(set(read)) < len(read):
        name = kind.__name__.lower()
        raise OrderError(f"an order lists each {name} once, and at least one: not {quote(read)}")
    return read


@attrs.frozen(init=False)
class Order:
    """A sort key that says which card is higher. List the `ranks` from the lowest to the highest.

    If `suits` are listed too, they break ties between cards of the same rank. With `suit_first`,
    cards are sorted by suit and then by rank, as a player lays out a hand. Built-in ranks and
    suits may be given as text. A card whose rank or suit is not listed raises :class:`OrderError`.

    ``Order.ACE_HIGH`` and ``Order.ACE_LOW`` are ready made for the standard pack.

    >>> sorted(parse_cards("As 9h Td"), key=Order.ACE_HIGH)
    [<9♥>, <10♦>, <A♠>]
    >>> max(parse_cards("Ks Ts"), key=Order("9 J Q K T A"))
    <10♠>
    """

    ranks: tuple[Rank, ...]
    suits: tuple[Suit, ...] | None
    suit_first: bool
    _places: dict[Rank | Suit, int] = attrs.field(init=False, eq=False, repr=False)

    ACE_HIGH: ClassVar["Order"]
    ACE_LOW: ClassVar["Order"]

    def __init__(
        self,
        ranks: Iterable[Rank | str] | str,
        suits: Iterable[Suit | str] | str | None = None,
        *,
        suit_first: bool = False,
    ) -> None:
        ranked = _in_order(Rank, ranks)
        suited = None if suits is None else _in_order(Suit, suits)
        if expect("suit_first", suit_first, bool, "True or False") and not suited:
            raise OrderError("suit_first needs an order of suits: give one, such as 'c d s h'")
        places: dict[Rank | Suit, int] = {rank: place for place, rank in enumerate(ranked)}
        places.update({suit: place for place, suit in enumerate(suited or ())})
        object.__setattr__(self, "ranks", ranked)
        object.__setattr__(self, "suits", suited)
        object.__setattr__(self, "suit_first", suit_first)
        object.__setattr__(self, "_places", places)

    def __call__(self, card: Card | Rank | str) -> int:
        """Return a card's place in this order, counting from 0.

        An order that lists no suits also accepts a :class:`Rank` in place of a card.
        """
        if isinstance(card, Card) and not self.suits and card.rank in self._places:
            return self._places[card.rank]  # This is the usual case, so it comes first.
        if isinstance(card, Rank):
            if self.suits:
                raise OrderError(f"this order has suits, so it needs a card, not {quote(card)}")
            return self._place(card, card)
        card = read_card(card)
        rank = self._place(card.rank, card)
        if not self.suits:
            return rank
        suit = self._place(card.suit, card)
        return suit * len(self.ranks) + rank if self.suit_first else rank * len(self.suits) + suit

    def _place(self, part: Rank | Suit, of: Card | Rank) -> int:
        if part in self._places:
            return self._places[part]
        for known in self._places:
            if isinstance(known, Rank) == isinstance(part, Rank):
                refuse_look_alike(known, part)
        raise OrderError(
            f"{quote(of.name)} has no place in this order: make an Order that lists "
            f"{quote(part.name)}"
        )


Order.ACE_LOW = Order(FRENCH_RANKS)
Order.ACE_HIGH = Order([*FRENCH_RANKS[1:], Rank.ACE])
