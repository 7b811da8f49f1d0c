"""How the cards of a pack are written, and reading them back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeVar

from cards.card import BUILT_IN, FRENCH_RANKS, Card, Rank, Suit, fixed_order
from cards.checks import MAX_CARDS, at_most, expect, quote
from cards.errors import CardParseError, OrderError, OutOfRangeError, PackError
from cards.labels import MAX_LABEL

MAX_TEXT = 20_000_000
MAX_KINDS = 10_000

_OTHER_SYMBOLS = {Suit.CLUBS: "♧", Suit.DIAMONDS: "♢", Suit.HEARTS: "♡❤", Suit.SPADES: "♤"}
_GLYPH_ROWS = {
    Suit.SPADES: 0x1F0A0,
    Suit.HEARTS: 0x1F0B0,
    Suit.DIAMONDS: 0x1F0C0,
    Suit.CLUBS: 0x1F0D0,
}
# Unicode's playing cards put a knight between the jack and the queen.
_GLYPH_COLUMNS = (*FRENCH_RANKS[:11], Rank.KNIGHT, *FRENCH_RANKS[11:])
_BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_RUN_TOGETHER = {Rank: re.compile("10|[2-9atjqk]", re.I), Suit: re.compile("[cdhs♣♦♥♠]", re.I)}
_GAP = re.compile(r"[\s,]*")

Part = TypeVar("Part", Rank, Suit)
AnyPart = TypeVar("AnyPart", bound=Rank | Suit)


def fold(text: str) -> str:
    """Remove the differences that never matter: case, variation selectors and accent encoding."""
    plain = text.replace("\ufe0e", "").replace("\ufe0f", "").casefold()
    # The text is normalised in pieces, because that takes quadratic time on a long run of accents.
    pieces = (plain[start : start + 256] for start in range(0, len(plain), 256))
    return "".join([unicodedata.normalize("NFD", piece) for piece in pieces])


def _index(spellings: Iterable[tuple[str, Card]]) -> dict[str, Card]:
    index: dict[str, Card] = {}
    for spelling, card in spellings:
        if (other := index.setdefault(fold(spelling), card)) != card:
            raise PackError(
                f"{quote(other.name)} and {quote(card.name)} are both written {quote(spelling)}: "
                "give their ranks or suits other names, codes or symbols"
            )
    return index


def _by_spelling(parts: Iterable[AnyPart]) -> dict[str, list[AnyPart]]:
    """Return the ranks or suits that each spelling can mean.

    Two ranks may share a spelling, as a tarot's two and its second trump do, provided that no two
    cards end up being written alike.
    """
    index: dict[str, list[AnyPart]] = {}
    for part in parts:
        for spelling in set(map(fold, _spellings(part))):
            index.setdefault(spelling, []).append(part)
    return index


def _spellings(part: Rank | Suit) -> tuple[str, ...]:
    others = _OTHER_SYMBOLS.get(part, "") if isinstance(part, Suit) else ""
    return part.name, part.code, part.symbol, *others


_BUILT_IN_BY_SPELLING = _by_spelling(BUILT_IN)


def built_in(kind: type[Part], part: Part | str) -> Part:
    """Read a rank or suit, or the text of a built-in one."""
    if not isinstance(part, str):
        return expect(f"a {kind.__name__.lower()}", part, kind, f"a {kind.__name__} or its text")
    for found in _BUILT_IN_BY_SPELLING.get(fold(part.strip()[:MAX_LABEL]), ()):
        if isinstance(found, kind):
            return found
    known = [each for each in BUILT_IN if isinstance(each, kind)]
    raise CardParseError(
        f"cannot read {quote(part)} as a {kind.__name__.lower()}: "
        f"use {', '.join(each.code for each in known)}, or a {kind.__name__}"
    )


def listed(kind: type[Part], parts: Iterable[Part | str] | str) -> tuple[Part, ...]:
    """Read several ranks or suits, as in ``"A K Q"``, ``"AKQ"`` or a list."""
    name = f"{kind.__name__.lower()}s"
    if isinstance(parts, str):
        words = parts.replace(",", " ").split(maxsplit=MAX_KINDS)
        codes = _RUN_TOGETHER[kind].findall(parts[:MAX_LABEL])
        parts = codes if "".join(codes) == parts else words
    read = tuple(built_in(kind, part) for part in at_most(MAX_KINDS, name, parts))
    return tuple(sorted(read, key=fixed_order)) if isinstance(parts, set | frozenset) else read


def refuse_look_alike(first: Rank | Suit, second: Rank | Suit) -> None:
    """Raise an error if a game made its own ``Suit("hearts")``, say, and meant the built-in one."""
    if (first in BUILT_IN) != (second in BUILT_IN):
        usual, own = (first, second) if first in BUILT_IN else (second, first)
        if fold(own.name) in map(fold, _spellings(usual)):
            kind = type(usual).__name__
            raise OrderError(
                f"{kind}({own.name!r}) makes a {kind.lower()} of your own, which is not "
                f"{kind}.{usual.name.upper()}: use {kind}.parse({own.name!r}) for the built-in one"
            )


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    return f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})"


def _whole_spellings(card: Card) -> Iterator[str]:
    """Yield the ways to write a card other than as a rank beside a suit."""
    if card.rank == Rank.JOKER:
        yield card.name
        yield from {Suit.RED: "🂿", Suit.BLACK: "🃏"}.get(card.suit, "")
    elif card.suit in _GLYPH_ROWS and card.rank in _GLYPH_COLUMNS:
        yield chr(_GLYPH_ROWS[card.suit] + _GLYPH_COLUMNS.index(card.rank) + 1)


class Notation:
    """The reader for one set of cards. It refuses a set in which two cards are written alike."""

    def __init__(self, cards: Iterable[Card]) -> None:
        distinct = dict.fromkeys(cards)
        ranks = dict.fromkeys(card.rank for card in distinct)
        suits = dict.fromkeys(card.suit for card in distinct)
        self._cards = {(card.rank, card.suit): card for card in distinct}
        self._ranks, self._suits = _by_spelling(ranks), _by_spelling(suits)
        self._printed = _index(
            (spelling, card) for card in distinct for spelling in (card.code, str(card), card.name)
        )
        self._codes = {card.code: card for card in distinct}
        self._whole = _index((s, card) for card in distinct for s in _whole_spellings(card))

        short_rank = _any_of({fold(s) for rank in ranks for s in (rank.code, rank.symbol)})
        symbols = {fold(s) for suit in suits for s in (suit.symbol, *_OTHER_SYMBOLS.get(suit, ""))}
        short_suit = _any_of(symbols | {fold(suit.code) for suit in suits})
        self._pattern = "|".join(
            [
                rf"{_any_of(self._ranks)}\s+of\s+{_any_of(fold(suit.name) for suit in suits)}",
                _any_of(self._whole),
                rf"{short_rank}-?{short_suit}",
                rf"{_any_of(symbols)}-?{short_rank}",
            ]
        )
        # This is tried last, so that "Ck" is read as the king of clubs only if it is not a knight.
        self._suit_first = rf"()()()()(){short_suit}-?{short_rank}"

    def read_one(self, text: str) -> Card:
        """Return the one card that the text spells."""
        if type(text) is str and (card := self._codes.get(text)):
            return card
        found = self.read(text)
        if len(found) != 1:
            raise CardParseError(f"{quote(text)} is {len(found)} cards: {self._advice()}")
        return found[0]

    def read(self, text: str) -> tuple[Card, ...]:
        """Return every card that the text spells."""
        if len(expect("cards to parse", text, str, "text")) > MAX_TEXT:
            raise OutOfRangeError(f"text of cards is limited to {MAX_TEXT:,} characters")
        folded = fold(text)
        if card := self._printed.get(folded):
            return (card,)
        return at_most(MAX_CARDS, "cards", self._scan(folded, text))

    def _scan(self, folded: str, text: str) -> Iterator[Card]:
        patterns = re.compile(self._pattern), re.compile(self._suit_first)
        closers: list[str] = []
        at = 0
        while (gap := _GAP.match(folded, at)) and (at := gap.end()) < len(folded):
            for pattern in patterns:
                if (match := pattern.match(folded, at)) and (card := self._matched(match)):
                    yield card
                    at = match.end()
                    break
            else:
                if folded[at] in _BRACKETS and len(closers) < 10:
                    closers.append(_BRACKETS[folded[at]])
                elif not closers or folded[at] != closers.pop():
                    where = f"{quote(folded[at:])} in {quote(text)}" if at else quote(text)
                    raise CardParseError(f"cannot read {where} as a card: {self._advice()}")
                at += 1
        if closers:
            raise CardParseError(f"{quote(text)} lacks a closing {closers[-1]!r}")

    def _matched(self, match: re.Match[str]) -> Card | None:
        rank_word, suit_word, whole, rank, suit, first_suit, last_rank = match.groups()
        if whole:
            return self._whole[whole]
        if card := self._printed.get(match[0]):
            return card
        pairs = product(
            self._ranks[rank_word or rank or last_rank],
            self._suits[suit_word or suit or first_suit],
        )
        cards = [self._cards[pair] for pair in pairs if pair in self._cards]
        return cards[0] if len(cards) == 1 else None

    def _advice(self) -> str:
        card = next(iter(self._cards.values()))
        return f"write one of this pack like {card.code!r}, {str(card)!r} or {card.name!r}"
