"""What counts as a meld in a game, and the melds in a hand."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any

import attrs

from cards.card import Card, Rank
from cards.card_tuple import CardTuple, like
from cards.checks import MAX_CARDS, at_most, expect, quote, whole
from cards.errors import OrderError
from cards.given import Cards, read_cards
from cards.melds.groups import Group, check_number, choices, run_groups, set_groups
from cards.melds.least_deadwood import Search, whole_worths
from cards.melds.sieve import Sieve
from cards.order import Order
from cards.plumbing.searchable import CardT
from cards.points import Points, as_worth
from cards.selection import Kinds, Selection, kinds_without_pack

MAX_HAND = 40
MAX_ORDERS = 100


@attrs.frozen(init=False)
class Melds:
    """The rules of a game of the rummy family: which cards make a set or a run.

    A meld has `at_least` so many cards. A *set* is cards of one rank, whose natural cards have
    different suits unless `repeats` is true. A *run* is cards of consecutive ranks in `order`, and
    of one suit if `suited`. It is never longer than the order. If `order` is a list, a run may
    follow any one of them, so ``[Order.ACE_LOW, Order.ACE_HIGH]`` allows A-2-3 and Q-K-A.

    `wild` is a selection. Such a card stands for any card, and every other card is *natural*. A
    meld needs at least one natural card, and may have up to `most_wild` wild ones. A set may have
    up to `largest_set` cards, counting wild ones. A natural card whose rank is in no order raises
    :class:`OrderError`.

    >>> Melds(Order.ACE_LOW).best("7h 7s 7d 8d 9d Td Kc", Points.PIPS)
    (((<7♥>, <7♠>, <7♦>), (<8♦>, <9♦>, <10♦>)), (<K♣>,))
    """

    _order: tuple[Order, ...]
    at_least: int
    _wild: Kinds
    suited: bool
    repeats: bool
    most_wild: int | None
    largest_set: int | None
    _places: tuple[dict[Rank, int], ...] = attrs.field(init=False, eq=False, repr=False)
    _ranks: frozenset[Rank] = attrs.field(init=False, eq=False, repr=False)
    _sieve: Sieve = attrs.field(init=False, eq=False, repr=False)

    def __init__(
        self,
        order: Order | Iterable[Order],
        *,
        at_least: int = 3,
        wild: Selection = (),
        suited: bool = True,
        repeats: bool = False,
        most_wild: int | None = None,
        largest_set: int | None = None,
    ) -> None:
        listed = [order] if isinstance(order, Order | str) else order
        orders = at_most(MAX_ORDERS, "orders", listed)
        if not orders:
            raise OrderError("melds need at least one order, such as Order.ACE_LOW")
        for each in orders:
            expect("order", each, Order, "an Order, or a list of them")
        places = tuple({rank: n for n, rank in enumerate(each.ranks)} for each in orders)
        object.__setattr__(self, "_order", orders)
        object.__setattr__(self, "at_least", whole("at_least", at_least, 1, MAX_HAND))
        object.__setattr__(self, "_wild", kinds_without_pack(wild))
        object.__setattr__(self, "suited", expect("suited", suited, bool, "True or False"))
        object.__setattr__(self, "repeats", expect("repeats", repeats, bool, "True or False"))
        for name, bound in [("most_wild", most_wild), ("largest_set", largest_set)]:
            object.__setattr__(
                self, name, None if bound is None else whole(name, bound, 0, MAX_CARDS)
            )
        object.__setattr__(self, "_places", places)
        object.__setattr__(self, "_ranks", frozenset(chain(*places)))
        object.__setattr__(self, "_sieve", Sieve(places, self.at_least, suited))

    def is_meld(self, cards: Cards) -> bool:
        """Return whether these cards, in any order, are exactly one meld.

        To see whether a card can be laid off on a meld, pass them together.
        """
        natural, wild = self._natural_and_wild(read_cards(cards))
        return bool(self._laid_out(natural, wild))

    def sets(self, hand: Cards[CardT]) -> tuple[CardTuple[CardT], ...]:
        """Return every set in the hand once, including the shorter ones inside longer ones."""
        natural, wild = self._natural_and_wild(_as_hand(hand))
        groups = self._set_groups(_copies(natural), len(wild), longest=MAX_HAND)
        return tuple(like(hand, self._as_set(*meld)) for meld in _completed(groups, natural, wild))

    def runs(self, hand: Cards[CardT]) -> tuple[CardTuple[CardT], ...]:
        """Return every run in the hand once, including the shorter ones inside longer ones.

        Each goes from low to high, with any wild cards in the places that they stand for.
        """
        natural, wild = self._natural_and_wild(_as_hand(hand))
        groups = self._run_groups(_copies(natural), len(wild), longest=MAX_HAND)
        return tuple(like(hand, self._as_run(*meld)) for meld in _completed(groups, natural, wild))

    def best(
        self, hand: Cards[CardT], points: Callable[[CardT], float | Decimal | Fraction]
    ) -> tuple[tuple[CardTuple[CardT], ...], CardTuple[CardT]]:
        """Return ``(melds, deadwood)``, where the deadwood has the fewest points possible.

        The melds share no card. `points` is a :class:`Points`, or any function that gives a card's
        worth. If several choices leave the same points, one that leaves the fewest cards is taken.
        """
        melds, deadwood = self._best(_as_hand(hand), _checked(points))
        return tuple([like(hand, meld) for meld in melds]), like(hand, deadwood)

    def _best(
        self, hand: tuple[Card, ...], worth_of: Callable[[Card], float]
    ) -> tuple[Sequence[Sequence[Card]], Sequence[Card]]:
        natural, wild = self._natural_and_wild(hand)
        if wild:
            return self._searched(hand, natural, wild, worth_of)
        heaps = self._sieve.meldable(natural)
        if not heaps:
            return (), hand
        # Nothing beats melding every heap as it stands, unless some card is better kept back.
        melds, natural = [self._laid_out(heap, []) for heap in heaps], list(chain(*heaps))
        if all(melds) and min(map(worth_of, natural)) >= 0:
            return melds, [card for card in hand if card not in natural]
        return self._searched(hand, natural, [], worth_of)

    def _searched(
        self,
        hand: tuple[Card, ...],
        natural: list[Card],
        wild: list[Card],
        worth_of: Callable[[Card], float],
    ) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
        """Return the best melds that these cards of the hand can make, and the deadwood."""
        natural.sort(key=lambda card: self._places[0].get(card.rank, -1))
        # A long meld can be cut into two that are long enough, so only short ones need be tried.
        copies, longest = _copies(natural), 2 * self.at_least - 1
        groups = self._set_groups(copies, len(wild), longest)
        groups += self._run_groups(copies, len(wild), longest)
        worths = whole_worths(natural + wild, worth_of)
        wild.sort(key=worths.__getitem__, reverse=True)
        left, melds = list(hand), []
        for cards, count in Search(natural, wild, groups, worths).pieces():
            melds.append((_taken(left, cards), _taken(left, wild[:count])))
            del wild[:count]
        return self._joined(melds), tuple(left)

    def _natural_and_wild(self, cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
        natural, wild = list(cards), []
        if self._wild.named:
            wild = [card for card in cards if self._wild.match(card)]
            natural = [card for card in cards if not self._wild.match(card)]
        for card in natural:
            if card.rank not in self._ranks:
                raise OrderError(
                    f"{quote(card.name)} has no place in these melds: make it wild, or list its "
                    "rank in the order"
                )
        return natural, wild

    def _laid_out(self, natural: list[Card], wild: list[Card]) -> tuple[Card, ...]:
        """Return the cards as a set or a run, or nothing if they are neither."""
        if not natural or len(natural) + len(wild) < self.at_least:
            return ()
        if wild and self._usable(len(wild)) < len(wild):
            return ()
        return self._as_set(natural, wild) or self._as_run(natural, wild)

    def _as_set(self, natural: list[Card], wild: list[Card]) -> tuple[Card, ...]:
        if len({card.rank for card in natural}) > 1:
            return ()
        if self.largest_set is not None and len(natural) + len(wild) > self.largest_set:
            return ()
        if not self.repeats and len({card.suit for card in natural}) < len(natural):
            return ()
        return (*natural, *wild)

    def _as_run(self, natural: list[Card], wild: list[Card]) -> tuple[Card, ...]:
        if self.suited and len({card.suit for card in natural}) > 1:
            return ()
        size = len(natural) + len(wild)
        for places in self._places:
            at = {places[card.rank]: card for card in natural if card.rank in places}
            if len(at) == len(natural) and max(at) - min(at) < size <= len(places):
                start, fillers = min(*at, len(places) - size), iter(wild)
                return tuple([at.get(n) or next(fillers) for n in range(start, start + size)])
        return ()

    def _set_groups(self, copies: dict[Card, int], wild: int, longest: int) -> list[Group]:
        groups = set_groups(
            copies,
            at_least=self.at_least,
            wild=self._usable(wild),
            longest=longest,
            repeats=self.repeats,
        )
        if (largest := self.largest_set) is None:
            return groups
        return [
            (cards, fewest, min(most, largest - len(cards)))
            for cards, fewest, most in groups
            if len(cards) + fewest <= largest
        ]

    def _run_groups(self, copies: dict[Card, int], wild: int, longest: int) -> list[Group]:
        groups: list[Group] = []
        for places in self._places:
            groups += run_groups(
                copies,
                places,
                at_least=self.at_least,
                wild=self._usable(wild),
                longest=longest,
                suited=self.suited,
            )
        return groups if len(self._places) == 1 else list(dict.fromkeys(groups))

    def _usable(self, wild: int) -> int:
        """Return how many of so many wild cards one meld may hold."""
        return wild if self.most_wild is None else min(wild, self.most_wild)

    def _joined(self, pieces: list[tuple[list[Card], list[Card]]]) -> tuple[tuple[Card, ...], ...]:
        """Lay out the pieces as melds, and join any that make one longer meld."""
        joined: list[tuple[list[Card], list[Card]]] = []
        for natural, wild in pieces:
            for earlier, its_wild in joined:
                if self._laid_out(earlier + natural, its_wild + wild):
                    earlier += natural
                    its_wild += wild
                    break
            else:
                joined.append((natural, wild))
        return tuple([self._laid_out(natural, wild) for natural, wild in joined])


def _as_hand(hand: Cards) -> tuple[Card, ...]:
    return at_most(MAX_HAND, "cards in a hand", read_cards(hand))


def _copies(cards: list[Card]) -> dict[Card, int]:
    return {card: cards.count(card) for card in cards}


def _checked(points: Callable[[Any], Any]) -> Callable[[Card], float]:
    if isinstance(points, Points):
        return points
    if not callable(points):
        raise TypeError(f"points must be a Points, such as Points.PIPS, not {quote(points)}")
    return lambda card: as_worth(points(card), of=card)


def _taken(left: list[Card], cards: Iterable[Card]) -> list[Card]:
    """Take these cards out of a list, and return the list's own objects for them."""
    return [left.pop(left.index(card)) for card in cards]


def _completed(
    groups: list[Group], natural: list[Card], wild: list[Card]
) -> list[tuple[list[Card], list[Card]]]:
    """Return each group with each different choice of wild cards that makes it a meld."""
    copies = _copies(wild)
    by_size: dict[int, list[tuple[Card, ...]]] = {}
    for chosen in choices(list(copies), copies, most=max([most for *_, most in groups], default=0)):
        by_size.setdefault(len(chosen), []).append(chosen)
    check_number(
        sum(len(by_size[n]) for _, fewest, most in groups for n in range(fewest, most + 1))
    )
    melds = {
        (tuple(sorted(cards, key=natural.index)), chosen): None
        for cards, fewest, most in groups
        for size in range(fewest, most + 1)
        for chosen in by_size[size]
    }
    return [(_taken(natural.copy(), own), _taken(wild.copy(), chosen)) for own, chosen in melds]
