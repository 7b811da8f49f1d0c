"""The cards that are loose in play: out of a deck's stock, and in none of its piles."""

from collections import Counter
from collections.abc import Iterable
from operator import setitem

from cards.card import Card
from cards.checks import quote
from cards.edits import Edit


class InPlay:
    """Cards in the order drawn. Of equal cards, the first drawn is the first to leave.

    A card that leaves becomes a gap, and the next search for such a card starts from there. So
    taking one out costs no more among a million cards than among one pack of them.
    """

    __slots__ = ("_cards", "_gaps", "_search_from")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards: list[Card | None] = list(cards)
        self._search_from: dict[Card, int] = {}
        self._gaps = 0

    def cards(self) -> tuple[Card, ...]:
        return tuple([card for card in self._cards if card is not None])

    def adding(self, cards: Iterable[Card]) -> Edit:
        return self._cards.extend, cards

    def removing(self, wanted: Counter[Card]) -> list[Edit]:
        """The edits that take out those wanted cards that are here. They are struck off."""
        gaps = self._gaps + wanted.total()
        if 2 * gaps > len(self._cards):  # One pass is now as cheap, and it closes the gaps.
            kept = without(self.cards(), wanted)
            return [
                (setattr, self, "_cards", kept),
                (setattr, self, "_search_from", {}),
                (setattr, self, "_gaps", 0),
            ]
        edits: list[Edit] = []
        reached = {}
        for card in wanted:
            start = self._search_from.get(card, 0)
            try:
                while wanted[card]:
                    start = reached[card] = self._cards.index(card, start) + 1
                    edits.append((setitem, self._cards, start - 1, None))
                    wanted[card] -= 1
            except ValueError:
                gaps -= wanted[card]
        return [*edits, (setattr, self, "_gaps", gaps), (self._search_from.update, reached)]


def without(cards: Iterable[Card], wanted: Counter[Card]) -> list[Card]:
    """The cards less the first that are wanted, which are struck off."""
    kept = []
    for card in cards:
        if wanted.get(card):
            wanted[card] -= 1
        else:
            kept.append(card)
    return kept


def some(cards: Counter[Card]) -> str:
    """The cards that are still wanted, for an error."""
    return quote(" ".join(map(str, +cards)))
