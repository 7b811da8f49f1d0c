"""Klondike, drawing by threes. The deck holds the whole game, so it can be undone and saved.

Run it with a seed, and a file to keep the game in: python klondike.py 7 game.json
"""

import sys
from itertools import zip_longest
from pathlib import Path

from cards import EVERYONE, NOBODY, Card, CardsError, Deck, Order, Pile, Rank

COLUMNS = "1234567"
HELP = "d draws, u undoes, q quits. To move, type from and to: w or 1-7, then f or 1-7, as in w f."


def new_game(deck: Deck) -> Deck:
    for suit in deck.pack.suits:
        deck.add_pile(suit.name, seen_by=EVERYONE)
    columns = [deck.add_pile(name, seen_by=NOBODY) for name in COLUMNS]
    for row, column in enumerate(columns):
        deck.stock.deal(columns[row:], each=1)
        column.show(1)
    return deck


def resumed(path: Path) -> Deck:
    deck = Deck.from_json(path.read_bytes())
    if list(deck.piles) != list(new_game(Deck()).piles):
        sys.exit(f"{path} holds a deck that is not laid out for this game.")
    return deck


def draw(deck: Deck) -> None:
    """Turn three cards onto the waste, or turn the waste over to be the stock again."""
    if deck.stock:
        deck.discard_pile.draw_from(deck.stock, up_to=3)
    else:
        deck.discard_pile.move(to=deck.stock, flip=True)


def builds_down(card: Card, column: Pile) -> bool:
    if not column:
        return card.rank == Rank.KING
    top = column[-1]
    return top.suit.color != card.suit.color and Order.ACE_LOW(top) == Order.ACE_LOW(card) + 1


def move(deck: Deck, source: str, target: str) -> bool:
    """Move the card or the run that fits, and say whether one did."""
    pile = deck.discard_pile if source == "w" else deck.piles[source]
    face_up = deck.view().cards(pile.name)
    if source == "w" or target == "f":
        face_up = face_up[-1:]  # Only the top card may go.
    for size, card in enumerate(reversed(face_up), start=1):
        if target == "f":
            destination = deck.piles[card.suit.name]
            fits = Order.ACE_LOW(card) == len(destination)
        else:
            destination = deck.piles[target]
            fits = builds_down(card, destination)
        if fits:
            pile.move(size, to=destination, shown=True)
            if source != "w" and pile:
                pile.show(1)
            return True
    return False


def is_won(deck: Deck) -> bool:
    return all(len(deck.piles[suit.name]) == 13 for suit in deck.pack.suits)


def picture(deck: Deck) -> str:
    """Draw the game from its view, so that a card that is face down cannot be given away."""
    view = deck.view()
    waste = " ".join(str(card) for card in view["discards"][-3:])
    foundations = [view[suit.name] for suit in deck.pack.suits]
    tops = " ".join(str(cards[-1]) if cards else "--" for cards in foundations)
    lines = [f"\nStock: {len(view['stock'])}  Waste: {waste}  Foundations: {tops}"]
    columns = [[name, *view[name]] for name in COLUMNS]
    for row in zip_longest(*columns, fillvalue=" "):
        lines.append("".join(f"{card or '##':>5}" for card in row))
    return "\n".join(lines)


def play(deck: Deck, saved: Path | None) -> None:
    history: list[Deck] = []
    print(HELP, picture(deck), sep="\n")
    while not is_won(deck):
        line = sys.stdin.readline()
        if not line or line.strip() == "q":
            break
        before = deck.copy()
        match list("".join(line.lower().split())):
            case ["u"] if history:
                deck = history.pop()
            case ["d"]:
                draw(deck)
                history.append(before)
            case [source, target] if source in f"w{COLUMNS}" and target in f"f{COLUMNS}":
                if move(deck, source, target):
                    history.append(before)
                else:
                    print("No card there fits.")
            case _:
                print("That cannot be played.", HELP)
        if saved:
            draft = saved.with_name(saved.name + ".draft")
            draft.write_text(deck.to_json())
            draft.replace(saved)  # After a crash, the file holds one whole game or the other.
        print(picture(deck))
    print("You win." if is_won(deck) else "Goodbye.")


if __name__ == "__main__":
    seed = sys.argv[1] if len(sys.argv) > 1 else None
    path = Path(sys.argv[2]) if len(sys.argv) > 2 else None
    try:
        if path and path.exists():
            play(resumed(path), path)
        else:
            play(new_game(Deck(seed=seed, discards_seen_by=EVERYONE)), path)
    except CardsError as error:
        sys.exit(str(error))
