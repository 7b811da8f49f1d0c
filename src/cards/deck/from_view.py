"""Making a whole deck that fits a view of one."""

from collections.abc import Iterable, Mapping

from cards.checks import quote
from cards.deck import moves
from cards.deck.blocks import picked, removed, stored
from cards.deck.redeal import in_fixed_order
from cards.deck.shown import with_viewers
from cards.deck.shuffle import shuffled
from cards.deck.state import DISCARDS, EVERYONE, NOBODY, STOCK, DeckState, Viewers, player_names
from cards.deck.view import DeckView
from cards.errors import MissingCardError, NotEnoughCardsError, PileError, UnknownPileError
from cards.search import find_first, quote_cards


def as_viewers(
    seen_by: Mapping[str, str | Iterable[str] | None], view: DeckView
) -> dict[str, Viewers]:
    """Check the `seen_by` argument of `Deck.from_view`."""
    if not isinstance(seen_by, Mapping):
        raise TypeError(f"seen_by must be a mapping like {{'ann': 'ann'}}, not {quote(seen_by)}")
    for name in seen_by:
        if name not in view:
            raise UnknownPileError(name, tuple(view))
        if name in (STOCK, DISCARDS):
            raise PileError(f"who sees {name!r} is fixed: name only the piles that the game adds")
    return {name: player_names(players) for name, players in seen_by.items()}


def fitted_to(view: DeckView, empty: DeckState, seen_by: dict[str, Viewers]) -> DeckState:
    """Lay out all the cards of a new deck to fit the view, with these viewers for its piles."""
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
            usual = NOBODY if None in pile else EVERYONE
            state = moves.add_pile(state, name, seen_by.get(name, usual))
        laid = stored(next(cards if card is None else own) for card in pile)
        state = state._replace(piles=state.piles | {name: laid})
        # If a pile has viewers and the view has all of it, the view is that of one of them.
        viewers = state.seen_by[name]
        if viewers == NOBODY or (viewers is not EVERYONE and None in pile):
            state = with_viewers(state, name, [EVERYONE if card else NOBODY for card in pile])
    return state._replace(shuffles=1, in_play=stored(cards))
