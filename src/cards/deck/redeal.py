"""Dealing afresh the cards that a player cannot see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from cards.card import Card
from cards.checks import at_most, quote
from cards.deck.blocks import stored
from cards.deck.lacks import Barred, fitting_layout
from cards.deck.shuffle import shuffled
from cards.deck.state import MAX_PILES, NOBODY, STOCK, DeckState, can_see
from cards.errors import PileError, UnknownPileError
from cards.pack import Pack
from cards.sequence import CardHolder


def as_pools(known: str | Iterable[str | Iterable[str]], state: DeckState) -> list[list[str]]:
    """Check the `known` argument, and return the groups of piles that exchange their cards.

    The first group has every pile that is not known. The others come in the deck's own order.
    """
    pool_of: dict[str, int] = {}
    for number, entry in enumerate(_listed(known), start=1):
        for name in _listed(entry):
            if not isinstance(name, str) or name not in state.piles:
                raise UnknownPileError(name, tuple(state.piles))
            if pool_of.setdefault(name, number) != number:
                raise PileError(f"known names the pile {quote(name)} twice: keep one")
    pools: dict[int, list[str]] = {0: []}
    for name in state.piles:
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
    in the fixed order too, because the pack of a stacked deck is the deal itself.
    """
    hidden = {name: state.hidden_from(player, name) for name in state.piles}
    afresh: dict[str, list[Card]] = {}
    for number, pool in enumerate(pools):
        pooled = {name: hidden[name] for name in pool if hidden[name]}
        afresh |= _mixed(pooled, state.pack, barred, f"{seed} {number}" if number else seed)

    piles, shown = state.piles.copy(), state.shown.copy()
    for name, dealt in afresh.items():
        if name == STOCK:  # Seeded redeals fill the stock from its top, and others from the bottom.
            dealt.reverse()
        if name in shown:
            dealt = _filled(state.as_seen_by(player, name), iter(dealt))
            # The player cannot know which of the hidden cards others have been shown.
            shown[name] = stored(
                viewers if can_see(player, viewers) else NOBODY for viewers in shown[name]
            )
        piles[name] = stored(dealt)
    return state._replace(pack=state.pack._sorted, seed=seed, shuffles=1, piles=piles, shown=shown)


def _mixed(
    hidden: dict[str, Sequence[Card]], pack: Pack, barred: Barred, seed: int | str
) -> dict[str, list[Card]]:
    """Shuffle the hidden cards of some piles together, and give each pile as many as it had."""
    sizes = {name: len(cards) for name, cards in hidden.items()}
    unseen = in_fixed_order([card for cards in hidden.values() for card in cards], pack)
    layout = fitting_layout(unseen, sizes, barred, seed) if barred else None
    cards = iter(layout or shuffled(unseen, seed, 0))
    return {name: list(islice(cards, size)) for name, size in sizes.items()}


def unseen_cards(state: DeckState, player: str | None) -> list[Card]:
    """Return every card that is not face up in a player's view, in the fixed order."""
    hidden = [card for name in state.piles for card in state.hidden_from(player, name)]
    return in_fixed_order([*hidden, *state.in_play], state.pack)


def in_fixed_order(cards: Iterable[Card], pack: Pack) -> list[Card]:
    """Sort cards of the pack. Even the order of equal ones says nothing about where they lay."""
    places = pack._sorted._place_by_id
    return sorted(cards, key=lambda card: places[id(card)])


def _filled(pile: Sequence[Card | None], cards: Iterator[Card]) -> list[Card]:
    """Return the pile with the next of these cards in each place that is face down."""
    return [next(cards) if card is None else card for card in pile]
