"""Cards of a game's own, which several tests use."""

import attrs

from cards import Card, Pack, Rank, Suit


@attrs.frozen(eq=False)
class Unit(Card):
    hp: int


def ids(cards):
    return [id(card) for card in cards]


def points(cards):
    return [card.hp for card in cards]


WEAK, STRONG, STRANGER = (Unit("A", "s", hp) for hp in (1, 9, 5))


@attrs.frozen(repr=False)
class Kingdom(Card):
    cost: int


COPPER, ESTATE, THRONE, ROOM = (
    Kingdom(Rank(name), Suit.NONE, cost)
    for name, cost in [("copper", 0), ("estate", 2), ("throne room", 4), ("throne", 9)]
)
PACK = Pack.from_counts({COPPER: 14, ESTATE: 6, THRONE: 3, ROOM: 1})
