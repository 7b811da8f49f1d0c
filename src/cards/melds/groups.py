"""The natural cards in a hand that make a meld, alone or with wild cards.

Each function takes the hand's *copies*: its different natural cards, and how many it has of each.
So two equal cards never give the same group twice.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import TypeAlias

from cards.card import Card, Rank, Suit
from cards.errors import OutOfRangeError

MAX_MELDS = 1_000_000

#: The natural cards of a meld, and the fewest and the most wild cards that it may have with them.
Group: TypeAlias = tuple[tuple[Card, ...], int, int]


def set_groups(
    copies: dict[Card, int], *, at_least: int, wild: int, longest: int, repeats: bool
) -> list[Group]:
    """Return the groups for sets of up to `longest` natural cards, given so many wild cards."""
    by_rank: dict[Rank, list[Card]] = {}
    for card in copies:
        by_rank.setdefault(card.rank, []).append(card)
    fewest, groups = max(1, at_least - wild), []
    for cards in by_rank.values():
        if repeats:
            sets = [some for some in choices(cards, copies, longest) if len(some) >= fewest]
        elif len(cards) >= fewest:
            sizes = range(fewest, min(len(cards), longest) + 1)
            check_number(sum([comb(len(cards), size) for size in sizes]))
            sets = [some for size in sizes for some in combinations(cards, size)]
            if len({card.suit for card in cards}) < len(cards):  # Cards of a subclass may differ.
                sets = [some for some in sets if len({card.suit for card in some}) == len(some)]
        else:
            continue
        groups += [(some, max(0, at_least - len(some)), wild) for some in sets]
    return groups


def run_groups(
    copies: dict[Card, int],
    places: dict[Rank, int],
    *,
    at_least: int,
    wild: int,
    longest: int,
    suited: bool,
) -> list[Group]:
    """Return the groups for runs whose natural cards span up to `longest` ranks of one order.

    `places` has the place of each rank in that order.
    """
    if len(places) < at_least:
        return []
    by_suit: dict[Suit | None, dict[int, list[Card]]] = {}
    for card in copies:
        if card.rank in places:
            ladder = by_suit.setdefault(card.suit if suited else None, {})
            ladder.setdefault(places[card.rank], []).append(card)
    groups: list[Group] = []
    for ladder in by_suit.values():
        if len(ladder) + wild < at_least:
            continue
        for low in ladder:
            if not wild and low + at_least - 1 not in ladder:
                continue
            # These are the ways to go on from `low`, with a card or a gap at each place so far.
            chains: list[tuple[Card, ...]] = [()]
            for span in range(1, longest + 1):
                cards = ladder.get(low + span - 1, ())
                longer = [(*chain, card) for chain in chains for card in cards] if cards else []
                for chain in longer:
                    if (needed := max(span, at_least) - len(chain)) <= wild:
                        groups.append((chain, needed, min(wild, len(places) - len(chain))))
                if wild:
                    longer += [chain for chain in chains if chain and span - len(chain) <= wild]
                if not (chains := longer):
                    break
                check_number(len(groups) + len(chains))
    return groups


def choices(cards: Sequence[Card], copies: dict[Card, int], most: int) -> list[tuple[Card, ...]]:
    """Return each different choice of up to `most` of these cards, starting with the empty one."""
    found: list[tuple[Card, ...]] = [()]
    for card in cards:
        more = [(card,) * count for count in range(1, copies[card] + 1)]
        found += [some + same for some in found for same in more if len(some) + len(same) <= most]
        check_number(len(found))
    return found


def check_number(melds: int) -> None:
    if melds > MAX_MELDS:
        raise OutOfRangeError(f"this hand has too many melds: the limit is {MAX_MELDS:,}")
