"""Scoring hands of cards. These functions read the cards, and `totals` does the arithmetic."""

from typing import TYPE_CHECKING

from blackjack.actions import STAND
from blackjack.card_values import HandLike, hand_points
from blackjack.errors import HandError, RulesError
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
from cards import Card
from cards.checks import expect, quote
from cards.plumbing.pairs import advice_on_pair

if TYPE_CHECKING:
    from blackjack.rules import Rules


def score(hand: HandLike) -> Score:
    """Return the low and high totals of a hand.

    The low total counts every ace as 1, and the high total counts one of them as 11. A hand is any
    iterable of cards, or text. Text may leave out the suits. A card may also be given as a number
    from 1 to 11, where both 1 and 11 mean the ace.

    >>> score("As 7d"), score("K 5 A")
    (Score(low=8, high=18), Score(low=16, high=26))
    """
    return score_of(_points_of(hand))


def best_total(hand: HandLike) -> int:
    """Return the hand's total, counting one ace as 11 unless that would take it over 21.

    >>> best_total("9 2 A 7 A"), best_total([10, 11])
    (20, 21)
    """
    return best(score(hand))


def is_soft(hand: HandLike) -> bool:
    """Return whether the hand's best total counts an ace as 11."""
    return soft(score(hand))


def is_bust(hand: HandLike) -> bool:
    """Return whether the hand is over 21 even when every ace counts as 1."""
    return bust(score(hand))


def is_natural(hand: HandLike) -> bool:
    """Return whether the hand is 21 in two cards."""
    points = _points_of(hand)
    return natural(score_of(points), len(points))


def dealer_should_hit(hand: HandLike, rules: "DealerRule | str | Rules" = "s17") -> bool:
    """Return whether a dealer who holds this hand takes another card.

    `rules` is a table's :class:`Rules`, or any text of rules. Under ``"s17"`` the dealer
    stands on every 17, and under ``"h17"`` hits a soft 17. Under ``"hard17"`` the dealer draws
    until the hand is at least 17 with every ace counted as 1. Under ``"s15"``, ``"s16"``, ``"s18"``
    and ``"s19"`` the dealer stands on that total or more, hard or soft.

    A dealer's rule alone, such as ``"hard17"``, knows no naturals, so under it the dealer draws to
    an ace and a ten. A table's rules may have naturals, and the dealer always stands on one.

    >>> dealer_should_hit("A 6"), dealer_should_hit("A 6", "h17")
    (False, True)
    """
    if isinstance(rules, str) and rules.lower() in DEALER_DRAWS:
        return DEALER_DRAWS[rules.lower()](score(hand))
    # The rules are slow to import, and a program that only scores hands does not need them.
    from blackjack.rules import as_rules, dealer

    points = _points_of(hand)
    return dealer.dealer_draws(as_rules(rules), score_of(points), len(points))


def judge(
    player: HandLike,
    dealer: HandLike,
    *,
    naturals: bool = False,
    rules: "Rules | str | None" = None,
) -> Outcome:
    """Return the outcome of the player's hand against the dealer's.

    The outcome equals ``"win"``, ``"push"`` (a tie), ``"lose"`` or ``"blackjack"``. A player who is
    bust loses even if the dealer is bust too. If `naturals` is true, 21 in two cards beats any
    other 21, and a player who wins with it gets ``"blackjack"`` in place of ``"win"``.

    If you pass a table's `rules`, the outcome is the one that an unsplit hand has at that table, so
    it too can be ``"blackjack"``. The rules say whether there are naturals, so you cannot pass
    ``naturals=True`` with them.

    >>> judge("A K", "7 7 7"), judge("A K", "7 7 7", naturals=True)
    ('push', 'blackjack')
    >>> judge("T 8", "9 9", rules="TIELOSE")
    'lose'
    """
    expect("naturals", naturals, bool, "True or False")
    mine, theirs = _points_of(player), _points_of(dealer)
    if rules is not None:
        if naturals:
            raise RulesError("pass rules or naturals=True, not both: the rules decide on naturals")
        return _outcome_under(rules, mine, theirs)
    my_score, their_score = score_of(mine), score_of(theirs)
    return compare(
        best(my_score),
        best(their_score),
        naturals and natural(my_score, len(mine)),
        naturals and natural(their_score, len(theirs)),
    )


def _outcome_under(rules: "Rules | str", mine: list[int], theirs: list[int]) -> Outcome:
    # As in `dealer_should_hit`, only a program that passes rules pays for importing them.
    from blackjack.rules import as_rules, dealer, finished_hand, payouts, player

    rules = as_rules(rules)
    hand = finished_hand.finished(rules, player.holding_of(mine), STAND)
    return payouts.winnings(rules, hand, dealer.ending_of(rules, score_of(theirs), len(theirs)))[0]


def _points_of(hand: HandLike) -> list[int]:
    """Read a hand, and explain the mistakes that are most often made in a first game."""
    try:
        return hand_points(hand)
    except HandError as error:
        raise HandError(f"{error}{advice_on_pair(hand)}") from None
    except TypeError:
        if isinstance(hand, int):
            raise TypeError(
                f"expected a hand's cards, as in 'T 6' or [10, 6], not the number {quote(hand)}"
            ) from None
        if isinstance(hand, list | tuple) and any(map(_is_several_cards, hand)):
            raise TypeError(
                f"a hand must be a flat list of cards, not {quote(hand)}: draw(n) gives a tuple, "
                "so add it to a hand with += or extend"
            ) from None
        raise


def _is_several_cards(item: object) -> bool:
    return isinstance(item, tuple) and bool(item) and isinstance(item[0], Card)
