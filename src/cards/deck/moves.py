"""Each way of moving a deck's cards, as a pure function from one state to the next.

No function here changes the state that it is given, so a move that raises an error has no effect.
A card that is passed in only names one of the deck's. What moves is the object that the deck holds.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from cards.card import Card
from cards.checks import quote
from cards.deck import shown
from cards.deck.blocks import appended, inserted, picked, removed, stored, without_last
from cards.deck.choice import Choice, choose, find_to_move, missing_from
from cards.deck.shuffle import shuffled
from cards.deck.state import DISCARDS, MAX_PILES, NOBODY, STOCK, DeckState, Viewers, pile_in_words
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError, PileError
from cards.search import find_same, quote_cards

#: The state after a move, and the cards that moved.
Moved: TypeAlias = tuple[DeckState, tuple[Card, ...]]


def peek(state: DeckState, name: str, count: int) -> tuple[Card, ...]:
    """Return the top cards of a pile, with the topmost first."""
    _, cards = choose(state, name, count)
    return cards[::-1]


def draw(state: DeckState, name: str, count: int) -> Moved:
    """Bring the top cards of a pile into play, one at a time, so that the topmost comes first."""
    places, cards = choose(state, name, count)
    drawn = cards[::-1]
    piles = state.piles.copy()
    piles[name] = removed(piles[name], places)
    after = state.with_cards(piles, appended(state.in_play, drawn))
    if state.shown:
        after = shown.after_leaving(after, name, places)
    return after, drawn


def take(state: DeckState, name: str, choice: Choice) -> Moved:
    """Bring the chosen cards of a pile into play, all together, so that they keep their order."""
    places, cards = choose(state, name, choice)
    piles = state.piles.copy()
    piles[name] = removed(piles[name], places)
    after = state.with_cards(piles, appended(state.in_play, cards))
    return shown.after_leaving(after, name, places), cards


def move(
    state: DeckState,
    source: str,
    choice: Choice,
    target: str,
    at: int | None = None,
    flip: bool = False,
    shown_to: Viewers = NOBODY,
) -> Moved:
    """Move the chosen cards of one pile to a place in another pile, or in the same one."""
    places, cards = choose(state, source, choice)
    if flip:
        cards = cards[::-1]
    piles = state.piles.copy()
    piles[source] = removed(piles[source], places)
    place = _place_in(piles[target], at)
    piles[target] = inserted(piles[target], place, cards)
    after = state.with_cards(piles, state.in_play)

    if state.shown or shown_to != NOBODY:
        viewers: tuple[Viewers, ...] = (shown_to,) * len(cards)
        if target == source:  # The cards do not leave their pile, and so they stay shown.
            kept = picked(shown.viewers_in(state, source), places)
            viewers = tuple(
                shown.together(each, shown_to) for each in (kept[::-1] if flip else kept)
            )
        after = shown.after_leaving(after, source, places)
        after = shown.after_arriving(after, target, place, viewers)
    return after, cards


def move_one(state: DeckState, source: str, card: Card, target: str) -> Moved:
    """Do as `move` does for one named card that goes on top, in about half the time.

    A bot that plays games out spends most of its time here.
    """
    if state.shown and (source in state.shown or target in state.shown):
        return move(state, source, (card,), target)
    piles = state.piles.copy()
    try:
        piles[source], card = without_last(piles[source], card)
    except ValueError:
        raise missing_from(source, [card]) from None
    piles[target] = appended(piles[target], (card,))
    return state.with_cards(piles, state.in_play), (card,)


def cut(state: DeckState, count: int) -> Moved:
    """Move the top cards of the stock to its bottom."""
    return move(state, STOCK, count, STOCK, at=0)


def deal(
    state: DeckState, source: str, targets: list[str], each: int | None, packet: int
) -> DeckState:
    """Deal from the top of a pile onto other piles in turn. With no `each`, deal every card."""
    if each is None:
        count = each = len(state.piles[source])  # No pile is full until the cards run out.
    else:
        count = each * len(targets)
    places, cards = choose(state, source, count)
    dealt: dict[str, list[Card]] = {name: [] for name in targets}
    for hand, cards_dealt in in_packets(cards[::-1], len(targets), each, packet):
        dealt[targets[hand]] += cards_dealt
    piles = state.piles.copy()
    piles[source] = removed(piles[source], places)
    for name in dealt:
        piles[name] = appended(piles[name], tuple(dealt[name]))
    after = state.with_cards(piles, state.in_play)
    if state.shown:
        after = shown.after_leaving(after, source, places)
        for name in dealt:
            unshown = (NOBODY,) * len(dealt[name])
            after = shown.after_arriving(after, name, len(state.piles[name]), unshown)
    return after


def in_packets(
    cards: tuple[Card, ...], hands: int, each: int, packet: int
) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """Yield the index of a hand and its next packet, until all are full or the cards run out."""
    start = 0
    for already_dealt in range(0, each, packet):
        size = min(packet, each - already_dealt)
        for hand in range(hands):
            if start >= len(cards):
                return
            yield hand, cards[start : start + size]
            start += size


def add(state: DeckState, name: str, cards: tuple[Card, ...], at: int | None = None) -> DeckState:
    """Put cards that are in play into a pile, by default on top.

    If several copies of a card are in play, the object that is given is used, since a player may be
    holding each of the others. Failing that, it is the one that was drawn first.
    """
    places, missing = find_same(cards, state.in_play)
    if missing:
        verb = "discard" if name == DISCARDS else "add"
        reason = _in_plain_sight(state, missing) or "it is not in play, so draw or take it first"
        raise MissingCardError(f"cannot {verb} {quote_cards(missing)}: {reason}")
    piles = state.piles.copy()
    place = _place_in(piles[name], at)
    piles[name] = inserted(piles[name], place, picked(state.in_play, places))
    after = state.with_cards(piles, removed(state.in_play, places))
    if state.shown:
        after = shown.after_arriving(after, name, place, (NOBODY,) * len(cards))
    return after


def put_on_top(state: DeckState, cards: tuple[Card, ...]) -> DeckState:
    """Put cards on top of the stock, from play or else from the stock or else from the discards."""
    from_play, missing = find_same(cards, state.in_play)
    from_stock, missing = find_to_move(state, STOCK, missing)
    from_discards, missing = find_to_move(state, DISCARDS, missing)
    if missing:
        reason = _in_plain_sight(state, missing) or "it is not in play, the stock or the discards"
        raise MissingCardError(f"cannot put {quote_cards(missing)} on top: {reason}")
    piles = state.piles.copy()
    found = picked(state.in_play, from_play) + picked(piles[STOCK], from_stock)
    found += picked(piles[DISCARDS], from_discards)
    bottom_first = find_same(cards, found)[0][::-1]
    piles[DISCARDS] = removed(piles[DISCARDS], from_discards)
    piles[STOCK] = removed(piles[STOCK], from_stock)
    piles[STOCK] = appended(piles[STOCK], picked(found, bottom_first))
    after = state.with_cards(piles, removed(state.in_play, from_play))

    if state.shown:  # Those cards that were in the stock already stay shown.
        kept = picked(shown.viewers_in(state, STOCK), from_stock)
        viewers = (NOBODY,) * len(from_play) + kept + (NOBODY,) * len(from_discards)
        viewers = picked(viewers, bottom_first)
        after = shown.after_leaving(after, DISCARDS, from_discards)
        after = shown.after_leaving(after, STOCK, from_stock)
        after = shown.after_arriving(after, STOCK, len(piles[STOCK]) - len(cards), viewers)
    return after


def rearrange(state: DeckState, name: str, order: list[int]) -> DeckState:
    """Put a pile's cards in a new order, which lists their present places from the bottom up."""
    cards = tuple(state.piles[name])
    piles = state.piles.copy()
    piles[name] = stored([cards[place] for place in order])
    after = state.with_cards(piles, state.in_play)
    if name in state.shown:
        viewers = tuple(state.shown[name])
        after = shown.with_viewers(after, name, [viewers[place] for place in order])
    return after


