"""The game's loop, which plays rounds until the player quits.

Like the rest of the command line, it uses only the library's public names. So any other front end
can do all that it does.
"""

from blackjack import Action, AmountError, Rules, Table, View
from blackjack.cli.game import prompts
from blackjack.cli.game.captions import seat_name, signed
from blackjack.cli.game.save_file import SaveFile
from blackjack.cli.game.screen import Screen
from blackjack.cli.terminal import say


def _has_uneven_results(rules: Rules) -> bool:
    """Say whether a round can win or lose anything but one bet, so that money is worth showing."""
    return (
        rules.blackjack_pays is not None
        or rules.double != "none"
        or rules.max_hands > 1
        or rules.surrender != "none"
    )


class Game:
    def __init__(self, table: Table, save: SaveFile | None, coached: bool, pictures: bool) -> None:
        self.coach = None
        if coached:
            from blackjack.cli.game.coach import Coach  # It needs the analysis extra.

            self.coach = Coach()
        self.table, self.save = table, save
        self.takes_bets = table.bankroll is not None
        self.screen = Screen(pictures, money=self.takes_bets or _has_uneven_results(table.rules))

    def play(self) -> None:
        self._store()
        try:
            self._greet()
            while not self.table.view().over or self._deal():
                self._play_round()
                if not self.takes_bets:
                    prompts.ask_to_deal()
        except EOFError:
            pass
        except KeyboardInterrupt:
            self._store()  # Ctrl-C may have come between a move and its save.
            print()
        self._sum_up()

    def _greet(self) -> None:
        if self.table.rules == Rules.parse("classic"):
            say("Blackjack: get closer to 21 than the dealer, without going over.")
            if self.takes_bets:
                say("Every win pays even money. For the casino game, add --rules 6D.")
        else:
            say(f"Blackjack: {self.table.rules.describe()}")
        if self.screen.pictures:
            say("Type help at any prompt to have the choices explained.", "dim")
        if self.table.view().step:
            say("Resuming the saved game.")

    def _store(self) -> None:
        if self.save:
            self.save.store(self.table)

    def _deal(self) -> bool:
        """Take the bets and start a round. Return False if no seat has the money to bet."""
        table, seats = self.table, range(len(self.table.balances))
        if not self.takes_bets:
            table.deal(table.min_bet or min(1, table.max_bet or 1))
        while self.takes_bets:
            print()
            for seat in seats:
                if not prompts.can_bet(table, seat):
                    prompts.ask_to_buy_in(table, seat)
                    self._store()
            able = [prompts.can_bet(table, seat) for seat in seats]
            if not any(able):
                return False
            try:
                table.deal(prompts.ask_bet(table, seat) if able[seat] else None for seat in seats)
                break
            except AmountError as error:
                prompts.refuse(error)
        self._store()
        return True

    def _play_round(self) -> None:
        view = self.table.view()
        print()
        # A round that was settled by the deal itself is already in the tally.
        finished = self.table.tally.rounds
        say(f"Round {finished if view.results else finished + 1}", "bold")
        self.screen.show(view, told=0)
        while not view.over:
            told = len(view.events)
            view = self.table.play(self._choose(view))
            self._store()
            print()
            self.screen.show(view, told)
        if view.void:
            say("The cards ran out, so the round is void and every stake goes back.")
        for seat, result in enumerate(view.results):
            if self.screen.money and result.hands:
                name, balance = seat_name(view, seat), self.table.balances[seat]
                say(f"{name}: {signed(result.net)} this round, balance {balance:f}")

    def _choose(self, view: View) -> Action:
        if view.legal_actions == (Action.DECLINE,):
            say("There is not enough money left to insure.")
            return Action.DECLINE
        action = prompts.ask_action(view, self.coach.advise if self.coach else None)
        if self.coach:
            self.coach.review(view, action)
        return action

    def _sum_up(self) -> None:
        tally = self.table.tally
        if len(self.table.balances) > 1:
            print()
            say(f"Rounds played: {tally.rounds}. The tally counts each seat that bet.")
        print(f"\ntotal: {tally.wins + tally.losses + tally.pushes}\nwin: {tally.wins}")
        print(f"lose: {tally.losses}\ndraw: {tally.pushes}")
        if self.coach:
            print(self.coach.summary())
