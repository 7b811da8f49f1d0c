"""A showdown at hold'em: four players have two cards each, and share a board of five.

Run it with a seed: python poker.py 7
"""

import sys

from cards import Deck, poker, render


def showdown(seed: int | str | None) -> None:
    deck = Deck(seed=seed)
    hands, board = deck.deal(hands=4, each=2), deck.draw(5)
    print(render.text(board, color=sys.stdout.isatty()))
    for number, hand in enumerate(hands, start=1):
        print(f"Player {number} shows", *hand, "and has", poker.rank(hand + board))
    names = [f"Player {index + 1}" for index in poker.winners(hands, board)]
    print("The pot goes to", " and ".join(names))


if __name__ == "__main__":
    showdown(sys.argv[1] if len(sys.argv) > 1 else None)
