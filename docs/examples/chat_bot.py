"""A chat bot that keeps one saved table for each chat, and so survives a restart.

Give `reply` each message from your chat library, one at a time for any one chat. To try it, run
python chat_bot.py FOLDER and type lines such as "ann deal 10" and "ann hit".
"""

import hashlib
import sys
from pathlib import Path

from blackjack import BlackjackError, Table, View, best_total


def reply(folder: Path, chat: str, message: str) -> str:
    """Act on one message, and return the answer."""
    # A chat's name comes from outside, so it is never used as a path.
    path = folder / f"{hashlib.sha256(chat.encode()).hexdigest()}.json"
    try:
        table = Table.from_json(path.read_bytes()) if path.exists() else Table("6D", bankroll=100)
        match message.lower().split():
            case ["deal", *bet]:
                if table.view().over and table.balances[0] < 10:
                    table.deposit(100)  # The chips are only for fun.
                table.deal(" ".join(bet) or 10)
            case [action] if action != "show":
                table.play(action)
    except BlackjackError as error:
        return f"Sorry, {error}."
    draft = path.with_suffix(".tmp")
    draft.write_text(table.to_json())
    draft.replace(path)  # A crash leaves the old game or the new, never half of one.
    return f"{describe(table.view())} You have {table.balances[0]:f} chips."


def describe(view: View) -> str:
    hands = [("Dealer", view.dealer), *(("You", hand.cards) for hand in view.seats[0].hands)]
    lines = [f"{who}: {' '.join(map(str, c))} ({best_total(c)})." for who, c in hands if c]
    lines += [f"Result: {result.net:+f}." for result in view.results]
    options = "'deal' and a bet" if view.over else " or ".join(view.legal_actions)
    return " ".join([*lines, f"Say {options}."])


if __name__ == "__main__":
    games = Path(sys.argv[1] if len(sys.argv) > 1 else "games")
    games.mkdir(exist_ok=True)
    for line in sys.stdin:
        sender, _, text = line.strip().partition(" ")
        print(reply(games, sender, text))
