"""The table as cards in box characters, laid out to fit the width of a terminal."""

from collections.abc import Iterator, Sequence

import attrs

from blackjack.render.captions import CaptionedSeat, Note, dealer_cards, dealer_title
from blackjack.render.typesetting import filled, styled
from blackjack.round import View
from cards import Card, render
from cards.plumbing.text_blocks import Block, in_rows, side_by_side, widest

_MIN_CAPTION = 13  # A caption may always be as wide as two fanned cards.


@attrs.frozen(kw_only=True)
class BoxedCards:
    """One way to draw a table. If it is `short`, only the top of each card is drawn."""

    columns: int
    color: bool
    short: bool

    def table(self, view: View, seats: list[CaptionedSeat]) -> Block:
        """Draw the dealer above the hands, which are fanned if they do not fit side by side."""
        rows = in_rows(self._hands(seats, fan=False), self.columns)
        if len(rows) > 1:
            rows = in_rows(self._hands(seats, fan=True), self.columns)
        picture = [f"  {dealer_title(view)}"]
        if view.dealer:
            picture += self._cards(dealer_cards(view), fan=False)
        for row in rows:
            picture += side_by_side(row)
        return picture

    def _hands(self, seats: list[CaptionedSeat], *, fan: bool) -> Iterator[Block]:
        """Yield a block for each hand, with its name above the cards and a caption below them."""
        for seat in seats:
            for index, hand in enumerate(seat.hands):
                title = Note(f"> {hand.name}", "bold") if hand.in_turn else Note(f"  {hand.name}")
                block = [styled(title, self.color), *self._cards(hand.cards, fan=fan)]
                notes = [Note(hand.total), *hand.notes]
                if index == 0:
                    notes += [bet.in_brief() for bet in seat.extra_bets]
                yield block + filled(notes, max(_MIN_CAPTION, widest(block)), self.color)

    def _cards(self, cards: Sequence[Card | None], *, fan: bool) -> Block:
        """Draw one hand. If it is too wide it is fanned, and if need be it is wrapped too."""
        fan = fan or _row_width(cards, fan=False) > self.columns
        per_row = len(cards)
        while per_row > 1 and _row_width(cards[:per_row], fan=fan) > self.columns:
            per_row -= 1
        block = []
        for start in range(0, len(cards), per_row):
            row = cards[start : start + per_row]
            lines = render.text(row, per_row=per_row, color=self.color, fan=fan).splitlines()
            block += [*lines[:2], lines[-1]] if self.short else lines
        return block


def _row_width(cards: Sequence[Card | None], *, fan: bool) -> int:
    return widest(render.text(cards, per_row=len(cards), fan=fan).splitlines())
