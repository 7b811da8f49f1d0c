"""The game's loop, which is the model of a front end.

It deals, shows the view, asks the player, and plays the answer. Like the rest of the command line,
it uses only the library's public names, so any other front end can do all that it does.
"""

from collections.abc import Callable

from blackjack import AmountError, Table, View
from blackjack.cli.game.player import Player
from blackjack.cli.game.screen import Screen


def play(table: Table, player: Player, screen: Screen, save: Callable[[], None]) -> None:
    """Play until the player quits or the input ends, and then show the money and the tally."""
    save()
    try:
        screen.greet()
        while True:
            _play_round(table, player, screen, save)
    except EOFError:
        pass
    except KeyboardInterrupt:
        save()  # Ctrl-C may have come between a move and its save.
        print()
    screen.show_parting(player.accounts)
    if player.coach:
        player.coach.list_mistakes()
    screen.show_tally()
    if player.coach:
        player.coach.show_tally()


def _play_round(table: Table, player: Player, screen: Screen, save: Callable[[], None]) -> None:
    view = table.view()
    if view.over:  # A saved game may resume in the middle of a round.
        view = _deal(table, player)
        save()
    player.see(view)
    screen.show_deal(view)
    while not view.over:
        view = table.play(player.choose_action(view))
        save()
        player.see(view)
        screen.show_move(view)
    screen.show_result(view)
    player.wait_for_next_round()


def _deal(table: Table, player: Player) -> View:
    while True:
        try:
            return table.deal(player.choose_bets())
        except AmountError as error:
            player.refuse_bets(error)
