"""Cards that have been shown to players who do not see the whole of their pile.

Once a card of some pile has been shown, `DeckState.shown` has an entry for that pile, which lists
the viewers of each of its places. A deck that shows nothing has no entries, and its moves skip all
of this.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeAlias

from cards.card import Card
from cards.deck.blocks import distinct, inserted, lifted, other_than, picked, repeated, replaced
from cards.deck.choice import Choice, choose, place_in
from cards.deck.state import DISCARDS, DeckState, unsaid_discards, unsaid_pile
from cards.deck.viewers import EVERYONE, NOBODY, Viewers, are_among, both, either

#: The name of a pile, and one of its places.
Spot: TypeAlias = tuple[str, int]


def show(state: DeckState, name: str, choice: Choice, viewers: Viewers) -> DeckState:
    """Show the chosen cards of a pile to these viewers, as well as to any that they have."""
    shown = _changed(state, name, choice, lambda old: either(old, viewers))
    return state._replace(players=state.players.with_shown(viewers), shown=shown)


def hide(state: DeckState, name: str, choice: Choice) -> DeckState:
    """Forget that the chosen cards of a pile were shown to anyone."""
    return state._replace(shown=_changed(state, name, choice, lambda _: NOBODY))


def shown_after_move(
    state: DeckState,
    source: str,
    places: Sequence[int],
    counts: dict[str, int],
    at: int | None,
    shown_to: Viewers,
) -> dict[str, Sequence[Viewers]]:
    """Return what `DeckState.shown` becomes when so many cards go to each of some piles."""
    shown = state.shown.copy()
    if source in counts:  # The cards do not leave their pile, and so they stay shown.
        if source in shown or shown_to != NOBODY:
            rest, carried = lifted(viewers_in(state, source), places)
            if shown_to != NOBODY:
                carried = tuple([either(viewers, shown_to) for viewers in carried])
            shown[source] = inserted(rest, at, carried)
        return shown
    if source in shown:
        targets = [name for name, count in counts.items() if count]
        shown[source] = _after_leaving(state, source, places, targets, shown_to)
    for name, count in counts.items():
        if name in shown or shown_to != NOBODY:
            shown[name] = inserted(viewers_in(state, name), at, (shown_to,) * count)
    return shown


def shown_after_swap(state: DeckState, first: Spot, second: Spot) -> dict[str, Sequence[Viewers]]:
    """Return what `DeckState.shown` becomes when two cards change places."""
    shown = state.shown.copy()
    (one, one_place), (other, other_place) = first, second
    if one == other:
        if one in shown:
            by_place = shown[one]
            swapped = {one_place: by_place[other_place], other_place: by_place[one_place]}
            shown[one] = _replaced(by_place, swapped)
        return shown
    for (name, place), (to, to_place) in [(first, second), (second, first)]:
        leaving = _known_to(state, name, place)
        arriving = _known_to(state, to, to_place)
        if are_among(arriving, state.viewers_of(name)):
            arriving = NOBODY  # They see the whole of its new pile anyway.
        if name in shown or arriving:
            rest = _after_leaving(state, name, (place,), [to], leaving)
            shown[name] = inserted(rest, place, (arriving,))
    return shown


def viewers_at(state: DeckState, name: str, place: int) -> Viewers:
    """Check a place, and return the players who know which card lies there."""
    place = place_in(state, name, place)
    if state.seen_by[name] is ...:
        is_discard = name == DISCARDS
        raise unsaid_discards("viewers was asked of a discard") if is_discard else unsaid_pile(name)
    return _known_to(state, name, place)


def _known_to(state: DeckState, name: str, place: int) -> Viewers:
    owners = state.viewers_of(name)
    if name not in state.shown or (state.is_hand(name) and len(state.piles[name]) > 1):
        return owners  # Others may know that a hand holds a card, but never at which place.
    return either(owners, state.shown[name][place])


def _after_leaving(
    state: DeckState, source: str, places: Sequence[int], targets: list[str], shown_to: Viewers
) -> Sequence[Viewers]:
    """Return the viewers of the cards that stay in a pile, when others leave for the targets."""
    by_place = viewers_in(state, source)
    rest, had_seen = lifted(by_place, places)
    if not places or not state.is_hand(source):
        return rest
    if DISCARDS in targets and state.seen_by[DISCARDS] is ... and any(distinct(by_place)):
        raise unsaid_discards("a hand that has shown cards is discarding")
    watching: Viewers = EVERYONE
    if shown_to is not EVERYONE:
        for name in targets:
            watching = both(watching, either(state.viewers_of(name), shown_to))
    # These players knew each of the cards that left, and saw it arrive, so they lose nothing.
    certain = reduce(both, had_seen, watching)
    if certain is EVERYONE or all(are_among(viewers, certain) for viewers in distinct(rest)):
        return rest
    return lifted(_replaced(by_place, _forgotten(state, source, places, watching)), places)[0]


def viewers_in(state: DeckState, name: str) -> Sequence[Viewers]:
    """Return, for each place of a pile, the players to whom its card has been shown."""
    if name in state.shown:
        return state.shown[name]
    return repeated(NOBODY, len(state.piles[name]))


def _forgotten(
    state: DeckState, hand: str, leaving: Sequence[int], watching: Viewers
) -> dict[int, Viewers]:
    """Return the places of a hand that lose viewers as cards leave it, and the viewers they keep.

    A player who does not see the cards arrive cannot know which left, and so loses sight of all.
    One who sees a card leave that was hidden from them cannot tell it from an equal card that they
    had been shown, and so loses sight of that one.
    """
    cards, before = state.piles[hand], dict(other_than(state.shown[hand], NOBODY))
    had_seen = [before.pop(place, NOBODY) for place in leaving]
    kept: dict[int, Viewers] = {}
    if watching is not EVERYONE:
        kept = {place: both(viewers, watching) for place, viewers in before.items()}
    copies: dict[Card, dict[Viewers, list[int]]] = {}
    for place, card in zip(before, picked(cards, list(before)), strict=True):
        copies.setdefault(card, {}).setdefault(kept.get(place, before[place]), []).append(place)
    for card, settled in zip(picked(cards, leaving), had_seen, strict=True):
        # The players in `settled` have each lost sight of one copy, and so keep all the others.
        groups = copies.get(card, {})
        for viewers in [viewers for viewers in groups if groups[viewers]]:
            place = groups[viewers].pop()
            kept[place] = both(viewers, settled)
            groups.setdefault(kept[place], []).append(place)
            settled = either(settled, viewers)
    return kept


def _changed(
    state: DeckState, name: str, choice: Choice, change: Callable[[Viewers], Viewers]
) -> dict[str, Sequence[Viewers]]:
    """Return what `DeckState.shown` becomes when the viewers of the chosen cards change."""
    places, by_place = choose(state, name, choice, shown_first=False), viewers_in(state, name)
    new = {place: change(old) for place, old in zip(places, picked(by_place, places), strict=True)}
    return state.shown | {name: _replaced(by_place, new)}


def _replaced(by_place: Sequence[Viewers], new: dict[int, Viewers]) -> Sequence[Viewers]:
    """Give some places new viewers, and copy only the part of the pile that those places span."""
    if not new:
        return by_place
    start, stop = min(new), max(new) + 1
    span = list(by_place[start:stop])
    for place, viewers in new.items():
        span[place - start] = viewers
    return replaced(by_place, start, stop, tuple(span))
