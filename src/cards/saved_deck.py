"""A deck's JSON form. It is format 1 unless the deck has piles of a game's own."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import attrs

from cards.card import Card, Rank, Suit
from cards.checks import MAX_CARDS, as_seed, at_most, whole
from cards.deck_state import DISCARDS, MAX_PILES, STOCK, DeckState, own_pile
from cards.errors import SavedDeckError
from cards.notation import MAX_KINDS
from cards.pack import Pack
from cards.saving import seal, unseal

FORMAT = 2
MAX_SAVED_DECK = 80_000_000
_PILES = ("stock", "in_play", "discards")


def dump_deck(state: DeckState) -> str:
    """Write each card as a number: its suit's place times the number of ranks, plus its rank's."""
    ranks = {rank: place for place, rank in enumerate(state.pack.ranks)}
    suits = {suit: place for place, suit in enumerate(state.pack.suits)}
    number = {card: suits[card.suit] * len(ranks) + ranks[card.rank] for card in set(state.pack)}
    fields = {
        # As text, because most JSON readers round a large number.
        "seed": str(state.seed),
        "seed_is_int": isinstance(state.seed, int),
        "shuffles": state.shuffles,
        "ranks": [attrs.astuple(rank) for rank in ranks],
        "suits": [attrs.astuple(suit) for suit in suits],
        "pack": [number[card] for card in state.pack],
        "copies": state.copies,
    }
    piles = {pile: [number[card] for card in getattr(state, pile)] for pile in _PILES}
    if not state.piles:
        return seal("deck", 1, fields | piles)
    own = [
        pile._asdict() | {"cards": [number[card] for card in pile.cards]} for pile in state.piles
    ]
    return seal("deck", 2, fields | piles | {"piles": own})


def load_deck(text: str | bytes) -> DeckState:
    return unseal(text, "deck", FORMAT, _build, limit=MAX_SAVED_DECK, error=SavedDeckError)


def _build(fields: dict[str, Any]) -> DeckState:
    ranks = [Rank(*rank) for rank in at_most(MAX_KINDS, "ranks", fields["ranks"])]
    suits = [Suit(*suit) for suit in at_most(MAX_KINDS, "suits", fields["suits"])]
    card_of = {}
    for number in set(at_most(MAX_CARDS, "cards", fields["pack"])):
        suit, rank = divmod(whole("a card", number, 0, len(ranks) * len(suits) - 1), len(ranks))
        card_of[number] = Card(ranks[rank], suits[suit])

    def cards(numbers: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(card_of.__getitem__, numbers))

    pack = Pack(cards(fields["pack"]))
    copies = whole("copies", fields["copies"], 0, MAX_CARDS // len(pack))
    own = at_most(MAX_PILES, "piles", fields["piles"] if fields["format"] > 1 else ())
    places = [*(fields[pile] for pile in _PILES), *(pile["cards"] for pile in own)]
    if Counter(n for place in places for n in place) != Counter(fields["pack"] * copies):
        raise ValueError("its piles and cards in play do not add up to its pack")
    piles = [own_pile(p["name"], p["seen_by"])._replace(cards=cards(p["cards"])) for p in own]
    if len({STOCK, DISCARDS, *(pile.name for pile in piles)}) != 2 + len(piles):
        raise ValueError("two of its piles have one name")
    seed = as_seed(int(fields["seed"]) if fields["seed_is_int"] else str.__str__(fields["seed"]))
    shuffles = whole("shuffles", fields["shuffles"], 0, 2**63)
    return DeckState(
        pack,
        copies,
        seed,
        shuffles,
        cards(fields["stock"]),
        cards(fields["in_play"]),
        cards(fields["discards"]),
        tuple(piles),
    )
