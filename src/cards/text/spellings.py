"""The ways to spell a rank or a suit, and reading the built-in ones from text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from cards.card import BUILT_IN, Rank, Suit, fixed_order
from cards.checks import at_most, expect, quote
from cards.errors import CardParseError
from cards.plumbing.labels import MAX_LABEL

MAX_KINDS = 10_000

OTHER_SYMBOLS = {Suit.CLUBS: "♧", Suit.DIAMONDS: "♢", Suit.HEARTS: "♡❤", Suit.SPADES: "♤"}
#: The built-in suits by their singular names, such as "spade".
SINGULARS = {
    suit.name.removesuffix("s"): suit
    for suit in BUILT_IN
    if isinstance(suit, Suit) and suit.name.endswith("s")
}
_ADVICE = {
    Rank: "use ace, 2 to 10, jack, queen, king, knight or joker, or pass a Rank",
    Suit: "use clubs, diamonds, hearts or spades, or for a Spanish card coins, cups, swords or "
    "batons, or pass a Suit",
}
_RUN_TOGETHER = {Rank: re.compile("10|[2-9atjqk]", re.I), Suit: re.compile("[cdhs♣♦♥♠]", re.I)}

Part = TypeVar("Part", Rank, Suit)
AnyPart = TypeVar("AnyPart", bound=Rank | Suit)


def fold(text: str) -> str:
    """Remove the differences that never matter: case, variation selectors and accent encoding."""
    plain = text.replace("\ufe0e", "").replace("\ufe0f", "").casefold() or text
    # The text is normalised in pieces, because that takes quadratic time on a long run of accents.
    pieces = (plain[start : start + 256] for start in range(0, len(plain), 256))
    return "".join([unicodedata.normalize("NFD", piece) for piece in pieces])


def by_spelling(parts: Iterable[AnyPart]) -> dict[str, list[AnyPart]]:
    """Return the ranks or suits that each spelling can mean.

    Two ranks may share a spelling, as a tarot's two and its second trump do, provided that no two
    cards end up being written alike.
    """
    index: dict[str, list[AnyPart]] = {}
    for part in parts:
        for spelling in set(map(fold, spellings_of(part))):
            index.setdefault(spelling, []).append(part)
    return index


def spellings_of(part: Rank | Suit) -> tuple[str, ...]:
    others = OTHER_SYMBOLS.get(part, "") if isinstance(part, Suit) else ""
    return tuple(filter(None, (part.name, part.code, part.symbol, *others)))


_BUILT_IN_BY_SPELLING = by_spelling(BUILT_IN) | {name: [SINGULARS[name]] for name in SINGULARS}


def built_in(kind: type[Part], part: Part | str) -> Part:
    """Read a rank or suit, or the text of a built-in one."""
    if not isinstance(part, str):
        return expect(f"a {kind.__name__.lower()}", part, kind, f"a {kind.__name__} or its text")
    for found in _BUILT_IN_BY_SPELLING.get(fold(part.strip()[:MAX_LABEL]), ()):
        if isinstance(found, kind):
            return found
    raise CardParseError(f"cannot read {quote(part)} as a {kind.__name__.lower()}: {_ADVICE[kind]}")


def listed(kind: type[Part], parts: Iterable[Part | str] | str) -> tuple[Part, ...]:
    """Read several ranks or suits, as in ``"A K Q"``, ``"AKQ"`` or a list."""
    name = f"{kind.__name__.lower()}s"
    if isinstance(parts, Mapping):
        raise TypeError(f"expected a list of {name}, and not a mapping, whose values would be lost")
    if isinstance(parts, str):
        words = parts.replace(",", " ").split(maxsplit=MAX_KINDS)
        codes = _RUN_TOGETHER[kind].findall(parts[:MAX_LABEL])
        parts = codes if "".join(codes) == parts else words
    read = tuple(built_in(kind, part) for part in at_most(MAX_KINDS, name, parts))
    return tuple(sorted(read, key=fixed_order)) if isinstance(parts, set | frozenset) else read
