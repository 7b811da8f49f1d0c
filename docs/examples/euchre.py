"""Euchre for four computer players in two teams, to 10 points.

Run it with a seed: python euchre.py 7
"""

import sys
from collections.abc import Callable, Sequence

from cards import EVERYONE, Card, Deck, Order, Pack, Rank, Suit, Tricks

SEATS = ["North", "East", "South", "West"]  # Partners sit opposite: a seat's team is seat % 2.
TEAMS = ["North-South", "East-West"]


def tricks_for(trump: Suit) -> Tricks:
    """Rank the two bowers highest: the jack of trumps, and then the other jack of its colour."""
    [other] = [s for s in Pack.EUCHRE.suits if s.color == trump.color and s != trump]
    bowers = [Card(Rank.JACK, trump), Card(Rank.JACK, other)]
    return Tricks(Order.ACE_HIGH, trump=trump, top_trumps=bowers)


def worth(card: Card, tricks: Tricks) -> int:
    """Return how much a card is worth keeping."""
    value = Order.ACE_HIGH(card)
    if tricks.suit_of(card) == tricks.trump:
        value += 10
    if card in tricks.top_trumps:
        value += 10
    return value


class Player:
    """A simple computer player. Override its methods to make your own."""

    def name_trump(self, hand: Sequence[Card], suits: Sequence[Suit], must: bool) -> Suit | None:
        strength = {suit: sum(worth(card, tricks_for(suit)) for card in hand) for suit in suits}
        best = max(suits, key=lambda suit: strength[suit])
        return best if must or strength[best] >= 80 else None

    def goes_alone(self, hand: Sequence[Card], tricks: Tricks) -> bool:
        return sum(worth(card, tricks) for card in hand) >= 108

    def discard(self, hand: Sequence[Card], tricks: Tricks) -> Card:
        return min(hand, key=lambda card: worth(card, tricks))

    def play(self, legal: Sequence[Card], trick: Sequence[Card], tricks: Tricks) -> Card:
        winners = [card for card in legal if tricks.winner([*trick, card]) == len(trick)]
        cheapest_first = sorted(winners or legal, key=lambda card: worth(card, tricks))
        return cheapest_first[0] if trick else cheapest_first[-1]  # Follow low, and lead high.


class Euchre:
    def __init__(
        self, seed: int | str | None, players: Sequence[Player], say: Callable[[str], None] = print
    ) -> None:
        self.deck = Deck(Pack.EUCHRE, seed=seed, discards_seen_by=EVERYONE)
        self.players, self.say = players, say
        self.hands = [self.deck.add_pile(name, seen_by=name) for name in SEATS]
        self.trick = self.deck.add_pile("trick")
        self.scores = [0, 0]

    def play(self) -> None:
        dealer = 0
        while max(self.scores) < 10:
            team, points = self.play_hand(dealer)
            self.scores[team] += points
            self.say(f"{TEAMS[team]} score {points}: {self.scores[0]} to {self.scores[1]}\n")
            dealer = (dealer + 1) % 4
        self.say(f"{TEAMS[team]} win.")

    def play_hand(self, dealer: int) -> tuple[int, int]:
        """Play one deal, and return the team that scores and its points."""
        seats = [(dealer + step) % 4 for step in (1, 2, 3, 4)]
        self.deck.reset()
        self.deck.stock.deal([self.hands[seat] for seat in seats], each=5, packet=3)

        maker, tricks = self.bid(seats)
        alone = self.players[maker].goes_alone(self.hands[maker], tricks)
        self.say(f"{SEATS[maker]} names {tricks.trump}")
        if alone:
            self.say(f"{SEATS[maker]} goes alone")
            seats.remove((maker + 2) % 4)

        makers, defenders = maker % 2, (maker + 1) % 2
        taken = 0
        for _ in range(5):
            seats = self.play_trick(seats, tricks)
            if seats[0] % 2 == makers:
                taken += 1
        if taken < 3:
            return defenders, 2
        if taken < 5:
            return makers, 1
        return makers, 4 if alone else 2

    def bid(self, seats: list[int]) -> tuple[int, Tricks]:
        """Return the seat that names trumps, and the rules for the tricks.

        Each player in turn may accept the suit of the turned card. If nobody does, each may name
        another suit, and the dealer, who comes last, must name one.
        """
        dealer = seats[-1]
        hand, stock = self.hands[dealer], self.deck.stock
        stock.show(1)  # Even once it is turned down, everyone knows where this card is.
        turned = stock[-1]
        self.say(f"{SEATS[dealer]} deals and turns up {turned}")
        for seat in seats:
            if self.players[seat].name_trump(self.hands[seat], [turned.suit], must=False):
                tricks = tricks_for(turned.suit)
                stock.move(turned, to=hand)  # The others cannot tell whether the dealer keeps it.
                discard = self.players[dealer].discard(hand, tricks)
                hand.move(discard, to=stock, bottom=True, shown=SEATS[dealer])
                return seat, tricks
        others = [suit for suit in Pack.EUCHRE.suits if suit != turned.suit]
        for seat in seats:
            trump = self.players[seat].name_trump(self.hands[seat], others, must=seat == dealer)
            if trump in others:
                return seat, tricks_for(trump)
        raise ValueError("the dealer must name trump")

    def play_trick(self, seats: list[int], tricks: Tricks) -> list[int]:
        """Play one trick, and return the seats with its winner first."""
        for seat in seats:
            legal = tricks.playable(self.hands[seat], self.trick)
            card = self.players[seat].play(legal, self.trick, tricks)
            if card not in legal:
                raise ValueError(f"{SEATS[seat]} may not play {card}")
            self.hands[seat].move(card, to=self.trick)
        won = tricks.winner(self.trick)
        self.say(f"  {SEATS[seats[0]]:5} leads {self.trick}: {SEATS[seats[won]]}")
        self.trick.move(to=self.deck.discard_pile)
        return seats[won:] + seats[:won]


if __name__ == "__main__":
    Euchre(sys.argv[1] if len(sys.argv) > 1 else None, [Player() for _ in SEATS]).play()
