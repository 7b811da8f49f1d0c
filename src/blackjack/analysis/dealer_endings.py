"""How the dealer's hand ends, as a textbook's table gives it."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from blackjack.analysis.composition import Composition, as_shoe, chance_of, without
from blackjack.analysis.dealer_hands import played_out_endings
from blackjack.analysis.dealer_tree import REST, DealerTree, dealer_tree
from blackjack.analysis.hands import COUNTS, number_of
from blackjack.analysis.kernels import dealer_chances
from blackjack.analysis.small_shoes import check_hand
from blackjack.card_values import VALUES, Upcard, upcard_points
from blackjack.errors import ShoeError
from blackjack.rules import Rules, as_rules
from blackjack.rules.dealer import Ending
from cards.checks import expect


def dealer_odds(
    upcard: Upcard | None,
    rules: Rules | str,
    *,
    shoe: Iterable[int] | None = None,
    peeked: bool = False,
) -> dict[int | str, float]:
    """The chance of each way that the dealer's hand can end, if it is played out from this upcard.

    Pass None as the upcard for the chances before any card is seen.

    The keys are the totals 17 to 21, ``"bust"`` and ``"blackjack"``. A dealer who stands on less
    than 17 has those lower totals too. Under ``PUSH22`` there is a key 22, which is then no part of
    ``"bust"``.

    The chances include the dealer's naturals. With ``peeked=True`` they are the chances given that
    the dealer has no natural, so that of ``"blackjack"`` is 0. `shoe` is ten counts (aces, 2 to 9,
    tens) that still include the upcard, and defaults to the rules' full shoe.

    >>> round(51 * dealer_odds("A", "1D")["blackjack"])
    16
    >>> round(dealer_odds(None, "6D H17 PUSH22")[22], 6)
    0.073536
    """
    rules = as_rules(rules)
    counts = as_shoe(rules, shoe)
    expect("peeked", peeked, bool, "True or False")
    if upcard is None:
        odds = _before_the_upcard(rules, counts)
    else:
        odds = _from_upcard(rules, counts, upcard_points(upcard))
    return _without_naturals(odds) if peeked else odds


def _from_upcard(rules: Rules, shoe: Composition, upcard: int) -> dict[int | str, float]:
    check_hand(rules, shoe, upcard, ())
    left, no_cards = np.array(without(shoe, [upcard]), float), np.array([number_of(())])
    columns, tree = _reported(rules, upcard)
    [chances] = dealer_chances(left, COUNTS, no_cards, *tree, len(columns)).tolist()
    return {key: abs(chances[column]) for key, column in columns.items()}


def _before_the_upcard(rules: Rules, shoe: Composition) -> dict[int | str, float]:
    if not any(shoe):
        raise ShoeError("the shoe is empty, so the dealer has no upcard")
    odds: dict[int | str, float] = {}
    for upcard in VALUES:
        if chance := chance_of(shoe, [upcard]):
            for key, share in _from_upcard(rules, shoe, upcard).items():
                odds[key] = odds.get(key, 0.0) + chance * share
    return odds


def _without_naturals(odds: dict[int | str, float]) -> dict[int | str, float]:
    others = odds | {"blackjack": 0.0}
    total = sum(others.values())
    if total < 1e-14:  # Anything less is the rounding of a certain natural.
        raise ShoeError("the dealer cannot be without a natural: every card left makes one")
    return {key: chance / total for key, chance in others.items()}


@lru_cache(maxsize=256)
def _reported(rules: Rules, upcard: int) -> tuple[dict[int | str, int], DealerTree]:
    """The keys of `dealer_odds` in order, each with its column, and the tree for those columns."""
    highest = 22 if rules.push_22 else 21

    def key_of(ending: Ending) -> int | str:
        return "blackjack" if ending.natural else "bust" if ending.total > highest else ending.total

    keys = {ending: key_of(ending) for ending in played_out_endings(rules)}
    totals = sorted({*range(17, 22), *(key for key in keys.values() if isinstance(key, int))})
    columns: dict[int | str, int] = {total: n for n, total in enumerate(totals, start=REST + 1)}
    columns |= {"bust": REST, "blackjack": len(totals) + 1}
    return columns, dealer_tree(rules, upcard, {end: columns[key] for end, key in keys.items()})
