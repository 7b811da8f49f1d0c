"""Sifting out, at little cost, the cards that can be in no meld of a hand with no wild cards.

Most cards of most hands are such, and a bot asks about thousands of hands. Each card has one bit in
each order, and the bits of a run lie side by side. So a few shifts find every run at once.
"""

from collections.abc import Sequence

from cards.card import Card, Rank, Suit


class Sieve(dict[Card, int]):
    """The bits of each card, which are worked out when the card is first met."""

    def __init__(self, orders: Sequence[dict[Rank, int]], at_least: int, suited: bool) -> None:
        self._orders, self._at_least, self._suited = orders, at_least, suited
        self._suits: dict[Suit | None, int] = {}

    def __missing__(self, card: Card) -> int:
        suit = self._suits.setdefault(card.suit if self._suited else None, len(self._suits))
        width = 1 + max(map(len, self._orders))  # A spare bit parts each row from the next.
        rows = enumerate(self._orders, start=suit * len(self._orders))
        bits = sum(1 << row * width + at[card.rank] for row, at in rows if card.rank in at)
        return self.setdefault(card, bits)

    def meldable(self, cards: list[Card]) -> list[list[Card]]:
        """Return the cards that share their rank with enough others, or else are in some run.

        Those of the first kind are gathered by rank, and those of the second by suit.
        """
        at_least, held, ranks = self._at_least, 0, [card.rank for card in cards]
        for card in cards:
            held |= self[card]
        starts = held
        for step in range(1, at_least):
            starts &= held >> step
        in_runs = 0
        for step in range(at_least):
            in_runs |= starts << step
        heaps: dict[Rank | Suit, list[Card]] = {}
        for card in cards:
            if ranks.count(card.rank) >= at_least:
                heaps.setdefault(card.rank, []).append(card)
            elif in_runs and self[card] & in_runs:
                heaps.setdefault(card.suit, []).append(card)
        return list(heaps.values())
