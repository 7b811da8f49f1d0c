"""What one player may know of a deck."""

from collections.abc import Iterator, Mapping

from cards.card import Card
from cards.errors import UnknownPileError


class DeckView(Mapping[str, tuple[Card | None, ...]]):
    """Each pile's cards by its name, the top card last and None for one face down.

    It never changes, and nothing in it leads to a hidden card or the seed.
    """

    __slots__ = ("_piles",)

    def __init__(self, piles: dict[str, tuple[Card | None, ...]]) -> None:
        self._piles = piles

    def to_dict(self) -> dict[str, list[str | None]]:
        """The view in JSON types, with cards as codes."""
        return {name: [card.code if card else None for card in pile] for name, pile in self.items()}

    def __getitem__(self, name: str) -> tuple[Card | None, ...]:
        if name not in self._piles:
            raise UnknownPileError(name, tuple(self))
        return self._piles[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type["DeckView"], tuple[object]]:
        return DeckView, (self._piles,)

    def __repr__(self) -> str:
        return f"DeckView({self._piles})"
