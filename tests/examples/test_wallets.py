"""The recipes on the manual's page about tables: wallets in SQLite, and an idle player."""

import doctest
import itertools
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import AmountError, BlackjackError, OutOfTurnError, Table
from docs.examples import wallets

DOCS = Path(__file__).parents[2] / "docs"

# Against 17, Ann doubles 11 into 20, and Bob stands on 16. Then Ann has a natural, so that the
# deal itself pays.
CARDS = "6s Ts 7d 5h 6h Tc 9c  As 9d Kh 8c"
MOVES = [
    lambda db: wallets.deal(db, "red", {"ann": 10, "bob": 5}, step=0),
    lambda db: wallets.play(db, "red", "ann", "double", step=1),
    lambda db: wallets.play(db, "red", "bob", "stand", step=2),
    lambda db: wallets.deal(db, "red", {"ann": 10}, step=3),
]
MONEY_AT_STEP = [[100, 5], [90, 0], [80, 0], [120, 0], [135, 0]]
START = {"ann": 100, "bob": 5, "cy": 30}
DIED = 9


class Crash(BaseException):
    pass


class Crashing(sqlite3.Connection):
    """A connection whose program fails after so many more statements."""

    statements_left = -1

    def execute(self, *arguments):
        self.statements_left -= 1
        if self.statements_left == -1:
            raise Crash
        return super().execute(*arguments)


def created(path, rules="6D", cards=CARDS, seed=1):
    db = sqlite3.connect(path, factory=Crashing)
    wallets.create(db)
    for name, amount in START.items():
        wallets.add_player(db, name, amount)
    for room in ("red", "blue"):
        wallets.add_table(
            db, room, Table(rules, seats=3, chip=1, cards=cards, seed=f"{seed}{room}")
        )
    return db


def money(db):
    return [wallets.account(db, name).money for name in ("ann", "bob")]


def play_until_killed(path, statements):
    """Play every move in a process that dies just before its SQL statement of this number."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        db, count = sqlite3.connect(path), itertools.count()
        db.set_trace_callback(lambda _: next(count) == statements and os._exit(DIED))
        for move in MOVES:
            move(db)
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the process that dies is a fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_wallets_stay_right_wherever_the_process_dies(tmp_path):
    steps = set()
    for statements in itertools.count():
        path = tmp_path / f"{statements}.db"
        created(path).close()
        status = play_until_killed(path, statements)
        assert status in (0, DIED)
        with closing(sqlite3.connect(path)) as db:
            step = wallets.load(db, "red")[0].view().step
            steps.add(step)
            assert money(db) == MONEY_AT_STEP[step]
            for repeated in MOVES[:step]:
                with pytest.raises((OutOfTurnError, AmountError)):
                    repeated(db)
            for move in MOVES[step:]:
                move(db)
            assert wallets.account(db, "ann") == (135, 2, 0, 35)
            assert wallets.account(db, "bob") == (0, 0, 1, -5)
        if status == 0:
            break
    assert steps == {0, 1, 2, 3, 4}


def staked(view):
    hands = sum(hand.bet for seat in view.seats for hand in seat.hands)
    return 0 if view.over else hands + sum(seat.insurance for seat in view.seats)


@settings(max_examples=30)
@given(st.integers(), st.data())
def test_the_wallets_the_stakes_and_the_houses_gain_always_add_up(seed, data):
    names, nets = st.sampled_from(list(START)), {name: [] for name in START}
    with closing(created(":memory:", "1D LS RSA", "8s 8d As 8h 8c", seed)) as db:
        for _ in range(30):
            room = data.draw(st.sampled_from(["red", "blue"]))
            table, seated = wallets.load(db, room)
            asked, view = table.view(), None
            db.statements_left = data.draw(st.just(-1) | st.integers(-8, 8))
            with suppress(Crash, BlackjackError):
                if asked.over:
                    bets = data.draw(st.dictionaries(names, st.integers(1, 30), min_size=1))
                    view, seated = wallets.deal(db, room, bets, asked.step), list(bets)
                else:
                    name = data.draw(st.just(seated[asked.seat]) | names)
                    action = data.draw(st.sampled_from(asked.legal_actions[::-1]))
                    view = wallets.play(db, room, name, action, asked.step)
                    assert name == seated[asked.seat]
            db.statements_left = -1
            for name, result in zip(seated, view.results if view else (), strict=False):
                nets[name].append(result.net)

            accounts = {name: wallets.account(db, name) for name in START}
            stakes = sum(staked(wallets.load(db, each)[0].view()) for each in ("red", "blue"))
            houses_gain = -sum(itertools.chain(*nets.values()))
            assert sum(each.money for each in accounts.values()) + stakes + houses_gain == 135
            for name, own in nets.items():
                won, lost = sum(net > 0 for net in own), sum(net < 0 for net in own)
                assert accounts[name].money >= 0
                assert accounts[name][1:] == (won, lost, sum(own))


def test_money_that_is_staked_at_one_table_cannot_be_staked_at_another():
    with closing(created(":memory:", cards="6s 7d 5h Tc 9c")) as db:
        wallets.deal(db, "red", {"cy": 15}, step=0)
        with pytest.raises(AmountError, match="funds of 15"):
            wallets.deal(db, "blue", {"cy": 16}, step=0)
        wallets.deal(db, "blue", {"cy": 1}, step=0)
        with pytest.raises(AmountError, match="enough money"):
            wallets.play(db, "red", "cy", "Double", step=1)  # It would win at once.
        with pytest.raises(OutOfTurnError):
            wallets.play(db, "red", "ann", "stand", step=1)
        assert wallets.account(db, "cy").money == 14


def move_for_the_idle_player(table):
    examples = doctest.DocTestParser().get_examples((DOCS / "table.rst").read_text("utf-8"))
    recipe = "".join(example.source for example in examples if "idle" in example.source)
    exec(recipe, {"table": table, "view": table.view()})
    return table.view()


def test_the_idle_players_recipe_moves_for_one_seat_of_three():
    table = Table("6D", seats=3, cards="Ts 6s 5s 7d Th 5h 6h Tc")
    table.deal(10)
    assert [move_for_the_idle_player(table).seat for _ in range(3)] == [1, 2, None]


def test_the_idle_players_recipe_declines_insurance_for_one_seat():
    table = Table("6D", seats=3, cards="Ts 6s 5s Ad Th 5h 6h 7c")
    table.deal(10)
    view = move_for_the_idle_player(table)
    assert (view.seat, view.legal_actions) == (1, ("insure", "decline"))


def test_the_idle_players_recipe_finishes_both_hands_of_a_split():
    table = Table("6D", seats=3, cards="8s 6s 5s 7d 8h 5h 6h Tc Td Ts")
    table.deal(10)
    table.play("split")
    assert move_for_the_idle_player(table).seat == 1
