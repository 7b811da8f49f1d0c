"""Cards that have been shown to players who do not see the whole of their pile.

Once a card of some pile has been shown, `DeckState.shown` has an entry for that pile, which lists
the viewers of each of its places. A move then does to that list whatever it does to the cards. A
deck that shows nothing has no entries, and its moves skip all of this.
"""

from collections.abc import Callable, Sequence

from cards.deck.blocks import inserted, removed, repeated, stored
from cards.deck.choice import Choice, choose
from cards.deck.state import EVERYONE, NOBODY, DeckState, Viewers, player_names


def show(state: DeckState, name: str, choice: Choice, viewers: Viewers) -> DeckState:
    """Show the chosen cards of a pile to these viewers, as well as to any that they have."""
    return _changed(state, name, choice, lambda old: together(old, viewers))


def hide(state: DeckState, name: str, choice: Choice) -> DeckState:
    """Forget that the chosen cards of a pile were shown to anyone."""
    return _changed(state, name, choice, lambda _: NOBODY)


def _changed(
    state: DeckState, name: str, choice: Choice, change: Callable[[Viewers], Viewers]
) -> DeckState:
    """Change the viewers of the chosen cards, and copy only the part of the pile that they span."""
    places, _ = choose(state, name, choice, shown_first=False)
    if not places:
        return state
    by_place = viewers_in(state, name)
    start, stop = min(places), max(places) + 1
    span = list(by_place[start:stop])
    new = {old: change(old) for old in {span[place - start] for place in places}}
    for place in places:
        span[place - start] = new[span[place - start]]
    if len(span) == len(by_place):
        return with_viewers(state, name, span)
    by_place = inserted(removed(by_place, range(start, stop)), start, tuple(span))
    return state._replace(shown=state.shown | {name: by_place})


def viewers_in(state: DeckState, name: str) -> Sequence[Viewers]:
    """Return, for each place of a pile, the players to whom its card has been shown."""
    if name in state.shown:
        return state.shown[name]
    return repeated(NOBODY, len(state.piles[name]))


def with_viewers(state: DeckState, name: str, by_place: Sequence[Viewers]) -> DeckState:
    """Return the state with these viewers for the places of a pile."""
    shown = state.shown.copy()
    shown.pop(name, None)
    if any(viewers != NOBODY for viewers in by_place):
        shown[name] = stored(by_place)
    return state._replace(shown=shown)


def after_leaving(state: DeckState, name: str, places: Sequence[int]) -> DeckState:
    """Bring the viewers up to date after the cards at these places have left a pile."""
    if name not in state.shown:
        return state
    return state._replace(shown=state.shown | {name: removed(state.shown[name], places)})


def after_arriving(
    state: DeckState, name: str, place: int, viewers: tuple[Viewers, ...]
) -> DeckState:
    """Bring the viewers up to date after cards with these viewers have come in at a place."""
    if name in state.shown:
        before = state.shown[name]
    elif any(each != NOBODY for each in viewers):
        before = repeated(NOBODY, len(state.piles[name]) - len(viewers))
    else:
        return state
    return state._replace(shown=state.shown | {name: inserted(before, place, viewers)})


def together(first: Viewers, second: Viewers) -> Viewers:
    """Return the players who are among either group of viewers."""
    if first is EVERYONE or second is EVERYONE:
        return EVERYONE
    if first == NOBODY or second == NOBODY:
        return first or second
    return player_names({*first, *second})