def shuffle(state: DeckState, name: str) -> DeckState:
    """Shuffle one pile."""
    return _shuffled_into(state, name, state.piles[name][::-1])


def reshuffle(state: DeckState, keep: int) -> DeckState:
    """Shuffle the discards in with the stock, except for the top `keep` of them."""
    stock, discards = state.piles[STOCK], state.piles[DISCARDS]
    taken = len(discards) - keep
    if taken < 0:
        raise NotEnoughCardsError(f"cannot keep {keep:,} discards: there are {len(discards):,}")
    piles = state.piles.copy()
    piles[DISCARDS] = stored(discards[taken:])
    state = shown.after_leaving(state.with_cards(piles, state.in_play), DISCARDS, range(taken))
    return _shuffled_into(state, STOCK, [*reversed(stock), *discards[:taken]])


def reset(state: DeckState) -> DeckState:
    """Empty every pile, and shuffle all the cards into the stock."""
    pack, copies, seed, shuffles, seen_by, old_piles, _, _ = state
    piles: dict[str, Sequence[Card]] = dict.fromkeys(old_piles, ())
    order = shuffled(pack._cards * copies, seed, shuffles)
    order.reverse()  # A shuffle lists the top card first.
    piles[STOCK] = stored(order)
    return DeckState(pack, copies, seed, shuffles + 1, seen_by, piles, in_play=(), shown={})


def add_pile(state: DeckState, name: str, seen_by: Viewers) -> DeckState:
    """Add an empty pile."""
    if name in state.piles:
        raise PileError(f"the deck already has a pile named {quote(name)}")
    if len(state.own_piles()) >= MAX_PILES:
        raise OutOfRangeError(f"too many piles: a game may add {MAX_PILES:,}")
    return state._replace(piles=state.piles | {name: ()}, seen_by=state.seen_by | {name: seen_by})


def _place_in(pile: Sequence[Card], at: int | None) -> int:
    """Return the place that `at` means, as `list.insert` reads it. None means the top."""
    if at is None:
        return len(pile)
    return max(0, len(pile) + at) if at < 0 else min(at, len(pile))


def _shuffled_into(state: DeckState, name: str, cards: Sequence[Card]) -> DeckState:
    """Make the deck's next shuffle with these cards, and let them replace those of a pile."""
    top_first = shuffled(cards, state.seed, state.shuffles)
    piles = state.piles.copy()
    piles[name] = stored(top_first[::-1])
    still_shown = {other: viewers for other, viewers in state.shown.items() if other != name}
    return state._replace(piles=piles, shuffles=state.shuffles + 1, shown=still_shown)


def _in_plain_sight(state: DeckState, cards: list[Card]) -> str | None:
    """Say which of the game's own piles holds one of the cards, if everyone can see that it does.

    A game may pass an error on to a player, so an error must never say where a hidden card lies.
    """
    sought = set(cards)
    for name, pile in state.own_piles().items():
        if state.seen_by[name] is None:
            for card in pile:
                if card in sought:
                    return f"{card} is in {pile_in_words(name)}, so use that pile's move()"
    return None
