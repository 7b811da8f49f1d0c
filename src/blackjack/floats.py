"""Reading an argument as a float. Amounts of money are read in `money.py` instead."""

import math
from decimal import Decimal
from numbers import Real

from cards.checks import quote


def as_real(name: str, value: object) -> float:
    """The number as a float, or NaN if no float can hold it."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError(f"{name} must be a number, not {quote(value)}")
    try:
        return float(value)
    except (OverflowError, ValueError):
        return math.nan
