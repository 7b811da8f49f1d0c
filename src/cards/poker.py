"""Ranking the usual high hands of poker. Betting, ranges and variants are left to pokerkit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Literal

import attrs

from cards.card import FRENCH_SUITS, Card, Rank, plain
from cards.card_tuple import CardTuple, like
from cards.checks import at_most, quote
from cards.errors import CardsError, NotEnoughCardsError, OrderError, OutOfRangeError
from cards.given import Cards, read_cards
from cards.order import Order
from cards.pack import Pack
from cards.plumbing.searchable import CardT

__all__ = ["Strength", "best_five", "rank", "winners"]

MAX_HANDS = 10_000

# From the weakest up, each category and how its deciding ranks are told.
_CATEGORIES = {
    "high card": "{one}",
    "pair": "{first}",
    "two pair": "{first} and {second}",
    "three of a kind": "{first}",
    "straight": "{one} high",
    "flush": "{one} high",
    "full house": "{first} over {second}",
    "four of a kind": "{first}",
    "straight flush": "{one} high",
}
_RANKS = Order.ACE_HIGH.ranks  # A rank's *height* is its place here, from 0 for a two.
_FIVE, _ACE = 3, 12


@lru_cache(maxsize=8192)
def _heights(ranks: tuple[Rank, ...]) -> tuple[int, ...]:
    return tuple(map(_RANKS.index, ranks))


@attrs.frozen(order=True, repr=False)
class Strength:
    """How strong a hand is. A better hand is greater, and hands that tie are equal.

    A royal flush prints by that name, and its `category` is ``"straight flush"``.
    """

    #: The kind of hand.
    category: Literal[
        "high card",
        "pair",
        "two pair",
        "three of a kind",
        "straight",
        "flush",
        "full house",
        "four of a kind",
        "straight flush",
    ] = attrs.field(order=list(_CATEGORIES).index)
    #: The ranks that decide between such hands, with the most important first. Each is given once,
    #: and a straight has only its highest.
    ranks: tuple[Rank, ...] = attrs.field(order=_heights)

    def __str__(self) -> str:
        if self.category == "straight flush" and self.ranks[0] is Rank.ACE:
            return "royal flush"
        plurals = ["sixes" if rank is Rank.SIX else f"{rank.name}s" for rank in self.ranks]
        told = _CATEGORIES[self.category].format(
            one=self.ranks[0].name, first=plurals[0], second=plurals[:2][-1]
        )
        return f"{self.category}, {told}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __rich_repr__(self) -> Iterator[str]:
        yield str(self)


def _strength(category: Any, heights: Iterable[int]) -> Strength:
    return Strength(category, tuple([_RANKS[height] for height in heights]))


def _of_one_suit(heights: list[int]) -> Strength:
    """Rank five or more cards of one suit. Among seven cards, nothing else can then be better."""
    if (top := _top_of_straight(heights)) is not None:
        return _strength("straight flush", [top])
    return _strength("flush", sorted(heights, reverse=True)[:5])


def _of_mixed_suits(heights: list[int]) -> Strength:
    """Rank cards that make no flush."""
    counts = Counter(heights)
    by_weight = sorted(counts, key=lambda height: (counts[height], height), reverse=True)
    first, second, *_ = *by_weight, -1  # A short hand may have only one rank.

    def with_kickers(number: int, *made: int) -> list[int]:
        return [*made, *sorted(set(heights) - set(made), reverse=True)[:number]]

    if counts[first] == 4:
        return _strength("four of a kind", with_kickers(1, first))
    if counts[first] == 3 and counts[second] >= 2:
        return _strength("full house", [first, second])
    if (top := _top_of_straight(heights)) is not None:
        return _strength("straight", [top])
    if counts[first] == 3:
        return _strength("three of a kind", with_kickers(2, first))
    if counts[second] == 2:
        return _strength("two pair", with_kickers(1, first, second))
    if counts[first] == 2:
        return _strength("pair", with_kickers(3, first))
    return _strength("high card", with_kickers(5))


def _top_of_straight(heights: list[int]) -> int | None:
    held = {*heights, -1} if _ACE in heights else set(heights)  # An ace also lies below the two.
    for top in range(_ACE, _FIVE - 1, -1):
        if held.issuperset(range(top - 4, top + 1)):
            return top
    return None


# For speed, each card has a key, and the sum of a hand's keys says all that matters about it. From
# the lowest bit up, the sum has four bits for the number of cards of each suit, three bits for the
# number of each rank, and one bit for each card. A strength is worked out once, and remembered.
_RANKS_AT, _CARDS_AT = 16, 55
_KEYS = {
    card: 1 << 4 * suit | 1 << _RANKS_AT + 3 * height | 1 << _CARDS_AT + 13 * suit + height
    for card in Pack.STANDARD
    for suit, height in [(FRENCH_SUITS.index(card.suit), Order.ACE_HIGH(card))]
}
_RANK_COUNTS = (1 << _CARDS_AT) - (1 << _RANKS_AT)
_by_rank_counts: dict[int, Strength] = {}
_by_flush_cards: dict[int, Strength] = {}


def rank(cards: Cards) -> Strength:
    """Return the strength of the best five among one to seven different standard cards.

    Strengths compare, hash and sort, and the better hand is the greater. Fewer than five cards make
    no straight and no flush.

    >>> print(poker.rank("Kh Kd 4c Ks 4h 9d 2c"))
    full house, kings over fours
    >>> poker.rank("Ah Kh 7h 2h 3h") > poker.rank("9c 8d 7h 6s 5c")
    True
    """
    hand = cards if isinstance(cards, (tuple, list)) else read_cards(cards)
    key = 0
    try:
        for card in hand:
            key += _KEYS[card]
    except (KeyError, TypeError):
        return rank(_checked(hand))
    # The bits of two equal cards carry into one, so a repeat leaves fewer bits than cards.
    if not 1 <= len(hand) == (key >> _CARDS_AT).bit_count() <= 7:
        return rank(_checked(hand))

    if flush := key + 0x3333 & 0x8888:  # Adding 3 to a count of 5 or more sets its top bit.
        suited = key >> _CARDS_AT + 13 * (flush.bit_length() // 4 - 1) & 0x1FFF
        if suited not in _by_flush_cards:
            _by_flush_cards[suited] = _of_one_suit([h for h in range(13) if suited >> h & 1])
        return _by_flush_cards[suited]
    counts = key & _RANK_COUNTS
    found = _by_rank_counts.get(counts)
    if found is None:
        found = _by_rank_counts[counts] = _of_mixed_suits(list(map(Order.ACE_HIGH, hand)))
    return found


def best_five(cards: Cards[CardT]) -> CardTuple[CardT]:
    """Return the five cards that count, the weightiest first.

    >>> poker.best_five("4c Kh 9d Kd 2c 4h As")
    (<K♥>, <K♦>, <4♣>, <4♥>, <A♠>)
    """
    hand = read_cards(cards)
    if len(hand) < 5:
        raise OutOfRangeError(f"the best five are chosen from 5 to 7 cards, not {len(hand)}")
    strength = rank(hand)
    five = next(five for five in combinations(hand, 5) if rank(five) == strength)
    counts = Counter(card.rank for card in five)
    ace_is_low = "straight" in strength.category and strength.ranks == (Rank.FIVE,)
    order = Order.ACE_LOW if ace_is_low else Order.ACE_HIGH
    return like(cards, sorted(five, key=lambda card: (-counts[card.rank], -order(card))))


def winners(hands: Iterable[Cards], board: Cards = ()) -> tuple[int, ...]:
    """Return the indices of the best hands, of which there are several after a tie.

    Each hand may use the cards of the `board` too, as in hold'em. If there is a board, no card may
    be in two hands.

    >>> poker.winners(["Ah Kh", "Qs Qd"], board="7h 2h 9c 3h Qc")
    (0,)
    """
    if isinstance(hands, str | Mapping):
        raise TypeError(f"hands must be a list with an entry for each player, not {quote(hands)}")
    listed, shared = at_most(MAX_HANDS, "hands", hands), read_cards(board)
    if not shared and any(isinstance(hand, Card) for hand in listed):
        raise TypeError("hands must be a list of hands, and not of cards: for one hand, use rank")
    held = [read_cards(hand) for hand in listed]
    if not held:
        raise NotEnoughCardsError("there is no winner without a hand")
    if shared and any(len(hand) == 4 for hand in held):
        raise CardsError(
            "hands of four cards beside a board are Omaha, which has other rules: a player must "
            "use exactly two of them. Rank each such choice with poker.rank, or use pokerkit"
        )
    if both := [card for hand in held for card in hand if card in shared]:
        raise CardsError(f"{both[0]} is both in a hand and on the board")
    strengths = [rank(hand + shared) for hand in held]
    if shared:
        _refuse_repeats([plain(card) for hand in held for card in hand], "is in two hands")
    best = max(strengths)
    return tuple(index for index, strength in enumerate(strengths) if strength == best)


def _checked(cards: Cards) -> tuple[Card, ...]:
    """Read a hand as plain standard cards, or raise an error that says what is wrong with it."""
    hand = tuple(map(plain, read_cards(cards)))
    if not 1 <= len(hand) <= 7:
        raise OutOfRangeError(f"a poker hand is ranked from 1 to 7 cards, not {len(hand):,}")
    for card in hand:
        if card not in _KEYS:
            raise OrderError(f"{quote(card.name)} has no place in poker: use the 52 standard cards")
    _refuse_repeats(hand, "is in the hand twice")
    return hand


def _refuse_repeats(cards: Sequence[Card], problem: str) -> None:
    if len(set(cards)) < len(cards):
        [(card, _)] = Counter(cards).most_common(1)
        raise CardsError(f"{card} {problem}, but poker is played with one pack")
