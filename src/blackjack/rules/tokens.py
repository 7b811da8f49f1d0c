"""The short text of a set of rules, such as ``6D H17 LS``."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from blackjack.errors import RulesError
from cards.checks import expect, quote

MAX_TEXT = 1_000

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
}
CLASSIC = "1D S17 NOBJ NOD NDAS SP1 NS NOINS"

_WORD_FOR = {setting: word for word, setting in WORDS.items()}
_COUNTED = {"decks": "{}D", "max_hands": "SP{}", "burn": "BURN{}"}
_NUMBER = r"([0-9]+(?:\.[0-9]+)?)"
_EXAMPLES = ["CLASSIC", "3:2", "6:5", "75%", "BURN1"]
_EXAMPLES += [f"{n}D" for n in (1, 2, 4, 6, 8)] + [f"SP{n}" for n in (1, 2, 3, 4)]


def read_tokens(text: str) -> dict[str, Any]:
    """The fields that the text sets."""
    if len(expect("rules", text, str, "a Rules or text such as '6D H17'")) > MAX_TEXT:
        raise RulesError(f"text of rules is limited to {MAX_TEXT:,} characters: {quote(text)}")
    preset: dict[str, Any] = {}
    fields: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    for token in text.replace(",", " ").split():
        if token.lower() == "classic":
            preset = read_tokens(CLASSIC)
            continue
        field, value = _read_token(token)
        if fields.setdefault(field, value) != value:
            raise RulesError(
                f"the rules {quote(set_by[field])} and {quote(token)} contradict each other: "
                "keep one"
            )
        set_by[field] = token
    return preset | fields


def _read_token(token: str) -> tuple[str, Any]:
    word = token.upper()
    if word in WORDS:
        return WORDS[word]
    for field, form in _COUNTED.items():
        if match := re.fullmatch(form.format("([0-9]+)"), word):
            return field, int(match[1])
    if match := re.fullmatch(f"{_NUMBER}%", word):
        if Fraction(match[1]) > 100:
            raise RulesError(f"penetration must be from 0% to 100%, not {quote(token)}")
        return "penetration", float(Fraction(match[1]) / 100)
    if (match := re.fullmatch(f"{_NUMBER}:{_NUMBER}", word)) and Fraction(match[2]):
        return "blackjack_pays", Fraction(match[1]) / Fraction(match[2])
    raise RulesError(f"unknown rule {quote(token)}: did you mean {quote(_nearest(word))}?")


def _nearest(word: str) -> str:
    import difflib  # Slow to import, and only a mistake needs it.

    if share := re.fullmatch(r"(?:PEN\w*?\W?|0?\.)?([2-9][0-9])%?", word):
        return f"{share[1]}%"
    if decks := re.fullmatch(r"([0-9]+)-?DECKS?", word):
        return f"{decks[1]}D"
    [nearest] = difflib.get_close_matches(word, [*WORDS, *_EXAMPLES], n=1, cutoff=0)
    return nearest.replace("CLASSIC", "classic")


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
