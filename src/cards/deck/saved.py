"""A deck's JSON form. The manual's page on compatibility says what each format holds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import attrs

from cards.card import Card, Rank, Suit
from cards.checks import MAX_CARDS, as_seed, at_most, expect, quote, whole
from cards.deck.blocks import stored
from cards.deck.saved_objects import Objects, objects_of, read_objects, with_cards_of
from cards.deck.state import DISCARDS, LOOSE, MAX_PILES, STOCK, DeckState, pile_name
from cards.deck.viewers import EVERYONE, NOBODY, Players, SeenBy, Viewers, player_names
from cards.errors import PackError, SavedDeckError
from cards.pack import Pack
from cards.saving import seal, unseal
from cards.text.spellings import MAX_KINDS

FORMAT = 6
MAX_SAVED_DECK = 80_000_000


def dump_deck(state: DeckState) -> str:
    """Return the deck as JSON.

    A card is written as a number: the place of its suit in the pack's list of suits, times the
    number of ranks, plus the place of its rank.
    """
    ranks = {rank: place for place, rank in enumerate(state.pack.ranks)}
    suits = {suit: place for place, suit in enumerate(state.pack.suits)}
    number = {card: suits[card.suit] * len(ranks) + ranks[card.rank] for card in set(state.pack)}

    def numbers(cards: Iterable[Card]) -> list[int]:
        return [number[card] for card in cards]

    fields = {
        # The seed is written as text, because most JSON readers round a large number.
        "seed": str(state.seed),
        "seed_is_int": isinstance(state.seed, int),
        "shuffles": state.shuffles,
        "ranks": [attrs.astuple(rank) for rank in ranks],
        "suits": [attrs.astuple(suit) for suit in suits],
        "pack": numbers(state.pack),
        "copies": state.copies,
        "stock": numbers(reversed(state.piles[STOCK])),  # It alone is saved from the top.
        "in_play": numbers(state.piles[LOOSE]),
        "discards": numbers(state.piles[DISCARDS]),
        "piles": [
            {"name": name, "cards": numbers(state.piles[name])}
            | _seen_by_field("seen_by", state.seen_by[name])
            for name in state.own_piles()
        ],
        "shown": _shown_cards(state),
        "objects": objects_of(state),
        "stacked": state.stacked,
        "players": sorted(state.players.added),
        "shown_to": sorted(state.players.shown_to),
        **_seen_by_field("discards_seen_by", state.seen_by[DISCARDS]),
    }
    return seal("deck", FORMAT, fields)


def _seen_by_field(key: str, seen_by: SeenBy) -> dict[str, Any]:
    """Write who sees a pile. The field is left out if the game has not said."""
    return {} if seen_by is ... else {key: _written(seen_by)}


def _written(viewers: Viewers) -> tuple[str, ...] | None:
    """Write a group of viewers. In every format, null means everyone."""
    return None if viewers is EVERYONE else viewers


def _read_viewers(saved: Any) -> Viewers:
    return EVERYONE if saved is None else player_names(saved)


def _shown_cards(state: DeckState) -> list[dict[str, Any]]:
    """List the places that have been shown, in one entry for each pile and group of viewers."""
    entries = []
    for name in state.seen_by:
        places: dict[Viewers, list[int]] = {}
        for place, viewers in enumerate(state.shown.get(name, ())):
            if viewers != NOBODY:
                places.setdefault(viewers, []).append(place)
        entries += [{"pile": name, "to": _written(to), "places": places[to]} for to in places]
    return entries


def load_deck(text: str | bytes, pack: Pack | None) -> DeckState:
    """Read a saved deck. If a pack is given, the deck holds that pack's own objects."""
    state, objects = unseal(
        text, "deck", FORMAT, _build, limit=MAX_SAVED_DECK, error=SavedDeckError
    )
    if pack is not None:
        return with_cards_of(pack, state, objects)
    if objects is not None:
        raise PackError(
            "the saved deck's cards were of a subclass of Card, and a save does not hold their "
            "data: pass the deck's pack, as in Deck.from_json(text, pack=pack)"
        )
    return state


def _build(fields: dict[str, Any]) -> tuple[DeckState, Objects | None]:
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
    own_piles = at_most(MAX_PILES, "piles", fields["piles"] if fields["format"] > 1 else ())
    found = Counter(chain(fields["stock"], fields["in_play"], fields["discards"]))
    for pile in own_piles:
        found.update(iter(pile["cards"]))
    if found != Counter(fields["pack"] * copies):
        raise ValueError("its piles and cards in play do not add up to its pack")

    piles = {
        LOOSE: stored(cards(fields["in_play"])),
        STOCK: stored(reversed(cards(fields["stock"]))),
        DISCARDS: stored(cards(fields["discards"])),
    }
    seen_by: dict[str, SeenBy] = {STOCK: NOBODY, DISCARDS: ...}
    if "discards_seen_by" in fields or fields["format"] < 6:
        seen_by[DISCARDS] = _read_viewers(fields.get("discards_seen_by"))
    for pile in own_piles:
        name = pile_name(pile["name"])
        if name in piles:
            raise ValueError("two of its piles have one name")
        piles[name] = stored(cards(pile["cards"]))
        is_said = "seen_by" in pile or fields["format"] < 5
        seen_by[name] = _read_viewers(pile["seen_by"]) if is_said else ...
    seed = int(fields["seed"]) if fields["seed_is_int"] else str.__str__(fields["seed"])
    shuffles = whole("shuffles", fields["shuffles"], 0, 2**63)
    shown = _read_shown(fields["shown"], piles) if fields["format"] > 2 else {}
    if fields["format"] > 5:
        stacked = expect("stacked", fields["stacked"], bool, "true or false")
        players = Players(_read_names(fields["players"]), _read_names(fields["shown_to"]))
    else:
        stacked = shuffles == 0  # Any other deck is shuffled when it is made.
        groups = set(chain(*shown.values()))
        names = [name for group in groups if group is not EVERYONE for name in group]
        players = Players(shown_to=frozenset(names))
    state = DeckState(
        pack=pack,
        stacked=stacked,
        copies=copies,
        seed=as_seed(seed),
        shuffles=shuffles,
        players=players,
        seen_by=seen_by,
        piles=piles,
        shown=shown,
    )
    return state, read_objects(fields["objects"], state) if fields["format"] > 4 else None


def _read_names(saved: Any) -> frozenset[str]:
    return frozenset(player_names(expect("players", saved, list, "a list"), limit=MAX_CARDS))


def _read_shown(entries: Any, piles: dict[str, Sequence[Card]]) -> dict[str, Sequence[Viewers]]:
    shown: dict[str, list[Viewers]] = {}
    for entry in at_most(MAX_CARDS, "shown cards", entries):
        name, viewers = entry["pile"], _read_viewers(entry["to"])
        if name not in piles or name == LOOSE:
            raise ValueError(f"it shows cards of {quote(name)}, which is not one of its piles")
        if name not in shown:
            shown[name] = [NOBODY] * len(piles[name])
        for place in entry["places"]:
            if shown[name][whole("a shown place", place, 0, len(piles[name]) - 1)] != NOBODY:
                raise ValueError(f"it lists a shown card of {quote(name)} twice")
            shown[name][place] = viewers
    return {name: stored(by_place) for name, by_place in shown.items()}
