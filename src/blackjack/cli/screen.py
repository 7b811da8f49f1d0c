"""Showing each view of a round, from the events that are new in it."""

import time

import attrs

from blackjack import View
from blackjack.cli.as_pictures import table_pictures
from blackjack.cli.as_text import table_lines
from blackjack.cli.terminal import erase, has_color, say, size

PAUSE = 0.6  # Seconds before each of the dealer's cards.


class Screen:
    def __init__(self, pictures: bool, money: bool) -> None:
        self.pictures, self.money = pictures, money

    def show(self, view: View, told: int) -> None:
        """Show a view, of whose events the first `told` have been shown already."""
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
            return table_pictures(view, self.money, *size())
        return list(table_lines(view, self.money))

    def _deal_out(self, view: View, told: int) -> None:
        """Show the dealer's cards after the upcard one by one, with a pause before each."""
        dealers = [n for n, event in enumerate(view.events) if event.seat is None and event.card]
        for place in (place for place in dealers[1:] if place >= told):
            frame = self._frame(attrs.evolve(view, events=view.events[:place], results=()))
            # Only a frame that is all on the screen can be drawn over. Words serve otherwise.
            redraws = has_color() and len(frame) < size()[1]
            print(*(f"{line}\n" for line in frame if redraws), sep="", end="", flush=True)
            time.sleep(PAUSE)
            if redraws:
                erase(len(frame))
            else:
                say(f"  {view.events[place]}")
