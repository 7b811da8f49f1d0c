"""What one player may know of a deck."""

from collections.abc import Iterator, Mapping

from cards.card import Card
from cards.deck.state import DeckState
from cards.errors import UnknownPileError


class DeckView(Mapping[str, tuple[Card | None, ...]]):
    """A deck as one player sees it. :meth:`Deck.view` makes one.

    It maps the name of each pile to a tuple of its cards, with the top card last. A card that the
    player cannot see is None. A view never changes, and nothing in it leads to a hidden card or to
    the seed, so it is safe to hand to the player.
    """

    __slots__ = ("_piles",)

    def __init__(self, piles: dict[str, tuple[Card | None, ...]]) -> None:
        self._piles = piles

    def to_dict(self) -> dict[str, list[str | None]]:
        """Return the view as a dict that is ready for JSON, with each card as its code."""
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


def view_of(state: DeckState, player: str | None) -> DeckView:
    piles: dict[str, tuple[Card | None, ...]] = {}
    for name, pile in state.piles.items():
        piles[name] = tuple(pile) if state.sees(player, name) else (None,) * len(pile)
    return DeckView(piles)
