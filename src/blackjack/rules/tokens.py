"""The tokens in which rules are written, such as ``6D H17 LS``."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from blackjack.errors import RulesError
from cards.checks import quote

WORDS: dict[str, tuple[str, Any]] = {
    "S17": ("dealer", "s17"),
    "H17": ("dealer", "h17"),
    "HARD17": ("dealer", "hard17"),
    "NOBJ": ("blackjack_pays", None),
    "PEEK": ("hole_card", True),
    "ENHC": ("hole_card", False),
    "DOA": ("double", "any"),
    "D9": ("double", "9-11"),
    "D10": ("double", "10-11"),
    "NOD": ("double", "none"),
    "DAS": ("double_after_split", True),
    "NDAS": ("double_after_split", False),
    "RSA": ("resplit_aces", True),
    "NRSA": ("resplit_aces", False),
    "HSA": ("hit_split_aces", True),
    "NHSA": ("hit_split_aces", False),
    "NS": ("surrender", "none"),
    "LS": ("surrender", "late"),
    "ES": ("surrender", "early"),
    "ES10": ("surrender", "early10"),
    "INS": ("insurance", True),
    "NOINS": ("insurance", False),
    "OBO": ("original_bets_only", True),
    "DAN": ("double_any_number", True),
}
NUMBER = r"([0-9]++(?:\.[0-9]++)?)"  # "++" keeps every digit, so a failed match is not retried.
FIRST_TOKENS = 13  # The text always has this many fields, and the rest unless at their default.

_WORD_FOR = {setting: word for word, setting in WORDS.items()}
_COUNTED = {"decks": "{}D", "max_hands": "SP{}", "burn": "BURN{}", "charlie": "CHARLIE{}"}


def read_token(token: str) -> tuple[str, Any] | None:
    """The field that a token in capitals sets and its value, or None if it is no token."""
    if token in WORDS:
        return WORDS[token]
    for field, form in _COUNTED.items():
        if match := re.fullmatch(form.format("([0-9]++)"), token):
            return field, int(match[1])
    if match := re.fullmatch(f"{NUMBER}%", token):
        if Fraction(match[1]) > 100:
            raise RulesError(f"penetration must be from 0% to 100%, not {quote(token)}")
        return "penetration", float(Fraction(match[1]) / 100)
    if (match := re.fullmatch(f"{NUMBER}:{NUMBER}", token)) and Fraction(match[2]):
        return "blackjack_pays", Fraction(match[1]) / Fraction(match[2])
    return None


def write_token(field: str, value: Any) -> str:
    """The token that gives a field this value."""
    if field in _COUNTED:
        return _COUNTED[field].format(value)
    if field == "penetration":
        # Move the decimal point by hand: multiplying a float by 100 would round.
        _, digits, exponent = Decimal(repr(value)).as_tuple()
        return f"{Decimal((0, digits, int(exponent) + 2)):f}%"
    if isinstance(value, Fraction):
        return f"{value.numerator}:{value.denominator}"
    return _WORD_FOR[field, value]
