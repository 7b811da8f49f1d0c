"""Cards that have been shown to players who do not see the whole of their pile.

Once a card of some pile has been shown, `DeckState.shown` has an entry for that pile, which lists
the viewers of each of its places. A deck that shows nothing has no entries, and its moves skip all
of this.
"""

from collections.abc import Callable, Sequence

from cards.card import Card
from cards.deck.blocks import inserted, lifted, other_than, picked, repeated, replaced
from cards.deck.choice import Choice, choose
from cards.deck.state import DISCARDS, DeckState, unsaid_discards
from cards.deck.viewers import EVERYONE, NOBODY, Viewers, both, either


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
        shown[source], had_seen = lifted(shown[source], places)
        if places and state.is_hand(source):
            is_unsaid = counts.get(DISCARDS) and state.seen_by[DISCARDS] is ...
            if is_unsaid and any(state.shown[source]):
                raise unsaid_discards("a hand that has shown cards is discarding")
            watching: Viewers = EVERYONE
            if shown_to is not EVERYONE:
                for name in filter(counts.get, counts):
                    watching = both(watching, either(state.viewers_of(name), shown_to))
            if watching is not EVERYONE or had_seen.count(EVERYONE) < len(had_seen):
                kept = _forgotten(state, source, places, watching)
                shown[source], _ = lifted(_replaced(state.shown[source], kept), places)
    for name, count in counts.items():
        if name in shown or shown_to != NOBODY:
            shown[name] = inserted(viewers_in(state, name), at, (shown_to,) * count)
    return shown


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
