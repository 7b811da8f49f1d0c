"""Amounts of money, as the game reads and writes them."""

import unicodedata
from decimal import Decimal

from blackjack import Table, View


def usual_bet(table: Table) -> Decimal:
    """Return the bet in a game without a bankroll. It is 1 unless a saved table forbids it."""
    one = Decimal(1)
    least, most = table.bet_range() or (one, one)
    return least if table.min_bet or table.chip else min(one, most or one)


def range_in_words(table: Table, least: Decimal, most: Decimal) -> str:
    if least == most:
        return f"exactly {written(most)}"
    if table.chip:
        return f"from {written(least)} to {written(most)}, in steps of {written(table.chip)}"
    if table.min_bet:
        return f"from {written(least)} to {written(most)}"
    return f"more than 0 and at most {written(most)}"


def fits_no_table(answer: str) -> bool:
    """Say whether the table's refusal would only quote the limits that every amount has."""
    try:
        return not 0 < Decimal(answer) <= 10**15
    except ArithmeticError:  # It is not a number.
        return False


def in_play(view: View, seat: int) -> Decimal:
    """Return all that a seat has staked on a round that is not yet over."""
    if view.over:
        return Decimal(0)
    place = view.seats[seat]
    bets = [hand.bet for hand in place.hands] + [side.bet for side in place.side_bets]
    return sum(bets, place.insurance)


def without_currency(answer: str) -> str:
    """Turn "$10" or "10 €" into "10"."""
    if len(answer) > 1 and unicodedata.category(answer[0]) == "Sc":
        return answer[1:].strip()
    if len(answer) > 1 and unicodedata.category(answer[-1]) == "Sc":
        return answer[:-1].strip()
    return answer


def written(amount: Decimal) -> str:
    """Write an amount in plain digits, with no zeros at the end of its fraction."""
    return f"{amount.normalize():f}"
