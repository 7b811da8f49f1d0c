"""Packs: which cards exist in a game."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar, TypeAlias

import attrs

from cards.card import FRENCH_RANKS, FRENCH_SUITS, Card, Rank, Suit
from cards.checks import MAX_CARDS, at_most, expect
from cards.errors import OutOfRangeError, PackError
from cards.notation import Notation, constants

MAX_KINDS = 10_000

Cards: TypeAlias = Card | str | Iterable[Card | str]


def as_cards(cards: Cards, pack: "Pack | None" = None) -> tuple[Card, ...]:
    """Read a card, text, or an iterable of either, as every call that takes cards does.

    Text is read in `pack`, or by default in any built-in pack.

    >>> as_cards(["As", Card(Rank.TEN, Suit.HEARTS)])
    (<A♠>, <10♥>)
    """
    if pack is not None:
        expect("pack", pack, Pack, "a Pack")
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        return (pack or _EVERY_CARD).parse_cards(cards)
    items = at_most(MAX_CARDS, "cards", cards)
    return tuple([item if type(item) is Card else as_card(item, pack) for item in items])


def as_card(card: Card | str, pack: "Pack | None" = None) -> Card:
    """Read one card or its text."""
    if isinstance(card, str):
        return (pack or _EVERY_CARD).parse(card)
    return expect("a card", card, Card, "a Card or text such as 'As'")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read built-in cards, set apart by spaces or commas, in brackets or run together.

    >>> parse_cards("AsKd") == parse_cards("[A♠, K♦]")
    True
    """
    return _EVERY_CARD.parse_cards(text)


@attrs.frozen(init=False, repr=False, slots=False)
class Pack:
    """The cards of a game, repeats included, and how they are written.

    The constants are ``STANDARD`` (52), ``WITH_JOKERS`` (54), ``EUCHRE`` (24), ``PIQUET`` (32),
    ``PINOCHLE`` (48) and ``SPANISH`` (40).

    >>> len(Pack.EUCHRE), "9h" in Pack.EUCHRE, "8h" in Pack.EUCHRE
    (24, True, False)
    """

    _cards: tuple[Card, ...]

    STANDARD: ClassVar["Pack"]
    WITH_JOKERS: ClassVar["Pack"]
    EUCHRE: ClassVar["Pack"]
    PIQUET: ClassVar["Pack"]
    PINOCHLE: ClassVar["Pack"]
    SPANISH: ClassVar["Pack"]

    def __init__(self, cards: Cards) -> None:
        object.__setattr__(self, "_cards", as_cards(cards))
        if not self._cards:
            raise PackError("a pack needs at least one card")
        if max(len(self.ranks), len(self.suits)) > MAX_KINDS:
            raise OutOfRangeError(f"a pack is limited to {MAX_KINDS:,} ranks and as many suits")
        if not all(card.rank in _BUILT_IN and card.suit in _BUILT_IN for card in self._distinct):
            _ = self._notation  # Refuse clashing spellings now, not at the first parse.

    @classmethod
    def of(cls, ranks: Iterable[Rank], suits: Iterable[Suit]) -> "Pack":
        """One card of every rank in every suit, suit by suit.

        >>> list(Pack.of([Rank.ACE, Rank.KING], [Suit.HEARTS, Suit.SPADES]))
        [<A♥>, <K♥>, <A♠>, <K♠>]
        """
        ranks, suits = at_most(MAX_KINDS, "ranks", ranks), at_most(MAX_KINDS, "suits", suits)
        if (size := len(ranks) * len(suits)) > MAX_CARDS:
            raise OutOfRangeError(f"{size:,} cards are too many: the limit is {MAX_CARDS:,}")
        return cls(Card(rank, suit) for suit in suits for rank in ranks)

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """Each rank once, as it first appears."""
        return tuple(dict.fromkeys(card.rank for card in self._distinct))

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """Each suit once, as it first appears."""
        return tuple(dict.fromkeys(card.suit for card in self._distinct))

    def parse(self, text: str) -> Card:
        """Read one card of this pack.

        >>> Pack.SPANISH.parse("knight of cups").code
        'Cu'
        """
        return self._notation.read_one(text)

    def parse_cards(self, text: str) -> tuple[Card, ...]:
        """Read any number of cards of this pack, as :func:`parse_cards` does."""
        return self._notation.read(text)

    @cached_property
    def _distinct(self) -> dict[Card, None]:
        return dict.fromkeys(self._cards)

    @cached_property
    def _notation(self) -> Notation:
        return Notation(self._distinct)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, card: object) -> bool:
        if isinstance(card, str):
            try:
                card = self.parse(card)
            except ValueError:
                return False
        return isinstance(card, Card) and card in self._distinct

    def __reduce__(self) -> tuple[type["Pack"], tuple[tuple[Card, ...]]]:
        return Pack, (self._cards,)

    def __repr__(self) -> str:
        return f"<Pack of {len(self):,} cards>"


_BUILT_IN = {*constants(Rank), *constants(Suit)}


def _french_from(lowest: Rank) -> Pack:
    ranks = {Rank.ACE, *FRENCH_RANKS[FRENCH_RANKS.index(lowest) :]}
    return Pack(card for card in Pack.STANDARD if card.rank in ranks)


# Seeded deals start from these orders, so they can never change.
Pack.STANDARD = Pack.of(FRENCH_RANKS, FRENCH_SUITS)
Pack.WITH_JOKERS = Pack([*Pack.STANDARD, Card(Rank.JOKER, Suit.RED), Card(Rank.JOKER, Suit.BLACK)])
Pack.EUCHRE = _french_from(Rank.NINE)
Pack.PIQUET = _french_from(Rank.SEVEN)
Pack.PINOCHLE = Pack([*Pack.EUCHRE, *Pack.EUCHRE])
Pack.SPANISH = Pack.of(
    [*FRENCH_RANKS[:7], Rank.JACK, Rank.KNIGHT, Rank.KING],
    [Suit.COINS, Suit.CUPS, Suit.SWORDS, Suit.BATONS],
)
_EVERY_CARD = Pack([*Pack.WITH_JOKERS, *Pack.SPANISH])
