"""Making a whole deck that fits a view of one."""

from collections.abc import Iterable, Mapping, Sequence

from cards.checks import quote
from cards.deck.blocks import lifted, stored
from cards.deck.shuffle import shuffled
from cards.deck.state import LOOSE, STOCK, DeckState
from cards.deck.view import DeckView, in_fixed_order
from cards.deck.viewers import EVERYONE, NOBODY, Everyone, Viewers, as_viewers
from cards.errors import MissingCardError, NotEnoughCardsError, PileError, UnknownPileError
from cards.pack import Pack
from cards.plumbing.search import data_of, find_equal, quote_cards

PASS_THE_PACK = "pass the pack and the copies that the game uses"


def viewers_by_pile(
    seen_by: Mapping[str, str | Iterable[str] | Everyone], view: DeckView
) -> dict[str, Viewers]:
    """Check the `seen_by` argument of `Deck.from_view`."""
    if not isinstance(seen_by, Mapping):
        raise TypeError(f"seen_by must be a mapping like {{'ann': 'ann'}}, not {quote(seen_by)}")
    for name in seen_by:
        if name not in view:
            raise UnknownPileError(name, tuple(view))
        if name == STOCK:
            raise PileError("nobody sees the stock, so leave it out of seen_by")
    return {name: as_viewers("seen_by", players) for name, players in seen_by.items()}


def fitted_to(view: DeckView, empty: DeckState, seen_by: dict[str, Viewers]) -> DeckState:
    """Lay out all the cards of a new deck to fit the view, with these viewers for its piles."""
    every_card = tuple(in_fixed_order(empty.pack._cards * empty.copies, empty))
    face_up = [card for pile in view.values() for card in pile if card is not None]
    # A view that came from another process holds copies of the pack's objects, with their data.
    found, missing = find_equal(face_up, every_card)
    if missing:
        raise MissingCardError(
            f"the view shows more of {quote_cards(missing)} than the deck has: {PASS_THE_PACK}"
        )
    places = sum(map(len, view.values()))
    if places > len(every_card):
        raise NotEnoughCardsError(
            f"the view has {places:,} cards, but the deck has only {len(every_card):,}: "
            f"{PASS_THE_PACK}"
        )
    others, own = lifted(every_card, found)
    if any(a is not b and data_of(a) != data_of(b) for a, b in zip(own, face_up, strict=True)):
        # The pack has no such object, so the view's own take the place of equal ones.
        own = tuple(face_up)
        empty = empty._replace(pack=Pack(own + tuple(others))._sorted, copies=1)
    hidden, visible = iter(shuffled(others, empty.seed, 0)), iter(own)

    piles, viewers_of = {}, dict(empty.seen_by)
    shown: dict[str, Sequence[Viewers]] = {}
    for name, pile in view.items():
        is_whole = None not in pile
        viewers = seen_by.get(name, EVERYONE if is_whole and name != STOCK else NOBODY)
        viewers_of[name] = viewers
        piles[name] = stored(next(hidden if card is None else visible) for card in pile)
        # If a pile has viewers and the view has all of it, the view is that of one of them.
        if any(pile) and (viewers == NOBODY or (viewers is not EVERYONE and not is_whole)):
            shown[name] = stored(EVERYONE if card else NOBODY for card in pile)
    piles[LOOSE] = stored(hidden)
    return empty._replace(shuffles=1, seen_by=viewers_of, piles=empty.piles | piles, shown=shown)
