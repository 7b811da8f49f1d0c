"""The kernel that `simulate` runs, against a `Table` and a `CardCounter` fed the same cards."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from blackjack import Rules, SimulationError
from blackjack.simulation import records
from blackjack.simulation.lookups import build_tables
from blackjack.simulation.outcome_counts import bucket_of
from blackjack.simulation.records import COUNT_ZERO, LANES
from blackjack.simulation.shuffling import shuffle_all, shuffle_more
from blackjack.strategy import Counting, Deviation
from tests.blackjack.simulation.kernel_check import (
    compare,
    random_counting,
    workspace,
)
from tests.strategies import PUBLISHED_CHART, chart_from, rules_from, slow_after


@pytest.mark.parametrize("seed", slow_after(1, range(40)))
def test_every_round_count_and_bet_agrees_over_100_000_rounds(seed):
    pick = random.Random(seed).choice
    rules = rules_from(pick, penetration=pick([0.5, 0.75, 0.9, 1.0, 1.0, 0.75, 0.3]))
    chart = pick([chart_from(pick), chart_from(pick), PUBLISHED_CHART])
    compare(rules, pick([1, 1, 1, 1, 2, 2, 3, 7]), chart, random_counting(pick), seed, 2500)


@pytest.mark.parametrize(
    ("rules", "seats", "system", "start"),
    [
        ("6D H17 LS", 1, Counting("hi-lo").tags | {"7": 0.5}, -12),
        ("1D 100% ES RSA", 3, "hi-lo", 2.5),
        ("2D SP2 LS RSA HSA", 2, "ko", 0),
    ],
)
@pytest.mark.slow
def test_a_start_and_indices_for_pairs_agree(rules, seats, system, start):
    pick = random.Random(1).choice
    rows = [row for row in PUBLISHED_CHART.rows if row.startswith("pair")]
    every = itertools.product(["surrender", "split", "double", "stand"], rows, range(1, 11))
    plays = [Deviation(*play, index=pick(range(-6, 9))) for play in every if pick([True, False])]
    plays += [Deviation("stand", total, 10, index=0) for total in (12, 14, 16)]
    counting = Counting(system, ramp={-11: 2, 0: 4, 3: 8}, deviations=plays, start=start)
    compare(Rules.parse(rules), seats, chart_from(pick), counting, 1, 6000)


@pytest.mark.slow
def test_a_shuffle_before_every_round_agrees():
    compare(Rules.parse("1D 0% BURN1"), 1, PUBLISHED_CHART, Counting(deviations="i18"), 1, 300)


@pytest.mark.parametrize("seats", [1, 3, 7])
@pytest.mark.parametrize("rules", ["6D H17 LS", "6D ENHC ES"])
@pytest.mark.slow
def test_usual_tables_agree(rules, seats):
    compare(Rules.parse(rules), seats, PUBLISHED_CHART, Counting(deviations="i18"), 1, 2000)


@pytest.mark.slow
def test_a_round_that_outruns_its_margin_agrees(monkeypatch):
    monkeypatch.setattr(records, "margin", lambda seats: 0)
    compare(Rules.parse("1D 100%"), 2, PUBLISHED_CHART, Counting(deviations="i18"), 1, 500)


@pytest.mark.slow
def test_void_rounds_agree():
    greedy = chart_from(lambda codes: "P" if "P" in codes else "H")
    assert compare(Rules.parse("1D 100% RSA HSA"), 7, greedy, Counting(), 1, 500) > 0


@pytest.mark.parametrize(
    "tags", slow_after(1, [{"2": 50, "3": -50}, {"2": 0.01, "3": -0.01}, {"T": 50}, {"5": 0.5}])
)
@pytest.mark.parametrize("rounding", slow_after(1, ["round", "floor", "truncate"]))
def test_the_count_is_made_whole_exactly_even_at_the_limits(tags, rounding):
    counting = Counting(tags, rounding=rounding)
    rounded = {"floor": math.floor, "truncate": math.trunc}.get(
        rounding, lambda n: (2 * n + 1) // 2
    )
    tables, _ = build_tables(Rules(decks=100, max_hands=1), PUBLISHED_CHART, counting, 1)
    for unseen, count, nudge in itertools.product(
        (1, 13, 52, 2599, 5200), map(Fraction, (-250, -249.5, -1, -0.5, 0, 0.5, 3, 250)), (-1, 0, 1)
    ):
        divisor = Fraction(100 * unseen, 52) if counting.balanced else 100
        running = math.ceil(count * divisor) + nudge
        bucket = bucket_of(tables, running, np.uint64(5200 - unseen))
        assert bucket - COUNT_ZERO == rounded(Fraction(running) / divisor)


def test_a_plan_that_outgrows_the_machine_is_refused(monkeypatch):
    monkeypatch.setattr(records, "STATES", 100)
    with pytest.raises(SimulationError, match=r"100 states.*fewer deviations"):
        build_tables(Rules(max_hands=1), PUBLISHED_CHART, Counting(deviations="i18"), 1)


def test_the_generator_is_numpys_sfc64():
    work, peers = workspace(1), [np.random.SFC64() for _ in range(4)]
    for peer, state in zip(peers, work["generator"].T, strict=True):
        peer.state = peer.state | {"state": {"state": state.copy()}}
    shuffle_all(work, 0, 1, 256)  # Among 256, a pick is the high byte of its 16 bits.
    bits = np.array([peer.random_raw() for peer in peers], np.uint64).view(np.uint16)
    assert work["picks"][:LANES].tolist() == (bits // 256 * LANES).tolist()
    assert work["generator"].T.tolist() == [peer.state["state"]["state"].tolist() for peer in peers]


def test_picks_are_even_where_16_bits_do_not_divide_among_the_cards():
    # Without rejection, 3,136 of these 5,200 places would come up 13 times to the others' 12.
    work, picks = workspace(1), []
    for _ in range(20_000):
        shuffle_all(work, 0, 1, 5200)
        picks.append(work["picks"][:LANES] // LANES)
    favoured = np.bincount(np.arange(2**16) * 5200 >> 16) == 13
    assert favoured[np.array(picks)].mean() == pytest.approx(3136 / 5200, abs=0.004)


def test_all_orders_come_up_evenly_and_lanes_are_independent():
    work, orders, pairs = workspace(1), Counter(), Counter()
    shoes = work["shoes"][: 4 * LANES].reshape(4, LANES)
    for _ in range(3000):
        shoes[:] = np.arange(4)[:, None]
        shuffle_all(work, 0, 2, 4)
        for lane in range(LANES):
            shuffle_more(work, lane, 4, 4)
        orders.update(map(tuple, shoes.T.tolist()))
        pairs.update(map(tuple, shoes[0].reshape(-1, 2).tolist()))
    # The limits are the 99.9% points of chi-square, for 23 and 15 degrees of freedom.
    for seen, kinds, limit in [(orders, 24, 49.73), (pairs, 16, 37.70)]:
        even = seen.total() / kinds
        assert len(seen) == kinds
        assert sum((count - even) ** 2 / even for count in seen.values()) < limit
