"""Dealing afresh the cards that a player cannot see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from cards.card import Card
from cards.checks import at_most, quote
from cards.deck.blocks import stored
from cards.deck.lacks import Barred, fitting_layout
from cards.deck.shuffle import shuffled
from cards.deck.state import LOOSE, MAX_PILES, STOCK, DeckState
from cards.deck.view import hidden_cards, in_fixed_order, places_seen
from cards.deck.viewers import EVERYONE, NOBODY, Players, Viewers
from cards.errors import PileError, UnknownPileError
from cards.plumbing.sequence import CardHolder


def as_pools(known: str | Iterable[str | Iterable[str]], state: DeckState) -> list[list[str]]:
    """Check the `known` argument, and return the groups of piles that exchange their cards.

    The first group has every pile that is not known. The others come in the deck's own order.
    """
    pool_of: dict[str, int] = {}
    for number, entry in enumerate(_listed(known), start=1):
        for name in _listed(entry):
            if not isinstance(name, str) or name not in state.seen_by:
                raise UnknownPileError(name, tuple(state.seen_by))
            if pool_of.setdefault(name, number) != number:
                raise PileError(f"known names the pile {quote(name)} twice: keep one")
    pools: dict[int, list[str]] = {0: []}
    for name in state.seen_by:
        pools.setdefault(pool_of.get(name, 0), []).append(name)
    return list(pools.values())


def _listed(names: Any) -> tuple[Any, ...]:
    if isinstance(names, CardHolder):
        raise TypeError("known takes the name of a pile, and not the pile itself")
    if isinstance(names, Mapping):
        raise TypeError(
            "known takes the names of piles that keep all their cards, and not a mapping: to keep "
            "single cards in place, show them to the player with pile.show"
        )
    return (names,) if isinstance(names, str) else at_most(MAX_PILES + 2, "piles", names)


def redealt(
    state: DeckState, player: str | None, pools: list[list[str]], barred: Barred, seed: int | str
) -> DeckState:
    """Return the state with the cards that a player cannot see shuffled among their places.

    The result must keep no secret of the old state. So the hidden cards are put in a fixed order
    before they are shuffled, and the seed and the count of shuffles are replaced. The pack is put
    in the fixed order too, because the pack of a stacked deck is the deal itself. The names
    of those who were only shown a card are left out, because that may have been done in secret.
    """
    hidden = hidden_cards(state, player)
    if state.piles[LOOSE]:
        raise PileError(
            "cannot redeal while a card is loose in play, because nothing says who has seen it: "
            "put it in a pile, either one that everyone sees or one that nobody does"
        )
    afresh: dict[str, list[Card]] = {}
    for number, pool in enumerate(pools):
        pooled = {name: hidden[name] for name in pool if hidden[name]}
        afresh |= _mixed(pooled, state, barred, f"{seed} {number}" if number else seed)

    afresh.get(STOCK, []).reverse()  # Seeded redeals fill it from the top, unlike other piles.

    piles = state.piles | {name: stored(afresh[name]) for name in afresh if name not in state.shown}
    shown: dict[str, Sequence[Viewers]] = {}
    for name in state.shown:
        if state.seen_by[name] is not EVERYONE:
            piles[name], shown[name] = _as_seen(state, player, name, iter(afresh.get(name, ())))
    return DeckState(
        pack=state.public_pack(),
        stacked=False,
        copies=state.copies,
        seed=seed,
        shuffles=1,
        players=Players(state.players.added, frozenset(() if player is None else [player])),
        seen_by=state.seen_by,
        piles=piles,
        shown=shown,
    )


def _as_seen(
    state: DeckState, player: str | None, name: str, dealt: Iterator[Card]
) -> tuple[Sequence[Card], Sequence[Viewers]]:
    """Lay out a pile as the player's view lists it, and return its cards and their viewers.

    The player cannot know who else has been shown a card, unless everyone has.
    """
    cards, by_place = tuple(state.piles[name]), tuple(state.shown[name])
    if player in state.viewers_of(name):
        return state.piles[name], stored([to if to is EVERYONE else NOBODY for to in by_place])
    order = places_seen(state, player, name)
    only_player = NOBODY if player is None else (player,)
    if_seen = [EVERYONE if to is EVERYONE else only_player for to in by_place]
    viewers = [NOBODY if at is None else if_seen[at] for at in order]
    return stored([next(dealt) if at is None else cards[at] for at in order]), stored(viewers)


def _mixed(
    hidden: dict[str, Sequence[Card]], state: DeckState, barred: Barred, seed: int | str
) -> dict[str, list[Card]]:
    """Shuffle the hidden cards of some piles together, and give each pile as many as it had."""
    sizes = {name: len(cards) for name, cards in hidden.items()}
    unseen = in_fixed_order([card for cards in hidden.values() for card in cards], state)
    layout = fitting_layout(unseen, sizes, barred, seed) if barred else None
    cards = iter(layout or shuffled(unseen, seed, 0))
    return {name: list(islice(cards, size)) for name, size in sizes.items()}
