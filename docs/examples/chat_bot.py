"""A chat bot that keeps one saved table for each player, and so survives a restart.

Give `reply` each message from your chat library, one at a time for any one player. To try it, run
python chat_bot.py FOLDER and type lines such as "Ann help", "Ann deal 5" and "Ann hit".
"""

import hashlib
import sys
from pathlib import Path

from blackjack import BlackjackError, Table

HELP = (
    "Get closer to 21 than the dealer, without going over. "
    "Say 'deal' to bet 10 chips, or name a whole number, as in 'deal 5'. "
    "Then 'hit' takes a card, 'stand' ends your turn, "
    "'double' doubles your bet for one last card, and 'split' makes two hands of a pair. "
    "Against an ace, 'insure' bets that the dealer has blackjack, and 'decline' does not. "
    "Say 'show' to see the table again."
)


def reply(folder: Path, name: str, message: str) -> str:
    """Act on one message from the player with this name, and return the answer."""
    # A name comes from outside, so it is never used as a path.
    path = folder / f"{hashlib.sha256(name.encode()).hexdigest()}.json"
    try:
        if path.exists():
            table = Table.from_json(path.read_bytes())
        else:
            table = Table("6D", bankroll=100, chip=1)
        match message.lower().split():
            case ["deal", *bet]:
                if table.view().over and table.balances[0] < 10:
                    table.deposit(100)  # The chips are only for fun.
                table.deal(" ".join(bet) or 10)
            case ["show"]:
                pass
            case [action] if action != "help":
                table.play(action)
            case _:
                return HELP
        answer = describe(table, name)
    except BlackjackError as error:
        return f"Sorry, {error}."
    draft = path.with_suffix(".tmp")
    draft.write_text(table.to_json())
    draft.replace(path)  # A crash leaves the old game or the new, never half of one.
    return answer


def describe(table: Table, name: str) -> str:
    view = table.view()
    answer = f"{view.describe([name])} You have {table.balances[0]:f} chips."
    return f"{answer} Say 'deal' and a bet, or 'help'." if view.over else answer


if __name__ == "__main__":
    games = Path(sys.argv[1] if len(sys.argv) > 1 else "games")
    games.mkdir(exist_ok=True)
    for line in sys.stdin:
        sender, _, text = line.strip().partition(" ")
        print(reply(games, sender, text))
