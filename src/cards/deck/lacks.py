"""What the play has shown that a pile cannot hold, and laying out hidden cards to fit that."""

from collections.abc import Mapping
from typing import TypeAlias

from cards.card import Card, Suit, plain
from cards.checks import quote
from cards.deck.matching import random_pairs
from cards.deck.state import DeckState
from cards.errors import PileError, UnknownPileError
from cards.pack import Pack
from cards.selection import Named, Selection, named_in
from cards.text.look_alikes import refuse_look_alike

#: For each pile's name, the cards, ranks and suits that the pile cannot hold.
Barred: TypeAlias = dict[str, frozenset[Named]]


def as_barred(lacks: Mapping[str, Selection], state: DeckState) -> Barred:
    """Check the `lacks` argument of a redeal."""
    if not isinstance(lacks, Mapping):
        raise TypeError(f"lacks must be a mapping like {{'east': Suit.HEARTS}}, not {quote(lacks)}")
    barred: Barred = {}
    for name, given in lacks.items():
        if name not in state.seen_by:
            raise UnknownPileError(name, tuple(state.seen_by))
        named = named_in(given, state.pack._words)
        barred[name] = frozenset(_of_pack(each, state.pack) for each in named)
    return barred


def _of_pack(named: Named, pack: Pack) -> Named:
    """Refuse what would bar nothing, though it was surely meant to."""
    if isinstance(named, Card):
        if named not in pack and any(
            named.code == card.code or named.name == card.name for card in pack._distinct
        ):
            raise PileError(
                f"lacks names {quote(named.name)}, which is written like a card of the pack but is "
                "not equal to it: take the card from the deck's own pack, or pass it as text"
            )
    elif isinstance(named, Suit) and named not in pack.suits:
        for suit in pack.suits:
            refuse_look_alike(suit, named)
        raise PileError(
            f"lacks names the suit {quote(named.name)}, which is not in the pack: if some cards "
            "only count as that suit, pass those cards"
        )
    return named


def fitting_layout(
    unseen: list[Card], sizes: dict[str, int], barred: Barred, seed: int | str
) -> list[Card] | None:
    """Put the cards in a random order that fits, or return None if nothing is really barred.

    The order fills the first pile of `sizes` with so many cards, and then the next, and so on.
    """
    # Piles that bar the same things are alike, and so are cards that the same piles bar.
    places_by_bars: dict[frozenset[Named], list[int]] = {}
    start = 0
    for name, size in sizes.items():
        if size:
            bars = barred.get(name, frozenset())
            places_by_bars.setdefault(bars, []).extend(range(start, start + size))
            start += size
    barred_from: dict[Named, tuple[int, ...]] = {}
    for group, bars in enumerate(places_by_bars):
        for thing in bars:
            barred_from[thing] = (*barred_from.get(thing, ()), group)
    cards_by_bars: dict[tuple[int, ...], list[Card]] = {}
    for card in unseen:
        groups = barred_from.get(card.suit, ())
        for other in (card, plain(card), card.rank):
            if other in barred_from:
                groups = tuple(sorted({*groups, *barred_from[other]}))
        cards_by_bars.setdefault(groups, []).append(card)

    forbidden = frozenset(
        (kind, group) for kind, groups in enumerate(cards_by_bars) for group in groups
    )
    if not forbidden:
        return None
    pairs = random_pairs(
        list(cards_by_bars.values()), list(places_by_bars.values()), forbidden, seed
    )
    if pairs is None:
        raise PileError(
            "no layout of the hidden cards fits lacks: there are too few cards that those piles "
            "may hold"
        )
    layout = unseen.copy()
    for card, place in pairs:
        layout[place] = card
    return layout
