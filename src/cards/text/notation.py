"""How the cards of a pack are written, and reading them back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, product
from typing import Generic, Literal, NamedTuple, TypeVar

from cards.card import (
    FRENCH_RANKS,
    JOKERS,
    SPANISH_CARDS,
    STANDARD_CARDS,
    Card,
    Rank,
    Suit,
    fixed_order,
    plain,
)
from cards.checks import MAX_CARDS, at_most, expect, quote
from cards.errors import CardParseError, OutOfRangeError, PackError
from cards.text.spellings import OTHER_SYMBOLS, SINGULARS, by_spelling, fold

MAX_TEXT = 20_000_000
MAX_DEPTH = 10

#: The cards of all the built-in packs.
BUILT_IN_BY_CODE = {card.code: card for card in (*STANDARD_CARDS, *JOKERS, *SPANISH_CARDS)}

_GLYPH_ROWS = {
    Suit.SPADES: 0x1F0A0,
    Suit.HEARTS: 0x1F0B0,
    Suit.DIAMONDS: 0x1F0C0,
    Suit.CLUBS: 0x1F0D0,
}
# Unicode's playing cards put a knight between the jack and the queen.
_GLYPH_COLUMNS = (*FRENCH_RANKS[:11], Rank.KNIGHT, *FRENCH_RANKS[11:])
_JOKER_GLYPHS = {Suit.RED: "🂿", Suit.BLACK: "🃏"}
# Other libraries write these. They apply only where a pack gives the same text no other meaning.
_BORROWED_RANKS = {"0": Rank.TEN, "deuce": Rank.TWO, "trey": Rank.THREE}
_BORROWED_JOKERS = {"bj": Suit.BLACK, "rj": Suit.RED, "x1": Suit.BLACK, "x2": Suit.RED}

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", '"': '"', "'": "'", "“": "”", "‘": "’"}
_GAP = re.compile(r"[\s,]*")
_BETWEEN_WORDS = r"[\s_-]++"
_END_OF_WORD = rf"(?![^\s,{re.escape(''.join([*_CLOSERS, *_CLOSERS.values()]))}])"
_OPENING = re.compile(r"\s*+([(\[])\s*+")
_CLOSING = re.compile(r"\s*+([)\]])")

C = TypeVar("C", bound=Card, covariant=True)

_Style = Literal["words", "rank alone", "one sign", "rank first", "suit first"]


class _Found(NamedTuple, Generic[C]):
    """A card in a text, the style in which it is written there, and where it ends."""

    card: C
    style: _Style
    end: int


class Notation(Generic[C]):
    """The reader for one set of cards. It refuses a set in which two cards are written alike.

    Cards may print alike, as in a game whose suits differ only in colour. That form is not read.
    """

    def __init__(self, cards: Iterable[C]) -> None:
        distinct = dict.fromkeys(cards)
        self._cards = {(card.rank, card.suit): card for card in distinct}
        marked = {code: card for card in distinct if (code := clear_code(card)) != card.code}
        self._codes = marked | {card.code: card for card in distinct}
        self._ranks = by_spelling(dict.fromkeys(card.rank for card in distinct))
        self._suits = by_spelling(dict.fromkeys(card.suit for card in distinct))
        for spelling, rank in _BORROWED_RANKS.items():
            self._ranks.setdefault(spelling, [rank])
        for spelling, suit in SINGULARS.items():
            self._suits.setdefault(spelling, [suit])
        times_printed = Counter(fold(str(card)) for card in distinct)
        self._printed = _index(
            (spelling, card)
            for card in distinct
            for spelling in (card.code, card.name, str(card))
            if spelling != str(card) or times_printed[fold(spelling)] == 1 or spelling == card.code
        )
        glyphs = {sign: card for card in distinct if (sign := _glyph(card))}
        self._signs = _index([*marked.items(), *glyphs.items()])
        self._jokers = {
            text: self._cards[Rank.JOKER, suit]
            for text, suit in _BORROWED_JOKERS.items()
            if (Rank.JOKER, suit) in self._cards
        }
        spellings = [*self._ranks, *self._suits, *self._signs, *self._jokers]
        self._initials = {spelling[0] for spelling in spellings}

    def read_one(self, text: str) -> C:
        """Return the one card that the text spells."""
        if type(text) is str and (card := self._codes.get(text)):
            return card
        try:
            found = self.read(text)
        except CardParseError:
            if card := self._with_a_space(text):
                return card
            raise
        if len(found) != 1:
            raise CardParseError(f"{quote(text)} is {len(found)} cards: {self._advice}")
        return found[0]

    def read(self, text: str) -> tuple[C, ...]:
        """Return every card that the text spells."""
        if len(expect("cards to parse", text, str, "text")) > MAX_TEXT:
            raise OutOfRangeError(f"text of cards is limited to {MAX_TEXT:,} characters")
        folded = fold(text)
        if card := self._printed.get(folded):
            return (card,)
        return at_most(MAX_CARDS, "cards", self._scan(folded, text))

    def read_each(self, texts: Sequence[str]) -> tuple[C, ...]:
        """Return every card that some texts spell."""
        if len(texts) == 1:
            return self.read(texts[0])
        return at_most(MAX_CARDS, "cards", chain.from_iterable(map(self.read, texts)))

    def _with_a_space(self, text: str) -> C | None:
        """Read a card that is written like "8 D". Among several cards, that would be unclear."""
        words = fold(text).split(maxsplit=2)
        if len(words) != 2:
            return None
        first, second = words
        return self._card_of(first, second) or self._card_of(second, first)

    def _scan(self, folded: str, text: str) -> Iterator[C]:
        closers: list[str] = []
        previous: _Found[C] | None = None
        at = 0
        while (gap := _GAP.match(folded, at)) and (at := gap.end()) < len(folded):
            if folded[at] in self._initials and (found := self._card_at(folded, at)):
                if previous and previous.end == at:
                    _check_same_order(previous, found, text)
                previous, at = found, self._after_repeat(found, folded, text)
                yield found.card
                continue
            if closers and folded[at] == closers[-1]:
                closers.pop()
            elif folded[at] in _CLOSERS and len(closers) < MAX_DEPTH:
                closers.append(_CLOSERS[folded[at]])
            else:
                where = f"{quote(folded[at:])} in {quote(text)}" if at else quote(text)
                raise CardParseError(f"cannot read {where} as a card: {self._advice}")
            at += 1
        if closers:
            raise CardParseError(f"{quote(text)} lacks a closing {closers[-1]!r}")

    def _after_repeat(self, found: _Found[Card], folded: str, text: str) -> int:
        """Return where a card ends, counting any repeat of it as in "ace of spades (As)"."""
        opening = _OPENING.match(folded, found.end)
        if not opening:
            return found.end
        inner = self._card_at(folded, opening.end())
        closing = _CLOSING.match(folded, inner.end) if inner else None
        if not (inner and closing) or _CLOSERS[opening[1]] != closing[1]:
            return found.end
        if (found.style == "words") == (inner.style == "words"):
            return found.end  # Only a name beside a short form is a repeat, so these are two cards.
        if inner.card != found.card:
            raise CardParseError(
                f"{quote(text)} gives {inner.card} in brackets as another spelling of "
                f"{found.card}: correct one of them, or put a comma between them"
            )
        return closing.end()

    def _card_at(self, folded: str, at: int) -> _Found[C] | None:
        for style, pattern in self._patterns:
            if (match := pattern.match(folded, at)) and (card := self._matched(match)):
                is_name = style == "rank alone" and match[0] == fold(card.name)
                return _Found(card, "words" if is_name else style, match.end())
        return None

    @cached_property
    def _patterns(self) -> list[tuple[_Style, re.Pattern[str]]]:
        """The ways to write a card, in the order in which they are tried."""
        ranks = dict.fromkeys(rank for rank, _ in self._cards)
        suits = dict.fromkeys(suit for _, suit in self._cards if suit is not Suit.NONE)
        suitless = [text for text, card in self._printed.items() if card.suit is Suit.NONE]
        rank_codes = {fold(text) for rank in ranks for text in (rank.code, rank.symbol)}
        symbols = {fold(suit.symbol) for suit in suits}
        symbols |= {symbol for suit in suits for symbol in OTHER_SYMBOLS.get(suit, "")}

        any_rank, short_rank = _any_of("rank", self._ranks), _any_of("rank", rank_codes)
        suit_name = _any_of("suit", [*(fold(suit.name) for suit in suits), *SINGULARS])
        short_suit = _any_of("suit", symbols | {fold(suit.code) for suit in suits})
        joker = _any_of("rank", [Rank.JOKER.name] if Rank.JOKER in ranks else [])
        styles: list[tuple[_Style, str]] = [
            ("words", f"{any_rank}{_BETWEEN_WORDS}of{_BETWEEN_WORDS}{suit_name}"),
            ("words", f"{suit_name}{_BETWEEN_WORDS}{joker}"),
            ("rank alone", f"{_any_of('rank', suitless)}{_END_OF_WORD}"),
            ("one sign", _any_of("sign", self._signs)),
            ("rank first", f"{short_rank}-?{short_suit}"),
            ("suit first", f"{_any_of('suit', symbols)}-?{short_rank}"),
            # This comes late, so that "Ck" is the king of clubs only if it is not a knight.
            ("suit first", f"{short_suit}-?{short_rank}"),
            ("rank first", f"(?P<rank>0){short_suit}"),
            ("one sign", _any_of("joker", self._jokers)),
        ]
        return [(style, re.compile(pattern)) for style, pattern in styles]

    def _matched(self, match: re.Match[str]) -> C | None:
        if match.lastgroup == "sign":
            return self._signs[match[0]]
        if card := self._printed.get(match[0]):
            return card
        if match.lastgroup == "joker":
            return self._jokers[match[0]]
        return self._card_of(match["rank"], match["suit"])

    def _card_of(self, rank: str, suit: str) -> C | None:
        """Return the card whose rank and suit have these spellings, if there is exactly one."""
        pairs = product(self._ranks.get(rank, ()), self._suits.get(suit, ()))
        cards = [self._cards[pair] for pair in pairs if pair in self._cards]
        return cards[0] if len(cards) == 1 else None

    @cached_property
    def _advice(self) -> str:
        # The example must not depend on the pack's order, which in a stacked deck is the deal.
        card = min(self._cards.values(), key=fixed_order)
        spellings = dict.fromkeys([card.code, str(card), card.name])
        *others, last = [repr(each) for each in spellings if fold(each) in self._printed]
        examples = f"{', '.join(others)} or {last}" if others else last
        return f"write one of this pack like {examples}"


def clear_code(card: Card) -> str:
    """Return a card's code, marked as in "own:7b" if it could be taken for a built-in card's."""
    code = card.code
    built_in = BUILT_IN_BY_CODE.get(code, card)
    return code if built_in is card or built_in is plain(card) else f"own:{code}"


def _check_same_order(first: _Found[Card], second: _Found[Card], text: str) -> None:
    """Refuse cards that are run together if one has its rank first and the other its suit."""
    if {first.style, second.style} == {"rank first", "suit first"}:
        raise CardParseError(
            f"{quote(text)} changes between rank first and suit first with no space: write each "
            "card with its own rank and suit, and put spaces between the cards"
        )


def _index(spellings: Iterable[tuple[str, C]]) -> dict[str, C]:
    index: dict[str, C] = {}
    for spelling, card in spellings:
        if (other := index.setdefault(fold(spelling), card)) != card:
            raise PackError(
                f"{quote(other.name)} and {quote(card.name)} are both written {quote(spelling)}: "
                "give their ranks or suits other names, codes or symbols"
            )
    return index


def _any_of(group: str, spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    return f"(?P<{group}>{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


def _glyph(card: Card) -> str | None:
    """Return Unicode's one character for a card, if it has one."""
    if card.rank == Rank.JOKER:
        return _JOKER_GLYPHS.get(card.suit)
    if card.suit in _GLYPH_ROWS and card.rank in _GLYPH_COLUMNS:
        return chr(_GLYPH_ROWS[card.suit] + _GLYPH_COLUMNS.index(card.rank) + 1)
    return None
