"""The hands of two cards that a total or a pair stands for."""

from blackjack.analysis.hands import TWO_CARDS
from blackjack.card_values import HandLike
from blackjack.charts.cells import Row, card_label, total_row
from blackjack.charts.named_hands import read_hand
from blackjack.errors import HandError
from blackjack.rules.player import holding_of
from cards.checks import quote


def hands_meant(hand: HandLike | int) -> list[list[int]]:
    """The points of the cards given, or of each two-card hand that a name stands for."""
    read = read_hand(hand)
    return _with_total(read) if isinstance(read, Row) else [read]


def two_card_hands(row: Row) -> list[tuple[int, ...]]:
    """The hands of two cards that a chart's row stands for."""
    if row.kind == "pair":
        return [(row.number,) * 2]
    return [hand for hand in TWO_CARDS if total_row(holding_of(hand)) == row]


def _with_total(row: Row) -> list[list[int]]:
    hands = list(map(list, two_card_hands(row)))
    if unpaired := [hand for hand in hands if hand[0] != hand[1]]:
        return unpaired
    advice = f"write 'pair of {card_label(hands[0][0])}s'" if hands else "give the cards"
    raise HandError(f"{quote(str(row))} is no total of two cards that are not a pair: {advice}")
