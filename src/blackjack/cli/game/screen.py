"""The screen, which shows the table after each move and tells what has just happened."""

import time
from functools import partial

from blackjack import Rules, Table, View, render
from blackjack.cli.game.accounts import Accounts, seat_names, usual_bet, written
from blackjack.cli.terminal import has_color, legible, say, size, wrapped

PAUSE = 0.6  # Seconds before each of the dealer's cards.
_SPARE_LINES = 4  # These are kept for the round's title and the prompt, which may wrap.


def draw(view: View, *, pictures: bool, money: bool, below: int = 0) -> None:
    """Draw a table to fit the window, with room for so many lines of text below it."""
    text = partial(
        render.text, view, names=seat_names(view), color=has_color(), money=money, results=False
    )
    columns, lines = size()
    if pictures:
        # No hand is ever left out, even if the screen must scroll for it.
        fewest = max(3, len(text(plain=True, columns=columns).splitlines()))
        print(text(columns=columns, lines=max(fewest, lines - _SPARE_LINES - below)))
    else:
        print(legible(text(plain=True, columns=10_000)))


class Screen:
    def __init__(self, table: Table, pictures: bool) -> None:
        self.table, self.pictures = table, pictures
        self.money = table.bankroll is not None or _has_uneven_results(table.rules)
        self._told = 0  # How many of the round's events the player has seen.
        self._owes_result = False

    def greet(self) -> None:
        table = self.table
        if table.rules == Rules.parse("classic"):
            say("Blackjack: get closer to 21 than the dealer, without going over.")
            if table.bankroll is not None:
                say("Every win pays even money. For the casino game, add --rules 6D.")
        else:
            say(f"Blackjack: {table.rules.describe()}")
        if table.chip:
            say(f"Each chip is {written(table.chip)}, and payouts are rounded down to whole chips.")
        if table.bankroll is None:
            say(f"Each bet is {written(usual_bet(table))}.")
        if self.pictures:
            say("Type help at any prompt to have the choices explained.", "dim")
        if table.view().step:
            say("Resuming the saved game.")

    def show_deal(self, view: View) -> None:
        print()
        # A round that was settled by the deal itself is already in the tally.
        say(f"Round {self.table.tally.rounds + (0 if view.results else 1)}", "bold")
        self._told, self._owes_result = 0, True
        self._show(view)

    def show_move(self, view: View) -> None:
        print()
        self._show(view)

    def show_result(self, view: View) -> None:
        self._owes_result = False
        for line, style in self._result(view):
            say(line, style)

    def show_parting(self, accounts: Accounts, *, is_saved: bool) -> None:
        if self._owes_result:  # Ctrl-C may have come while the dealer drew.
            self.show_result(self.table.view())
        if self.money:
            print()
            for sentence in accounts.statement(is_saved=is_saved):
                say(sentence)

    def show_tally(self) -> None:
        tally = self.table.tally
        if len(self.table.balances) > 1:
            print()
            say(f"Rounds played: {tally.rounds}. The tally counts each seat that bet.")
        print(f"\ntotal: {tally.wins + tally.losses + tally.pushes}\nwin: {tally.wins}")
        print(f"lose: {tally.losses}\ndraw: {tally.pushes}")

    def _show(self, view: View) -> None:
        """Name each of the dealer's new cards after a pause, and then draw the table."""
        if view.shuffled and view.step > 1:
            say("  (The cards have been shuffled.)", "dim")
        dealers = [n for n, event in enumerate(view.events) if event.seat is None and event.card]
        for place, event in enumerate(view.events[self._told :], start=self._told):
            if event.kind == "peek":
                say(f"  {event}")
            elif self.pictures and place in dealers[1:]:
                print(end="", flush=True)
                time.sleep(PAUSE)
                say(f"  {event}")
        self._told = len(view.events)
        below = sum(len(wrapped(line)) for line, _ in self._result(view))
        draw(view, pictures=self.pictures, money=self.money, below=below)

    def _result(self, view: View) -> list[tuple[str, str]]:
        """Return the text that follows a finished round's table, and the style of each part."""
        if not view.results:
            return []
        names, net = seat_names(view), sum(result.net for result in view.results)
        color = "green" if net > 0 else "red" if net < 0 else "yellow"
        parts = [(view.describe(names), f"bold {color}")]
        # Pictures need the room, and the question about the next bet gives the balance anyway.
        if self.money and not (self.pictures and self.table.bankroll is not None):
            for name, result, balance in zip(names, view.results, self.table.balances, strict=True):
                if result.hands:
                    whose = "Your" if len(names) == 1 else f"{name}'s"
                    parts.append((f"{whose} balance is {written(balance)}.", ""))
        return parts


def _has_uneven_results(rules: Rules) -> bool:
    """Say whether a round can win or lose anything but one bet, so that money is worth showing."""
    pays_more = rules.blackjack_pays is not None or rules.charlie_pays != 1
    return pays_more or rules.double != "none" or rules.max_hands > 1 or rules.surrender != "none"
