"""Several tables whose players keep their money, and their wins and losses, in SQLite.

The database is the only memory. Each move loads a table, and then pays the wallets and saves the
table in one transaction, so a process that dies can neither lose a payment nor make it twice. A
stake leaves its wallet as soon as it is placed, so nobody can stake the same money at two tables.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from sqlite3 import Connection
from typing import NamedTuple

from blackjack import AmountError, Table, View

SCHEMA = """
CREATE TABLE IF NOT EXISTS players (
    name TEXT PRIMARY KEY,
    money INTEGER NOT NULL CHECK (money >= 0),
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS tables (
    room TEXT PRIMARY KEY,
    saved TEXT NOT NULL,
    seated TEXT NOT NULL
);
"""


class Account(NamedTuple):
    money: int
    wins: int
    losses: int
    net: int


def create(db: Connection) -> None:
    db.executescript(SCHEMA)


def add_player(db: Connection, name: str, money: int) -> None:
    with db:
        db.execute("INSERT INTO players (name, money) VALUES (?, ?)", [name, money])


def add_table(db: Connection, room: str, table: Table) -> None:
    if table.chip != 1 or table.bankroll is not None:
        raise ValueError(
            "the wallets hold whole numbers: make the table with chip=1 and no bankroll"
        )
    with db:
        db.execute("INSERT INTO tables VALUES (?, ?, '[]')", [room, table.to_json()])


def account(db: Connection, name: str) -> Account:
    query = "SELECT money, wins, losses, net FROM players WHERE name = ?"
    if row := db.execute(query, [name]).fetchone():
        return Account(*row)
    raise LookupError(f"there is no player named {name!r}")


def load(db: Connection, room: str) -> tuple[Table, list[str]]:
    """Return a table as the last move left it, and the player at each seat of its latest round."""
    if row := db.execute("SELECT saved, seated FROM tables WHERE room = ?", [room]).fetchone():
        return Table.from_json(row[0]), json.loads(row[1])
    raise LookupError(f"there is no table named {room!r}")


def deal(db: Connection, room: str, bets: dict[str, int], step: int) -> View:
    """Start a round. The players take the seats in the order of their bets."""
    with _transaction(db):
        table, _ = load(db, room)
        before, seated = table.balances, list(bets)
        for seat, name in enumerate(seated):
            table.check_bet(bets[name], seat, funds=account(db, name).money)
        empty_seats = [None] * (len(before) - len(seated))
        view = table.deal([*bets.values(), *empty_seats], step=step)
        _pay_and_save(db, room, table, seated, before)
        return view


def play(db: Connection, room: str, name: str, action: str, step: int) -> View:
    with _transaction(db):
        table, seated = load(db, room)
        before, asked = table.balances, table.view()
        view = table.play(action, seat=seated.index(name) if name in seated else None, step=step)
        # A double may be paid in this very move, so look at its stake and not at the outcome.
        if asked.cost(action) > account(db, name).money:
            raise AmountError(f"{name} does not have enough money for that")
        _pay_and_save(db, room, table, seated, before)
        return view


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    with db:  # This commits at the end, or rolls back after an error.
        db.execute("BEGIN IMMEDIATE")  # Other processes wait here.
        yield


def _pay_and_save(
    db: Connection, room: str, table: Table, seated: list[str], before: tuple[Decimal, ...]
) -> None:
    """Finish one move. The change in a seat's balance is all that it has staked or been paid."""
    results = table.view().results
    for seat, name in enumerate(seated):
        change = int(table.balances[seat] - before[seat])
        net = int(results[seat].net) if results else 0
        db.execute(
            "UPDATE players SET money = money + ?, wins = wins + ?, losses = losses + ?, "
            "net = net + ? WHERE name = ?",
            [change, net > 0, net < 0, net, name],
        )
    query = "UPDATE tables SET saved = ?, seated = ? WHERE room = ?"
    db.execute(query, [table.to_json(), json.dumps(seated), room])
