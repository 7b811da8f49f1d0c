"""The deck and its piles.

Everything about a deck is one value that never changes (`state.py`). Each move is a pure function
from one state to the next, and `carry` does the moving for all of them (`moves.py`). A `Deck`
checks the arguments of a call, makes the move, and replaces its state with the result (`deck.py`).
A `Pile` does the same for one pile (`pile.py`).

The deck and its piles share one `Guarded` object, whose `value` is the present state. Its `apply`
makes a move under a lock and stores the new state. Its `apply_and_return` does the same for a move
that also returns some cards, and hands those cards back.
"""

from cards.deck.deck import Deck
from cards.deck.pile import Pile
from cards.deck.view import DeckView
from cards.deck.viewers import EVERYONE, NOBODY

__all__ = ["EVERYONE", "NOBODY", "Deck", "DeckView", "Pile"]
