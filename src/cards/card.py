"""Ranks, suits and cards. They have no order and no points, because those belong to a game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from cards.checks import expect, quote
from cards.errors import CardParseError, PackError
from cards.plumbing.interning import Interned, keep_built_in
from cards.plumbing.labels import plain_text, validate_color, validate_label

if TYPE_CHECKING:
    from rich.text import Text

_SAME_AS_NAME = attrs.Factory(lambda self: self.name, takes_self=True)
_SAME_AS_CODE = attrs.Factory(lambda self: self.code, takes_self=True)
_FRENCH_NAMES = ("clubs", "diamonds", "hearts", "spades")
_NO_SUIT = ("none", "", "", "black")


def _validate_mark(suit: "Suit", field: "attrs.Attribute[str]", mark: str) -> None:
    """Check a suit's code or symbol. Only those of `Suit.NONE` are empty."""
    if suit._arguments() != _NO_SUIT:
        validate_label(suit, field, mark)


class _Printable:
    """Makes a value print as its `str` does, in a format string and through Rich."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __rich__(self) -> "Text":
        from rich.text import Text

        # A black card keeps the terminal's own colour, which shows on any background.
        if isinstance(self, Card) and self.suit.color != "black":
            return Text(str(self), self.suit.color)
        return Text(str(self))

    def __rich_repr__(self) -> Iterator[str]:
        yield str(self)


@attrs.frozen(eq=False, repr=False)
class Rank(_Printable, Interned):
    """The rank of a card, such as ``Rank.ACE``. Call ``Rank(name)`` to make one of your own.

    A rank is written in three ways. The ten has the `name` ``"ten"``, the `code` ``"T"`` that
    :attr:`Card.code` uses, and the `symbol` ``"10"`` that is printed. The code defaults to the
    name, and the symbol defaults to the code.

    The built-in ranks are ``ACE``, ``TWO`` to ``TEN``, ``JACK``, ``QUEEN``, ``KING``, ``KNIGHT``
    and ``JOKER``.

    >>> print(Card(Rank("wizard", "W"), Suit.HEARTS))
    W♥
    """

    name: str = attrs.field(converter=plain_text, validator=validate_label)
    code: str = attrs.field(default=_SAME_AS_NAME, converter=plain_text, validator=validate_label)
    symbol: str = attrs.field(default=_SAME_AS_CODE, converter=plain_text, validator=validate_label)

    ACE: ClassVar["Rank"]
    TWO: ClassVar["Rank"]
    THREE: ClassVar["Rank"]
    FOUR: ClassVar["Rank"]
    FIVE: ClassVar["Rank"]
    SIX: ClassVar["Rank"]
    SEVEN: ClassVar["Rank"]
    EIGHT: ClassVar["Rank"]
    NINE: ClassVar["Rank"]
    TEN: ClassVar["Rank"]
    JACK: ClassVar["Rank"]
    QUEEN: ClassVar["Rank"]
    KING: ClassVar["Rank"]
    KNIGHT: ClassVar["Rank"]
    JOKER: ClassVar["Rank"]

    @staticmethod
    def parse(text: str) -> "Rank":
        """Return the built-in rank that has this name, code or symbol.

        >>> Rank.parse("10"), Rank.parse("queen")
        (<Rank ten>, <Rank queen>)
        """
        from cards.text.spellings import built_in

        return built_in(Rank, expect("a rank to parse", text, str, "text"))

    def _arguments(self) -> tuple[str, str, str]:
        return self.name, self.code, self.symbol

    def __str__(self) -> str:
        return self.symbol

    def __repr__(self) -> str:
        return f"<Rank {self.name}>" if self in BUILT_IN else f"<Rank {self.name}, a game's own>"


@attrs.frozen(eq=False, repr=False)
class Suit(_Printable, Interned):
    """The suit of a card, such as ``Suit.SPADES``. Call ``Suit(name)`` to make one of your own.

    A suit has a `name`, a `code` and a `symbol`, as a :class:`Rank` does. Its `color` is black,
    red, green, blue, yellow or any ``#rrggbb``.

    The French suits are ``CLUBS``, ``DIAMONDS``, ``HEARTS`` and ``SPADES``, and the Spanish suits
    are ``COINS``, ``CUPS``, ``SWORDS`` and ``BATONS``. The two jokers have the suits ``RED`` and
    ``BLACK``. A card that has no suit, as in a deck-building game, takes ``Suit.NONE``. Its name,
    code and picture then show its rank alone.

    >>> Suit.HEARTS.color == Suit.DIAMONDS.color
    True
    """

    name: str = attrs.field(converter=plain_text, validator=validate_label)
    code: str = attrs.field(default=_SAME_AS_NAME, converter=plain_text, validator=_validate_mark)
    symbol: str = attrs.field(default=_SAME_AS_CODE, converter=plain_text, validator=_validate_mark)
    color: str = attrs.field(default="black", converter=plain_text, validator=validate_color)

    CLUBS: ClassVar["Suit"]
    DIAMONDS: ClassVar["Suit"]
    HEARTS: ClassVar["Suit"]
    SPADES: ClassVar["Suit"]
    COINS: ClassVar["Suit"]
    CUPS: ClassVar["Suit"]
    SWORDS: ClassVar["Suit"]
    BATONS: ClassVar["Suit"]
    RED: ClassVar["Suit"]
    BLACK: ClassVar["Suit"]
    NONE: ClassVar["Suit"]

    @staticmethod
    def parse(text: str) -> "Suit":
        """Return the built-in suit that has this name, code or symbol.

        >>> {Suit.parse(text) for text in ["hearts", "heart", "H", "♥"]}
        {<Suit hearts>}
        """
        from cards.text.spellings import built_in

        return built_in(Suit, expect("a suit to parse", text, str, "text"))

    def _arguments(self) -> tuple[str, str, str, str]:
        return self.name, self.code, self.symbol, self.color

    def _check_name_alone(self) -> None:
        if self.name.lower() in _FRENCH_NAMES:
            raise PackError(
                f"Suit({self.name!r}) would make a suit of your own, which no standard card has: "
                f"write Suit.{self.name.upper()}"
            )

    def __str__(self) -> str:
        return self.symbol

    def __repr__(self) -> str:
        return f"<Suit {self.name}>" if self in BUILT_IN else f"<Suit {self.name}, a game's own>"


def _as_rank(rank: Rank | str | int) -> Rank:
    if isinstance(rank, Rank):
        return rank
    if isinstance(rank, str):
        return Rank.parse(rank)
    if isinstance(rank, bool) or not hasattr(rank, "__index__"):
        raise TypeError(f"rank must be a Rank, text such as 'A', or 2 to 10, not {quote(rank)}")
    if not 2 <= rank <= 10:
        raise CardParseError(
            f"cannot read {quote(rank)} as a rank: use a number from 2 to 10, or 'ace', 'jack', "
            "'queen' or 'king'"
        )
    return NUMBER_RANKS[rank - 1]


def _as_suit(suit: Suit | str) -> Suit:
    if isinstance(suit, str):
        return Suit.parse(suit)
    return expect("suit", suit, Suit, "a Suit, or text such as 'spades'")


@attrs.frozen(eq=False, repr=False)
class Card(_Printable, Interned):
    """A playing card, which never changes. Cards with the same rank and suit are equal.

    A built-in rank or suit may be given as text, as in ``Card("A", "spades")``, and the ranks 2 to
    10 as numbers. To read a whole card from one string, use :meth:`parse`.

    Equal cards are one shared object, so make a changed card with :func:`attrs.evolve`. The
    deprecated ``attrs.assoc`` would change it for the whole program.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), card.code, card.name
    ('10♥', 'Th', 'ten of hearts')
    """

    rank: Rank = attrs.field(converter=_as_rank)
    suit: Suit = attrs.field(converter=_as_suit)

    @property
    def code(self) -> str:
        """The card's short form, such as ``"Th"``. The treys and pokerkit libraries read it."""
        return self.rank.code + self.suit.code

    @property
    def name(self) -> str:
        """The card in words, such as ``"ten of hearts"``."""
        if self.suit is Suit.NONE:
            return self.rank.name
        if self.rank == Rank.JOKER:
            return f"{self.suit.name} {self.rank.name}"
        return f"{self.rank.name} of {self.suit.name}"

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a built-in card from text. For a game's own cards, use :meth:`Pack.parse`.

        >>> {Card.parse(text) for text in ["As", "A ♠", "♠-A", "🂡", "ace of spades"]}
        {<A♠>}
        """
        from cards.text.vocabulary import built_in_card

        return built_in_card(expect("a card to parse", text, str, "text"))

    def _arguments(self) -> tuple[Rank, Suit]:
        return self.rank, self.suit

    if TYPE_CHECKING:
        # With this, a strict checker lets a pile be searched for a rank, a suit or text.
        def __eq__(self, other: object) -> bool: ...
        def __hash__(self) -> int: ...

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        from cards.render import svg

        return svg(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cards.plumbing.pydantic_fields import card_schema

        return card_schema(cls, pack=None)


Rank.ACE = Rank("ace", "A")
Rank.TWO = Rank("two", "2")
Rank.THREE = Rank("three", "3")
Rank.FOUR = Rank("four", "4")
Rank.FIVE = Rank("five", "5")
Rank.SIX = Rank("six", "6")
Rank.SEVEN = Rank("seven", "7")
Rank.EIGHT = Rank("eight", "8")
Rank.NINE = Rank("nine", "9")
Rank.TEN = Rank("ten", "T", "10")
Rank.JACK = Rank("jack", "J")
Rank.QUEEN = Rank("queen", "Q")
Rank.KING = Rank("king", "K")
Rank.KNIGHT = Rank("knight", "C")
Rank.JOKER = Rank("joker", "X", "Joker")

Suit.CLUBS = Suit("clubs", "c", "♣")
Suit.DIAMONDS = Suit("diamonds", "d", "♦", "red")
Suit.HEARTS = Suit("hearts", "h", "♥", "red")
Suit.SPADES = Suit("spades", "s", "♠")
# These codes avoid the French ones, so that no Spanish card can be misread as a French card.
Suit.COINS = Suit("coins", "o", "◎", "yellow")
Suit.CUPS = Suit("cups", "u", "∪", "red")
Suit.SWORDS = Suit("swords", "w", "†", "blue")
Suit.BATONS = Suit("batons", "b", "╿", "green")
Suit.RED = Suit("red", "r", "☆", "red")
Suit.BLACK = Suit("black", "k", "★")
Suit.NONE = Suit(*_NO_SUIT)

NUMBER_RANKS = (
    Rank.ACE,
    Rank.TWO,
    Rank.THREE,
    Rank.FOUR,
    Rank.FIVE,
    Rank.SIX,
    Rank.SEVEN,
    Rank.EIGHT,
    Rank.NINE,
    Rank.TEN,
)
FRENCH_RANKS = (*NUMBER_RANKS, Rank.JACK, Rank.QUEEN, Rank.KING)
FRENCH_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
_RANKS = (*NUMBER_RANKS, Rank.JACK, Rank.KNIGHT, Rank.QUEEN, Rank.KING, Rank.JOKER)
_SUITS = (*FRENCH_SUITS, Suit.COINS, Suit.CUPS, Suit.SWORDS, Suit.BATONS, Suit.RED, Suit.BLACK)
_RANKS_AND_SUITS: list[Rank | Suit] = [*_RANKS, *_SUITS, Suit.NONE]

#: The built-in ranks and suits, each with its place in the fixed order of cards.
BUILT_IN = {part: place for place, part in enumerate(_RANKS_AND_SUITS)}
#: Every card that has a built-in rank and a built-in suit other than `Suit.NONE`.
BUILT_IN_CARDS = frozenset(Card(rank, suit) for rank in _RANKS for suit in _SUITS)
keep_built_in([*BUILT_IN, *BUILT_IN_CARDS])

# These are the cards of the built-in packs. Seeded deals start from their order, so it is fixed.
STANDARD_CARDS = tuple(Card(rank, suit) for suit in FRENCH_SUITS for rank in FRENCH_RANKS)
JOKERS = (Card(Rank.JOKER, Suit.RED), Card(Rank.JOKER, Suit.BLACK))
SPANISH_CARDS = tuple(
    Card(rank, suit)
    for suit in (Suit.COINS, Suit.CUPS, Suit.SWORDS, Suit.BATONS)
    for rank in (*NUMBER_RANKS[:7], Rank.JACK, Rank.KNIGHT, Rank.KING)
)


def plain(card: Card) -> Card:
    """Return the card that has this one's rank and suit, and is not of a subclass."""
    return card if type(card) is Card else Card(card.rank, card.suit)


def is_built_in(card: Card) -> bool:
    return card.rank in BUILT_IN and card.suit in BUILT_IN


def fixed_order(value: Card | Rank | Suit) -> tuple[Any, ...]:
    """Return a key that sorts by suit and then by rank, with the built-in ones first.

    The order is the same in every process. Seeded deals depend on it, so it can never change.
    """
    if isinstance(value, Card):
        return fixed_order(value.suit), fixed_order(value.rank)
    color = value.color if isinstance(value, Suit) else ""
    return BUILT_IN.get(value, len(BUILT_IN)), value.name, value.code, value.symbol, color
