"""Refusing a built-in rank, suit or card where a game surely meant its own, or the reverse."""

from collections.abc import Collection, Iterable

from cards.card import BUILT_IN, BUILT_IN_CARDS, Card, Rank, Suit, is_built_in
from cards.checks import quote
from cards.errors import OrderError
from cards.text.spellings import fold, spellings_of


def refuse_look_alike(first: Rank | Suit, second: Rank | Suit) -> None:
    """Raise an error if a game made its own ``Rank("ace")``, say, and meant the built-in one."""
    if (first in BUILT_IN) != (second in BUILT_IN):
        usual, own = (first, second) if first in BUILT_IN else (second, first)
        if fold(own.name) in map(fold, spellings_of(usual)):
            kind = type(usual).__name__
            raise OrderError(
                f"{kind}({own.name!r}) makes a {kind.lower()} of your own, which is not "
                f"{kind}.{usual.name.upper()}: use {kind}.parse({own.name!r}) for the built-in one"
            )


def refuse_shared_code(
    doubtful: Collection[Card | Suit], met: Iterable[Card | Rank | Suit | None]
) -> None:
    """Raise an error if a built-in card or suit has the code of a game's own that it has met.

    Where no pack reads it, "7b" is the seven of batons, even in a game that has a suit of bells.
    """
    if not doubtful:
        return
    own: dict[tuple[type, str], Card | Suit] = {}
    for each in met:
        if each in BUILT_IN_CARDS or not isinstance(each, (Card, Suit)):
            continue
        if isinstance(each, Card) and not is_built_in(each):
            own[Card, fold(each.code)] = each
        if (suit := _suit_of(each)) not in BUILT_IN:
            own[Suit, fold(suit.code)] = suit
    for usual in doubtful if own else ():
        if isinstance(usual, Card) and is_built_in(usual):
            clash = own.get((Card, fold(usual.code)))
            if usual.rank is not Rank.JOKER:  # A joker is never meant as a card of another suit.
                clash = clash or own.get((Suit, usual.suit.code))
        elif usual in BUILT_IN:
            clash = own.get((Suit, usual.code))
        else:
            continue
        if clash:
            refuse_look_alike(_suit_of(usual), _suit_of(clash))  # This would be the likelier cause.
            raise OrderError(
                f"{quote(usual.code)} means the built-in {usual.name} here, but your own "
                f"{quote(clash.name)} has the code {quote(clash.code)}: pass your own Card or "
                "Suit, or read the text with pack.parse_cards first"
            )


def suits_given_by_code(given: object, read: Iterable[object]) -> list[Suit]:
    """Return the suits that some text named by their codes alone, as "b" names batons."""
    texts = given if isinstance(given, tuple | list | set | frozenset) else [given]
    words = {
        word
        for text in texts
        if isinstance(text, str)
        for word in fold(text).replace(",", " ").split()
    }
    return [each for each in read if isinstance(each, Suit) and each.code in words]


def _suit_of(each: Card | Suit) -> Suit:
    return each.suit if isinstance(each, Card) else each
