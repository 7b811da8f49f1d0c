"""Hearts. Each player is sent only JSON of their own view, and North plays out redeals of it.

Run it with a seed and a number of deals: python hearts.py 7 10
"""

import json
import random
import sys
from collections.abc import Mapping, Sequence

from cards import Card, Deck, Order, Suit, Tricks, parse_cards

SEATS = ["north", "east", "south", "west"]
TRICKS = Tricks(Order.ACE_HIGH)
TWO_OF_CLUBS, QUEEN_OF_SPADES = parse_cards("2c Qs")


def lay_out(deck: Deck) -> Deck:
    deck.add_pile("trick")
    for seat in SEATS:
        deck.add_pile(seat, seen_by=seat)
        deck.add_pile(f"{seat}'s tricks")
    return deck


def left_of(seat: str, places: int = 1) -> str:
    return SEATS[(SEATS.index(seat) + places) % 4]


def points(card: Card) -> int:
    return 13 if card == QUEEN_OF_SPADES else card.suit == Suit.HEARTS


def legal(deck: Deck, seat: str) -> Sequence[Card]:
    """Follow suit. The 2♣ leads, the first trick takes no points, and hearts must be broken."""
    hand, trick = deck.piles[seat], deck.piles["trick"]
    cards = TRICKS.playable(hand, trick)
    if len(hand) == 13:
        return [card for card in cards if not points(card)] or cards if trick else [TWO_OF_CLUBS]
    taken = (card for other in SEATS for card in deck.piles[f"{other}'s tricks"])
    if trick or any(card.suit == Suit.HEARTS for card in taken):
        return cards
    return [card for card in cards if card.suit != Suit.HEARTS] or cards


def play_card(deck: Deck, seat: str, card: Card) -> str:
    """Play a card, and return whose turn comes next."""
    trick = deck.piles["trick"]
    deck.piles[seat].move(card, to=trick)
    if len(trick) < 4:
        return left_of(seat)
    winner = left_of(seat, 1 + TRICKS.winner(trick))
    trick.move(to=f"{winner}'s tricks")
    return winner


def scores(deck: Deck) -> dict[str, int]:
    """Each seat's points. One who takes all 26 shoots the moon, and the others get them."""
    taken = {seat: sum(map(points, deck.piles[f"{seat}'s tricks"])) for seat in SEATS}
    return {seat: 26 - n for seat, n in taken.items()} if 26 in taken.values() else taken


class Player:
    """Answers a message with one of its `legal` codes, at random."""

    def __init__(self, seed: int | str | None) -> None:
        self.random = random.Random(seed)

    def answer(self, message: str) -> str:
        return self.random.choice(json.loads(message)["legal"])


class Searcher(Player):
    """Tries each card in several deals that fit its view, and picks the one that costs least."""

    worlds = 8

    def answer(self, message: str) -> str:
        told = json.loads(message)
        seat, options = told["you"], parse_cards(told["legal"])
        if told["passing"] or len(options) == 1:
            return max(options, key=Order.ACE_HIGH).code
        known = self.rebuilt(told["view"])
        worlds = [known.redeal(seat, seed=self.random.getrandbits(64)) for _ in range(self.worlds)]
        return min(options, key=lambda c: sum(self.cost(w.copy(), seat, c) for w in worlds)).code

    def rebuilt(self, view: Mapping[str, Sequence[str | None]]) -> Deck:
        """A deck of its own that fits the view, with the unseen cards anywhere."""
        deck = lay_out(Deck(seed=0))
        for name, codes in view.items():
            deck.stock.move(filter(None, codes), to=name)
        for name, codes in view.items():
            deck.stock.move(codes.count(None), to=name)
        return deck

    def cost(self, world: Deck, seat: str, card: Card) -> int:
        turn = play_card(world, seat, card)
        while world.piles[turn]:
            turn = play_card(world, turn, self.random.choice(legal(world, turn)))
        return scores(world)[seat]


def play_deal(deck: Deck, players: Mapping[str, Player], passes: int) -> dict[str, int]:
    """Deal, pass three cards so many places to the left, and play the tricks."""

    def ask(seat: str, options: Sequence[Card], passing: bool = False) -> Card:
        codes = [card.code for card in options]
        told = {"you": seat, "view": deck.view(seat).to_dict(), "legal": codes, "passing": passing}
        return options[codes.index(players[seat].answer(json.dumps(told)))]

    deck.reset()
    deck.stock.deal(SEATS)
    if passes:
        passed = {
            s: [deck.piles[s].take(ask(s, deck.piles[s], True))[0] for _ in range(3)] for s in SEATS
        }
        for seat, cards in passed.items():
            deck.piles[left_of(seat, passes)].add(cards)
    [turn] = [seat for seat in SEATS if "2c" in deck.piles[seat]]
    while deck.piles[turn]:
        turn = play_card(deck, turn, ask(turn, legal(deck, turn)))
    return scores(deck)


def match(seed: int | str | None, deals: int) -> list[dict[str, int]]:
    deck = lay_out(Deck(seed=seed))
    players = {s: (Searcher if s == "north" else Player)(f"{s} {seed}") for s in SEATS}
    return [play_deal(deck, players, passes=(1, 3, 2, 0)[deal % 4]) for deal in range(deals)]


if __name__ == "__main__":
    results = match(sys.argv[1] if sys.argv[1:] else None, int(sys.argv[2]) if sys.argv[2:] else 4)
    for seat in SEATS:
        print(
            f"{seat:6}{sum(result[seat] for result in results) / len(results):5.1f} points a deal"
        )
