"""The shoe: when it is shuffled, what is burnt, and what happens if it runs out."""

import math
from collections import Counter
from fractions import Fraction

from blackjack.errors import TableError
from blackjack.points import card_points
from blackjack.rules import Rules
from cards import Card, Deck
from cards.checks import quote


def cut_card(rules: Rules) -> int:
    """How many cards, burnt ones too, leave the shoe before a shuffle is due."""
    return math.ceil(Fraction(repr(rules.penetration)) * 52 * rules.decks)


class Shoe:
    """A deck that feeds rounds.

    A round reads `cards` from the front, and the deck catches up only when it is needed. So the
    deck has cards in play only after a round has emptied its stock.
    """

    cards: tuple[Card, ...]
    _cleared: int

    def __init__(self, rules: Rules, deck: Deck, ran_out: bool = False) -> None:
        self._deck = deck
        self.ran_out = ran_out
        self._burn = rules.burn
        self._behind_cut = 52 * rules.decks - cut_card(rules)
        self._read_deck()

    @classmethod
    def first(cls, rules: Rules, seed: int | str | None, on_top: tuple[Card, ...]) -> "Shoe":
        """A new shoe, with chosen cards on top after the burn."""
        for card, count in Counter(on_top).items():
            card_points(card)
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
    def deck(self) -> Deck:
        """The deck, with the cards of every cleared round in its discards."""
        self._deck.discard(self._deck.draw(self._cleared))
        self._cleared = 0
        return self._deck

    def shuffle_due(self, cards_left: int) -> bool:
        return self.ran_out or cards_left <= self._behind_cut

    def clear(self, cards_used: int) -> None:
        """Be done with a finished round's cards."""
        self.cards = self.cards[cards_used:]
        self._cleared += cards_used

    def shuffle(self) -> None:
        """Gather every card, shuffle and burn."""
        self._deck.reset()
        self.ran_out = False
        self._read_deck()
        self.clear(self._burn)

    def refill(self) -> None:
        """Give a round the last of the stock, and shuffle the discards to follow it."""
        deck = self.deck
        deck.draw(len(deck))
        deck.reshuffle()
        self.ran_out = True
        self._read_deck()

    def _read_deck(self) -> None:
        # The cards of the current round, followed by the rest of the stock.
        self.cards = self._deck.in_play + self._deck.peek(len(self._deck))
        self._cleared = 0
