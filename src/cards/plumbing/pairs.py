"""Advice for someone who writes a card as a pair, as many tutorials do."""

from cards.card import Card, Rank, Suit
from cards.errors import CardParseError


def advice_on_pair(value: object) -> str:
    """If the value is a pair such as ("Ace", "Hearts"), return an ending for an error's message."""
    if not isinstance(value, tuple | list) or len(value) != 2:
        return ""
    for call, pair in [("Card(*pair)", value), ("Card(*reversed(pair))", value[::-1])]:
        try:
            card = Card(*pair)
        except (TypeError, CardParseError):
            continue
        # ("A", "K") is two ranks, though K is also the code of the black joker's suit.
        if card.rank is Rank.JOKER or card.suit not in (Suit.RED, Suit.BLACK):
            return f". To make one card from a pair of a rank and a suit, write {call}"
    return ""
