"""Scoring a hand, the dealer's rule, and who wins. `totals` states the same rules on totals."""

from typing import TYPE_CHECKING

from blackjack.card_values import hand_points
from blackjack.errors import RulesError
from blackjack.totals import (
    DEALER_DRAWS,
    DealerRule,
    Outcome,
    Score,
    best,
    bust,
    compare,
    natural,
    score_of,
    soft,
)
from cards import Cards
from cards.checks import expect, quote

if TYPE_CHECKING:
    from blackjack.rules import Rules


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


def dealer_should_hit(hand: Cards, rule: "DealerRule | str | Rules" = "s17") -> bool:
    """Whether the dealer draws, under a table's :class:`Rules` or this one rule.

    ``"s17"`` stands on every 17, ``"h17"`` hits soft 17, and ``"hard17"`` draws until the low
    total is 17.

    >>> dealer_should_hit("A 6"), dealer_should_hit("A 6", "h17")
    (False, True)
    """
    if not isinstance(rule, str):
        # Imported late, so that scoring alone never pays for the rules.
        from blackjack.rules import Rules, dealer

        rules, points = expect("rule", rule, Rules, "a Rules or text like 's17'"), hand_points(hand)
        return dealer.dealer_draws(rules, score_of(points), len(points))
    draws = DEALER_DRAWS.get(rule.lower())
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
