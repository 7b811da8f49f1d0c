"""A poker showdown: four players get five cards each, and the best hands share the pot.

Run it with a seed: python poker.py 7
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from cards import Card, Deck, Order, by_rank, by_suit, render, runs

CATEGORIES = [
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
]
SETS = {
    (1, 1, 1, 1, 1): "high card",
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two pair",
    (3, 1, 1): "three of a kind",
    (3, 2): "full house",
    (4, 1): "four of a kind",
}


class Value(NamedTuple):
    """What a hand is worth. A better hand compares greater, and tied hands compare equal."""

    strength: int
    tie_breaks: tuple[int, ...]
    category: str


def evaluate(hand: Sequence[Card]) -> Value:
    """Rank five cards."""
    sets = [(len(cards), Order.ACE_HIGH(cards[0])) for cards in by_rank(hand).values()]
    sizes, tie_breaks = zip(*sorted(sets, reverse=True), strict=True)
    flush = len(by_suit(hand)) == 1
    category = "flush" if flush else SETS[sizes]
    for order in (Order.ACE_HIGH, Order.ACE_LOW):
        for straight in runs(hand, order, at_least=5):
            category = "straight flush" if flush else "straight"
            tie_breaks = (Order.ACE_HIGH(straight[-1]),)  # With the ace low, that is the five.
    return Value(CATEGORIES.index(category), tie_breaks, category)


def winners(hands: Sequence[Sequence[Card]]) -> list[int]:
    """Return the seats that hold the best hand."""
    values = [evaluate(hand) for hand in hands]
    return [seat for seat, value in enumerate(values) if value == max(values)]


def showdown(seed: int | str | None) -> None:
    deck = Deck(seed=seed)
    names = [f"Player {number}" for number in range(1, 5)]
    hands = [deck.add_pile(name, seen_by=name) for name in names]
    deck.stock.deal(hands, each=5)
    for hand in hands:
        hand.sort(Order.ACE_HIGH)
        hand.show()
        print(f"{hand.name}: {evaluate(hand).category}")
        print(render.text(deck.view()[hand.name], color=sys.stdout.isatty()))
    print("The pot goes to", " and ".join(names[seat] for seat in winners(hands)))


if __name__ == "__main__":
    showdown(sys.argv[1] if len(sys.argv) > 1 else None)
