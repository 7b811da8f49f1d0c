"""Each way of moving a deck's cards, as a pure function from one state to the next.

No function here changes the state that it is given, so a move that raises an error has no effect.
A move works out the places of its cards, and `carry` does the rest. A card that is passed in only
names one of the deck's. What moves is the object that the deck holds.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import indexOf
from typing import Any, TypeAlias, TypeVar

from cards.card import Card
from cards.checks import quote
from cards.deck.blocks import inserted, lifted, picked, stored
from cards.deck.choice import Choice, choose, find_to_move, place_in, top_places
from cards.deck.shown import Spot, shown_after_move, shown_after_swap
from cards.deck.shuffle import shuffled
from cards.deck.state import DISCARDS, LOOSE, MAX_PILES, STOCK, DeckState
from cards.deck.viewers import NOBODY, SeenBy, Viewers
from cards.errors import MissingCardError, NotEnoughCardsError, OutOfRangeError, PileError
from cards.plumbing.search import find_at, find_same, quote_cards

T = TypeVar("T")

#: The state after a move, and the cards that moved, which are of whatever class the deck holds.
Moved: TypeAlias = tuple[DeckState, tuple[Any, ...]]


def carry(
    state: DeckState,
    source: str,
    places: Sequence[int],
    target: str | dict[str, int],
    at: int | None = None,
    shown_to: Viewers = NOBODY,
) -> Moved:
    """Carry the cards at some places of a pile, with their viewers, to a place in any pile.

    The cards arrive in the order of `places`, and by default on top. For a deal, `target` gives
    several piles, each with the number of those cards that it gets.
    """
    pack, stacked, copies, seed, shuffles, players, seen_by, piles, shown = state
    if shown or shown_to:
        players = players.with_shown(shown_to) if shown_to else players
        counts = {target: len(places)} if isinstance(target, str) else target
        shown = shown_after_move(state, source, places, counts, at, shown_to)
    piles = piles.copy()
    piles[source], cards = lifted(piles[source], places)
    if isinstance(target, str):
        piles[target] = inserted(piles[target], at, cards)
    else:
        start = 0
        for name, count in target.items():
            piles[name] = inserted(piles[name], at, cards[start : start + count])
            start += count
    # This builds the tuple directly, which is far quicker than `_replace`.
    fields = pack, stacked, copies, seed, shuffles, players, seen_by, piles, shown
    return tuple.__new__(DeckState, fields), cards


def peek(state: DeckState, count: int) -> tuple[Any, ...]:
    """Return the top cards of the stock, with the topmost first."""
    return picked(state.piles[STOCK], top_places(state, STOCK, count))


def draw(state: DeckState, name: str, count: int) -> Moved:
    """Bring the top cards of a pile into play, one at a time, so that the topmost comes first."""
    return carry(state, name, top_places(state, name, count), LOOSE)


def draw_from(
    state: DeckState, target: str, source: str, count: int, refill: str | None, keep: int
) -> Moved:
    """Draw up to so many cards onto a pile. If the source runs out, refill it once."""
    available = min(count, len(state.piles[source]))
    state, drawn = carry(state, source, top_places(state, source, available), target)
    if refill is None or len(drawn) == count or len(state.piles[refill]) <= keep:
        return state, drawn
    state = reshuffle(state, source, refill, keep)
    state, more = draw_from(state, target, source, count - len(drawn), None, 0)
    return state, drawn + more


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
    places = choose(state, source, choice)
    return carry(state, source, places[::-1] if flip else places, target, at, shown_to)


def move_one(state: DeckState, source: str, card: Card, target: str) -> Moved:
    """Do as `move` does for one named card that goes on top, but find it more quickly.

    A bot that plays games out spends most of its time here.
    """
    if source not in state.shown:
        pile = state.piles[source]
        try:
            place = len(pile) - 1 - indexOf(reversed(pile), card)
        except ValueError:
            pass
        else:
            return carry(state, source, (place,), target)
    return move(state, source, (card,), target)


def swap(state: DeckState, first: Spot, second: Spot) -> DeckState:
    """Exchange the cards at two places."""
    first = first[0], place_in(state, *first)
    second = second[0], place_in(state, *second)
    if second < first:  # Within one pile, the lower place must come first.
        first, second = second, first
    if first == second:
        return state
    # The viewers are worked out for both cards at once, since both leave before either arrives.
    shown = shown_after_swap(state, first, second)
    if state.shown:
        state = state._replace(shown={})
    (one, low), (other, high) = first, second
    state, _ = carry(state, other, (high,), one, at=low)
    state, _ = carry(state, one, (low + 1,), other, at=high)
    return state._replace(shown=shown) if shown else state


def deal(
    state: DeckState, source: str, targets: list[str], each: int | None, packet: int
) -> DeckState:
    """Deal from the top of a pile onto other piles in turn. With no `each`, deal every card."""
    if each is None:
        count = each = len(state.piles[source])  # No pile is full until the cards run out.
    else:
        count = each * len(targets)
    top_first = list(top_places(state, source, count))
    shares: dict[str, Sequence[int]] = {}
    for turn, share in enumerate(shared_out(top_first, len(targets), each, packet)):
        name = targets[turn]  # A pile that is named twice gets the cards of both its turns.
        shares[name] = sorted([*shares[name], *share], reverse=True) if name in shares else share
    places: list[int] = []
    counts = {}
    for name, share in shares.items():
        places += share
        counts[name] = len(share)
    return carry(state, source, places, counts)[0]


def shared_out(items: Sequence[T], hands: int, each: int, packet: int) -> Sequence[Sequence[T]]:
    """Give the hands a packet each in turn, until all are full or the items run out."""
    if packet == 1:
        return [items[first::hands] for first in range(hands)]
    shares: list[list[T]] = [[] for _ in range(hands)]
    start = 0
    for already_dealt in range(0, each, packet):
        size = min(packet, each - already_dealt)
        for share in shares:
            share += items[start : start + size]
            start += size
        if start >= len(items):
            break
    return shares


def add(state: DeckState, name: str, cards: tuple[Card, ...], at: int | None = None) -> Moved:
    """Put cards that are in play into a pile, by default on top.

    If several copies of a card are in play, the object that is given is used, since a player may be
    holding each of the others. Failing that, it is the one that was drawn first.
    """
    places, missing = find_same(cards, state.piles[LOOSE])
    if missing:
        # A game may pass an error on to a player, so an error never says where a card lies.
        raise MissingCardError(
            f"cannot {'discard' if name == DISCARDS else 'add'} {quote_cards(missing)}: it is not "
            f"in play. For a card that lies in a pile, call pile.move(card, to={name!r})"
        )
    return carry(state, LOOSE, places, name, at)


def put_on_top(state: DeckState, cards: tuple[Card, ...]) -> DeckState:
    """Put cards on top of the stock, from play or else from the stock or else from the discards."""
    loose, stock, discards = (state.piles[name] for name in (LOOSE, STOCK, DISCARDS))
    turns, missing = find_at(cards, lambda: enumerate(chain(loose, reversed(stock), discards)))
    if missing:
        raise MissingCardError(
            f"cannot put {quote_cards(missing)} on top: it is not in play, the stock or the "
            "discards. For a card that lies in another pile, call pile.move(card, to='stock')"
        )
    if max(turns, default=-1) < len(loose):
        return carry(state, LOOSE, find_same(cards, loose)[0][::-1], STOCK)[0]
    wanted: dict[str, list[Card]] = {LOOSE: [], STOCK: [], DISCARDS: []}
    for card, turn in zip(cards, turns, strict=True):
        if turn < len(loose):
            wanted[LOOSE].append(card)
        elif turn < len(loose) + len(stock):
            wanted[STOCK].append(card)
        else:
            wanted[DISCARDS].append(card)
    sources = {
        LOOSE: find_same(wanted[LOOSE], loose)[0],
        STOCK: find_to_move(state, STOCK, wanted[STOCK])[0],
        DISCARDS: find_to_move(state, DISCARDS, wanted[DISCARDS])[0],
    }
    # Gather the cards on top, and then put them in the order that was asked for. The places in the
    # stock hold good, since a card that arrives on top shifts no other.
    found: tuple[Card, ...] = ()
    for source, places in sources.items():
        if places:
            state, gathered = carry(state, source, places, STOCK)
            found += gathered
    lowest = len(state.piles[STOCK]) - len(cards)
    top_first = [lowest + place for place in find_same(cards, found)[0]]
    return carry(state, STOCK, top_first[::-1], STOCK)[0]


def sort(state: DeckState, name: str, key: Callable[[Any], Any], reverse: bool) -> DeckState:
    """Sort one pile."""
    keys = list(map(key, state.piles[name]))
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)
    return carry(state, name, order, name)[0]


def shuffle(state: DeckState, name: str) -> DeckState:
    """Shuffle one pile. None of its cards stays shown."""
    pack, stacked, copies, seed, shuffles, players, seen_by, piles, shown = state
    piles, shown = piles.copy(), shown.copy()
    piles[name] = stored(shuffled(piles[name][::-1], seed, shuffles)[::-1])
    shown.pop(name, None)
    return DeckState(pack, stacked, copies, seed, shuffles + 1, players, seen_by, piles, shown)


def reshuffle(state: DeckState, name: str, discards: str, keep: int) -> DeckState:
    """Shuffle some discards in with a pile, except for the top `keep` of them."""
    count = len(state.piles[discards])
    if keep > count:
        raise NotEnoughCardsError(f"cannot keep {keep:,} discards: there are {count:,}")
    state, _ = carry(state, discards, range(count - keep)[::-1], name, at=0)
    return shuffle(state, name)


def reset(state: DeckState) -> DeckState:
    """Empty every pile, and shuffle all the cards into the stock."""
    pack, stacked, copies, seed, shuffles, players, seen_by, old_piles, _ = state
    piles: dict[str, Sequence[Card]] = dict.fromkeys(old_piles, ())
    order = shuffled(pack._cards * copies, seed, shuffles)
    order.reverse()  # A shuffle lists the top card first.
    piles[STOCK] = stored(order)
    return DeckState(pack, stacked, copies, seed, shuffles + 1, players, seen_by, piles, {})


def add_pile(state: DeckState, name: str, seen_by: SeenBy) -> DeckState:
    """Add an empty pile."""
    if name in state.seen_by:
        raise PileError(f"the deck already has a pile named {quote(name)}")
    if len(state.own_piles()) >= MAX_PILES:
        raise OutOfRangeError(f"too many piles: a game may add {MAX_PILES:,}")
    return state._replace(piles=state.piles | {name: ()}, seen_by=state.seen_by | {name: seen_by})


def add_players(state: DeckState, names: Iterable[str]) -> DeckState:
    return state._replace(players=state.players.with_added(names))
