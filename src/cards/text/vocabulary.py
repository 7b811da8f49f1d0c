"""What text means among the cards of one game, and what it means where no game is named."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from cards.card import BUILT_IN, JOKERS, STANDARD_CARDS, Card, Rank, Suit, fixed_order, plain
from cards.errors import CardParseError
from cards.plumbing.search import data_of
from cards.text.notation import BUILT_IN_BY_CODE, Notation
from cards.text.spellings import by_spelling, fold

_JACK_OF_BATONS = Card(Rank.JACK, Suit.BATONS)
_STANDARD_CARDS = frozenset(STANDARD_CARDS)


class Vocabulary:
    """All that a search needs to know of a pack: which kinds of card it has.

    Its cards are in the fixed order, and are plain unless their class writes them in its own way.
    So a vocabulary tells nothing of a deal, and a player's view may hold one.
    """

    def __init__(self, cards: Iterable[Card], has_subclasses: bool = False) -> None:
        self._cards = tuple(sorted(cards, key=fixed_order))
        #: A plain card for each rank and suit.
        self.kinds = dict.fromkeys(map(plain, self._cards))
        #: Whether any of the pack's cards is of a subclass of Card.
        self.has_subclasses = has_subclasses

    @cached_property
    def notation(self) -> Notation[Card]:
        return Notation(readable(self._cards))

    @cached_property
    def own_parts(self) -> dict[str, list[Rank | Suit]]:
        """The ranks and suits that each spelling can mean, if one of them is not built in."""
        parts: dict[Rank | Suit, None] = dict.fromkeys(card.rank for card in self.kinds)
        parts.update(dict.fromkeys(card.suit for card in self.kinds))
        every = by_spelling(parts)
        return {text: meant for text, meant in every.items() if not set(meant) <= BUILT_IN.keys()}

    @cached_property
    def prints_alike(self) -> bool:
        """Whether two kinds of card look the same in print, as Uno's do without their colours."""
        return len({fold(str(card)) for card in self._cards}) < len(self._cards)

    def covers(self, cards: Iterable[object]) -> bool:
        """Say whether each of these cards could be one of the pack's."""
        return all(
            (plain(card) if self.has_subclasses else card) in self.kinds
            for card in cards
            if isinstance(card, Card)
        )

    def __reduce__(self) -> str | tuple[Any, ...]:
        if self is STANDARD:
            return "STANDARD"
        return Vocabulary, (self._cards, self.has_subclasses)


#: This serves any part of the standard pack too, since a search reads every built-in card.
STANDARD = Vocabulary(STANDARD_CARDS)
_WITH_JOKERS = Vocabulary([*STANDARD_CARDS, *JOKERS])
_EVERY_PACK = Vocabulary(BUILT_IN_BY_CODE.values())


def vocabulary_of(cards: Iterable[object]) -> Vocabulary:
    """Return the vocabulary of these cards. The None of a hidden card is passed over."""
    objects = {id(card): card for card in cards if isinstance(card, Card)}.values()
    kinds = {card for card in objects if type(card) is Card}
    if len(kinds) == len(objects):
        return STANDARD if kinds <= _STANDARD_CARDS else Vocabulary(kinds)
    renamed = []
    for card in objects:
        if _spellings(card) == _spellings(kind := plain(card)):
            kinds.add(kind)
        else:
            renamed.append(card)
    # Which of several equal cards is kept must not depend on their order, which may be a deal.
    return Vocabulary([*kinds, *dict.fromkeys(sorted(renamed, key=data_of))], has_subclasses=True)


def readable(cards: Collection[Card]) -> list[Card]:
    """Put one plain card in the place of unequal ones that share a rank, a suit and a code."""
    times = Counter((plain(card), card.code) for card in cards)
    return [card if times[plain(card), card.code] == 1 else plain(card) for card in cards]


def _spellings(card: Card) -> tuple[str, str, str]:
    return card.code, card.name, str(card)


def built_in_card(text: str) -> Card:
    """Read one card of any built-in pack."""
    card = _EVERY_PACK.notation.read_one(text)
    if card is _JACK_OF_BATONS:
        with suppress(CardParseError):
            return _WITH_JOKERS.notation.read_one(text)
    return card


def built_in_cards(texts: Sequence[str]) -> tuple[Card, ...]:
    """Read any number of cards of the built-in packs."""
    cards = _EVERY_PACK.notation.read_each(texts)
    if _JACK_OF_BATONS in cards:
        # "BJ" is the black joker, unless other Spanish cards show that it is the jack of batons.
        with suppress(CardParseError):
            return _WITH_JOKERS.notation.read_each(texts)
    return cards
