"""Arithmetic on money, which is exact whatever decimal context the caller has set."""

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
#: How `written` writes any sum that a table can reach. It may be finer or larger than a bet.
WRITTEN_FORM = r"-?[0-9]{1,60}(\.[0-9]{1,40})?"
SMALLEST = Decimal(f"1e-{MAX_PLACES}")

# The limits on amounts and ratios keep every sum far inside this precision.
_EXACT = Context(prec=200, Emin=-999, Emax=999, clamp=0, traps=[Inexact, InvalidOperation])
_ONE = Decimal(1)
# A Decimal remembers its hash, so reusing one for a repeated bet speeds up the caches that it keys.
_whole_amount = lru_cache(maxsize=256)(Decimal)


def _tidy(value: Decimal) -> Decimal:
    """Drop trailing zeros and the sign of zero, so that equal sums print alike."""
    if value.same_quantum(_ONE):  # It is written as a whole number already, as most sums are.
        return value or ZERO
    if value == _EXACT.to_integral_value(value):
        return _EXACT.quantize(value, _ONE) if value else ZERO
    return _EXACT.normalize(value)


def add(first: Decimal, second: Decimal) -> Decimal:
    if not first:
        return second
    if not second:
        return first
    return _tidy(_EXACT.add(first, second))


def subtract(first: Decimal, second: Decimal) -> Decimal:
    return _tidy(_EXACT.subtract(first, second))


def times(amount: Decimal, ratio: Fraction | int) -> Decimal:
    """Multiply an amount by a ratio, which must have an exact decimal form, as 3/2 has."""
    return _times(amount, *ratio.as_integer_ratio())


@lru_cache(maxsize=1024)
def _times(amount: Decimal, numerator: int, denominator: int) -> Decimal:
    return _tidy(_EXACT.divide(_EXACT.multiply(amount, numerator), denominator))


def rounded_down(amount: Decimal, chip: Decimal | None) -> Decimal:
    """Round down to a multiple of the chip, if there is one. With a chip of 1, -2.5 becomes -3."""
    if chip is None:
        return amount
    return times(chip, Fraction(amount) // Fraction(chip))


def written(amount: Decimal) -> str:
    """Write an amount in plain digits, never with an exponent."""
    return format(amount, "f")


def spoken(amount: Decimal) -> str:
    """Write an amount as people write money: 10, but 7.50 and not 7.5."""
    whole, _, fraction = written(amount).partition(".")
    return f"{whole}.{fraction:0<2}" if fraction else whole


def as_amount(
    value: Amount, name: str = "a bet", *, chip: Decimal | None = None, or_zero: bool = False
) -> Decimal:
    """Read a positive sum of money, which must be a multiple of the chip if there is one.

    A float is read as it prints, so 0.1 is exactly a tenth.
    """
    if type(value) is int and 0 < value <= MAX_AMOUNT and chip is None:
        return _whole_amount(value)
    if not isinstance(value, Integral | float | str | Decimal):
        raise TypeError(f"{name} must be an int, Decimal, str or float, not {quote(value)}")
    amount = _read(value)
    if amount is None or not amount.is_finite():
        raise AmountError(f"{name} must be a number such as 10 or 2.50, not {quote(value)}")
    if amount < 0 or amount > MAX_AMOUNT or (amount == 0 and not or_zero):
        least = "at least" if or_zero else "more than"
        raise AmountError(f"{name} must be {least} 0 and at most 10^15, not {quote(value)}")
    try:
        amount = _tidy(_EXACT.quantize(amount, SMALLEST))
    except Inexact:
        raise AmountError(
            f"{name} may have at most {MAX_PLACES} decimal places, not {quote(value)}"
        ) from None
    check_whole_chips(amount, chip, name)
    return amount


def check_whole_chips(amount: Decimal, chip: Decimal | None, name: str) -> None:
    if chip is not None and _EXACT.remainder(amount, chip):
        raise AmountError(
            f"{name} must be a multiple of the chip, which is {spoken(chip)}, not {spoken(amount)}"
        )


def optional_amount(value: Amount | None, name: str) -> Decimal | None:
    return None if value is None else as_amount(value, name)


def _read(value: Amount | Integral) -> Decimal | None:
    """Convert a value to a Decimal, or return None if it is not a number."""
    if isinstance(value, bool) or (isinstance(value, str) and len(value) > 100):
        return None
    if isinstance(value, Integral | int):
        # A huge int is slow to convert, so it is clamped to a value that is still out of range.
        return Decimal(max(-1, min(int(value), MAX_AMOUNT + 1)))
    try:
        return Decimal(float.__repr__(value) if isinstance(value, float) else value, _EXACT)
    except InvalidOperation:
        return None
