"""Side bets: what each pays, and its exact edge."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

import attrs

from blackjack.errors import AmountError, SideBetError
from blackjack.money import Amount, as_amount, written
from blackjack.rules.fields import MAX_DECKS
from cards import Card, Pack
from cards.checks import at_most, expect, quote, whole

MAX_PAY = 1_000_000

_RANKS = Pack.STANDARD.ranks
_STRAIGHTS = [{*(*_RANKS, _RANKS[0])[low : low + 3]} for low in range(len(_RANKS) - 1)]


def _pair(cards: Sequence[Card]) -> str | None:
    first, second = cards
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return "perfect"
    return "coloured" if first.suit.color == second.suit.color else "mixed"


def _poker_hand(cards: Sequence[Card]) -> str | None:
    ranks, suited = {card.rank for card in cards}, len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return "suited trips" if suited else "trips"
    if ranks in _STRAIGHTS:
        return "straight flush" if suited else "straight"
    return "flush" if suited else None


class _Kind(NamedTuple):
    cards: int  # How many cards it looks at, out of the seat's two and then the upcard.
    best_hand: Callable[[Sequence[Card]], str | None]
    usual_pays: dict[str, int]


_KINDS = {
    "perfect pairs": _Kind(2, _pair, {"perfect": 25, "coloured": 12, "mixed": 6}),
    "21+3": _Kind(
        3,
        _poker_hand,
        {"suited trips": 100, "straight flush": 40, "trips": 30, "straight": 10, "flush": 5},
    ),
}


@attrs.frozen(init=False, repr=False)
class SideBet:
    """A side bet on the first cards of a round, with its table of payouts.

    `kind` is ``"perfect pairs"``, which looks at the seat's first two cards, or ``"21+3"``, which
    looks at those and the dealer's upcard. If the cards make several winning hands, only the best
    one is paid.

    `pays` lists what each of the :attr:`hands` pays to 1, in that order. If it is left out, the
    usual payouts apply. :doc:`/rules` lists the hands and those payouts.

    >>> SideBet("21+3", pays=[9, 9, 9, 9, 9]).edge(decks=6)
    Fraction(4059, 125333)
    """

    kind: str
    pays: tuple[Decimal, ...]

    def __init__(self, kind: str, pays: Iterable[Amount] | None = None) -> None:
        name = expect("a side bet", kind, str, "a kind such as '21+3'")[:100].lower()
        if name not in _KINDS:
            known = " or ".join(map(repr, _KINDS))
            raise SideBetError(f"unknown side bet {quote(kind)}: use {known}")
        usual = _KINDS[name].usual_pays
        if isinstance(pays, str | bytes | Mapping | Set):
            raise TypeError(f"pays must be a list of numbers, not {quote(pays)}")
        listed = at_most(100, "pays", usual.values() if pays is None else pays, SideBetError)
        if len(listed) != len(usual):
            raise SideBetError(
                f"{name} takes {len(usual)} pays, not {len(listed)}: {', '.join(usual)}"
            )
        amounts = tuple(as_amount(pay, "a pay") for pay in listed)
        if max(amounts) > MAX_PAY:
            raise AmountError(f"a pay may be at most {MAX_PAY:,}, not {written(max(amounts))}")
        object.__setattr__(self, "kind", name)
        object.__setattr__(self, "pays", amounts)

    @property
    def hands(self) -> tuple[str, ...]:
        """The names of the winning hands, from the best down. `pays` is in the same order."""
        return tuple(_KINDS[self.kind].usual_pays)

    def edge(self, decks: int) -> Fraction:
        """The house's exact expected gain per unit bet, when dealing from this many full decks."""
        deals = _deals(self.kind, whole("decks", decks, 1, MAX_DECKS, SideBetError))
        won = sum((ways * side_net(self, hand) for hand, ways in deals.items()), Fraction())
        return -won / deals.total()

    def __repr__(self) -> str:
        return f"SideBet({self.kind!r}, pays=[{', '.join(map(written, self.pays))}])"


def winning_hand(bet: SideBet, cards: Sequence[Card]) -> str | None:
    """The hand that a seat's two cards and the upcard make for a side bet, or None for a loss."""
    kind = _KINDS[bet.kind]
    return kind.best_hand(cards[: kind.cards])


def side_net(bet: SideBet, hand: str | None) -> Fraction:
    """What each unit of a side bet wins with this hand."""
    return Fraction(-1 if hand is None else bet.pays[bet.hands.index(hand)])


@lru_cache(maxsize=16)
def _deals(kind: str, decks: int) -> Counter[str | None]:
    """In how many ways the shoe deals each hand."""
    size, best_hand, _ = _KINDS[kind]
    deals: Counter[str | None] = Counter()
    for cards in combinations_with_replacement(Pack.STANDARD, size):
        deals[best_hand(cards)] += prod(comb(decks, cards.count(card)) for card in set(cards))
    return deals
