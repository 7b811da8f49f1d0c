"""What one player may know of a deck."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cards.card import Card
from cards.checks import MAX_CARDS, expect, quote
from cards.deck.state import DISCARDS, MAX_PILES, STOCK, DeckState, pile_name
from cards.errors import CardParseError, OutOfRangeError, PileError, UnknownPileError
from cards.pack import Pack, as_card


class DeckView(Mapping[str, tuple[Card | None, ...]]):
    """A deck as one player sees it. :meth:`Deck.view` makes one.

    It maps the name of each pile to a tuple of its cards, with the top card last. A card that the
    player cannot see is None. A view never changes, and nothing in it leads to a hidden card or to
    the seed, so it is safe to hand to the player.
    """

    __slots__ = ("_piles",)

    def __init__(self, piles: Mapping[str, Sequence[Card | str | None]]) -> None:
        self._piles = _checked_piles(piles, pack=None)

    @classmethod
    def from_dict(
        cls, data: Mapping[str, Sequence[Card | str | None]], *, pack: Pack | None = None
    ) -> "DeckView":
        """Make a view again from the dict that :meth:`to_dict` gave.

        If the game has cards of its own, pass its `pack`, so that their codes are read rightly. A
        damaged dict raises a :class:`CardsError`.
        """
        if pack is not None:
            expect("pack", pack, Pack, "a Pack")
        return cls._of(_checked_piles(data, pack))

    @classmethod
    def _of(cls, piles: dict[str, tuple[Card | None, ...]]) -> "DeckView":
        """Make a view of piles that need no checking."""
        view = cls.__new__(cls)
        view._piles = piles
        return view

    def cards(self, name: str) -> tuple[Card, ...]:
        """Return the cards of a pile that the player can see, leaving out those face down."""
        return tuple([card for card in self[name] if card is not None])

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

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (self._piles,)

    def __repr__(self) -> str:
        return f"DeckView({self._piles})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cards.pydantic_fields import view_schema

        return view_schema(pack=None)


def view_of(state: DeckState, player: str | None) -> DeckView:
    return DeckView._of({name: state.as_seen_by(player, name) for name in state.piles})


def _checked_piles(data: object, pack: Pack | None) -> dict[str, tuple[Card | None, ...]]:
    if not isinstance(data, Mapping):
        raise TypeError(f"a view must be a mapping from piles' names to lists, not {quote(data)}")
    if "checksum" in data and data.get("kind") == "deck":
        raise PileError("this is a saved deck and not a view: load its text with Deck.from_json")
    if len(data) > MAX_PILES + 2:
        raise OutOfRangeError(f"the view has too many piles: a game may add {MAX_PILES:,}")
    for name in (STOCK, DISCARDS):
        if name not in data:
            raise PileError(f"the view is damaged: it has no pile named {name!r}")
    for name, pile in data.items():
        if not isinstance(name, str) or not isinstance(pile, list | tuple):
            raise PileError(
                f"the view is damaged: it has {quote({name: pile})} where there should be "
                "a pile's name and a list of its cards"
            )
    if sum(map(len, data.values())) > MAX_CARDS:
        raise OutOfRangeError(f"the view has too many cards: the limit is {MAX_CARDS:,}")
    piles = {
        pile_name(name): tuple([_checked_card(entry, name, pack) for entry in pile])
        for name, pile in data.items()
    }
    if None in piles[DISCARDS]:
        raise PileError("the view is damaged: a discard is face down, but everyone sees those")
    return piles


def _checked_card(entry: object, name: str, pack: Pack | None) -> Card | None:
    if entry is None:
        return None
    if not isinstance(entry, Card | str):
        raise PileError(
            f"the view is damaged: {quote(name)} holds {quote(entry)}, which is not a card's code"
        )
    try:
        return as_card(entry, pack)
    except CardParseError:
        raise CardParseError(
            f"the view has {quote(entry)} in {quote(name)}, which is not a card of the pack: "
            "pass the pack that the game uses"
        ) from None
