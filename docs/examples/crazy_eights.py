"""Crazy Eights for two to seven computer players. The first with no cards wins.

Run it with a seed: python crazy_eights.py 7
"""

import sys
from collections.abc import Callable, Sequence

from cards import Card, Deck, Rank, Suit, by_suit


class Player:
    """A simple computer player. Override its methods to make your own."""

    def play(self, legal: Sequence[Card]) -> Card:
        return min(legal, key=lambda card: card.rank == Rank.EIGHT)  # Save the eights.

    def name_suit(self, hand: Sequence[Card]) -> Suit:
        return max(by_suit(hand).values(), key=len)[0].suit


class CrazyEights:
    def __init__(
        self, seed: int | str | None, players: Sequence[Player], say: Callable[[str], None] = print
    ) -> None:
        self.players, self.say = players, say
        self.deck = Deck(seed=seed)
        dealt = self.deck.deal(hands=len(players), each=7 if len(players) == 2 else 5)
        self.hands = [list(hand) for hand in dealt]
        while not self.deck.discards or self.top.rank == Rank.EIGHT:
            self.deck.discard(self.deck.draw())
        self.suit = self.top.suit

    @property
    def top(self) -> Card:
        return self.deck.discards[-1]

    def matches(self, card: Card) -> bool:
        """An eight is wild. Any other card must match the top card's rank, or the suit."""
        return card.rank in (Rank.EIGHT, self.top.rank) or card.suit == self.suit

    def play(self) -> int:
        """Play to the end, and return the winner's seat."""
        self.say(f"The pile starts with {self.top}")
        while True:
            for seat, hand in enumerate(self.hands):
                self.take_turn(seat)
                if not hand:
                    self.say(f"Player {seat + 1} wins.")
                    return seat

    def take_turn(self, seat: int) -> None:
        """Draw until a card matches, and play one. Pass only if nothing is left to draw."""
        player, hand, name = self.players[seat], self.hands[seat], f"Player {seat + 1}"
        while not (legal := [card for card in hand if self.matches(card)]):
            if not len(self.deck):
                self.deck.reshuffle(keep=1)  # A new stock, from the pile under its top card.
            if not len(self.deck):
                self.say(f"{name} passes")
                return
            hand.append(self.deck.draw())
            self.say(f"{name} draws")

        card = player.play(legal)
        if card not in legal:
            raise ValueError(f"{name} may not play {card}")
        hand.remove(card)
        self.deck.discard(card)
        self.suit = player.name_suit(hand) if card.rank == Rank.EIGHT and hand else card.suit
        self.say(f"{name} plays {card}" + f" and names {self.suit}" * (card.rank == Rank.EIGHT))


if __name__ == "__main__":
    CrazyEights(sys.argv[1] if len(sys.argv) > 1 else None, [Player() for _ in range(4)]).play()
