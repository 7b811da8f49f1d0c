"""Exact sums of money, whatever the caller's decimal context."""

from decimal import Context, Decimal, Inexact, InvalidOperation
from fractions import Fraction
from functools import lru_cache
from numbers import Integral
from typing import TypeAlias

from blackjack.errors import AmountError
from cards.checks import quote

Amount: TypeAlias = int | float | str | Decimal

ZERO = Decimal(0)
MAX_AMOUNT = 10**15
MAX_PLACES = 8
SMALLEST = Decimal(f"1e-{MAX_PLACES}")

# The limits on amounts and ratios keep every sum far inside this precision.
_EXACT = Context(prec=200, Emin=-999, Emax=999, clamp=0, traps=[Inexact, InvalidOperation])
_ONE = Decimal(1)
_whole_amount = lru_cache(maxsize=256)(Decimal)  # A Decimal works out its hash only once.


def _tidy(value: Decimal) -> Decimal:
    """Drop trailing zeros and the sign of zero, so that equal sums print alike."""
    if value == _EXACT.to_integral_value(value):
        return _EXACT.quantize(value, _ONE) if value else ZERO
    return _EXACT.normalize(value)


def add(first: Decimal, second: Decimal) -> Decimal:
    return _tidy(_EXACT.add(first, second)) if first and second else first or second


def subtract(first: Decimal, second: Decimal) -> Decimal:
    return _tidy(_EXACT.subtract(first, second))


def times(amount: Decimal, ratio: Fraction | int) -> Decimal:
    """The amount times a ratio that is a finite decimal."""
    return _times(amount, *ratio.as_integer_ratio())


@lru_cache(maxsize=1024)
def _times(amount: Decimal, numerator: int, denominator: int) -> Decimal:
    return _tidy(_EXACT.divide(_EXACT.multiply(amount, numerator), denominator))


def written(amount: Decimal) -> str:
    """The amount in plain digits, never with an exponent."""
    return format(amount, "f")


def as_amount(value: Amount, name: str = "a bet", *, or_zero: bool = False) -> Decimal:
    """Read a positive sum of money. A float is read as it prints."""
    if type(value) is int and 0 < value <= MAX_AMOUNT:
        return _whole_amount(value)
    if not isinstance(value, Integral | float | str | Decimal):
        raise TypeError(f"{name} must be an int, Decimal, str or float, not {quote(value)}")
    amount = _read(value)
    if amount is None or not amount.is_finite():
        raise AmountError(f"{name} must be a number such as 10 or 2.50, not {quote(value)}")
    if not 0 <= amount <= MAX_AMOUNT or not (amount or or_zero):
        least = "at least" if or_zero else "more than"
        raise AmountError(f"{name} must be {least} 0 and at most 10^15, not {quote(value)}")
    try:
        return _tidy(_EXACT.quantize(amount, SMALLEST))
    except Inexact:
        raise AmountError(
            f"{name} may have at most {MAX_PLACES} decimal places, not {quote(value)}"
        ) from None


def optional_amount(value: Amount | None, name: str) -> Decimal | None:
    return None if value is None else as_amount(value, name)


def _read(value: Amount | Integral) -> Decimal | None:
    if isinstance(value, bool) or (isinstance(value, str) and len(value) > 100):
        return None
    if isinstance(value, Integral | int):
        return Decimal(max(-1, min(int(value), MAX_AMOUNT + 1)))
    try:
        return Decimal(float.__repr__(value) if isinstance(value, float) else value, _EXACT)
    except InvalidOperation:
        return None
