"""The cards that have left a deck's stock and are not yet discarded."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from itertools import count

from cards.card import Card


class InPlay:
    """Cards in the order drawn, any of which can be found and removed in constant time.

    Many games never hand back single cards, so a card is indexed only when one is first sought.
    """

    __slots__ = ("_indexed", "_serials", "_where", "fresh")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.fresh = list(cards)
        self._indexed: dict[int, Card] = {}
        self._where: defaultdict[Card, deque[int]] = defaultdict(deque)
        self._serials = count()

    def clear(self) -> None:
        self.fresh.clear()
        self._indexed.clear()
        self._where.clear()

    def cards(self) -> tuple[Card, ...]:
        return (*self._indexed.values(), *self.fresh)

    def is_just(self, cards: tuple[Card, ...]) -> bool:
        """Whether these are all the cards here, in order and none indexed: a table swept clean."""
        return not self._indexed and list(cards) == self.fresh

    def lacks(self, cards: Iterable[Card]) -> Counter[Card]:
        """Those of the cards that are not here, counting equal cards one by one."""
        for card, serial in zip(self.fresh, self._serials, strict=False):
            self._indexed[serial] = card
            self._where[card].append(serial)
        self.fresh.clear()
        wanted = Counter(cards)
        return +Counter({c: n - len(self._where.get(c, ())) for c, n in wanted.items()})

    def remove(self, cards: Iterable[Card]) -> None:
        """Take out cards that `lacks` has just found to be here."""
        for card in cards:
            del self._indexed[self._where[card].popleft()]
