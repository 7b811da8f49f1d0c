"""Trick-taking: following suit, and who wins."""

from collections.abc import Sequence
from typing import Any

import attrs

from cards.card import BUILT_IN, BUILT_IN_CARDS, Card, Suit, fixed_order, plain
from cards.card_tuple import CardTuple, like
from cards.checks import expect, quote
from cards.errors import NotEnoughCardsError, OrderError
from cards.given import Cards, read_card, read_noting_text
from cards.order import Order
from cards.pack import as_cards
from cards.plumbing.searchable import CardT
from cards.text.look_alikes import refuse_look_alike, refuse_shared_code, suits_given_by_code
from cards.text.spellings import built_in

#: The suit of the top trumps in a game that has no other trumps.
_TOP_TRUMPS = Suit("top trumps")


@attrs.frozen(init=False)
class Tricks:
    """The rules of a trick-taking game: which cards may be played, and which card wins.

    Cards of one suit rank by `order`, and the `trump` suit beats every other suit. `top_trumps`
    lists cards, from the highest down, that beat all the other trumps. They belong to the trump
    suit whatever is printed on them, as the bowers do in euchre. With no `trump`, they are a trump
    suit of their own, as the jacks are in a grand at Skat.

    >>> euchre = Tricks(Order.ACE_HIGH, trump=Suit.HEARTS, top_trumps="Jh Jd")
    >>> euchre.winner("Ah Jd Ad")
    1
    >>> euchre.playable("Jd Ad 9s", trick="Kh")
    (<J♦>,)
    """

    order: Order
    trump: Suit | None
    top_trumps: CardTuple
    #: The place of each top trump, from 0 for the highest.
    _top_places: dict[Card, int] = attrs.field(init=False, eq=False, repr=False)
    #: The cards and suits here that may have been meant as a game's own of the same code.
    _doubtful: tuple[Card | Suit, ...] = attrs.field(init=False, eq=False, repr=False)
    #: Whether there are no top trumps, and any trump suit is a built-in one.
    _is_simple: bool = attrs.field(init=False, eq=False, repr=False)

    def __init__(
        self, order: Order, *, trump: Suit | str | None = None, top_trumps: Cards = ()
    ) -> None:
        tops = as_cards(top_trumps)
        if len(set(tops)) < len(tops):
            raise OrderError(f"list each top trump once, not {quote(tops)}")
        object.__setattr__(self, "order", expect("order", order, Order, "an Order"))
        object.__setattr__(self, "trump", None if trump is None else built_in(Suit, trump))
        object.__setattr__(self, "top_trumps", tops)
        object.__setattr__(self, "_top_places", {card: place for place, card in enumerate(tops)})
        object.__setattr__(self, "_doubtful", (*tops, *suits_given_by_code(trump, [self.trump])))
        self._check_codes(cards=(), from_text=())
        is_simple = not tops and (self.trump is None or self.trump in BUILT_IN)
        object.__setattr__(self, "_is_simple", is_simple)

    def suit_of(self, card: Card | str) -> Suit:
        """Return the suit that a card counts as.

        For a top trump, that is the trump suit. If there is no `trump`, it is a suit named
        ``"top trumps"``, which is printed on no card.
        """
        return self._suit_of(self._read_one(card))

    def key(self, card: Card | str) -> tuple[Any, ...]:
        """A sort key that lays out a hand by suit, from low to high, with the trumps last.

        The other suits come as `order` lists them, or else in :doc:`the fixed order </shuffle>`.

        >>> euchre = Tricks(Order.ACE_HIGH, trump=Suit.HEARTS, top_trumps="Jh Jd")
        >>> sorted(parse_cards("Jd As Ah 9s Kd"), key=euchre.key)
        [<K♦>, <9♠>, <A♠>, <A♥>, <J♦>]
        """
        card = self._read_one(card)
        if (place := self._top_place(card)) is not None:
            return 2, -place
        strength, suits = self.order(card), self.order.suits
        if self._suit_of(card) == self.trump:
            return 1, strength
        return 0, suits.index(card.suit) if suits else fixed_order(card.suit), strength

    def playable(self, hand: Cards[CardT], trick: Cards) -> CardTuple[CardT]:
        """Return the cards of the hand that follow the suit that was led.

        If no card has been led, or the hand cannot follow suit, the whole hand may be played.
        """
        held, held_text = read_noting_text(hand)
        played, played_text = read_noting_text(trick)
        if held_text or played_text or self._doubtful:
            self._check_codes(held + played, held_text + played_text)
        following = self._of_suit(held, self._suit_of(played[0])) if played else held
        return like(hand, following or held)

    def winner(self, trick: Cards) -> int:
        """Return the index of the card that is winning the trick.

        If two equal cards are the highest, the one that was played first wins.
        """
        played, from_text = read_noting_text(trick)
        if not played:
            raise NotEnoughCardsError("an empty trick has no winner: lead a card first")
        if from_text or self._doubtful:
            self._check_codes(played, from_text)
        following = self._of_suit(played, self._suit_of(played[0]))
        if self.top_trumps:
            places = list(map(self._top_place, played))
            if found := [place for place in places if place is not None]:
                return places.index(min(found))
        trumps = self._of_suit(played, self.trump) if self.trump else ()
        return played.index(max(trumps or following, key=self.order))

    def _read_one(self, given: Card | str) -> Card:
        card = read_card(given)
        self._check_codes([card], from_text=[card] if isinstance(given, str) else [])
        return card

    def _check_codes(self, cards: Sequence[Card], from_text: Sequence[Card]) -> None:
        """Refuse a built-in card, such as "7b", that has the code of the game's own cards."""
        met = (self.trump, *self.top_trumps, *(self.order.suits or ()), *cards)
        refuse_shared_code((*self._doubtful, *from_text), met)

    def _top_place(self, card: Card) -> int | None:
        """Return a card's place among the top trumps, or None if it is not one of them."""
        place = self._top_places.get(card)
        return self._top_places.get(plain(card)) if place is None else place

    def _suit_of(self, card: Card) -> Suit:
        if self.trump is not None:
            refuse_look_alike(self.trump, card.suit)
        if self._top_places and self._top_place(card) is not None:
            return self.trump or _TOP_TRUMPS
        return card.suit

    def _of_suit(self, cards: tuple[Card, ...], suit: Suit) -> Sequence[Card]:
        """Return those of the cards that count as this suit."""
        found = []
        if self._is_simple and suit in BUILT_IN and BUILT_IN_CARDS.issuperset(cards):
            for card in cards:  # Only the printed suit matters here, and that is much quicker.
                if card.suit is suit:
                    found.append(card)
        else:
            for card in cards:
                counts_as = self._suit_of(card)
                refuse_look_alike(suit, counts_as)
                if counts_as == suit:
                    found.append(card)
        return found
