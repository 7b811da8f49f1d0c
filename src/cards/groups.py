"""Sets and sequences in a hand."""

from collections.abc import Callable

from cards.card import Card, Rank, Suit
from cards.card_tuple import CardTuple, like
from cards.checks import MAX_CARDS, expect, whole
from cards.given import Cards, read_cards
from cards.order import Order
from cards.plumbing.searchable import CardT
from cards.text.spellings import Part


def _grouped(cards: Cards[CardT], key: Callable[[Card], Part]) -> dict[Part, CardTuple[CardT]]:
    groups: dict[Part, list[Card]] = {}
    for card in read_cards(cards):
        groups.setdefault(key(card), []).append(card)
    return {part: like(cards, group) for part, group in groups.items()}


def by_rank(cards: Cards[CardT]) -> dict[Rank, CardTuple[CardT]]:
    """Group cards by their rank. Within a group, they stay in the order given.

    >>> by_rank("8s Kd 8h")[Rank.EIGHT]
    (<8♠>, <8♥>)
    """
    return _grouped(cards, lambda card: card.rank)


def by_suit(cards: Cards[CardT]) -> dict[Suit, CardTuple[CardT]]:
    """Group cards by their suit. Within a group, they stay in the order given."""
    return _grouped(cards, lambda card: card.suit)


def runs(cards: Cards[CardT], order: Order, *, at_least: int = 1) -> tuple[CardTuple[CardT], ...]:
    """Split cards into the longest sequences of consecutive ranks, whatever their suits.

    Each run goes from low to high. Longer runs come first, and runs of the same length are listed
    from low to high. Each card is used once, so a second card of the same rank goes into another
    run. Runs of fewer than `at_least` cards are left out. To find runs within one suit, call this
    on each group that :func:`by_suit` returns.

    >>> runs("5s 9d 3h 4c 4d", Order.ACE_HIGH)
    ((<3♥>, <4♣>, <5♠>), (<4♦>,), (<9♦>,))
    """
    places = {rank: n for n, rank in enumerate(expect("order", order, Order, "an Order").ranks)}
    at_least = whole("at_least", at_least, 1, MAX_CARDS)
    found: list[list[Card]] = []
    ending_at: dict[int, list[list[Card]]] = {}  # By rank, the runs that reach it, oldest first.
    for card in sorted(read_cards(cards), key=lambda card: (places.get(card.rank, 0), order(card))):
        place = places[card.rank]
        below, here = ending_at.get(place - 1, []), ending_at.setdefault(place, [])
        if len(here) < len(below):
            here.append(below[len(here)])
        else:
            here.append([])
            found.append(here[-1])
        here[-1].append(card)
    found.sort(key=len, reverse=True)
    return tuple(like(cards, run) for run in found if len(run) >= at_least)
