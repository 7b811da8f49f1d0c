"""The deck and its piles.

Everything about a deck is one value that never changes (`state.py`). Each move is a pure function
from one state to the next (`moves.py`). A `Deck` checks the arguments of a call, makes the move,
and replaces its state with the result (`deck.py`). A `Pile` does the same for one pile (`pile.py`).
"""

from cards.deck.deck import Deck
from cards.deck.pile import Pile
from cards.deck.view import DeckView

__all__ = ["Deck", "DeckView", "Pile"]
