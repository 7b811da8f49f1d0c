"""``blackjack play``."""

import argparse
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from blackjack import Action, AmountError, Rules, Table, View
from blackjack.cli import prompts
from blackjack.cli.arguments import UsageError
from blackjack.cli.save_file import SaveFile
from blackjack.cli.screen import seat_name, signed, table_lines
from blackjack.cli.terminal import styled
from blackjack.cli.writing import Claim
from blackjack.money import MAX_AMOUNT, SMALLEST, as_amount, written
from blackjack.table.table import setup_of
from cards import parse_cards
from cards.checks import quote

_READERS: dict[str, Callable[[Any], Any]] = {
    "rules": Rules.parse,
    "seats": int,
    "bankroll": lambda text: as_amount(text, "bankroll"),
    "seed": str,
    "cards": parse_cards,
}


def run(args: argparse.Namespace) -> None:
    given = {
        flag: read(getattr(args, flag))
        for flag, read in _READERS.items()
        if getattr(args, flag) is not None
    }
    with nullcontext() if args.save is None else Claim(args.save) as claim:
        save = SaveFile(claim) if claim else None
        if save and (table := save.load()):
            for flag, value in given.items():
                if setup_of(table)[flag] != value:
                    raise UsageError(
                        f"--{flag} {quote(getattr(args, flag))} contradicts the game saved in "
                        f"{quote(save.name)}: leave the flag out, or save to another file"
                    )
        else:
            table = Table(**{"rules": "classic", **given})
        Game(table, save, args.coach).play()


class Game:
    """Rounds at the terminal, until the player quits."""

    def __init__(self, table: Table, save: SaveFile | None, coached: bool) -> None:
        self.coach = None
        if coached:
            from blackjack.cli.coach import Coach  # It needs the analysis extra.

            self.coach = Coach()
        self.table = table
        self.save = save
        rules = table.rules
        even_money = (rules.blackjack_pays, rules.double, rules.max_hands, rules.surrender)
        self.shows_money = bool(table.bankroll) or even_money != (None, "none", 1, "none")

    def play(self) -> None:
        self._store()
        try:
            self._greet()
            while not self.table.view().over or self._deal():
                self._play_round()
                if not self.table.bankroll:
                    prompts.ask_to_deal()
        except EOFError:
            pass
        except KeyboardInterrupt:
            self._store()  # It may have come between a move and its save.
            print()
        tally = self.table.tally
        print(f"\ntotal: {tally.rounds}\nwin: {tally.wins}")
        print(f"lose: {tally.losses}\ndraw: {tally.pushes}")
        if self.coach:
            print(self.coach.summary())

    def _greet(self) -> None:
        if self.table.rules == Rules.parse("classic"):
            print("Blackjack: get closer to 21 than the dealer, without going over.")
            if self.table.bankroll:
                print("Every win pays even money. For the casino game, add --rules 6D.")
        else:
            print(f"Blackjack: {self.table.rules}")
        if self.table.view().step:
            print("Resuming the saved game.")

    def _store(self) -> None:
        if self.save:
            self.save.store(self.table)

    def _deal(self) -> bool:
        """Start a round, unless no seat can bet."""
        table = self.table
        if not table.bankroll:
            table.deal(min(table.min_bet or 1, table.max_bet or MAX_AMOUNT))
        while table.bankroll:
            least = table.min_bet or SMALLEST
            able = [prompts.allows(table, seat, least) for seat in range(len(table.balances))]
            if not any(able):
                print("There is not enough money left to bet.")
                if self.save:
                    print("To start afresh, delete the saved game or save to another file.")
                return False
            print()
            try:
                table.deal(prompts.ask_bet(table, n) if can else None for n, can in enumerate(able))
                break
            except AmountError as error:
                prompts.refuse(error)
        self._store()
        return True

    def _play_round(self) -> None:
        view = self.table.view()
        print("\n" + styled(f"Round {self.table.tally.rounds + (not view.results)}", "bold"))
        self._show(view)
        while not view.over:
            asked = Action.DECLINE in view.legal_actions
            view = self.table.play(self._choose(view))
            self._store()
            print()
            in_turn = Action.STAND in view.legal_actions
            if asked and in_turn and view.rules.hole_card and view.rules.blackjack_pays:
                print("  The dealer has no blackjack.")
            self._show(view)

    def _choose(self, view: View) -> Action:
        if view.legal_actions == (Action.DECLINE,):
            print("There is not enough money left to insure.")
            return Action.DECLINE
        action = prompts.ask_action(view, self.coach.advise if self.coach else None)
        if self.coach:
            self.coach.review(view, action)
        return action

    def _show(self, view: View) -> None:
        if view.shuffled and view.step > 1:
            print(styled("  (The cards have been shuffled.)", "dim"))
        print(*table_lines(view, self.shows_money), sep="\n")
        if view.void:
            print("The cards ran out, so the round is void and every stake goes back.")
        for seat, result in enumerate(view.results if self.shows_money else ()):
            if result.hands:
                balance = written(self.table.balances[seat])
                print(
                    f"{seat_name(view, seat)}: {signed(result.net)} this round, balance {balance}"
                )
