"""Scoring a hand, the dealer's rule, and who wins.

The first half states each rule on totals, where play, analysis and simulation all find it. The
second half offers the same rules on cards.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from typing import NamedTuple

from blackjack.errors import RulesError
from blackjack.points import ACE, hand_points
from blackjack.terms import DealerRule, Outcome
from cards.checks import expect, quote
from cards.pack import Cards


class Score(NamedTuple):
    """A hand's two totals: `low` counts every ace 1, and `high` counts one of them 11."""

    low: int
    high: int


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
}


def compare(player: int, dealer: int, player_natural: bool, dealer_natural: bool) -> Outcome:
    """The outcome of one best total against another."""
    if player > 21:
        return Outcome.LOSE
    if player_natural != dealer_natural:
        return Outcome.BLACKJACK if player_natural else Outcome.LOSE
    if dealer > 21 or player > dealer:
        return Outcome.WIN
    return Outcome.PUSH if player == dealer else Outcome.LOSE


def score(hand: Cards) -> Score:
    """Both totals of a hand: any iterable of cards, or text, which may give ranks alone.

    >>> score("As 7d"), score("K 5 A")
    (Score(low=8, high=18), Score(low=16, high=26))
    """
    return score_of(hand_points(hand))


def best_total(hand: Cards) -> int:
    """The high total if that is at most 21, else the low one.

    >>> best_total("9 2 A 7 A")
    20
    """
    return best(score(hand))


def is_soft(hand: Cards) -> bool:
    """Whether an ace counts 11."""
    return soft(score(hand))


def is_bust(hand: Cards) -> bool:
    """Whether the hand is over 21 however its aces count."""
    return bust(score(hand))


def is_natural(hand: Cards) -> bool:
    """Whether the hand is 21 in two cards."""
    points = hand_points(hand)
    return natural(score_of(points), len(points))


def dealer_should_hit(hand: Cards, rule: DealerRule | str = "s17") -> bool:
    """Whether the dealer draws.

    ``"s17"`` stands on every 17, ``"h17"`` hits soft 17, and ``"hard17"`` draws until the low
    total is 17.

    >>> dealer_should_hit("A 6"), dealer_should_hit("A 6", "h17")
    (False, True)
    """
    draws = DEALER_DRAWS.get(expect("rule", rule, str, "text such as 's17'").lower())
    if draws is None:
        raise RulesError(f"unknown dealer rule {quote(rule)}: use {', '.join(DEALER_DRAWS)}")
    return draws(score(hand))


def judge(player: Cards, dealer: Cards, *, naturals: bool = False) -> Outcome:
    """How the player's hand fares. A bust player loses whatever the dealer holds.

    With `naturals`, 21 in two cards beats any other 21.

    >>> judge("A K", "7 7 7"), judge("A K", "7 7 7", naturals=True)
    ('push', 'blackjack')
    """
    expect("naturals", naturals, bool, "True or False")
    mine, theirs = hand_points(player), hand_points(dealer)
    my_score, their_score = score_of(mine), score_of(theirs)
    return compare(
        best(my_score),
        best(their_score),
        naturals and natural(my_score, len(mine)),
        naturals and natural(their_score, len(theirs)),
    )
