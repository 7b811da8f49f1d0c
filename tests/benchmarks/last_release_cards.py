"""Importing `cards`, and its moves, deals and redeals, against the last release."""

from tests.benchmarks.last_release import against_the_release, both_sources
from tests.benchmarks.measuring import Figure, python

SETUP = """
import json
from blackjack import Table
from cards import *

# Both versions read a table's shoe, and its discards lie face up.
SAVED = json.dumps(json.loads(Table('1D BURN0', seed=1).to_json())['deck'])
void, blackjack = {'e': Suit.HEARTS, 's': Suit.CLUBS}, Table('6D NOINS', seed=1)

def table(shown=False):
    deck = Deck.from_json(SAVED)
    hands = [deck.add_pile(name, seen_by=name) for name in "nesw"]
    deck.stock.deal(hands, each=10)
    deck.discard(deck.draw(4))
    if shown:
        deck.stock.show(1), hands[0].show(2), hands[1].show(2)
    return deck, hands[0], hands[1]

(deck, a, b), (shown, c, d), (spare, _, _) = table(), table(shown=True), table()
gin, sevens, tens = Melds(Order.ACE_LOW), Deck(seed=2).deal(7, 7), Deck(seed=3).deal(5, 10)
card, other, plain, N = a[5], c[5], Deck(seed=1), range(500)
"""
WORK = {
    "card in a pile": "for _ in N: card in a, other in b, card in b, other in a",
    "move a card": "for _ in N: a.move(card, to=b), b.move(card, to=a)",
    "move a card by its text": "for _ in N: a.move(card.code, to=b), b.move(card.code, to=a)",
    "move three from the top": "for _ in N: a.move(3, to=b), b.move(3, to=a)",
    "move a whole pile": "for _ in N: a.move(to=a, flip=True)",
    "move a card, with some shown": "for _ in N: c.move(other, to=d, shown=True), "
    "d.move(other, to=c, shown=True)",
    "take and add": "for _ in N: a.add(a.take(2))",
    "draw and discard": "for _ in N: (copy := deck.copy()).discard(copy.draw())",
    "draw and put on top": "for _ in N: deck.put_on_top(deck.draw(2))",
    "cut": "for _ in N: deck.cut(3)",
    "sort a hand": "for _ in N: a.sort(Order.ACE_HIGH)",
    "shuffle a hand": "for _ in N: a.shuffle()",
    "reshuffle": "for _ in N: deck.copy().reshuffle()",
    "show and hide": "for _ in N: c.show(1), c.hide(1)",
    "shuffle and deal loose hands": "for _ in N: plain.reset(), plain.deal(4, 13)",
    "shuffle and deal to piles": "for _ in N: spare.reset(), spare.stock.deal(list('nesw'))",
    "deal in packets": "for _ in N: spare.reset(), spare.stock.deal(list('nesw'), 5, packet=3)",
    "deal one card each": "for _ in N: deck.copy().stock.deal(list('nesw'), each=1)",
    "poker.rank": "for _ in N: list(map(poker.rank, sevens))",
    "Melds.best": "for _ in N: [gin.best(hand, Points.PIPS) for hand in tens]",
    "view": "for _ in N: deck.view('n')",
    "view, with some cards shown": "for _ in N: shown.view('s')",
    "redeal": "for seed in N: deck.redeal('n', seed=seed)",
    "redeal with a void": "for seed in range(100): deck.redeal('n', seed=seed, lacks=void)",
    "rounds at a Table": "for _ in range(100): blackjack.deal().over or blackjack.play('stand')",
    "redeal, with some cards shown": "for seed in N: shown.redeal('s', seed=seed)",
}


def time_to_import(source):
    """The time that ``import cards`` takes in a new process, with its bytecode cached."""
    program = (
        "import time; start = time.perf_counter(); import cards; print(time.perf_counter() - start)"
    )
    return float(python("-c", f"import sys; sys.path.insert(0, {str(source)!r}); {program}"))


def figures():
    with both_sources() as sources:
        turns = [[time_to_import(source) for source in sources] for _ in range(40)]
    ours, its = map(min, zip(*turns, strict=True))
    yield Figure("import cards", ours / its, "x the last release's time", at_most=1.1)
    yield from against_the_release(SETUP, WORK, at_most=1.1, repeat=40)
