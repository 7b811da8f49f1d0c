"""Trick-taking: following suit, and who wins."""

import attrs

from cards.card import Card, Suit
from cards.checks import expect, quote
from cards.errors import NotEnoughCardsError, OrderError
from cards.notation import built_in, refuse_look_alike
from cards.order import Order
from cards.pack import Cards, as_card, as_cards


@attrs.frozen(init=False)
class Tricks:
    """The rules of a trick: cards rank by `order`, and any `trump` beats every other suit.

    `top_trumps`, highest first, beat all other trumps. They belong to the trump suit whatever is
    printed on them, as euchre's bowers do.

    >>> euchre = Tricks(Order.ACE_HIGH, trump=Suit.HEARTS, top_trumps="Jh Jd")
    >>> euchre.winner("Ah Jd Ad")
    1
    >>> euchre.playable("Jd Ad 9s", trick="Kh")
    (<J♦>,)
    """

    order: Order
    trump: Suit | None
    top_trumps: tuple[Card, ...]
    _top: dict[Card, int] = attrs.field(init=False, eq=False, repr=False)

    def __init__(
        self, order: Order, *, trump: Suit | str | None = None, top_trumps: Cards = ()
    ) -> None:
        tops = as_cards(top_trumps)
        if tops and trump is None:
            raise OrderError(f"the top trumps {quote(tops)} need a trump suit to belong to")
        if len(set(tops)) < len(tops):
            raise OrderError(f"list each top trump once, not {quote(tops)}")
        object.__setattr__(self, "order", expect("order", order, Order, "an Order"))
        object.__setattr__(self, "trump", None if trump is None else built_in(Suit, trump))
        object.__setattr__(self, "top_trumps", tops)
        object.__setattr__(self, "_top", {card: -place for place, card in enumerate(tops)})

    def suit_of(self, card: Card | str) -> Suit:
        """The suit that a card counts as."""
        card = as_card(card)
        if self.trump:
            refuse_look_alike(self.trump, card.suit)
        return self.trump if self.trump and card in self._top else card.suit

    def playable(self, hand: Cards, trick: Cards) -> tuple[Card, ...]:
        """The cards of the hand that follow suit, or all if none does or none has been led."""
        hand, trick = as_cards(hand), as_cards(trick)
        led = self.suit_of(trick[0]) if trick else None
        return tuple([card for card in hand if led and self._follows(card, led)]) or hand

    def winner(self, trick: Cards) -> int:
        """The index of the card that wins the trick so far. The first of equal cards wins."""
        trick = as_cards(trick)
        if not trick:
            raise NotEnoughCardsError("an empty trick has no winner: lead a card first")
        led = self.suit_of(trick[0])
        strengths = [self._strength(card, led) for card in trick]
        return strengths.index(max(strengths))

    def _follows(self, card: Card, led: Suit) -> bool:
        refuse_look_alike(led, suit := self.suit_of(card))
        return suit == led

    def _strength(self, card: Card, led: Suit) -> tuple[int, int]:
        follows = self._follows(card, led)
        if card in self._top:
            return 3, self._top[card]
        if card.suit == self.trump:
            return 2, self.order(card)
        return (1, self.order(card)) if follows else (0, 0)
