"""Putting a pack's own objects back into a loaded deck, whose cards are all plain.

A save cannot hold the data of a subclass of Card. It notes which of the pack's objects each card
was, by its place in the sorted pack. It also notes a digest of each object's data, so that the
objects can be told apart in a pack that lists them in another order.
"""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, cycle, islice
from typing import Any, TypedDict

from cards.card import Card, fixed_order, plain
from cards.checks import expect, quote, whole
from cards.deck.blocks import stored
from cards.deck.state import LOOSE, DeckState
from cards.errors import PackError
from cards.pack import Pack
from cards.plumbing.search import data_of


class Objects(TypedDict):
    #: A digest of each card of the sorted pack.
    digests: list[str]
    #: A place in the sorted pack for each card that `_every_card` lists.
    places: list[int]


def objects_of(state: DeckState) -> Objects | None:
    """Say which object each card of a deck is, or return None if all of them are plain."""
    if not state.pack._words.has_subclasses:
        return None
    in_order = state.pack._sorted
    places = _places(map(id, _every_card(state)), among=map(id, in_order))
    return Objects(digests=_digests(in_order), places=places)


def read_objects(saved: Any, state: DeckState) -> Objects | None:
    """Check what `objects_of` wrote."""
    if saved is None:
        return None
    in_order = state.pack._sorted._cards
    digests = [expect("a digest", digest, str, "text") for digest in saved["digests"]]
    places = [whole("an object", place, 0, len(in_order) - 1) for place in saved["places"]]
    each_once = list(range(len(in_order)))
    if (
        len(digests) != len(in_order)
        or [in_order[place] for place in places] != list(_every_card(state))
        or sorted(places[: len(in_order)]) != each_once
        or Counter(places) != dict.fromkeys(each_once, 1 + state.copies)
    ):
        raise ValueError("its objects are not those of its cards")
    return Objects(digests=digests, places=places)


def with_cards_of(pack: Pack, state: DeckState, objects: Objects | None) -> DeckState:
    """Replace the plain cards of a loaded deck with a pack's own objects."""
    own = list(pack._sorted)
    kinds = list(map(plain, own))
    _check_fit(Counter(kinds), Counter(state.pack))
    if objects is None:
        _check_told_apart(pack)
        places = _places(_every_card(state), among=kinds)
    else:
        places = objects["places"]
        saved = list(zip(kinds, objects["digests"], strict=True))
        given = list(zip(kinds, _digests(own), strict=True))
        if Counter(saved) == Counter(given):  # If the data has changed, the pack's order decides.
            own = [own[place] for place in _places(saved, among=given)]
    cards = (own[place] for place in places)
    in_saved_order = Pack(islice(cards, len(own)))  # Later shuffles start from this order.
    piles = {
        name: stored(islice(cards, len(state.piles[name]))) for name in [*state.seen_by, LOOSE]
    }
    return state._replace(pack=in_saved_order, piles=piles)


def _every_card(state: DeckState) -> Iterator[Card]:
    """List the cards of the pack, those of each pile from the bottom, and then the loose ones."""
    return chain(state.pack, *(state.piles[name] for name in [*state.seen_by, LOOSE]))


def _places(things: Iterable[Hashable], among: Iterable[Hashable]) -> list[int]:
    """Give each thing the place of an equal one. If there are several, they take turns."""
    places: dict[Hashable, list[int]] = {}
    for place, thing in enumerate(among):
        places.setdefault(thing, []).append(place)
    turns = {thing: cycle(each) for thing, each in places.items()}
    return [next(turns[thing]) for thing in things]


def _digests(cards: Iterable[Card]) -> list[str]:
    return [hashlib.sha256(ascii(data_of(card)).encode()).hexdigest()[:12] for card in cards]


def _check_fit(given: Counter[Card], saved: Counter[Card]) -> None:
    for card in [*saved, *given]:
        if saved[card] != given[card]:
            raise PackError(
                f"the pack does not fit the save: it has {given[card]:,} of {quote(card.name)}, "
                f"and the saved deck's pack has {saved[card]:,}"
            )


def _check_told_apart(pack: Pack) -> None:
    if pack._unclear:
        card = min(pack._unclear, key=fixed_order)
        raise PackError(
            f"the pack has unequal cards that are each {quote(card.name)}, and this save cannot "
            "tell them apart, because it holds only ranks and suits"
        )
