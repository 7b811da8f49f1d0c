"""The numbers in rules, such as odds and shares: checking, reading and writing them."""

from decimal import Decimal
from fractions import Fraction

from blackjack.errors import RulesError
from cards.checks import quote

MAX_RATIO_TERM = 1_000_000

# In these patterns "++" keeps every digit, so a failed match is not retried.
COUNT = "[0-9]++"
DECIMAL = r"[0-9]++(?:\.[0-9]++)?"
ODDS = f"{DECIMAL}:(?=[0.]*+[1-9]){DECIMAL}"  # The second number is not 0.


def as_odds(name: str, value: Fraction | Decimal | float) -> Fraction:
    """Check what a winning hand is paid for each unit at stake."""
    ratio = _as_fraction(name, value)
    if ratio <= 0 or max(ratio.numerator, ratio.denominator) > MAX_RATIO_TERM:
        raise RulesError(
            f"{name} must be a ratio of numbers from 1 to {MAX_RATIO_TERM:,}, such as 3:2, "
            f"not {quote(ratio.numerator)}:{quote(ratio.denominator)}"
        )
    if 10**20 % ratio.denominator:
        raise RulesError(
            f"a payout of {write_odds(ratio)} cannot be paid exactly: "
            "use a ratio that is a finite decimal, such as 3:2 or 6:5"
        )
    return ratio


def read_odds(text: str) -> Fraction:
    won, staked = text.split(":")
    return Fraction(won) / Fraction(staked)


def write_odds(ratio: Fraction, between: str = ":") -> str:
    return f"{ratio.numerator}{between}{ratio.denominator}"


def as_share(value: Fraction | Decimal | float) -> float:
    share = _as_fraction("penetration", value)
    if not 0 <= share <= 1:
        raise RulesError(f"penetration must be from 0 to 1, such as 0.75, not {quote(value)}")
    return float(share)


def read_percent(text: str) -> float:
    if Fraction(text) > 100:
        raise RulesError(f"penetration must be from 0% to 100%, not {quote(text + '%')}")
    return float(Fraction(text) / 100)


def write_percent(share: float) -> str:
    # Move the decimal point by hand: multiplying a float by 100 would round.
    _, digits, exponent = Decimal(repr(share)).as_tuple()
    return f"{Decimal((0, digits, int(exponent) + 2)):f}"


def _as_fraction(name: str, value: object) -> Fraction:
    """Read a number exactly. A float is read as the decimal that it prints as, so 1.2 is 6/5."""
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction | Decimal):
        raise TypeError(f"{name} must be a number, not {quote(value)}")
    if isinstance(value, int | Fraction):
        return Fraction(value)
    number = Decimal(float.__repr__(value)) if isinstance(value, float) else value
    if not number.is_finite() or abs(number.adjusted()) > 400 or len(str(number)) > 400:
        raise RulesError(f"{name} must be a finite number of ordinary size, not {quote(value)}")
    return Fraction(number)
