"""What one player may know of a deck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from cards.card import Card
from cards.card_tuple import CardTuple, card_tuple
from cards.checks import MAX_CARDS, expect, quote
from cards.deck.state import (
    DISCARDS,
    LOOSE,
    MAX_PILES,
    STOCK,
    DeckState,
    pile_name,
    unsaid_discards,
    unsaid_pile,
)
from cards.deck.viewers import EVERYONE, Everyone, player_name
from cards.errors import CardParseError, OutOfRangeError, PileError, UnknownPileError
from cards.pack import Pack
from cards.text.notation import BUILT_IN_BY_CODE, clear_code
from cards.text.vocabulary import Vocabulary, vocabulary_of


class DeckView(Mapping[str, CardTuple[Card | None]]):
    """A deck as one player sees it. :meth:`Deck.view` makes one.

    It maps the name of each pile to a :class:`CardTuple`, with the top card last. A card that the
    player cannot see is None. Another player's hand lists its hidden cards first, and then any
    shown ones in :doc:`the fixed order </shuffle>`.

    A view never changes, and nothing in it leads to a hidden card or to the seed, so it is safe to
    hand to the player. It prints with a line for each pile, and :func:`cards.render.svg` draws it.
    """

    __slots__ = ("_piles", "_vocabulary")

    def __init__(self, piles: Mapping[str, Sequence[Card | str | None]]) -> None:
        self._piles: dict[str, tuple[Card | None, ...]] = _checked_piles(piles, pack=None)
        self._vocabulary: Vocabulary = _vocabulary_for(self._piles, source=piles)

    @classmethod
    def from_dict(
        cls, data: Mapping[str, Sequence[Card | str | None]], *, pack: Pack | None = None
    ) -> "DeckView":
        """Make a view again from the dict that :meth:`to_dict` gave.

        Only the codes of built-in cards are read, unless you pass the game's `pack`. A damaged dict
        raises a :class:`CardsError`.
        """
        if pack is not None:
            expect("pack", pack, Pack, "a Pack")
        piles = _checked_piles(data, pack)
        return cls._of(piles, _vocabulary_for(piles, source=data if pack is None else pack))

    @classmethod
    def _of(cls, piles: dict[str, tuple[Card | None, ...]], vocabulary: Vocabulary) -> "DeckView":
        """Make a view of piles that need no checking."""
        view = cls.__new__(cls)
        view._piles, view._vocabulary = piles, vocabulary
        return view

    def cards(self, name: str) -> CardTuple:
        """Return the cards of a pile that the player can see, leaving out those face down."""
        return card_tuple([card for card in self[name] if card is not None], self._vocabulary)

    def to_dict(self) -> dict[str, list[str | None]]:
        """Return the view as a dict that is ready for JSON, with each card as its code.

        If a card of your own has the code of a built-in card, it is marked, as in ``"own:7b"``.
        """
        return {
            name: [None if card is None else clear_code(card) for card in pile]
            for name, pile in self._piles.items()
        }

    def __getitem__(self, name: str) -> CardTuple[Card | None]:
        if name not in self._piles:
            raise UnknownPileError(name, tuple(self))
        return card_tuple(self._piles[name], self._vocabulary)

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    def __hash__(self) -> int:
        return hash(frozenset(self._piles.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (self._piles, self._vocabulary)

    def __str__(self) -> str:
        lines = []
        for name, pile in self.items():
            if is_a_hidden_heap(pile):
                lines.append(f"{name}: {len(pile):,} hidden cards")
            elif is_a_hidden_heap(pile[:-1]):  # The player has seen only the top card.
                lines.append(f"{name}: {len(pile) - 1:,} hidden cards under {pile[-1:]}")
            else:
                lines.append(f"{name}: {pile or 'empty'}")
        return "\n".join(lines)

    def _repr_svg_(self) -> str | None:
        """Return the picture that a notebook shows, unless it would have too many cards."""
        from cards.render import svg

        try:
            return svg(self)
        except OutOfRangeError:
            return None

    def __repr__(self) -> str:
        return f"DeckView({self._piles})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cards.plumbing.pydantic_fields import view_schema

        return view_schema(pack=None)


def is_a_hidden_heap(pile: CardTuple[Card | None]) -> bool:
    """Say whether a pile is all hidden, and too large to be worth showing card by card."""
    return len(pile) > 13 and pile.count(None) == len(pile)


def view_of(state: DeckState, player: str | None) -> DeckView:
    """Return a player's view. A name that the deck does not know gets that of a spectator."""
    player = _checked_viewer(state, player)
    piles: dict[str, tuple[Card | None, ...]] = {}
    for name, viewers in state.seen_by.items():
        cards = state.piles[name]
        if viewers is not ... and player in viewers:
            piles[name] = tuple(cards)
        elif name in state.shown:
            order, cards = places_seen(state, player, name), tuple(cards)
            piles[name] = tuple([None if place is None else cards[place] for place in order])
        else:
            piles[name] = (None,) * len(cards)
    return DeckView._of(piles, state.pack._words)


