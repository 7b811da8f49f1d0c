"""Reading the text of rules: phrases into tokens, and tokens into fields."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from blackjack.errors import RulesError
from blackjack.rules.spellings import ADVICE, OUT_OF, SPELLINGS, TABLES
from blackjack.rules.tokens import NUMBER, read_token
from cards.checks import expect, quote

MAX_TEXT = 1_000
_LONGEST_PHRASE = 8  # In words.
# A point or a slash parts two clauses, unless it belongs to a number such as 4.5/6.
_BETWEEN_CLAUSES = r"[,;|()]|\.(?![0-9])|(?<![0-9])/|/(?![0-9.]+(?:[\s,;)/]|$))"


class _Phrase(NamedTuple):
    typed: str
    settings: dict[str, Any] | None  # None if it cannot be read.
    is_table: bool = False


def read_fields(text: str) -> dict[str, Any]:
    """The fields that the text sets."""
    if len(expect("rules", text, str, "a Rules or text such as '6D H17'")) > MAX_TEXT:
        raise RulesError(f"text of rules is limited to {MAX_TEXT:,} characters: {quote(text)}")
    if doubtful := re.search(r"(?i)\bno [a-z ]+/[a-z]+", text):
        raise RulesError(
            f"in {quote(doubtful[0])}, 'no' may be meant for one rule or both: part them with a "
            "comma, and write it before each"
        )
    clauses = re.split(_BETWEEN_CLAUSES, text)
    phrases = [phrase for clause in clauses for phrase in _phrases(clause.split())]
    if unread := dict.fromkeys(phrase.typed for phrase in phrases if phrase.settings is None):
        raise RulesError("; ".join(map(_complaint, unread)) + " (blackjack rules lists them all)")
    return _merged([p for p in phrases if p.is_table]) | _merged(
        [p for p in phrases if not p.is_table]
    )


def _phrases(words: list[str]) -> Iterator[_Phrase]:
    """Take the longest known phrase each time. Words that are all tokens need no search."""
    tokens = [read_token(word.upper()) for word in words]
    if all(tokens):
        yield from (_Phrase(w, dict([t])) for w, t in zip(words, tokens, strict=True) if t)
        return
    while words:
        starts = (" ".join(words[:n]) for n in range(min(len(words), _LONGEST_PHRASE), 0, -1))
        phrase = next(filter(None, map(_known, starts)), _Phrase(words[0], None))
        yield phrase
        words = words[len(phrase.typed.split()) :]


def _known(typed: str) -> _Phrase | None:
    text = typed.upper()
    if token := read_token(text):
        return _Phrase(typed, dict([token]))
    for table in (TABLES, SPELLINGS):
        if (tokens := _look_up(text, table)) is not None:
            read = [read_token(token) for token in tokens.split()]
            return _Phrase(typed, dict(filter(None, read)) if all(read) else None, table is TABLES)
    if match := _compiled(OUT_OF).fullmatch(text):
        is_bare = text == "/".join(match.groups())
        return _Phrase(typed, _out_of(Fraction(match[1]), Fraction(match[2]), is_bare))
    return None if _look_up(text, ADVICE) is None else _Phrase(typed, None)


def _out_of(dealt: Fraction, decks: Fraction, is_bare: bool) -> dict[str, Any] | None:
    if not decks or decks.denominator != 1 or dealt == decks == 1:
        return None
    if dealt > decks:
        return {"blackjack_pays": dealt / decks} if is_bare else None
    # The float must not lie above the share, or the cut card would come one card late.
    share = float(dealt / decks)
    share = math.nextafter(share, 0) if Fraction(repr(share)) > dealt / decks else share
    return {"decks": int(decks), "penetration": share}


def _look_up(text: str, table: dict[str, str]) -> str | None:
    for pattern, meaning in table.items():
        if match := _compiled(pattern).fullmatch(text):
            return meaning.format(*match.groups())
    return None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", "[ _-]?").replace("#", NUMBER))


def _complaint(typed: str) -> str:
    advice = _look_up(typed.upper(), ADVICE)
    return f"unknown rule {quote(typed)}" + (f": {advice}" if advice else "")


def _merged(phrases: list[_Phrase]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    for typed, settings, _ in phrases:
        for field, value in (settings or {}).items():
            if fields.setdefault(field, value) != value:
                raise RulesError(
                    f"the rules {quote(set_by[field])} and {quote(typed)} contradict each other: "
                    "keep one"
                )
            set_by[field] = typed
    return fields
