"""What each card is worth, and reading hands and upcards as points.

The rules speak of a card by its points, from 1 for an ace to 10. Arrays and compiled kernels speak
of it by its index, from 0 to 9. `INDEX` is the one place that converts.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypeAlias

from blackjack.errors import HandError
from cards import Card, Cards, CardsError, CardTuple, Pack, Rank, as_cards, parse_cards
from cards.checks import at_most, quote, whole
from cards.plumbing.pairs import advice_on_pair

HandLike: TypeAlias = Card | str | Iterable[Card | str | int]
Upcard: TypeAlias = Card | Rank | str | int

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
#: The index of a card with these points, in any sequence that has one entry for each of `VALUES`.
INDEX = {points: index for index, points in enumerate(VALUES)}
LABELS = dict(zip(VALUES, "A23456789T", strict=True))
MAX_HAND = 10_000

RANK_POINTS = {rank: min(place, TEN) for place, rank in enumerate(Pack.STANDARD.ranks, start=1)}
POINTS = {card: RANK_POINTS[card.rank] for card in Pack.STANDARD}

_SPELLED = {
    spelling.casefold(): points
    for rank, points in RANK_POINTS.items()
    for spelling in (rank.name, rank.code, rank.symbol)
}
_WORD = re.compile(r"[^\s,]+(?:\s+of\s+[^\s,]+)?", re.IGNORECASE)
_RANK = re.compile("10|[2-9atjqk]")


def deck_counts(decks: int) -> tuple[int, ...]:
    """How many aces, 2s to 9s and tens there are in so many decks."""
    points = list(POINTS.values())
    return tuple(decks * points.count(value) for value in VALUES)


def card_points(card: Card) -> int:
    """The points of a card, which must be one of the 52 standard cards."""
    try:
        return POINTS[card]
    except KeyError:
        raise HandError(
            f"{quote(card.name)} has no value in blackjack: use the 52 French cards"
        ) from None


def french_cards(given: Cards) -> CardTuple:
    """Read cards that are to be dealt. Each must be a standard card, given with its suit."""
    read = as_cards(given)
    for card in read:
        card_points(card)
    return read


def hand_points(hand: HandLike) -> list[int]:
    """Return the points of each card, which may be given as a card, as text or as a number."""
    if isinstance(hand, tuple) and len(hand) <= MAX_HAND:
        try:
            return [POINTS[card] for card in hand]  # A view's hand, which a bot scores every turn.
        except (KeyError, TypeError):
            pass
    elif isinstance(hand, Card | str):
        hand = (hand,)
    elif isinstance(hand, Mapping):
        raise TypeError(f"a hand must be a list of cards, or text, not the mapping {quote(hand)}")
    points: list[int] = []
    for item in at_most(MAX_HAND, "cards", hand, HandError):
        if isinstance(item, Card):
            points.append(POINTS.get(item) or card_points(Card(item.rank, item.suit)))
        elif hasattr(item, "__index__"):
            _refuse_other_numbers(hand)
            points.append(_number_points("a card given as a number", item))
        elif isinstance(item, str):
            points += _text_points(item)
        else:
            raise TypeError(
                f"a card must be a Card, text or a number, not {quote(item)}{advice_on_pair(item)}"
            )
        if len(points) > MAX_HAND:
            raise HandError(f"too many cards: the limit is {MAX_HAND:,}")
    return points


def upcard_points(upcard: Upcard) -> int:
    """The points of one card, rank, text or number (1 and 11 are both the ace)."""
    if isinstance(upcard, Rank):
        upcard = upcard.name
    if not isinstance(upcard, Card | str):
        return _number_points("an upcard given as a number", upcard)
    points = hand_points(upcard)
    if len(points) != 1:
        raise HandError(f"expected one card, such as 'T' or 'As', not {quote(upcard)}")
    return points[0]


def _refuse_other_numbers(hand: object) -> None:
    """Raise an error for something that gives numbers when iterated, but is not a hand."""
    if isinstance(hand, bytes | bytearray):
        raise TypeError(f"a hand must be a list of cards, or text, not {quote(hand)}")
    if isinstance(hand, tuple) and hasattr(hand, "high"):
        raise TypeError(
            f"expected a hand, not {quote(hand)}: pass the cards themselves, or read the total "
            "from the score's .best"
        )


def _number_points(name: str, number: object) -> int:
    """Return the points of a card that is given as a number. Both 1 and 11 mean the ace."""
    points = whole(name, number, 1, 11, HandError)
    return ACE if points == 11 else points


def _text_points(text: str) -> Iterable[int]:
    if len(text) > 20 * MAX_HAND:
        raise HandError(f"text of a hand is limited to {20 * MAX_HAND:,} characters")
    try:
        return map(card_points, parse_cards(text))
    except CardsError:
        bare = text.strip()
        if bare[:1] + bare[-1:] in ("[]", "()", "{}"):
            bare = bare[1:-1]
    points: list[int] = []
    words = [_unquoted(word) for word in _WORD.findall(bare)]
    # Neighbouring words that are not bare ranks are read together, since they may be one card.
    for are_ranks, group in groupby(words, key=lambda word: bool(_rank_points(word))):
        if are_ranks:
            points += [each for word in group for each in _rank_points(word)]
        else:
            points += _card_points_in(" ".join(group), text)
    return points


def _unquoted(word: str) -> str:
    is_quoted = len(word) > 2 and word[0] == word[-1] and word[0] in "'\""
    return word[1:-1] if is_quoted else word


def _rank_points(word: str) -> list[int]:
    """Return the points of a word that is a rank, or ranks run together, and otherwise nothing."""
    folded = word.casefold()
    if folded in _SPELLED:
        return [_SPELLED[folded]]
    ranks = _RANK.findall(folded)
    return [_SPELLED[rank] for rank in ranks] if "".join(ranks) == folded else []


def _card_points_in(words: str, text: str) -> Iterable[int]:
    try:
        return map(card_points, parse_cards(words))
    except CardsError:
        where = quote(words) if words == text else f"{quote(words)} in {quote(text)}"
        raise HandError(
            f"cannot read {where}: write cards like 'As 7d', or ranks like 'A 7'"
        ) from None
