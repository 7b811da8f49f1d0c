"""Crazy Eights for two to seven computer players. The first to run out of cards wins.

Run it with a seed: python crazy_eights.py 7
"""

import sys
from collections.abc import Callable, Sequence

from cards import EVERYONE, Card, Deck, Rank, Suit, by_suit


class Player:
    """A simple computer player. Override its methods to make your own."""

    def play(self, legal: Sequence[Card]) -> Card:
        return min(legal, key=lambda card: card.rank == Rank.EIGHT)  # Save the eights.

    def name_suit(self, hand: Sequence[Card]) -> Suit:
        suits = by_suit(hand)
        return max(suits, key=lambda suit: len(suits[suit]))


class CrazyEights:
    def __init__(
        self, seed: int | str | None, players: Sequence[Player], say: Callable[[str], None] = print
    ) -> None:
        self.players, self.say = players, say
        self.deck = Deck(seed=seed, discards_seen_by=EVERYONE)
        names = [f"Player {seat + 1}" for seat in range(len(players))]
        self.hands = [self.deck.add_pile(name, seen_by=name) for name in names]
        self.stock, self.pile = self.deck.stock, self.deck.discard_pile
        self.stock.deal(self.hands, each=7 if len(players) == 2 else 5)
        while not self.pile or self.pile[-1].rank == Rank.EIGHT:
            self.stock.move(1, to=self.pile)
        self.suit = self.pile[-1].suit

    def matches(self, card: Card) -> bool:
        """An eight is wild. Any other card must match the top card's rank, or the suit."""
        return card.rank in (Rank.EIGHT, self.pile[-1].rank) or card.suit == self.suit

    def play(self) -> int:
        """Play to the end, and return the winner's seat."""
        self.say(f"The pile starts with {self.pile[-1]}")
        while True:
            for seat, hand in enumerate(self.hands):
                self.take_turn(seat)
                if not hand:
                    self.say(f"{hand.name} wins.")
                    return seat

    def take_turn(self, seat: int) -> None:
        """Draw until a card matches, and play one. Pass only if nothing is left to draw."""
        player, hand = self.players[seat], self.hands[seat]
        while not any(self.matches(card) for card in hand):
            if not hand.draw_from(self.stock, refill=self.pile, keep=1):
                self.say(f"{hand.name} passes")
                return
            self.say(f"{hand.name} draws")

        legal = [card for card in hand if self.matches(card)]
        card = player.play(legal)
        if card not in legal:
            raise ValueError(f"{hand.name} may not play {card}")
        hand.move(card, to=self.pile)
        if card.rank == Rank.EIGHT and hand:
            self.suit = player.name_suit(hand)
            self.say(f"{hand.name} plays {card} and names {self.suit}")
        else:
            self.suit = card.suit
            self.say(f"{hand.name} plays {card}")


if __name__ == "__main__":
    CrazyEights(sys.argv[1] if len(sys.argv) > 1 else None, [Player() for _ in range(4)]).play()
