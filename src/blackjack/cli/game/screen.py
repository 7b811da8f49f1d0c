"""The screen, which shows the table after each move and tells what has just happened."""

import time
from functools import partial

import attrs

from blackjack import Rules, Table, View
from blackjack.cli.game.accounts import Accounts
from blackjack.cli.game.amounts import usual_bet, written
from blackjack.cli.game.names import seat_names
from blackjack.cli.game.suit_symbols import has_unicode, legible
from blackjack.cli.terminal import (
    has_escape_codes,
    say,
    size,
    uses_escape_codes,
    window_size,
    wrapped,
)
from blackjack.render import text

PAUSE = 0.6  # Seconds before each of the dealer's cards.
# These are kept for the round's title and the prompt, which may wrap or follow a blank line.
_SPARE_LINES = 4
_MOST_COLUMNS = _MOST_LINES = 10_000
_FEWEST_LINES = 3
_CLEAR_SCREEN = "\x1b[H\x1b[J"


def has_pictures() -> bool:
    """Say whether the output is a terminal that can show pictures of cards."""
    return has_escape_codes() and has_unicode()


def drawn(view: View, *, pictures: bool, money: bool, below: int = 0) -> list[str]:
    """Draw a table to fit the window, with room for so many lines of text below it."""
    draw = partial(text, view, names=seat_names(view), color=uses_escape_codes(), money=money)
    if not pictures:
        return legible(draw(plain=True, columns=_MOST_COLUMNS)).splitlines()
    columns, lines = size()
    columns, room = min(columns, _MOST_COLUMNS), min(lines, _MOST_LINES) - _SPARE_LINES - below
    # No hand is ever left out, even if the screen must scroll for it.
    least = max(len(draw(plain=True, columns=columns).splitlines()), _FEWEST_LINES)
    return draw(columns=columns, lines=max(room, least)).splitlines()


class Screen:
    def __init__(self, table: Table, pictures: bool) -> None:
        self.table, self.pictures = table, pictures
        self.money = table.bankroll is not None or _has_uneven_results(table.rules)
        self._told = 0  # How many of the round's events the player has seen.
        self._title = ""
        self._owes_result = False

    def greet(self) -> None:
        if self.table.rules == Rules.parse("classic"):
            say("Blackjack: get closer to 21 than the dealer, without going over.")
            if self.table.bankroll is not None:
                say("Every win pays even money. For the casino game, add --rules 6D.")
        else:
            say(f"Blackjack: {self.table.rules.describe()}")
        if chip := self.table.chip:
            say(f"Each chip is {written(chip)}, and payouts are rounded down to whole chips.")
        if self.table.bankroll is None:
            say(f"Each bet is {written(usual_bet(self.table))}.")
        if self.pictures:
            say("Type help at any prompt to have the choices explained.", "dim")
        if self.table.view().step:
            say("Resuming the saved game.")

    def show_deal(self, view: View) -> None:
        print()
        # A round that was settled by the deal itself is already in the tally.
        finished = self.table.tally.rounds
        self._title = f"Round {finished if view.results else finished + 1}"
        say(self._title, "bold")
        self._told, self._owes_result = 0, True
        self._show(view)

    def show_move(self, view: View) -> None:
        print()
        self._show(view)

    def show_result(self, view: View) -> None:
        self._owes_result = False
        for line, style in self._result(view):
            say(line, style)

    def _result(self, view: View) -> list[tuple[str, str]]:
        """Return the text that follows a finished round's table, and the style of each part."""
        if not view.results:
            return []
        names = seat_names(view)
        net = sum(result.net for result in view.results)
        style = "bold green" if net > 0 else "bold red" if net < 0 else "bold yellow"
        parts = [(view.describe(names), style)]
        # Pictures need the room, and the question about the next bet gives the balance anyway.
        if self.money and not (self.pictures and self.table.bankroll is not None):
            for name, result, balance in zip(names, view.results, self.table.balances, strict=True):
                if result.hands:
                    won = f"{result.net:+f}" if result.net else "0"
                    parts.append((f"{name}: {won} this round, balance {balance:f}", ""))
        return parts

    def show_parting(self, accounts: Accounts) -> None:
        if self._owes_result:  # Ctrl-C may have come while the dealer drew.
            self.show_result(self.table.view())
        if self.money:
            print()
            for sentence in accounts.statement():
                say(sentence)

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

    def _frame(self, view: View, dealer_cards: int | None = None) -> list[str]:
        """Draw the table, or how it looked when the dealer had only so many cards face up."""
        shown = view
        if dealer_cards is not None:
            shown = attrs.evolve(view, dealer=view.dealer[:dealer_cards], results=())
        below = sum(len(wrapped(part, size()[0])) for part, _ in self._result(view))
        return drawn(shown, pictures=self.pictures, money=self.money, below=below)

    def _deal_out(self, view: View) -> None:
        """Show the dealer's cards after the upcard one by one, with a pause before each."""
        places = [n for n, event in enumerate(view.events) if event.seat is None and event.card]
        for face_up, place in enumerate(places[1:], start=1):
            if place < self._told:
                continue
            window = window_size()
            frame = self._frame(view, dealer_cards=face_up)
            _, lines = size()
            # A frame can be erased only if all of it is on the screen. Otherwise the card is named.
            if uses_escape_codes() and len(frame) < lines:
                print(*frame, sep="\n", flush=True)
                time.sleep(PAUSE)
                self._erase(len(frame), was_resized=window_size() != window)
            else:
                print(end="", flush=True)
                time.sleep(PAUSE)
                say(f"  {view.events[place]}")

    def _erase(self, lines: int, *, was_resized: bool) -> None:
        """Erase the last lines that were printed."""
        if was_resized:
            # Terminals rewrap old lines in different ways, so there is no telling where they lie.
            print(_CLEAR_SCREEN, end="")
            say(self._title, "bold")
        else:
            print(f"\x1b[{lines}A\r\x1b[J", end="")


def _has_uneven_results(rules: Rules) -> bool:
    """Say whether a round can win or lose anything but one bet, so that money is worth showing."""
    return (
        rules.blackjack_pays is not None
        or rules.double != "none"
        or rules.max_hands > 1
        or rules.surrender != "none"
        or rules.charlie_pays != 1
    )
