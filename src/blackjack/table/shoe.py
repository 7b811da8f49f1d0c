"""The shoe: when it is shuffled, what is burnt, and what happens if it runs out."""

import math
from collections import Counter
from fractions import Fraction

import attrs

from blackjack.errors import TableError
from blackjack.rules import Rules
from cards import Card, Deck
from cards.checks import quote


def cut_card(rules: Rules) -> int:
    """Return how many cards leave the shoe before a shuffle is due, counting burnt cards."""
    return math.ceil(Fraction(repr(rules.penetration)) * 52 * rules.decks)


@attrs.frozen
class Shoe:
    """The cards from one shuffle to the next.

    A shoe is immutable, so dealing does not remove its cards. Each round records the index in
    `cards` at which it starts. The deck inside is never changed either: each method that needs
    another order works on a copy.
    """

    rules: Rules
    _deck: Deck
    #: Whether a round used up the shoe, so that the discards were shuffled in. The cards that
    #: this round had already taken are then in play in the deck, and they come first in `cards`.
    ran_out: bool = False
    #: The cards in the order of dealing, without those that were burnt.
    cards: tuple[Card, ...] = attrs.field(init=False)
    _behind_cut: int = attrs.field(init=False)

    @cards.default
    def _cards_to_come(self) -> tuple[Card, ...]:
        return (*self._deck.in_play, *self._deck.peek(len(self._deck)))

    @_behind_cut.default
    def _cards_behind_cut(self) -> int:
        return 52 * self.rules.decks - cut_card(self.rules)

    @classmethod
    def first(cls, rules: Rules, seed: int | str, on_top: tuple[Card, ...] = ()) -> "Shoe":
        """Shuffle a new shoe, burn its first cards, and put the chosen cards on top."""
        for card, count in Counter(on_top).items():
            if count > rules.decks:
                raise TableError(
                    f"the cards have {quote(card.code)} {count} times, but the shoe has only "
                    f"{rules.decks}: use more decks"
                )
        if len(on_top) + rules.burn > 52 * rules.decks:
            raise TableError(f"{len(on_top)} chosen cards leave too few to burn {rules.burn}")
        deck = Deck(copies=rules.decks, seed=seed)
        deck.put_on_top(on_top)
        deck.draw(len(on_top))  # Held aside, so that none of them is burnt.
        deck.discard(deck.draw(rules.burn))
        deck.put_on_top(on_top)
        return cls(rules, deck)

    @property
    def seed(self) -> int | str:
        return self._deck.seed

    def shuffle_due(self, cards_left: int) -> bool:
        return self.ran_out or cards_left <= self._behind_cut

    def deck_at(self, start: int) -> Deck:
        """Return a copy of the deck in which the cards before index `start` are discarded."""
        deck = self._deck.copy()
        deck.discard(deck.draw(start))
        return deck

    def shuffled(self) -> "Shoe":
        """Gather and shuffle every card, burn some, and return that as the next shoe."""
        deck = self._deck.copy()
        deck.reset()
        deck.discard(deck.draw(self.rules.burn))
        return Shoe(self.rules, deck)

    def refilled(self, start: int) -> "Shoe":
        """Return a longer shoe for the round that began at `start` and has run out of cards.

        It has that round's cards in the same order, followed by the discards, shuffled.
        """
        deck = self.deck_at(start)
        deck.draw(len(deck))
        deck.reshuffle()
        return Shoe(self.rules, deck, ran_out=True)
