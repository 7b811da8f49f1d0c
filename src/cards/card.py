"""Ranks, suits and cards: values with no order and no points, which belong to a game."""

import re
from typing import Any, ClassVar

import attrs

from cards.checks import expect, quote
from cards.errors import PackError
from cards.interning import Interned
from cards.printing import Printed

MAX_LABEL = 64
COLORS = {
    "black": "#1c1c24",
    "red": "#c8202f",
    "green": "#1f7a3d",
    "blue": "#1f4fa3",
    "yellow": "#b8860b",
}
_JOINERS = dict.fromkeys([0x200C, 0x200D])  # Not printable, but words and emoji need them.
_OWN = ", a game's own"
_THE_NAME = attrs.Factory(lambda self: self.name, takes_self=True)
_THE_CODE = attrs.Factory(lambda self: self.code, takes_self=True)


def _plain(text: str) -> str:
    """Text as an exact str, because everyone who asks for this value shares one instance."""
    return str.__str__(text) if isinstance(text, str) else text


def checked_label(what: str, label: str, error: type[ValueError]) -> str:
    """A name that is safe to print."""
    visible = expect(what, label, str, "text").translate(_JOINERS)
    tidy = visible.strip("\ufe0e\ufe0f") and visible.isprintable() and label == label.strip()
    if len(label) > MAX_LABEL or not tidy:
        raise error(
            f"{what} must be 1 to {MAX_LABEL} printable characters "
            f"with no space at either end, not {quote(label)}"
        )
    return _plain(label)


def _check_label(_: object, field: "attrs.Attribute[str]", label: str) -> None:
    checked_label(f"a {field.name}", label, PackError)


def _check_color(_: object, __: object, color: str) -> None:
    if expect("color", color, str, "text") not in COLORS and not re.fullmatch(
        "#[0-9a-fA-F]{6}", color
    ):
        raise PackError(f"unknown color {quote(color)}: use {', '.join(COLORS)} or #rrggbb")


@attrs.frozen(eq=False, repr=False)
class Rank(Printed, Interned):
    """A rank, such as ``Rank.ACE`` or a game's own.

    `name` is read in ``"ace of spades"``, `code` is used in :attr:`Card.code`, and `symbol` is
    printed. The code defaults to the name, and the symbol to the code. The constants are ``ACE``,
    ``TWO`` to ``TEN``, ``JACK``, ``QUEEN``, ``KING``, ``KNIGHT`` and ``JOKER``.

    >>> print(Card(Rank("wizard", "W"), Suit.HEARTS))
    W♥
    """

    name: str = attrs.field(converter=_plain, validator=_check_label)
    code: str = attrs.field(default=_THE_NAME, converter=_plain, validator=_check_label)
    symbol: str = attrs.field(default=_THE_CODE, converter=_plain, validator=_check_label)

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
        """Read a built-in rank. ``Rank(text)`` would make a new one.

        >>> Rank.parse("10"), Rank.parse("queen")
        (<Rank ten>, <Rank queen>)
        """
        from cards.notation import built_in

        return built_in(Rank, expect("a rank to parse", text, str, "text"))

    def __str__(self) -> str:
        return self.symbol

    def __repr__(self) -> str:
        return f"<Rank {self.name}{'' if self in BUILT_IN else _OWN}>"


@attrs.frozen(eq=False, repr=False)
class Suit(Printed, Interned):
    """A suit, such as ``Suit.SPADES`` or a game's own.

    `name`, `code` and `symbol` are as for :class:`Rank`. `color` is black, red, green, blue, yellow
    or ``#rrggbb``. The constants are ``CLUBS``, ``DIAMONDS``, ``HEARTS`` and ``SPADES``; the
    Spanish ``COINS``, ``CUPS``, ``SWORDS`` and ``BATONS``; and the jokers' ``RED`` and ``BLACK``.

    >>> Suit.HEARTS.color == Suit.DIAMONDS.color
    True
    """

    name: str = attrs.field(converter=_plain, validator=_check_label)
    code: str = attrs.field(default=_THE_NAME, converter=_plain, validator=_check_label)
    symbol: str = attrs.field(default=_THE_CODE, converter=_plain, validator=_check_label)
    color: str = attrs.field(default="black", converter=_plain, validator=_check_color)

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

    @staticmethod
    def parse(text: str) -> "Suit":
        """Read a built-in suit. ``Suit(text)`` would make a new one.

        >>> {Suit.parse(text) for text in ["hearts", "H", "♥"]}
        {<Suit hearts>}
        """
        from cards.notation import built_in

        return built_in(Suit, expect("a suit to parse", text, str, "text"))

    def __str__(self) -> str:
        return self.symbol

    def __repr__(self) -> str:
        return f"<Suit {self.name}{'' if self in BUILT_IN else _OWN}>"


