"""Cutting the text of rules into phrases, and looking each one up.

Punctuation cuts the text into clauses. A phrase never leaves its clause, but it may run over the
end of a line, as it does on a table's felt. At each word, the longest known phrase is taken.
Filler words, such as "the" and "may", belong to the phrase that follows them.
"""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, reduce
from operator import or_
from typing import Any

import attrs

from blackjack.rules import spellings
from blackjack.rules.tokens import read_token

Settings = dict[str, Any]

LINE_BREAK = r"[\n\r\t\v\f\x85\u2028\u2029]"  # A tab ends a cell of a table, so it counts too.

_LONGEST_PHRASE = 16  # In words.
_CONJUNCTIONS = {"AND", "WITH", "BUT", "&"}
_SET_BY_THE_HOUSE = {"decks", "dealer", "hole_card", "penetration", "burn", "push_22"}
_DIGITS = {word: str(number) for number, word in enumerate(spellings.NUMBER_WORDS)}
_PLAIN_MARKS = str.maketrans("’‘`´–‑=?", "''''--::")
_SEPARATOR = re.compile(
    r"""
    [,;|()•]
    | ^[-*](?=[ ])                   # The bullet of a list.
    | \.(?![0-9])                    # A point, unless it is a decimal point.
    | (?<![0-9])/                    # A slash, unless it has a number before it
    | /(?![0-9.]++(?:[\s,;)/]|$))    # and nothing but a number after it, as in 4.5/6.
    """,
    re.VERBOSE | re.MULTILINE,
)
# The commas in "double on 9, 10 or 11" and in "split to 4 hands, except aces" part no clauses.
_INNER_COMMAS = re.compile(r"(?i)\b(?:9, ?)?10,? ?(?:or |and )?11\b|, (?:except|including)\b")
# A colon is a word of its own, except in a ratio.
_WORD = re.compile(r"(?:[^\s:]|(?<=[0-9]):(?=[0-9]))++|:")


@attrs.frozen
class Phrase:
    """Some words that say one thing, and how they are joined to the phrase before them."""

    typed: str
    words: str  # In capitals, with plain marks and single spaces, and without filler.
    link: str  # Whatever was typed between the phrase before and this one.
    starts_clause: bool
    settings: Settings | None  # None if the phrase cannot be read.

    @property
    def joint(self) -> str:
        """The link in capitals, without the space round it."""
        return self.link.upper().strip()

    @property
    def starts_line(self) -> bool:
        return re.search(LINE_BREAK, self.link) is not None

    @cached_property
    def is_token(self) -> bool:
        return read_token(_with_plain_marks(self.typed.upper())) is not None

    @cached_property
    def is_table(self) -> bool:
        return not self.is_token and _look_up(self.words, spellings.TABLES) is not None

    @property
    def advice(self) -> str | None:
        """What to write instead of a phrase that cannot be read, if we know."""
        return _look_up(self.words, spellings.ADVICE)

    def says(self, pattern: str) -> bool:
        """Whether these whole words were typed in the phrase, be they filler or not."""
        typed = " ".join(_with_plain_marks(self.typed.upper()).split())
        return re.search(f"(?<![A-Z])(?:{pattern})(?![A-Z])", typed) is not None

    def sets(self, *fields: str) -> bool:
        """Whether the phrase sets any of these fields."""
        return any(field in (self.settings or {}) for field in fields)


def find_phrases(text: str) -> list[Phrase]:
    """Return the phrases in order. A word that belongs to no known phrase is one by itself."""
    phrases = []
    last_end = 0
    for clause in _clauses(text):
        words = [word[0].upper() for word in clause]
        for count, (first, last, settings) in enumerate(_read_clause(words)):
            start, end = clause[first].start(), clause[last].end()
            phrase = Phrase(
                typed=text[start:end],
                words=spellings.plain(" ".join(words[first : last + 1])),
                link=text[last_end:start],
                starts_clause=count == 0,
                settings=settings,
            )
            phrases.append(phrase)
            last_end = end
    return phrases


