"""A user's subclass of Table keeps its own attributes, whatever names we add."""

import copy
import pickle
import weakref

import pytest

from blackjack import Table

PROPERTIES = [name for name, value in vars(Table).items() if isinstance(value, property)]
SETUP = {"bankroll": 100, "min_bet": 5, "seed": 1, "cards": "9s Td 9c 8h", "side_bets": ["21+3"]}


class Casino(Table):
    pass


class Room(Table):
    __slots__ = ("__key", "cards", "host", "never_set")

    def __init__(self, host):
        super().__init__("6D", **SETUP)
        self.host, self.cards, self.__key = host, "in a slot", 7
        self.side_bets, self.log = {"lucky ladies": 5}, []

    def key(self):
        return self.__key


def use_every_method(table):
    answers = [table.check_bet(10), table.deal(10, side_bets={"21+3": 1}), table.play("stand")]
    table.deposit(5)
    table.withdraw(2)
    table.new_shoe(seed=2)
    return [*answers, table.view(), table.to_json(), repr(table), copy.copy(table).view()]


@pytest.mark.parametrize("name", PROPERTIES)
def test_a_subclass_may_take_the_name_of_a_property(name):
    casino, plain = Casino(**SETUP), Table(**SETUP)
    setattr(casino, name, "mine")
    assert use_every_method(casino) == use_every_method(plain)
    assert getattr(casino, name) == "mine"
    delattr(casino, name)
    assert getattr(casino, name) == getattr(plain, name)


@pytest.mark.parametrize("name", PROPERTIES)
def test_a_plain_table_refuses_to_change_a_property(name):
    table = Table(**SETUP)
    with pytest.raises(AttributeError, match=f"Table.{name} is read-only"):
        setattr(table, name, "mine")
    with pytest.raises(AttributeError, match=f"Table.{name} is read-only"):
        delattr(table, name)
    assert getattr(table, name) == getattr(Table(**SETUP), name)


def test_a_plain_table_takes_other_attributes_and_weak_references():
    table = Table()
    table.name = "by the window"
    assert weakref.ref(table)().name == copy.copy(table).name == "by the window"


def pickled(protocol):
    return lambda table: pickle.loads(pickle.dumps(table, protocol))


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickled(0), pickled(5)])
def test_a_copy_keeps_the_type_and_attributes_and_plays_on_its_own(clone):
    room = Room("Ann")
    dealt = room.deal(10)
    twin = clone(room)
    assert type(twin) is Room
    assert (twin.host, twin.cards, twin.key()) == ("Ann", "in a slot", 7)
    assert (twin.side_bets, twin.log) == ({"lucky ladies": 5}, [])
    assert not hasattr(twin, "never_set")
    assert (twin.log is room.log) == (clone is copy.copy)
    assert twin.play("stand").over
    assert room.view() == dealt


@pytest.mark.parametrize("clone", [copy.deepcopy, pickled(5)])
def test_an_attribute_that_leads_back_to_the_table_leads_to_the_copy(clone):
    room = Room("Ann")
    room.log.append(room)
    twin = clone(room)
    assert twin.log[0] is twin


def test_a_subclass_may_build_on_a_property():
    class Lounge(Table):
        @Table.balances.getter
        def balances(self):
            return [int(balance) for balance in super().balances]

        @Table.min_bet.setter
        def min_bet(self, amount):
            self.asked = amount

        @min_bet.deleter
        def min_bet(self):
            self.asked = None

        @Table.seed.deleter
        def seed(self):
            self.new_shoe(seed=2)

    lounge = Lounge(**SETUP)
    lounge.min_bet = 25
    assert (lounge.balances, lounge.min_bet, lounge.asked) == ([100], 5, 25)
    del lounge.min_bet, lounge.seed
    assert (lounge.asked, lounge.seed) == (None, 2)
    assert Table(**SETUP).balances == (100,)