@attrs.frozen(eq=False, repr=False)
class Card(Printed, Interned):
    """A rank and a suit. Cards that share both are equal, and as quick to compare as ints.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), card.code, card.name
    ('10♥', 'Th', 'ten of hearts')
    """

    rank: Rank
    suit: Suit

    def __attrs_post_init__(self) -> None:
        expect("rank", self.rank, Rank, "a Rank (Card.parse reads text)")
        expect("suit", self.suit, Suit, "a Suit (Card.parse reads text)")

    @property
    def code(self) -> str:
        """The short form that treys and pokerkit use, such as ``Th``."""
        return self.rank.code + self.suit.code

    @property
    def name(self) -> str:
        """The card in words."""
        if self.rank == Rank.JOKER:
            return f"{self.suit.name} {self.rank.name}"
        return f"{self.rank.name} of {self.suit.name}"

    @staticmethod
    def parse(text: str) -> "Card":
        """Read one card of a built-in pack. :meth:`Pack.parse` reads a game's own cards.

        >>> {Card.parse(text) for text in ["As", "A♠", "♠-A", "🂡", "ace of spades"]}
        {<A♠>}
        """
        from cards.pack import as_card

        return as_card(expect("a card to parse", text, str, "text"))

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from cards.render import svg

        return svg(self)

    def _color(self) -> str:
        return self.suit.color

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """As a pydantic field, a card is read from any text of it, and written as its code."""
        from pydantic_core import core_schema as schemas

        def read(text: str) -> Card:
            card = Card.parse(text)
            return cls(card.rank, card.suit)

        from_text = schemas.no_info_after_validator_function(read, schemas.str_schema())
        return schemas.no_info_wrap_validator_function(
            lambda value, parse: value if isinstance(value, cls) else parse(value),
            from_text,
            serialization=schemas.plain_serializer_function_ser_schema(
                lambda card: card.code, return_schema=schemas.str_schema()
            ),
        )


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

NUMBER_RANKS = (
    *(Rank.ACE, Rank.TWO, Rank.THREE, Rank.FOUR, Rank.FIVE),
    *(Rank.SIX, Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN),
)
FRENCH_RANKS = (*NUMBER_RANKS, Rank.JACK, Rank.QUEEN, Rank.KING)
FRENCH_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)

_IN_ORDER: list[Rank | Suit] = [
    *(*NUMBER_RANKS, Rank.JACK, Rank.KNIGHT, Rank.QUEEN, Rank.KING, Rank.JOKER),
    *(*FRENCH_SUITS, Suit.COINS, Suit.CUPS, Suit.SWORDS, Suit.BATONS, Suit.RED, Suit.BLACK),
]
#: The built-in ranks and suits, each with its place in the fixed order of cards.
BUILT_IN = {part: place for place, part in enumerate(_IN_ORDER)}


def fixed_order(value: Card | Rank | Suit) -> tuple[Any, ...]:
    """A sort key that is the same in every process: by suit, then rank, the built-in ones first.

    Seeded deals depend on it, so it can never change.
    """
    if isinstance(value, Card):
        return fixed_order(value.suit), fixed_order(value.rank)
    color = value.color if isinstance(value, Suit) else ""
    return BUILT_IN.get(value, len(BUILT_IN)), value.name, value.code, value.symbol, color
