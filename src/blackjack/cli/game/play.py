"""``blackjack play``, which sets up a table or resumes a saved one, and starts the game."""

import argparse

from blackjack import Table
from blackjack.cli.arguments import Parser, UsageError, add_rules, rules_of
from blackjack.cli.files import SaveFile
from blackjack.cli.game.game import play
from blackjack.cli.game.screen import Screen
from blackjack.cli.terminal import has_pictures
from cards.checks import quote


def add_flags(parser: Parser) -> None:
    add = parser.add_argument
    add_rules(parser, default="classic")
    add("--seed", metavar="S", help="any text; the same seed deals the same cards")
    add("--cards", metavar="C", help="cards to deal first, such as 'As 9d Kh 7c'")
    add("--bankroll", metavar="N", help="bet each round, starting with this much")
    add("--seats", metavar="N", type=int, help="play 1 to 7 seats (default: 1)")
    add("--save", metavar="FILE", help="keep the game in FILE, and resume from it")
    add("--coach", action="store_true", help="point out better plays; ? shows odds")
    add("--plain", action="store_true", help="show text, with no pictures or pauses")


def run(args: argparse.Namespace) -> None:
    file = None if args.save is None else SaveFile(args.save)
    table, coach = _table(args, file), None
    if args.coach:
        from blackjack.cli.game.coach import Coach  # It needs the analysis extra.

        coach = Coach()
    screen = Screen(table, pictures=has_pictures() and not args.plain)
    play(table, screen, coach, file)


def _table(args: argparse.Namespace, file: SaveFile | None) -> Table:
    """Return the saved table if there is one, and otherwise a new one as the flags ask."""
    rules, saved = rules_of(args), file.load() if file else None
    seats = 1 if args.seats is None else args.seats
    asked = Table(
        rules or "classic", seats=seats, bankroll=args.bankroll, seed=args.seed, cards=args.cards
    )
    for flag, value in _setup(saved).items() if saved else ():
        given = rules if flag == "rules" else getattr(args, flag)
        if given is not None and value != _setup(asked)[flag]:
            raise UsageError(
                f"--{flag} {quote(str(given))} contradicts the game saved in {quote(args.save)}: "
                "leave it out, or save to another file"
            )
    return saved or asked


def _setup(table: Table) -> dict[str, object]:
    """Return what a table has for each flag that sets one up."""
    return {
        "rules": table.rules,
        "seats": len(table.balances),
        "bankroll": table.bankroll,
        "seed": str(table.seed),
        "cards": table.cards,
    }