def _with_plain_marks(text: str) -> str:
    """Replace each mark with its plain form. Only the "=" of ``CHARLIE5=2:1`` is no colon."""
    return re.sub("(?i)(?<=CHARLIE[0-9]):(?=[0-9.]++:[0-9])", "=", text.translate(_PLAIN_MARKS))


def _clauses(text: str) -> Iterator[list[re.Match[str]]]:
    """Yield the words of each clause. Marks are replaced one for one, so places stay the same."""
    joined = _INNER_COMMAS.sub(lambda match: match[0].replace(",", " "), text)
    plain = _SEPARATOR.sub(",", _with_plain_marks(joined))
    for clause in re.finditer("[^,]+", plain):
        yield list(_WORD.finditer(plain, clause.start(), clause.end()))


def _read_clause(words: list[str]) -> Iterator[tuple[int, int, Settings | None]]:
    """Yield the places of each phrase's first and last words, and what the phrase sets."""
    # Most text is nothing but tokens, and needs no search for longer phrases.
    longest = 1 if all(map(read_token, words)) else _LONGEST_PHRASE
    first = 0
    while first < len(words):
        if words[first] in _CONJUNCTIONS:
            first += 1
            continue
        length, settings = _longest_phrase(words[first : first + longest])
        yield first, first + length - 1, settings
        first += length


def _longest_phrase(words: list[str]) -> tuple[int, Settings | None]:
    for length in range(len(words), 0, -1):
        typed = " ".join(words[:length])
        phrase = spellings.plain(typed)
        settings = _read_phrase(phrase)
        is_the_houses = settings == {} or _SET_BY_THE_HOUSE.intersection(settings or ())
        if is_the_houses and re.search(spellings.OF_THE_PLAYER, typed):
            continue  # "You may hit soft 17" says nothing of the dealer.
        if settings is not None or _look_up(phrase, spellings.ADVICE):
            return length, settings
    return 1, None


def _read_phrase(words: str) -> Settings | None:
    if token := read_token(words):
        return token
    tokens = _look_up(words, spellings.TABLES) or _look_up(words, spellings.SPELLINGS)
    if tokens is not None:
        read = [read_token(token) or {} for token in tokens.split()]
        return reduce(or_, read, {}) if all(read) else None
    for wording in _wordings(words):
        if match := spellings.compiled(spellings.DEALT_OUT_OF).fullmatch(wording):
            return _read_share(Fraction(match[1]), Fraction(match[2]), wording)
    return None


def _read_share(dealt: Fraction, decks: Fraction, words: str) -> Settings | None:
    """Read "4.5/6" as a shoe and its penetration, but "3/4 pen" as the penetration alone."""
    if not decks or decks.denominator != 1 or dealt > decks or dealt == decks == 1:
        return None
    # The float must not lie above the share, or the cut card would come one card late.
    share = float(dealt / decks)
    if Fraction(repr(share)) > dealt / decks:
        share = math.nextafter(share, 0)
    counts_decks = "DECKS" in words or dealt.denominator != 1 or decks in spellings.USUAL_SHOES
    if not counts_decks and "DECK" in words:
        return None  # "3/4 deck" is a part of one deck.
    if not counts_decks and re.search("PEN|DEALT", words):
        return {"penetration": share}
    return {"decks": int(decks), "penetration": share}


def _look_up(words: str, table: dict[str, str]) -> str | None:
    for wording in _wordings(words):
        for pattern, meaning in table.items():
            if match := spellings.compiled(pattern).fullmatch(wording):
                numbers = filter(None, match.groups())
                return meaning.format(*(_DIGITS.get(number, number) for number in numbers))
    return None


def _wordings(words: str) -> list[str]:
    """Return the words, and if they are "label: value", the ways to say that with no colon.

    So "DAS: no" is also "DAS not allowed", and "surrender: late" is also "late surrender". A label
    such as "Not allowed:" may head a whole list, so it is not read.
    """
    label, colon, value = words.partition(" : ")
    if not colon or " : " in value or re.search(r"\b(?:N|NO|NON|NOT|WITHOUT)\b", label):
        return [words]
    value = spellings.ANSWERS.get(value, value)
    return [words, f"{label} {value}", f"{value} {label}"]
