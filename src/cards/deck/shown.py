"""Cards that have been shown to players who do not see the whole of their pile.

Once a card of some pile has been shown, `DeckState.shown` has an entry for that pile, which lists
the viewers of each of its places. A move then does to that list whatever it does to the cards. A
deck that shows nothing has no entries, and its moves skip all of this.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from cards.card import Card
from cards.deck.blocks import inserted, removed, stored
from cards.deck.choice import Choice, choose
from cards.deck.state import EVERYONE, NOBODY, DeckState, Viewers, player_names


def show(state: DeckState, name: str, choice: Choice, viewers: Viewers) -> DeckState:
    """Show the chosen cards of a pile to these viewers, as well as to any that they have."""
    places, _ = choose(state, name, choice)
    by_place = list(viewers_in(state, name))
    widened = {old: together(old, viewers) for old in {by_place[place] for place in places}}
    for place in places:
        by_place[place] = widened[by_place[place]]
    return with_viewers(state, name, by_place)


def hide(state: DeckState, name: str, choice: Choice) -> DeckState:
    """Forget that the chosen cards of a pile were shown to anyone."""
    places, _ = choose(state, name, choice)
    by_place = list(viewers_in(state, name))
    for place in places:
        by_place[place] = NOBODY
    return with_viewers(state, name, by_place)


def viewers_in(state: DeckState, name: str) -> Sequence[Viewers]:
    """Return, for each place of a pile, the players to whom its card has been shown."""
    if name in state.shown:
        return state.shown[name]
    return stored([NOBODY] * len(state.piles[name]))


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
        before = stored([NOBODY] * (len(state.piles[name]) - len(viewers)))
    else:
        return state
    return state._replace(shown=state.shown | {name: inserted(before, place, viewers)})


def viewers_of_chosen(state: DeckState, name: str, choice: Choice) -> tuple[Viewers, ...]:
    """Return the viewers of the chosen cards of a pile, in the order chosen."""
    by_place = viewers_in(state, name)
    if isinstance(choice, slice):
        return tuple(by_place[choice])
    places, cards = choose(state, name, choice)
    if isinstance(choice, tuple):
        return viewers_of_named(cards, topmost_first(state, name, places))
    return tuple(by_place[len(by_place) - len(cards) :])


def topmost_first(state: DeckState, name: str, places: Sequence[int]) -> list[tuple[Card, Viewers]]:
    """Return the card and the viewers at each of these places, from the top down."""
    pile, by_place = tuple(state.piles[name]), tuple(viewers_in(state, name))
    return [(pile[place], by_place[place]) for place in reversed(places)]


def viewers_of_named(
    cards: Iterable[Card], copies: Iterable[tuple[Card, Viewers]]
) -> tuple[Viewers, ...]:
    """Return the viewers of each named card, where equal cards use up these copies in order."""
    waiting: defaultdict[Card, deque[Viewers]] = defaultdict(deque)
    for card, viewers in copies:
        waiting[card].append(viewers)
    return tuple(waiting[card].popleft() if waiting[card] else NOBODY for card in cards)


def together(first: Viewers, second: Viewers) -> Viewers:
    """Return the players who are among either group of viewers."""
    if first is EVERYONE or second is EVERYONE:
        return EVERYONE
    if first == NOBODY or second == NOBODY:
        return first or second
    return player_names({*first, *second})
