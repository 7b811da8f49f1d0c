"""Dealing afresh the cards that a player cannot see, in a deck or in a view of one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from cards.card import Card
from cards.deck import moves
from cards.deck.blocks import picked, removed, stored
from cards.deck.lacks import Barred, fitting_layout
from cards.deck.shown import with_viewers
from cards.deck.shuffle import shuffled
from cards.deck.state import EVERYONE, NOBODY, STOCK, DeckState, can_see
from cards.errors import MissingCardError, NotEnoughCardsError
from cards.pack import Pack
from cards.search import find_first, quote_cards


def redealt(state: DeckState, player: str | None, barred: Barred, seed: int | str) -> DeckState:
    """Return the state with the cards that a player cannot see shuffled among their places.

    The result must keep no secret of the old state. So the hidden cards are put in a fixed order
    before they are shuffled, and the seed and the count of shuffles are replaced. The pack is put
    in the fixed order too, because the pack of a stacked deck is the deal itself.
    """
    hidden = {name: state.hidden_from(player, name) for name in state.piles}
    sizes = {name: len(cards) for name, cards in hidden.items() if cards}
    unseen = in_fixed_order([card for cards in hidden.values() for card in cards], state.pack)
    layout = fitting_layout(unseen, sizes, barred, seed) if barred else None
    cards = iter(layout or shuffled(unseen, seed, 0))

    piles, shown = state.piles.copy(), state.shown.copy()
    for name, size in sizes.items():
        dealt = list(islice(cards, size))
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


def unseen_cards(state: DeckState, player: str | None) -> list[Card]:
    """Return every card that is not face up in a player's view, in the fixed order."""
    hidden = [card for name in state.piles for card in state.hidden_from(player, name)]
    return in_fixed_order([*hidden, *state.in_play], state.pack)


def in_fixed_order(cards: Iterable[Card], pack: Pack) -> list[Card]:
    """Sort cards of the pack. Even the order of equal ones says nothing about where they lay."""
    places = pack._sorted._place_by_id
    return sorted(cards, key=lambda card: places[id(card)])


def fitted_to(view: Mapping[str, Sequence[Card | None]], empty: DeckState) -> DeckState:
    """Lay out all the cards of a new deck so that everyone sees just what the view shows."""
    every_card = in_fixed_order(empty.pack._cards * empty.copies, empty.pack)
    face_up = [card for pile in view.values() for card in pile if card is not None]
    found, missing = find_first(face_up, every_card)
    if missing:
        raise MissingCardError(
            f"the view shows more of {quote_cards(missing)} than the deck has: "
            "pass the pack and the copies that the game uses"
        )
    places = sum(map(len, view.values()))
    if places > len(every_card):
        raise NotEnoughCardsError(
            f"the view has {places:,} cards, but the deck has only {len(every_card):,}: "
            "pass the pack and the copies that the game uses"
        )
    cards = iter(shuffled(removed(tuple(every_card), found), empty.seed, 0))

    own = iter(picked(every_card, found))  # The view's cards only name those of the pack.
    state = empty
    for name, pile in view.items():
        if name not in state.piles:
            state = moves.add_pile(state, name, NOBODY if None in pile else EVERYONE)
        laid = stored(next(cards if card is None else own) for card in pile)
        state = state._replace(piles=state.piles | {name: laid})
        if state.seen_by[name] == NOBODY:
            state = with_viewers(state, name, [EVERYONE if card else NOBODY for card in pile])
    return state._replace(shuffles=1, in_play=stored(cards))


def _filled(pile: Sequence[Card | None], cards: Iterator[Card]) -> list[Card]:
    """Return the pile with the next of these cards in each place that is face down."""
    return [next(cards) if card is None else card for card in pile]