def places_seen(state: DeckState, player: str | None, name: str) -> list[int | None]:
    """For a pile that has shown cards, list the true place of each card as a view lists them.

    A hidden card has None. The places of a hand would tell how its owner has sorted it, so its
    shown cards come last, in the fixed order.
    """
    by_place = tuple(state.shown[name])
    seen = [at for at, viewers in enumerate(by_place) if player in viewers]
    listed: list[int | None] = [None] * len(by_place)
    if not state.is_hand(name):
        for at in seen:
            listed[at] = at
    elif seen:
        cards, fixed = tuple(state.piles[name]), state.public_pack()._place_by_id
        seen.sort(key=lambda at: (fixed[id(cards[at])], by_place[at] is EVERYONE))
        listed[-len(seen) :] = seen
    return listed


def hidden_cards(state: DeckState, player: str | None) -> dict[str, Sequence[Card]]:
    """Return the cards of each pile that a player cannot see. The deck must know the player."""
    player = _checked_viewer(state, player)
    if player is not None and not state.knows(player):
        raise PileError(
            f"the deck does not know the player {quote(player)}: write the name as it is in "
            "seen_by, pass it to deck.add_players first, or leave it out for a spectator"
        )
    hidden: dict[str, Sequence[Card]] = {}
    for name, viewers in state.seen_by.items():
        if viewers is not ... and player in viewers:
            hidden[name] = ()
        elif name in state.shown:
            places = zip(state.piles[name], state.shown[name], strict=True)
            hidden[name] = [card for card, to in places if player not in to]
        else:
            hidden[name] = state.piles[name]
    return hidden


def unseen_cards(state: DeckState, player: str | None) -> list[Card]:
    """Return every card that is not face up in a player's view, in the fixed order."""
    hidden = hidden_cards(state, player).values()
    return in_fixed_order(chain(*hidden, state.piles[LOOSE]), state)


def in_fixed_order(cards: Iterable[Card], state: DeckState) -> list[Card]:
    """Sort cards of a deck. Even the order of equal ones says nothing about where they lay."""
    places = state.public_pack()._place_by_id
    return sorted(cards, key=lambda card: places[id(card)])


def _checked_viewer(state: DeckState, player: str | None) -> str | None:
    """Check a player's name, and that the game has said who sees each pile."""
    if isinstance(player, Everyone):
        raise TypeError("for the cards that everyone sees, name no player, as in deck.view()")
    player = None if player is None else player_name(player)
    for name, viewers in state.seen_by.items():
        if viewers is not ...:
            continue
        if name != DISCARDS:
            raise unsaid_pile(name)
        if state.piles[DISCARDS]:
            raise unsaid_discards("a card has been discarded")
    return player


def _vocabulary_for(piles: Mapping[str, Sequence[Card | None]], source: object) -> Vocabulary:
    """Return the vocabulary of the pack or view that some piles came from, or else their own."""
    cards = [card for pile in piles.values() for card in pile if card is not None]
    if isinstance(source, Pack) and source._words.covers(cards):
        return source._words
    return source._vocabulary if isinstance(source, DeckView) else vocabulary_of(cards)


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
    return {
        pile_name(name): tuple([_checked_card(entry, name, pack) for entry in pile])
        for name, pile in data.items()
    }


def _checked_card(entry: object, name: str, pack: Pack | None) -> Card | None:
    if entry is None or isinstance(entry, Card):
        return entry
    if not isinstance(entry, str):
        raise PileError(
            f"the view is damaged: {quote(name)} holds {quote(entry)}, which is not a card's code"
        )
    try:
        return pack.parse(entry) if pack else BUILT_IN_BY_CODE[entry]
    except (CardParseError, KeyError):
        raise CardParseError(
            f"the view has {quote(entry)} in {quote(name)}, which is not the code of a card of "
            "the pack: pass the pack that the game uses to DeckView.from_dict"
        ) from None
