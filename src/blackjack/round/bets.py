"""Reading the seats' bets."""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from typing import Any, TypeAlias, TypeGuard

from blackjack.errors import AmountError
from blackjack.money import Amount, as_amount
from cards.checks import at_most

Bets: TypeAlias = tuple[Decimal | None, ...]

MAX_SEATS = 7
_NO_LIST = (int, Decimal, str, bytes, bytearray, Mapping, Set)  # One amount, or a wrong type.


def as_bets(bets: Amount | Iterable[Amount | None], seats: int = 1) -> Bets:
    """Read a list of bets, or one bet that each of the seats makes."""
    if not is_list(bets):
        return (as_amount(bets),) * seats  # type: ignore[arg-type]
    listed = at_most(MAX_SEATS, "bets", bets, AmountError)
    amounts = tuple([None if bet is None else as_amount(bet) for bet in listed])
    if not any(amounts):
        raise AmountError("every seat sits out, and at least one must bet")
    return amounts


def is_list(given: object) -> TypeGuard[Iterable[Any]]:
    """Whether this has an entry for each seat."""
    return not isinstance(given, _NO_LIST) and isinstance(given, Iterable)
