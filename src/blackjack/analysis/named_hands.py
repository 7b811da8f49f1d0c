"""Hands named by their total or their pair, such as ``soft 18`` and ``8s``."""

import re
from collections.abc import Iterable
from contextlib import suppress
from numbers import Integral

from blackjack.analysis.hands import TWO_CARDS
from blackjack.card_values import hand_points
from blackjack.charts.cells import Row, card_label, total_row
from blackjack.charts.chart import hard_total, playable_points
from blackjack.errors import HandError
from blackjack.rules.player import holding_of
from cards import Card, Cards
from cards.checks import quote


def hands_meant(hand: Cards | Iterable[Card | str | int] | int) -> list[list[int]]:
    """The points of the cards given, or of each two-card hand that a name stands for."""
    if isinstance(hand, int | Integral):
        return _with_total(Row("hard", hard_total(hand)))
    try:
        return [playable_points(hand)]
    except HandError:
        name = hand.strip().lower() if isinstance(hand, str) and len(hand) < 100 else ""
        if match := re.fullmatch(r"(hard|soft|h|s)?[ _-]*([0-9]{1,2})", name):
            kind = "soft" if match[1] in ("soft", "s") else "hard"
            return _with_total(Row(kind, int(match[2])))
        match = re.fullmatch(r"(?:a )?pair (?:of )?(\w+?)(?:'?e?s)?|(\w+?)'?e?s", name)
        for rank in [match[1] or match[2]] if match else []:
            for spelling in (rank, f"{rank}e"):  # As in sixes, and in aces.
                with suppress(HandError):
                    if len(points := hand_points(spelling)) == 1:
                        return [points * 2]
        raise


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
