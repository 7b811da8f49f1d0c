"""The table as plain lines of text."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack import View
from blackjack.cli.game.captions import dealer_cards, hand_name, hand_notes, seat_notes, total
from blackjack.cli.game.suit_symbols import card_text
from blackjack.cli.terminal import styled
from cards import Card


class _Line(NamedTuple):
    name: str = ""
    cards: tuple[Card, ...] = ()
    total: str = ""
    notes: str = ""
    in_turn: bool = False

    @property
    def width(self) -> int:
        """The number of columns that the cards and their total fill."""
        return sum(len(str(card)) + 1 for card in self.cards) + len(self.total)


def table_lines(view: View, money: bool) -> Iterator[str]:
    """Yield a line for the dealer and one for each hand, with a mark on the hand in turn."""
    lines = list(_lines(view, money))
    name_width = max(len(line.name) for line in lines) + 1
    hand_width = max(line.width for line in lines)
    for line in lines:
        label = (f"{line.name}:" if line.name else "").ljust(name_width)
        start = styled(f"> {label}", "bold") if line.in_turn else f"  {label}"
        hand = " ".join([*map(card_text, line.cards), line.total])
        padding = " " * (hand_width - line.width)
        yield f"{start} {hand}{padding}  {line.notes}".rstrip()


def _lines(view: View, money: bool) -> Iterator[_Line]:
    settled = bool(view.results)
    hole_card = "??" if None in dealer_cards(view) else ""
    dealer_total = total(view.dealer, final=True) if settled else hole_card
    yield _Line(name="Dealer", cards=view.dealer, total=dealer_total)
    for number, seat in enumerate(view.seats):
        for index, hand in enumerate(seat.hands):
            notes = hand_notes(view, number, index, money)
            yield _Line(
                name=hand_name(view, number, index),
                cards=hand.cards,
                total=total(hand, final=settled),
                notes="  ".join(styled(text, style) for text, style in notes),
                in_turn=(number, index) == (view.seat, view.hand_index),
            )
        for note in seat_notes(view, number):
            yield _Line(notes=note)
