"""``blackjack play``, which sets up a table or resumes a saved one, and starts the game."""

import argparse
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from blackjack import Rules, Table
from blackjack.cli.arguments import UsageError
from blackjack.cli.claim import Claim
from blackjack.cli.game.accounts import Accounts
from blackjack.cli.game.game import play
from blackjack.cli.game.keyboard import Keyboard
from blackjack.cli.game.player import Player
from blackjack.cli.game.save_file import SaveFile
from blackjack.cli.game.screen import Screen, has_pictures
from blackjack.cli.windows_console import escape_codes_on
from cards import parse_cards
from cards.checks import quote

# For each flag that sets up a table, a function that says whether a saved table agrees with it.
_AGREES: dict[str, Callable[[Table, Any], bool]] = {
    "rules": lambda table, text: table.rules == Rules.parse(text),
    "seats": lambda table, seats: len(table.balances) == seats,
    "bankroll": lambda table, text: table.bankroll == Table(bankroll=text).bankroll,
    "seed": lambda table, text: str(table.seed) == text,
    "cards": lambda table, text: table.cards == parse_cards(text),
}


def run(args: argparse.Namespace) -> None:
    given = {flag: value for flag in _AGREES if (value := getattr(args, flag)) is not None}
    with nullcontext() if args.save is None else Claim(args.save) as claim:
        save = SaveFile(claim) if claim else None
        if save and (table := save.load()):
            for flag, value in given.items():
                if not _AGREES[flag](table, value):
                    raise UsageError(
                        f"--{flag} {quote(value)} contradicts the game saved in "
                        f"{quote(save.name)}: leave it out, or save to another file"
                    )
        else:
            table = Table(**{"rules": "classic", **given})
        _start(table, save, coached=args.coach, plain=args.plain)


def _start(table: Table, save_file: SaveFile | None, *, coached: bool, plain: bool) -> None:
    def save() -> None:
        if save_file:
            save_file.store(table)

    coach = None
    if coached:
        from blackjack.cli.game.coach import Coach  # It needs the analysis extra.

        coach = Coach()
    keyboard = Keyboard()
    player = Player(table, keyboard, Accounts(table, is_saved=save_file is not None), coach, save)
    with keyboard.playing(), escape_codes_on():
        play(table, player, Screen(table, pictures=has_pictures() and not plain), save)
