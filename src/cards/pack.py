"""Packs: which cards exist in a game."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from types import DynamicClassAttribute
from typing import Any, ClassVar, cast

import attrs

from cards.card import (
    FRENCH_RANKS,
    JOKERS,
    SPANISH_CARDS,
    STANDARD_CARDS,
    Card,
    Rank,
    Suit,
    fixed_order,
    is_built_in,
    plain,
)
from cards.card_tuple import CardTuple, card_tuple, like
from cards.checks import MAX_CARDS, at_most, expect, quote, whole
from cards.errors import CardParseError, MissingCardError, OutOfRangeError, PackError
from cards.given import Cards, read_card, read_cards, read_noting_text, read_texts
from cards.plumbing.search import data_of, find_first, quote_cards
from cards.plumbing.searchable import CardT
from cards.plumbing.sequence import CardSequence
from cards.selection import Selection, find_named, named_in
from cards.text.notation import Notation
from cards.text.spellings import MAX_KINDS, listed
from cards.text.vocabulary import readable, vocabulary_of


def as_cards(cards: Cards[CardT], pack: "Pack[CardT] | None" = None) -> CardTuple[CardT]:
    """Turn a card, the text of some cards, or an iterable of either into a :class:`CardTuple`.

    Every call that takes cards reads them in this way. Text may name any built-in card, or if a
    `pack` is given, any card of that pack. A set has no order of its own, so its cards are put in
    :doc:`the fixed order </shuffle>`.

    >>> as_cards(["As", Card(Rank.TEN, Suit.HEARTS)])
    (<A♠>, <10♥>)
    """
    if pack is None:
        return like(cards, read_cards(cards))
    read, from_text = read_noting_text(cards, expect("pack", pack, Pack, "a Pack"))
    pack._refuse_unclear(from_text)
    return like(pack if pack._words.covers(read) else cards, read)


@attrs.frozen(init=False, repr=False, slots=False)
class Pack(CardSequence[CardT]):
    """The cards that a game is played with, as a sequence that never changes. Cards may repeat.

    The built-in packs are ``STANDARD`` (52 cards), ``WITH_JOKERS`` (54), ``EUCHRE`` (24),
    ``PIQUET`` (32), ``PINOCHLE`` (48) and ``SPANISH`` (40).

    >>> len(Pack.EUCHRE), "9h" in Pack.EUCHRE, "8h" in Pack.EUCHRE
    (24, True, False)
    """

    _cards: tuple[CardT, ...]

    STANDARD: ClassVar["Pack"]
    WITH_JOKERS: ClassVar["Pack"]
    EUCHRE: ClassVar["Pack"]
    PIQUET: ClassVar["Pack"]
    PINOCHLE: ClassVar["Pack"]
    SPANISH: ClassVar["Pack"]

    def __init__(self, cards: Cards[CardT]) -> None:
        object.__setattr__(self, "_cards", read_cards(cards))
        if not self._cards:
            raise PackError("a pack needs at least one card")
        if max(len(self.ranks), len(self.suits)) > MAX_KINDS:
            raise OutOfRangeError(f"a pack is limited to {MAX_KINDS:,} ranks and as many suits")
        is_plain = all(type(card) is Card for card in self._distinct)
        object.__setattr__(self, "_words", vocabulary_of(self._distinct if is_plain else self))
        if not all(map(is_built_in, self._distinct)):
            _ = self._notation  # Refuse clashing spellings now, not at the first parse.

    @classmethod
    def of(cls, ranks: Iterable[Rank | str] | str, suits: Iterable[Suit | str] | str) -> "Pack":
        """Make a pack with one card of each rank in each suit, in the order of the suits.

        >>> list(Pack.of("A K", [Suit.HEARTS, Suit.SPADES]))
        [<A♥>, <K♥>, <A♠>, <K♠>]
        """
        each_rank, each_suit = listed(Rank, ranks), listed(Suit, suits)
        if (size := len(each_rank) * len(each_suit)) > MAX_CARDS:
            raise OutOfRangeError(f"{size:,} cards are too many: the limit is {MAX_CARDS:,}")
        return Pack(Card(rank, suit) for suit in each_suit for rank in each_rank)

    @classmethod
    def from_counts(
        cls, counts: Mapping[CardT, int] | Mapping[str, int] | Mapping[CardT | str, int]
    ) -> "Pack[CardT]":
        """Make a pack with so many of each card. The keys are cards, or the text of built-in ones.

        >>> copper, estate = (Card(Rank(name), Suit.NONE) for name in ("copper", "estate"))
        >>> Pack.from_counts({copper: 60, estate: 24}).count("estate")
        24
        """
        if not isinstance(counts, Mapping):
            raise TypeError(f"counts must be a mapping such as {{'As': 2}}, not {quote(counts)}")
        items: Iterable[tuple[Card | str, int]] = counts.items()
        try:
            checked: list[tuple[Any, int]] = [
                (read_card(card), whole(f"the count of {quote(card)}", count, 0, MAX_CARDS))
                for card, count in at_most(MAX_CARDS, "cards", items)
            ]
        except CardParseError as error:
            raise CardParseError(
                f"{error}. For a card of your own, give one such as Card(Rank('guard'), Suit.NONE)"
            ) from None
        return cls(card for card, count in checked for _ in range(count))

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """The pack's different ranks, in the order in which they first appear."""
        return tuple(dict.fromkeys(card.rank for card in self._distinct))

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """The pack's different suits, in the order in which they first appear."""
        return tuple(dict.fromkeys(card.suit for card in self._distinct))

    def parse(self, text: str) -> CardT:
        """Read one card of this pack from text.

        >>> Pack.SPANISH.parse("knight of cups").code
        'Cu'
        """
        card = self._notation.read_one(text)
        self._refuse_unclear([card])
        return cast("CardT", card)

    def parse_cards(self, text: str | Iterable[str]) -> CardTuple[CardT]:
        """Read any number of cards of this pack, as :func:`parse_cards` does."""
        read = read_texts(text, self._notation.read_each)
        self._refuse_unclear(read)
        return card_tuple(read, self._words)

    def without(self, cards: Selection) -> "Pack[CardT]":
        """Return this pack without some cards, or without every card of some ranks or suits.

        To drop two copies of a card, name it twice.

        >>> len(Pack.STANDARD.without("2c 2d")), len(Pack.STANDARD.without([Rank.TWO, "3"]))
        (50, 44)
        """
        named = named_in(cards, self._words)
        places, missing = find_named(named, self, partial(find_first, among=self._cards))
        if missing:
            raise MissingCardError(f"the pack has no more of {quote_cards(missing)} to leave out")
        left_out = set(places)
        return Pack(card for place, card in enumerate(self) if place not in left_out)

    @cached_property
    def _distinct(self) -> dict[Card, int]:
        """The pack's different cards, each numbered in the order in which it first appears."""
        return {card: place for place, card in enumerate(dict.fromkeys(self._cards))}

    @cached_property
    def _sorted(self) -> "Pack":
        """The same pack in the fixed order."""
        order = {card: place for place, card in enumerate(sorted(self._distinct, key=fixed_order))}
        cards = tuple(sorted(self._cards, key=order.__getitem__))
        return self if cards == self._cards else Pack(cards)

    @cached_property
    def _sorted_by_data(self) -> "Pack":
        """The pack in the fixed order, with cards of one rank and suit sorted by their data."""
        if not self._words.has_subclasses:
            return self._sorted
        return Pack(sorted(self._cards, key=data_of))._sorted

    @cached_property
    def _place_by_id(self) -> dict[int, int]:
        """A place for each object of the pack, which tells even equal cards apart."""
        return {id(card): place for place, card in enumerate(self._cards)}

    @cached_property
    def _unclear(self) -> frozenset[Card]:
        """A plain card for each rank and suit that unequal cards of the pack share."""
        kinds = Counter(map(plain, self._distinct))
        return frozenset(kind for kind, count in kinds.items() if count > 1)

    @cached_property
    def _meant_by(self) -> dict[Card, Card]:
        """For each plain card, the card of the pack that it means, or itself if that is unclear."""
        own = {plain(card): card for card in self._distinct}
        return own | {kind: kind for kind in self._unclear}

    @cached_property
    def _notation(self) -> Notation[Card]:
        return Notation(readable(self._distinct))

    def _refuse_unclear(self, read: Iterable[Card]) -> None:
        """Raise an error if text was read that does not say which of the pack's cards it means."""
        for card in read if self._unclear else ():
            if card in self._unclear:
                raise PackError(
                    f"the pack has unequal cards that are each written {quote(card.code)}: pass "
                    "the card itself, and not its text"
                )

    def _contents(self) -> tuple[CardT, ...]:
        return self._cards

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[CardT]:
        return iter(self._cards)

    def __contains__(self, value: object) -> bool:
        if isinstance(value, Card):  # A lookup is quicker than a search.
            return value in self._distinct or value in self._meant_by
        return super().__contains__(value)

    def __reduce__(self) -> tuple[type["Pack"], tuple[tuple[Card, ...]]]:
        return Pack, (self._cards,)

    def __repr__(self) -> str:
        return f"<Pack of {len(self):,} cards>"

    # This is for ``Annotated[Card, pack]``. Only an instance has the attribute, so that pydantic
    # does not mistake it for the schema of a field whose type is Pack.
    @DynamicClassAttribute
    def __get_pydantic_core_schema__(self) -> Callable[[Any, Any], Any]:
        from cards.plumbing.pydantic_fields import schema_with_pack

        return lambda source, handler: schema_with_pack(source, self)

    def __rich_repr__(self) -> Iterator[str]:
        yield f"{len(self):,} cards"


def _french_from(lowest: Rank) -> Pack:
    ranks = {Rank.ACE, *FRENCH_RANKS[FRENCH_RANKS.index(lowest) :]}
    return Pack(card for card in Pack.STANDARD if card.rank in ranks)


# Seeded deals start from these orders, so they can never change.
Pack.STANDARD = Pack(STANDARD_CARDS)
Pack.WITH_JOKERS = Pack([*STANDARD_CARDS, *JOKERS])
Pack.EUCHRE = _french_from(Rank.NINE)
Pack.PIQUET = _french_from(Rank.SEVEN)
Pack.PINOCHLE = Pack([*Pack.EUCHRE, *Pack.EUCHRE])
Pack.SPANISH = Pack(SPANISH_CARDS)
