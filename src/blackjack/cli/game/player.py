"""The person at the keyboard, who plays every seat."""

from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING

from blackjack import Action, AmountError, Table, View
from blackjack.cli.game import prompts
from blackjack.cli.game.accounts import Accounts
from blackjack.cli.game.amounts import usual_bet
from blackjack.cli.game.keyboard import Keyboard
from blackjack.cli.terminal import say

if TYPE_CHECKING:
    from blackjack.cli.game.coach import Coach


class Player:
    """Makes the game's choices by asking for them. Any method raises `EOFError` to quit."""

    def __init__(
        self,
        table: Table,
        keyboard: Keyboard,
        accounts: Accounts,
        coach: "Coach | None",
        save: Callable[[], None],
    ) -> None:
        self.table, self.keyboard, self.accounts = table, keyboard, accounts
        self.coach, self.save = coach, save
        self.has_money = table.bankroll is not None

    def choose_bets(self) -> list[Decimal | None]:
        """Return a bet for each seat, or None if it sits out. A seat with no money may buy in."""
        table, seats = self.table, range(len(self.table.balances))
        if not self.has_money:
            return [usual_bet(table) for _ in seats]
        print()
        for seat in seats:
            if not table.bet_range(seat):
                prompts.ask_to_buy_in(self.keyboard, table, seat, self.accounts)
                self.save()
        if not any(map(table.bet_range, seats)):
            raise EOFError
        return [prompts.ask_bet(self.keyboard, table, seat) for seat in seats]

    def refuse_bets(self, error: AmountError) -> None:
        if not self.has_money:
            raise error  # Nobody is asked for these bets, so they would only be refused again.
        prompts.refuse(error)

    def choose_action(self, view: View) -> Action:
        if view.legal_actions == (Action.DECLINE,):
            if view.seats[view.seat or 0].hands[0].bet != view.chip:
                say("There is not enough money left to insure.")
            else:
                say("This bet is too small to insure, because half of it is less than one chip.")
            return Action.DECLINE
        action = prompts.ask_action(self.keyboard, view, self.coach.advise if self.coach else None)
        if self.coach:
            self.coach.review(view, action)
        return action

    def see(self, view: View) -> None:
        if self.coach:
            self.coach.see(view)

    def wait_for_next_round(self) -> None:
        if not self.has_money:  # With money, the question about the bet does the waiting.
            prompts.ask_to_deal(self.keyboard)
