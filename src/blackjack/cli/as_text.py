"""A view as plain lines of text."""

from collections.abc import Iterable, Iterator

from blackjack import View
from blackjack.cli.terminal import shown, styled
from blackjack.cli.wording import dealer_cards, hand_name, hand_notes, seat_notes, total
from cards import Card


def table_lines(view: View, money: bool) -> Iterator[str]:
    """The dealer and every hand in columns, with a mark on the hand in turn."""
    rows = list(_rows(view, money))
    names = max(len(name) for _, name, *_ in rows) + 1
    widest = max(_width(cards, points) for _, _, cards, points, _ in rows)
    for in_turn, name, cards, points, notes in rows:
        label = f"{name}:".ljust(names) if name else " " * names
        start = styled(f"> {label}", "bold") if in_turn else f"  {label}"
        padding = " " * (widest - _width(cards, points))
        yield f"{start} {' '.join([*map(shown, cards), points])}{padding}  {notes}".rstrip()


def _rows(view: View, money: bool) -> Iterator[tuple[bool, str, tuple[Card, ...], str, str]]:
    """For each line: whether it is in turn, whose it is, its cards, their total, and notes."""
    settled = bool(view.results)
    hidden = "??" if None in dealer_cards(view) else ""
    yield False, "Dealer", view.dealer, total(view.dealer, True) if settled else hidden, ""
    for number, seat in enumerate(view.seats):
        for index, hand in enumerate(seat.hands):
            yield (
                (number, index) == (view.seat, view.hand_index),
                hand_name(view, number, index),
                hand.cards,
                total(hand, settled),
                "  ".join(styled(*note) for note in hand_notes(view, number, index, money)),
            )
        for note in seat_notes(view, number):
            yield False, "", (), "", note


def _width(cards: Iterable[Card], points: str) -> int:
    return sum(len(str(card)) + 1 for card in cards) + len(points)
