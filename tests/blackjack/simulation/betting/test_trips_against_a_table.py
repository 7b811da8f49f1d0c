"""A trip against a `Table` that is fed the same cards, round by round."""

import itertools
import random
from collections import Counter
from decimal import Decimal

import pytest

from blackjack import Chart, Rules, Table
from blackjack.simulation import Counting, Deviation, trips
from blackjack.simulation.betting import kernel
from blackjack.simulation.records import CARD_MASK, LANES
from blackjack.strategy import CardCounter
from cards import Pack
from tests.blackjack.analysis.test_functions import insures, scrambled
from tests.blackjack.simulation.test_kernel import VALUES, random_counting
from tests.strategies import PUBLISHED_CHART, chart_from, rules_from, slow_after

BANKROLL = 7207.2  # Many small numbers divide it, but no float holds it exactly.
# The money that a bet leaves, in such bets. It allows no stake, only insurance, one, and so on.
SPARES = [0, 0.25, 0.5, 0.5, 0.75, 1, 1, 1.25, 1.5, 2, 2.5, 3, 4, 7, 20, 20, 20]
ALWAYS_INSURES = Counting(deviations=["i18", Deviation("insure", index=-1000)])
SPLITS_AND_DOUBLES = chart_from(lambda codes: "P" if "P" in codes else "Dh")


def first_shoes(monkeypatch, rules, strategy, counting):
    """Play one batch of trips for a shoe each. Return the result, and each one's cards and log."""
    memory, logs, usual = [], [], kernel.start_trips

    def start_trips(tables, shoes, batch):
        memory[:] = shoes, batch
        usual(tables, shoes, batch)

    def bets(seat):
        logs.append(log := [])
        return one_shoe(seat, memory[1][len(logs) - 1], log, random.Random(len(logs)).choice)

    def one_shoe(seat, trip, log, pick):
        while not log or trip["start"]:
            bet = max(1, round(seat.balance / (1 + pick(SPARES)) - 1e-7, 2))
            log.append((Decimal(str(min(bet, seat.balance))), seat.count))
            yield bet

    monkeypatch.setattr(kernel, "start_trips", start_trips)
    plays = {"strategy": strategy, "counting": counting}
    result = trips(rules, 100, bets=bets, bankroll=BANKROLL, rounds=12, seed=1, **plays)
    lanes = (shoes[lane::LANES] for shoes in memory[0]["shoes"] for lane in range(LANES))
    stock = 52 * rules.decks - rules.burn
    return result, [(lane[:stock] & CARD_MASK).tolist() for lane in lanes], logs


def cards_worth(values, decks):
    piles = {value: [] for value in range(10)}
    for card in list(Pack.STANDARD) * decks:
        piles[VALUES[card]].append(card)
    return [piles[value].pop() for value in values]


def compare(monkeypatch, rules, strategy, counting):
    """Check every round. Return how often each set of further stakes was all that a seat made."""
    result, shoes, logs = first_shoes(monkeypatch, rules, strategy, counting)
    short_of_money = Counter()
    for number, log in enumerate(logs):
        table = Table(rules, bankroll=BANKROLL, cards=cards_worth(shoes[number], rules.decks))
        is_chart = isinstance(strategy, Chart)
        counter = CardCounter(counting or Counting(), strategy if is_chart else PUBLISHED_CHART)
        balances = []
        for bet, count in log:
            counter.see(table.view())
            assert count == (counter.count if counting else 0)
            view, stakes = table.deal(bet), []
            while not view.over:
                action = counter(view) if is_chart else strategy(view)
                stakes += [action] if action in ("double", "split", "insure") else []
                spare = table.balances[0]
                view = table.play(action)
                if spare < bet:
                    short_of_money[tuple(stakes)] += 1
            balances.append(float(table.balances[0]))
        assert result.paths[number].tolist() == balances
        assert (result.balances[number], result.rounds[number]) == (balances[-1], len(log))
        assert result.wagered[number] == float(sum(bet for bet, _ in log))
    return short_of_money


def test_a_seat_that_can_afford_no_stake_or_one_or_only_insurance(monkeypatch):
    met = compare(monkeypatch, Rules.parse("6D RSA"), SPLITS_AND_DOUBLES, ALWAYS_INSURES)
    assert min(met[()], met["split",], met["insure",]) > 0


@pytest.mark.parametrize("seed", slow_after(0, range(12)))
def test_any_chart_and_count_under_any_rules(monkeypatch, seed):
    pick = random.Random(seed).choice
    rules = rules_from(pick, penetration=pick([0, 0.3, 0.5]))
    assert compare(monkeypatch, rules, chart_from(pick), random_counting(pick))


@pytest.mark.parametrize(
    ("function", "rules"),
    slow_after(0, itertools.product([insures, scrambled], ["2D ES RSA HSA DAN", "1D 50% OBO LS"])),
)
def test_a_function(monkeypatch, function, rules):
    assert compare(monkeypatch, Rules.parse(rules), function, Counting("zen"))
