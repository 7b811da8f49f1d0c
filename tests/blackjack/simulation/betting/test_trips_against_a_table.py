"""A trip against a `Table` that is fed the same cards, round by round."""

import itertools
import random
from collections import Counter
from decimal import Decimal

import pytest

from blackjack import Chart, Rules, Table
from blackjack.simulation import Counting, Deviation, trips
from blackjack.simulation.betting.result import job_of
from blackjack.simulation.records import CARD_MASK, LANES, WORKSPACE, blank
from blackjack.simulation.shuffling import gather_cards, generators_for_trips, shuffle_more
from blackjack.strategy import CardCounter
from cards import Pack
from tests.blackjack.players import insures, scrambled
from tests.blackjack.simulation.kernel_check import VALUES, random_counting
from tests.strategies import PUBLISHED_CHART, chart_from, rules_from, slow_after

BANKROLL = 7207.2  # Many small numbers divide it, but no float holds it exactly.
# The money that a bet leaves, in such bets. It allows no stake, only insurance, one, and so on.
SPARES = [0, 0.25, 0.5, 0.5, 0.75, 1, 1, 1.25, 1.5, 2, 2.5, 3, 4, 7, 20, 20, 20]
ALWAYS_INSURES = Counting(deviations=["i18", Deviation("insure", index=-1000)])
SPLITS_AND_DOUBLES = chart_from(lambda codes: "P" if "P" in codes else "Dh")


def first_shoe(result, number):
    """Shuffle the whole of a trip's first shoe, from that trip's random generator."""
    (tables, _), work, column = job_of(result).game.tables(), blank(WORKSPACE), number % LANES
    work["generator"] = generators_for_trips(result.seed, number, 1)[0]
    gather_cards(tables, work, column)
    shuffle_more(work, column, tables["stock"], tables["size"])
    return (work["shoes"][column::LANES][: tables["stock"]] & CARD_MASK).tolist()


def logged_trips(rules, strategy, counting):
    """Return the result of 100 short trips, and each one's bets and counts."""
    logs = []

    def bets(seat):
        logs.append(log := [])
        pick = random.Random(len(logs)).choice
        while True:
            bet = max(1, round(seat.balance / (1 + pick(SPARES)) - 1e-7, 2))
            log.append((Decimal(str(min(bet, seat.balance))), seat.count if counting else None))
            yield bet

    plays = {"strategy": strategy, "counting": counting}
    return trips(rules, 100, bets=bets, bankroll=BANKROLL, rounds=12, seed=1, **plays), logs


def cards_worth(values, decks):
    piles = {value: [] for value in range(10)}
    for card in list(Pack.STANDARD) * decks:
        piles[VALUES[card]].append(card)
    return [piles[value].pop() for value in values]


def compare(rules, strategy, counting):
    """Check each first shoe. Count each set of further stakes that was all that a seat made."""
    result, logs = logged_trips(rules, strategy, counting)
    short_of_money = Counter()
    for number, log in enumerate(logs):
        cards = cards_worth(first_shoe(result, number), rules.decks)
        table = Table(rules, bankroll=BANKROLL, cards=cards)
        is_chart = isinstance(strategy, Chart)
        counter = CardCounter(counting or Counting(), strategy if is_chart else PUBLISHED_CHART)
        balances = []
        for bet, count in log:
            counter.see(table.view())
            assert count == (counter.count if counting else None)
            view, stakes = table.deal(bet), []
            while not view.over:
                action = counter(view) if is_chart else strategy(view)
                stakes += [action] if action in ("double", "split", "insure") else []
                spare = table.balances[0]
                view = table.play(action)
                if spare < bet:
                    short_of_money[tuple(stakes)] += 1
            balances.append(float(table.balances[0]))
            if view.shuffle_due:
                break
        assert result.paths[number][: len(balances)].tolist() == balances
        assert (result.balances[number], result.rounds[number]) == (
            result.paths[number][-1],
            len(log),
        )
        assert result.wagered[number] == float(sum(bet for bet, _ in log))
    return short_of_money


def test_a_seat_that_can_afford_no_stake_or_one_or_only_insurance():
    met = compare(Rules.parse("6D RSA"), SPLITS_AND_DOUBLES, ALWAYS_INSURES)
    assert min(met[()], met["split",], met["insure",]) > 0


@pytest.mark.parametrize("seed", slow_after(0, range(12)))
def test_any_chart_and_count_under_any_rules(seed):
    pick = random.Random(seed).choice
    rules = rules_from(pick, penetration=pick([0, 0.3, 0.5]))
    assert compare(rules, chart_from(pick), random_counting(pick))


@pytest.mark.parametrize(
    ("function", "rules"),
    slow_after(0, itertools.product([insures, scrambled], ["2D ES RSA HSA DAN", "1D 50% OBO LS"])),
)
def test_a_function(function, rules):
    assert compare(Rules.parse(rules), function, Counting("zen"))
