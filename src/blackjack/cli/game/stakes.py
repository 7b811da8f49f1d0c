"""What a seat may bet, and what it has staked."""

import unicodedata
from decimal import Decimal
from typing import NamedTuple

from blackjack import Table, View

# These are the limits on any amount in the library.
_SMALLEST = Decimal("1e-8")
_LARGEST = Decimal(10**15)


class BetRange(NamedTuple):
    """The least and the most that a seat with a bankroll can bet."""

    least: Decimal
    most: Decimal
    chip: Decimal | None

    def __str__(self) -> str:
        least, most = written(self.least), written(self.most)
        if self.least == self.most:
            return f"exactly {most}"
        if self.chip:
            return f"from {least} to {most}, in steps of {written(self.chip)}"
        if self.least == _SMALLEST:
            return f"more than 0 and at most {most}"
        return f"from {least} to {most}"


def bet_range(table: Table, seat: int) -> BetRange:
    step = table.chip or _SMALLEST
    least = table.min_bet or step
    if least % step:
        least += step - least % step
    most = min(table.balances[seat], table.max_bet or _LARGEST)
    return BetRange(least, most - most % step, table.chip)


def can_bet(table: Table, seat: int) -> bool:
    bets = bet_range(table, seat)
    return bets.least <= bets.most


def usual_bet(table: Table) -> Decimal:
    """Return the bet in a game without a bankroll. It is 1 unless a saved table forbids it."""
    one = Decimal(1)
    if table.min_bet or table.chip:
        return bet_range(table, 0).least
    return min(one, table.max_bet or one)


def is_out_of_range(answer: str) -> bool:
    """Say whether an answer is a number that no table would take as a bet."""
    try:
        return not 0 < Decimal(answer) <= _LARGEST
    except ArithmeticError:  # It is not a number.
        return False


def insurance_cost(view: View) -> Decimal:
    """Return half the bet of the seat in turn, rounded down to whole chips."""
    half = view.seats[view.seat or 0].hands[0].bet / 2
    return half - half % view.chip if view.chip else half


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
    digits = f"{amount:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits
