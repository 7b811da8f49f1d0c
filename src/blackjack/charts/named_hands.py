"""Reading a hand that is given as its cards, or named as ``16``, ``soft 18`` or ``8s``."""

import re
from contextlib import suppress
from numbers import Integral

from blackjack.card_values import HandLike, hand_points
from blackjack.charts.cells import Row, card_label
from blackjack.errors import HandError
from blackjack.totals import bust, score_of
from cards.checks import quote, whole


def read_hand(hand: HandLike | int) -> list[int] | Row:
    """Return the points of each card, or the row if only a hard or soft total is given."""
    if isinstance(hand, int | Integral):
        return _total("hard", hand)
    try:
        return _playable_points(hand)
    except HandError:
        name = hand.strip().lower() if isinstance(hand, str) and len(hand) < 100 else ""
        if match := re.fullmatch(r"(hard|soft|h|s)?[ _-]*([0-9]{1,2})", name):
            return _total("soft" if match[1] in ("soft", "s") else "hard", int(match[2]))
        match = re.fullmatch(r"(?:a )?pair (?:of )?(\w+?)(?:'?e?s)?|(\w+?)'?e?s", name)
        for rank in [match[1] or match[2]] if match else []:
            for spelling in (rank, f"{rank}e"):  # As in sixes, and in aces.
                with suppress(HandError):
                    if len(points := hand_points(spelling)) == 1:
                        return points * 2
        raise


def _total(kind: str, number: object) -> Row:
    return Row(kind, whole(f"a {kind} total", number, 4 if kind == "hard" else 12, 21, HandError))


def _playable_points(hand: HandLike) -> list[int]:
    """Return the points of each card. Raise `HandError` if such a hand could not be in turn."""
    points = hand_points(hand)
    if len(points) < 2 or bust(score_of(points)):
        shown = quote(" ".join(map(card_label, points)))
        raise HandError(f"{shown} cannot be played: give two cards or more, not over 21")
    return points
