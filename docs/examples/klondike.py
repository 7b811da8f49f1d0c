"""Klondike, drawing by threes. The deck is the whole game: a copy is an undo, and JSON a save.

Run it with a seed, and a file to keep the game in: python klondike.py 7 game.json
"""

import sys
from itertools import zip_longest
from pathlib import Path

from cards import Card, CardsError, Deck, Order, Pile, Rank

COLUMNS = "1234567"
HELP = "d draws, u undoes, q quits. To move, type from and to: w or 1-7, then f or 1-7, as in w f."


def new_game(deck: Deck) -> Deck:
    for suit in deck.pack.suits:
        deck.add_pile(suit.name)
    down = [deck.add_pile(f"under {column}", seen_by=()) for column in COLUMNS]
    up = [deck.add_pile(column) for column in COLUMNS]
    for row, pile in enumerate(up):
        deck.stock.deal([pile, *down[row + 1 :]], each=1)
    return deck


def draw(deck: Deck) -> None:
    """Turn three cards onto the waste, or turn the waste over to be the stock again."""
    if deck.stock:
        deck.stock.move(min(3, len(deck.stock)), to=deck.discard_pile, flip=True)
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
    for size, card in enumerate(reversed(pile), start=1):
        to = deck.piles[card.suit.name if target == "f" else target]
        if Order.ACE_LOW(card) == len(to) if target == "f" else builds_down(card, to):
            pile.move(size, to=to)
            if source != "w" and not pile and (under := deck.piles[f"under {source}"]):
                under.move(1, to=pile)
            return True
        if source == "w" or target == "f":
            break  # Only the top card may go.
    return False


def is_won(deck: Deck) -> bool:
    return all(len(deck.piles[suit.name]) == 13 for suit in deck.pack.suits)


def picture(deck: Deck) -> str:
    """Drawn from the view, and so it cannot show a card that is face down."""
    view = deck.view()
    waste = " ".join(map(str, view["discards"][-3:]))
    tops = " ".join(str((view[suit.name] or ["--"])[-1]) for suit in deck.pack.suits)
    columns = [[column, *view[f"under {column}"], *view[column]] for column in COLUMNS]
    rows = (
        "".join(f"{card or '##':>5}" for card in row)
        for row in zip_longest(*columns, fillvalue=" ")
    )
    return "\n".join([f"\nStock: {len(view['stock'])}  Waste: {waste}  Foundations: {tops}", *rows])


def play(deck: Deck, saved: Path | None) -> None:
    history: list[Deck] = []
    print(HELP, picture(deck), sep="\n")
    while not is_won(deck) and (line := sys.stdin.readline()) and line.strip() != "q":
        before = deck.copy()
        match list("".join(line.lower().split())):
            case ["u"] if history:
                deck = history.pop()
            case ["d"]:
                draw(deck)
                history.append(before)
            case [a, b] if a in f"w{COLUMNS}" and b in f"f{COLUMNS}" and move(deck, a, b):
                history.append(before)
            case _:
                print("That cannot be played.", HELP)
        if saved:
            draft = saved.with_name(saved.name + ".draft")
            draft.write_text(deck.to_json())
            draft.replace(saved)  # A crash leaves the old game or the new.
        print(picture(deck))
    print("You win." if is_won(deck) else "Goodbye.")


if __name__ == "__main__":
    seed, name = [*sys.argv[1:], None, None][:2]
    path = Path(name) if name else None
    try:
        resumes = path is not None and path.exists()
        play(Deck.from_json(path.read_bytes()) if resumes else new_game(Deck(seed=seed)), path)
    except CardsError as error:
        sys.exit(str(error))
