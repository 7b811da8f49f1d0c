"""The one language for picking kinds of card: by the card, by its rank or by its suit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import attrs

from cards.card import BUILT_IN, Card, Rank, Suit, fixed_order, is_built_in, plain
from cards.checks import MAX_CARDS, at_most, each_card, quote
from cards.errors import CardParseError
from cards.plumbing.search import Found
from cards.text.look_alikes import refuse_look_alike, refuse_shared_code, suits_given_by_code
from cards.text.spellings import MAX_KINDS, fold
from cards.text.vocabulary import STANDARD, Vocabulary, built_in_cards

Selection: TypeAlias = (
    Card | Rank | Suit | str | Iterable[Card | Rank | Suit | str | Iterable[Card]]
)
Named: TypeAlias = Card | Rank | Suit

#: Only the jokers have these suits, and people who write them mean the cards of that colour.
_COLORS = {Suit.RED: "hearts diamonds", Suit.BLACK: "clubs spades"}
_NUMBERS = ": write a rank as text, such as '2', and a pile's places as in place=[0, 3]"


def named_in(given: Any, vocabulary: Vocabulary) -> tuple[Named, ...]:
    """Read a selection. Text may name the cards, ranks and suits of the vocabulary, too."""
    if isinstance(given, str):
        return _read(given, vocabulary)
    if isinstance(given, Named) or not isinstance(given, Iterable):
        return (_checked(given, vocabulary),)
    items = each_card(given, "cards, ranks and suits")
    if not set(map(type, items)) <= {Card}:
        flat = (each for item in items for each in _named_by_item(item, vocabulary))
        items = at_most(MAX_CARDS, "cards, ranks and suits", flat)
    return tuple(sorted(items, key=_in_order)) if isinstance(given, set | frozenset) else items


def find_named(
    named: Sequence[Named], among: Sequence[Card], find: Callable[[Sequence[Card]], Found]
) -> Found:
    """Find one copy of each named card with `find`, and every card of a named rank or suit.

    If any rank or suit is named, the places come in the order in which the cards lie.
    """
    cards = [each for each in named if isinstance(each, Card)]
    places, missing = find(cards)
    if len(cards) < len(named):
        kinds = Kinds(frozenset(named).difference(cards))
        places = sorted({*places, *(at for at, card in enumerate(among) if kinds.match(card))})
    return places, missing


@attrs.frozen(repr=False)
class Kinds:
    """A selection that has been read, in which a card stands for every copy of itself."""

    named: frozenset[Named]
    #: The cards and suits that were read with no pack, and so may have been meant as a game's own.
    doubtful: tuple[Card | Suit, ...] = attrs.field(default=(), eq=False)
    _has_own_parts: bool = attrs.field(init=False, eq=False)

    @_has_own_parts.default
    def _find_own_parts(self) -> bool:
        return any(not isinstance(each, Card) and each not in BUILT_IN for each in self.named)

    def match(self, card: Card) -> Named | None:
        """Return the card if it is named here, or else its rank, or else its suit, or else None."""
        is_usual = is_built_in(card)
        if not is_usual:
            refuse_shared_code(self.doubtful, met=[card])
        for each in (card, plain(card), card.rank, card.suit):
            if each in self.named:
                return each
        if self._has_own_parts or not is_usual:
            for other in self.named:
                if not isinstance(other, Card):
                    refuse_look_alike(other, card.rank if isinstance(other, Rank) else card.suit)
        return None

    def __iter__(self) -> Iterator[Named]:
        return iter(sorted(self.named, key=_in_order))

    def __repr__(self) -> str:
        return repr(tuple(self))


def kinds_without_pack(given: Any) -> Kinds:
    """Read a selection for a rule of a game, which may meet the cards of any pack."""
    named = named_in(given, STANDARD)
    cards = [each for each in named if isinstance(each, Card)]
    return Kinds(frozenset(named), doubtful=(*cards, *suits_given_by_code(given, named)))


def _in_order(each: Named) -> tuple[Any, ...]:
    return isinstance(each, Card), fixed_order(each)


def _named_by_item(item: Any, vocabulary: Vocabulary) -> Iterator[Named]:
    """Read one item of a list, which may itself be a list of cards."""
    is_list = isinstance(item, Iterable) and not isinstance(item, str)
    for each in each_card(item) if is_list else [item]:
        yield from (
            _read(each, vocabulary) if isinstance(each, str) else [_checked(each, vocabulary)]
        )


def _checked(each: object, vocabulary: Vocabulary) -> Named:
    if not isinstance(each, Named):
        hint = _NUMBERS if type(each) is int else ""
        raise TypeError(f"expected cards, ranks or suits, or their text, not {quote(each)}{hint}")
    if not isinstance(each, Suit) or each not in _COLORS:
        return each
    if any(card.suit is each and card.rank is not Rank.JOKER for card in vocabulary.kinds):
        return each
    raise CardParseError(
        f"{quote(each.name)} is unclear: only a joker has that suit, so for the "
        f"{each.name} cards write {_COLORS[each]!r}, and for the joker '{each.name} joker'"
    )


def _read(text: str, vocabulary: Vocabulary) -> tuple[Named, ...]:
    """Read text as cards if it spells cards, and otherwise part by part."""
    if (cards := _cards(text, vocabulary)) is not None:
        return cards
    return tuple(
        each for part in text.split(",", MAX_KINDS) for each in _read_part(part, vocabulary)
    )


def _read_part(part: str, vocabulary: Vocabulary) -> Sequence[Named]:
    """Read the text between two commas: some cards, a rank or a suit, or a word for each."""
    if (found := _cards(part, vocabulary)) is not None:
        return found
    if kind := _rank_or_suit(part.strip(), vocabulary):
        return [_checked(kind, vocabulary)]
    words = part.split(maxsplit=MAX_KINDS)
    if not 1 < len(words) <= MAX_KINDS:
        raise CardParseError(
            f"cannot read {quote(part.strip())}: write a card such as 'Qs', a rank such as 'Q' or "
            "a suit such as 'hearts'. For a game's own, pass the Card, the Rank or the Suit itself"
        )
    named = [each for word in words for each in _read_part(word, vocabulary)]
    for pair in pairwise(named):
        has_rank = any(isinstance(each, Rank) for each in pair)
        has_suit = any(isinstance(each, Suit) for each in pair)
        if has_rank and has_suit:
            raise CardParseError(
                f"{quote(part.strip())} is unclear: for one card, write it like 'Q♠' or 'queen of "
                "spades', and for a whole rank and a whole suit, put a comma between them"
            )
    return named


def _cards(text: str, vocabulary: Vocabulary) -> tuple[Card, ...] | None:
    """Read cards of the pack or, unless the text names one of its own parts, built-in cards."""
    try:
        return vocabulary.notation.read(text)
    except CardParseError:
        if fold(text.strip()) in vocabulary.own_parts:
            return None
    try:
        return built_in_cards([text])
    except CardParseError:
        return None


def _rank_or_suit(word: str, vocabulary: Vocabulary) -> Rank | Suit | None:
    if own := vocabulary.own_parts.get(fold(word)):
        if len(own) > 1:
            names = " or ".join(quote(each.name) for each in own[:4])
            raise CardParseError(f"{quote(word)} is unclear: it may mean {names}")
        return own[0]
    if word == "C":
        raise CardParseError(
            "'C' is unclear: it may mean clubs or the knight, so write 'clubs' or 'knight'"
        )
    for parse in (Suit.parse,) if word == "c" else (Rank.parse, Suit.parse):
        try:
            return parse(word)
        except CardParseError:
            continue
    return None
