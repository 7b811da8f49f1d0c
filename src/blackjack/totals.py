"""Scoring a hand from its totals. Play, analysis and simulation all use it. An ace is 1 point."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeAlias

from blackjack.card_values import ACE

DealerRule: TypeAlias = Literal["s17", "h17", "hard17", "s15", "s16", "s18", "s19"]


class Score(NamedTuple):
    """The two totals of a hand.

    `low` counts every ace as 1, and `high` counts one ace as 11, even if that is over 21. They are
    equal if the hand has no ace. To compare a hand with 21, use :attr:`best`. A score prints as a
    player would say it, such as ``8 or 18``.
    """

    low: int
    high: int

    @property
    def best(self) -> int:
        """The total that counts, which is `high` unless that is over 21."""
        return best(self)

    def __str__(self) -> str:
        return f"{self.low} or {self.high}" if soft(self) else str(self.low)


EMPTY = Score(0, 0)


@lru_cache(maxsize=1024)
def plus(held: Score, points: int) -> Score:
    """The score after one more card."""
    low = held.low + points
    has_ace = points == ACE or held.high > held.low
    return Score(low, low + 10 if has_ace else low)


def score_of(points: Iterable[int]) -> Score:
    return reduce(plus, points, EMPTY)


def best(held: Score) -> int:
    return held.high if held.high <= 21 else held.low


def soft(held: Score) -> bool:
    return held.low < held.high <= 21


def bust(held: Score) -> bool:
    return held.low > 21


def natural(held: Score, size: int) -> bool:
    return size == 2 and held.high == 21


DEALER_DRAWS: dict[str, Callable[[Score], bool]] = {
    "s17": lambda held: best(held) < 17,
    "h17": lambda held: best(held) < 17 or (best(held) == 17 and soft(held)),
    "hard17": lambda held: held.low < 17,
    "s15": lambda held: best(held) < 15,
    "s16": lambda held: best(held) < 16,
    "s18": lambda held: best(held) < 18,
    "s19": lambda held: best(held) < 19,
}


class Outcome(StrEnum):
    """How a hand ended for the player. Each member equals its name in lower case, as ``"win"``."""

    WIN = "win"
    BLACKJACK = "blackjack"
    PUSH = "push"
    LOSE = "lose"
    SURRENDER = "surrender"

    def __repr__(self) -> str:
        return repr(self.value)


def compare(player: int, dealer: int, player_natural: bool, dealer_natural: bool) -> Outcome:
    """The player's outcome, given the best totals of both hands and whether each is a natural."""
    if player > 21:
        return Outcome.LOSE
    if player_natural != dealer_natural:
        return Outcome.BLACKJACK if player_natural else Outcome.LOSE
    if dealer > 21 or player > dealer:
        return Outcome.WIN
    return Outcome.PUSH if player == dealer else Outcome.LOSE
