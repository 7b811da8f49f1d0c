"""The screen, which shows the table after each move and tells what has just happened."""

import os
import time
from functools import partial

import attrs

from blackjack import Rules, Table, View
from blackjack.cli.game.names import seat_names
from blackjack.cli.game.suit_symbols import has_unicode, legible
from blackjack.cli.terminal import has_color, is_terminal, say, size
from blackjack.render import text

PAUSE = 0.6  # Seconds before each of the dealer's cards.
_SPARE_LINES = 3  # These are kept for the round's title and the prompt.
_MOST_COLUMNS = 10_000


def has_pictures() -> bool:
    """Say whether the output is a terminal that can show pictures of cards."""
    return is_terminal() and has_unicode() and os.environ.get("TERM") != "dumb"


class Screen:
    def __init__(self, table: Table, pictures: bool) -> None:
        self.table, self.pictures = table, pictures
        self.money = table.bankroll is not None or _has_uneven_results(table.rules)
        self._told = 0  # How many of the round's events the player has seen.

    def greet(self) -> None:
        if self.table.rules == Rules.parse("classic"):
            say("Blackjack: get closer to 21 than the dealer, without going over.")
            if self.table.bankroll is not None:
                say("Every win pays even money. For the casino game, add --rules 6D.")
        else:
            say(f"Blackjack: {self.table.rules.describe()}")
        if self.pictures:
            say("Type help at any prompt to have the choices explained.", "dim")
        if self.table.view().step:
            say("Resuming the saved game.")

    def show_deal(self, view: View) -> None:
        print()
        # A round that was settled by the deal itself is already in the tally.
        finished = self.table.tally.rounds
        say(f"Round {finished if view.results else finished + 1}", "bold")
        self._told = 0
        self._show(view)

    def show_move(self, view: View) -> None:
        print()
        self._show(view)

    def show_result(self, view: View) -> None:
        for seat, result in enumerate(view.results):
            if self.money and result.hands:
                name, balance = seat_names(view)[seat], self.table.balances[seat]
                net = f"{result.net:+f}" if result.net else "0"
                say(f"{name}: {net} this round, balance {balance:f}")

    def show_tally(self) -> None:
        tally = self.table.tally
        if len(self.table.balances) > 1:
            print()
            say(f"Rounds played: {tally.rounds}. The tally counts each seat that bet.")
        print(f"\ntotal: {tally.wins + tally.losses + tally.pushes}\nwin: {tally.wins}")
        print(f"lose: {tally.losses}\ndraw: {tally.pushes}")

    def _show(self, view: View) -> None:
        if view.shuffled and view.step > 1:
            say("  (The cards have been shuffled.)", "dim")
        for event in view.events[self._told :]:
            if event.kind == "peek":
                say(f"  {event}")
        if self.pictures:
            self._deal_out(view)
        print(*self._frame(view), sep="\n")
        self._told = len(view.events)

    def _frame(self, view: View) -> list[str]:
        draw = partial(text, view, names=seat_names(view), color=has_color(), money=self.money)
        if not self.pictures:
            return legible(draw(plain=True, columns=_MOST_COLUMNS)).splitlines()
        columns, lines = size()
        columns = min(columns, _MOST_COLUMNS)
        frame = draw(columns=columns).splitlines()
        if len(frame) + _SPARE_LINES + len(view.seats) <= lines:
            return frame
        # Take the next size down, which has short cards, even if the screen must scroll for it.
        return draw(columns=columns, lines=len(frame) - 1).splitlines()

    def _deal_out(self, view: View) -> None:
        """Show the dealer's cards after the upcard one by one, with a pause before each."""
        places = [n for n, event in enumerate(view.events) if event.seat is None and event.card]
        for face_up, place in enumerate(places[1:], start=1):
            if place < self._told:
                continue
            frame = self._frame(attrs.evolve(view, dealer=view.dealer[:face_up], results=()))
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


def _has_uneven_results(rules: Rules) -> bool:
    """Say whether a round can win or lose anything but one bet, so that money is worth showing."""
    return (
        rules.blackjack_pays is not None
        or rules.double != "none"
        or rules.max_hands > 1
        or rules.surrender != "none"
    )


def _erase(lines: int) -> None:
    """Erase the last lines that were printed."""
    print(f"\x1b[{lines}A\r\x1b[J", end="")
