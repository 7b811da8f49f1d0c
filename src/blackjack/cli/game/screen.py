"""The screen, which shows the table after each move and tells what has just happened."""

import os
import time

import attrs

from blackjack import View
from blackjack.cli.game.suit_symbols import has_unicode
from blackjack.cli.game.table_lines import table_lines
from blackjack.cli.game.table_pictures import table_pictures
from blackjack.cli.terminal import has_color, is_terminal, say, size

PAUSE = 0.6  # Seconds before each of the dealer's cards.


def has_pictures() -> bool:
    """Say whether the output is a terminal that can show pictures of cards."""
    return is_terminal() and has_unicode() and os.environ.get("TERM") != "dumb"


class Screen:
    def __init__(self, pictures: bool, money: bool) -> None:
        self.pictures, self.money = pictures, money

    def show(self, view: View, told: int) -> None:
        """Show a view. `told` is the number of its events that the player has already seen."""
        if view.shuffled and view.step > 1:
            say("  (The cards have been shuffled.)", "dim")
        for event in view.events[told:]:
            if event.kind == "peek":
                say(f"  {event}")
        if self.pictures:
            self._deal_out(view, told)
        print(*self._frame(view), sep="\n")

    def _frame(self, view: View) -> list[str]:
        if self.pictures:
            columns, lines = size()
            return table_pictures(view, self.money, columns, lines)
        return list(table_lines(view, self.money))

    def _deal_out(self, view: View, told: int) -> None:
        """Show the dealer's cards after the upcard one by one, with a pause before each."""
        dealers = [n for n, event in enumerate(view.events) if event.seat is None and event.card]
        for place in dealers[1:]:
            if place < told:
                continue
            before = attrs.evolve(view, events=view.events[:place], results=())
            frame = self._frame(before)
            _, lines = size()
            # A frame can be erased only if all of it is on the screen. Otherwise the card is named.
            if has_color() and len(frame) < lines:
                print(*frame, sep="\n", flush=True)
                time.sleep(PAUSE)
                _erase(len(frame))
            else:
                print(end="", flush=True)
                time.sleep(PAUSE)
                say(f"  {view.events[place]}")


def _erase(lines: int) -> None:
    """Erase the last lines that were printed."""
    print(f"\x1b[{lines}A\r\x1b[J", end="")
