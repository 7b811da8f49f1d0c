from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from blackjack import Action, BlackjackError, Table
from cards import Deck
from tests import strategies
from tests.blackjack.table.cards_on_table import on_table


class TableMachine(RuleBasedStateMachine):
    """Makes legal and illegal calls on a table, and on a twin that is saved and loaded."""

    @initialize(
        rules=strategies.rules(),
        seats=st.integers(1, 7),
        bankroll=st.sampled_from([None, 12, 100, 0, "each"]),
        seed=st.integers(0, 10**6),
    )
    def start(self, rules, seats, bankroll, seed):
        each = [
            30 * ((seed + n) % 3) if bankroll == "each" else bankroll or 0 for n in range(seats)
        ]
        bankroll = each if bankroll == "each" else bankroll
        self.table = Table(rules, seats=seats, bankroll=bankroll, seed=seed)
        self.twin = Table.from_json(self.table.to_json())
        self.money = list(map(Decimal, each))
        self.shown = Counter()  # Cards of earlier rounds of this shoe.

    def call(self, legal, name, *args, **keywords):
        before = self.table.view()
        if not legal:
            saved = self.table.to_json()
            with pytest.raises(BlackjackError):
                getattr(self.table, name)(*args, **keywords)
            assert self.table.to_json() == saved
            return
        view = getattr(self.table, name)(*args, **keywords)
        assert getattr(self.twin, name)(*args, **keywords) == view
        assert self.table.view().step > before.step
        if view:
            self.shown.update(on_table(before) if name == "deal" else [])
            if view.shuffled:
                self.shown.clear()
            for seat, result in enumerate(view.results):
                assert result.net == result.insurance + sum(hand.net for hand in result.hands)
                self.money[seat] += result.net

    @rule(data=st.data())
    def deal(self, data):
        bet = st.sampled_from([Decimal("2.5"), 10, None, 1])
        bets = [data.draw(bet) for _ in self.money]
        pairs = zip(bets, self.money, strict=True)
        payable = self.table.bankroll is None or all(bet <= money for bet, money in pairs if bet)
        self.call(self.table.view().over and any(bets) and payable, "deal", bets)

    @rule(picks=st.lists(st.integers(0, 11), min_size=1, max_size=15))
    def play_legally(self, picks):
        for pick in picks:
            if legal := (view := self.table.view()).legal_actions:
                self.call(True, "play", legal[-pick % len(legal)], seat=view.seat, step=view.step)

    @rule(action=st.sampled_from(Action), seat=st.integers(0, 1), stale=st.integers(0, 1))
    def play_anything(self, action, seat, stale):
        view = self.table.view()
        legal = action in view.legal_actions and seat == view.seat and not stale
        self.call(legal, "play", action, seat=seat, step=view.step - stale)

    def has_no_stake(self, seat):
        view = self.table.view()
        return seat < len(self.money) and (view.over or not view.seats[seat].hands)

    @rule(seat=st.integers(0, 7))
    def deposit(self, seat):
        legal = self.has_no_stake(seat) and self.table.bankroll is not None
        self.call(legal, "deposit", 5, seat)
        if legal:
            self.money[seat] += 5

    @rule(seat=st.integers(0, 7), amount=st.sampled_from([1, 5, 30, 101]))
    def withdraw(self, seat, amount):
        legal = self.has_no_stake(seat) and amount <= self.money[seat]
        self.call(legal, "withdraw", amount, seat)
        if legal:
            self.money[seat] -= amount

    @rule(seed=st.integers(0, 9))
    def new_shoe(self, seed):
        self.call(legal := self.table.view().over, "new_shoe", seed=seed)
        if legal:
            self.shown.clear()

    @rule()
    def save_and_load(self):
        self.twin = Table.from_json(self.twin.to_json())
        assert (self.twin.view(), self.twin.tally) == (self.table.view(), self.table.tally)

    @invariant()
    def money_is_conserved(self):
        view = self.table.view()
        for seat, balance, money in zip(view.seats, self.table.balances, self.money, strict=True):
            staked = 0 if view.over else seat.insurance + sum(hand.bet for hand in seat.hands)
            assert balance + staked == money
            assert balance >= 0 or self.table.bankroll is None
        assert self.twin.balances == self.table.balances

    @invariant()
    def cards_are_conserved(self):
        view, rules = self.table.view(), self.table.rules
        seen = self.shown + Counter(on_table(view))
        assert max(seen.values(), default=0) <= rules.decks
        hidden = rules.hole_card and len(view.dealer) == 1
        burnt = 52 * rules.decks - seen.total() - hidden - view.cards_left
        assert burnt == rules.burn or (burnt == 0 and view.shuffle_due)


TestTableMachine = TableMachine.TestCase
TestTableMachine.settings = settings(stateful_step_count=40)


@given(strategies.rules(decks=6), st.integers(1, 7), st.randoms(use_true_random=True))
def test_tables_that_differ_only_in_unseen_cards_give_equal_views(rules, seats, random):
    cards = list(Deck(seed=random.getrandbits(32)).draw(50))
    other = cards.copy()
    if rules.hole_card:
        # A peek tells the players whether there is a natural, so neither table has one.
        cards[2 * seats + 1], other[2 * seats + 1] = random.sample(["2c", "5d", "7h", "9s"], 2)
    tables = [Table(rules, seats=seats, seed=s, cards=c) for s, c in enumerate([cards, other])]
    first, second = (table.deal(1) for table in tables)
    while not first.over and len(on_table(first)) < 50:
        assert (first, first.to_dict()) == (second, second.to_dict())
        action = random.choice(first.legal_actions)
        first, second = (table.play(action) for table in tables)
