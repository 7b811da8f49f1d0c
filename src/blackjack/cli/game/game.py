"""The game's loop, which is the model of a front end.

It deals, shows the view, asks the player, and plays the answer. It uses only the library's public
names, so any other front end can do all that it does. Any question raises `EOFError` to quit.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING

from blackjack import Action, Table
from blackjack.cli.files import SaveFile, WriteError
from blackjack.cli.game import prompts
from blackjack.cli.game.accounts import Accounts, usual_bet
from blackjack.cli.game.screen import Screen
from blackjack.cli.terminal import say

if TYPE_CHECKING:
    from blackjack.cli.game.coach import Coach


def play(table: Table, screen: Screen, coach: "Coach | None", file: SaveFile | None) -> None:
    """Play until the player quits or the input ends, and then show the money and the tally."""

    def save() -> None:
        if file:
            file.try_to_store(table)

    accounts = Accounts(table)
    if file:
        file.store(table)
    try:
        screen.greet()
        while True:
            view = table.view()
            if view.over:  # A saved game may resume in the middle of a round.
                view = table.deal(_bets(table, accounts, save))
                save()
            screen.show_deal(view)
            while not view.over:
                view = table.play(_action(table, coach))
                save()
                screen.show_move(view)
            screen.show_result(view)
            if coach:
                coach.see(view)
            if table.bankroll is None:  # With money, the question about the bet does the waiting.
                prompts.ask_to_deal()
    except EOFError:
        failure = _last_save(file, table) if file and file.is_behind else None
    except KeyboardInterrupt:  # It may have come between a move and its save.
        failure = _last_save(file, table) if file else None
        print()
    screen.show_parting(accounts, is_saved=bool(file and not failure))
    if coach:
        coach.list_mistakes()
    screen.show_tally()
    if coach:
        coach.show_tally()
    if failure:
        raise failure


def _last_save(file: SaveFile, table: Table) -> WriteError | None:
    try:
        file.store(table)
    except WriteError as error:
        return WriteError(f"{error}. The last moves are not saved")
    return None


def _bets(table: Table, accounts: Accounts, save: Callable[[], None]) -> list[Decimal | None]:
    """Return a bet for each seat, or None if it sits out. A seat with no money may buy in."""
    seats = range(len(table.balances))
    if table.bankroll is None:
        return [usual_bet(table) for _ in seats]
    print()
    for seat in seats:
        if not table.bet_range(seat):
            prompts.ask_to_buy_in(table, seat, accounts)
            save()
    if not any(map(table.bet_range, seats)):
        raise EOFError
    while not any(bets := [prompts.ask_bet(table, seat) for seat in seats]):
        say("Sorry, at least one seat must bet.")
    return bets


def _action(table: Table, coach: "Coach | None") -> Action:
    view = table.view()
    if coach:
        coach.see(view)
    if view.legal_actions == (Action.DECLINE,):
        if view.seats[view.seat or 0].hands[0].bet == view.chip:
            say("This bet is too small to insure, because half of it is less than one chip.")
        else:
            say("There is not enough money left to insure.")
        return Action.DECLINE
    action = prompts.ask_action(view, coach.advise if coach else None, table)
    if coach:
        coach.review(view, action)
    return action
