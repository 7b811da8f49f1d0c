import json
import logging
import math
import signal
import sys
import threading
import types
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from multiprocessing import get_context

import numpy as np
import pytest

from blackjack import IllegalActionError, SimulationError, plots
from blackjack.analysis import basic_strategy, house_edge
from blackjack.simulation import Counting, simulate, trips
from blackjack.simulation.betting.systems import SYSTEMS, TripSeat
from tests.blackjack.analysis.test_functions import first_legal
from tests.strategies import PUBLISHED_CHART


def run(count=100, rules="6D H17", **options):
    return trips(rules, count, **{"bankroll": 100, "rounds": 50, "seed": 1, **options})


def yielding(*bets):
    return lambda seat: (bet for bet in bets)


def logged(log, bet=lambda seat: 1):
    """Bet so, and add a copy of what the seat says before each round to the log."""

    def bets(seat):
        while True:
            log.append((seat.balance, seat.rounds, seat.bet, seat.net, seat.count))
            yield bet(seat)

    return bets


def doubling(seat):
    bet = 5
    while True:
        yield bet
        if seat.net:
            bet = 2 * seat.bet if seat.net < 0 else 5


@pytest.mark.parametrize(
    ("name", "results", "bets"),
    [
        ("flat", "WLP", [1, 1, 1, 1]),
        ("martingale", "LLPLWL", [1, 2, 4, 4, 8, 1, 2]),
        ("paroli", "WPWWWLW", [1, 2, 2, 4, 1, 2, 1, 2]),
        ("dalembert", "LLPWWWL", [1, 2, 3, 3, 2, 1, 1, 2]),
        ("1-3-2-6", "WWPWWWL", [1, 3, 2, 2, 6, 1, 3, 1]),
    ],
)
def test_the_named_systems(name, results, bets):
    seat = TripSeat(1000)
    generator = SYSTEMS[name](seat, 10)
    placed = [next(generator)]
    for result in results:
        seat.bet, seat.net = placed[-1], placed[-1] * {"W": 1, "P": 0, "L": -1}[result]
        placed.append(next(generator))
    assert placed == [10 * bet for bet in bets]


def test_a_name_is_its_generator_with_the_smallest_bet_as_the_unit():
    limits = {"min_bet": 5, "max_bet": 30}
    assert run(bets="Martingale", **limits) == run(bets=doubling, **limits) != run(**limits)
    assert run(bets="D'Alembert") == run(bets="dalembert")


def test_the_seat_tells_of_the_last_round():
    result = run(1, bets=logged(log := [], lambda seat: 1 + seat.rounds % 3))
    assert log[0] == (100, 0, 0, 0, 0)
    assert [entry[0] for entry in log[1:]] == result.paths[0][:-1].tolist()
    for (before, played, *_), (balance, rounds, bet, net, count) in pairwise(log):
        assert (rounds, bet, balance, count) == (played + 1, 1 + played % 3, before + net, 0)


@pytest.mark.parametrize(
    ("bet", "bankroll", "placed"),
    [
        (0.01, 100, 5),
        (1e9, 100, 50),
        (10**400, 100, 50),
        (45, 30, 30),
        (0, 100, 0),
        (Decimal("7.5"), 100, 7.5),
        (Fraction(15, 2), 100, 7.5),
        (np.int64(7), 100, 7),
    ],
)
def test_a_bet_is_brought_within_the_limits_and_then_the_balance(bet, bankroll, placed):
    result = run(bets=yielding(bet), bankroll=bankroll, min_bet=5, max_bet=50)
    assert set(result.wagered) == {placed}
    assert set(result.rounds) == {1}
    assert result.balances.min() >= 0


def test_a_round_that_is_sat_out_still_moves_the_count():
    result = run(1, bets=logged(log := [], lambda seat: 0), counting=Counting())
    assert (result.balances[0], result.rounds[0], result.ahead) == (100, 50, 0)
    assert len({count for *_, count in log}) > 1


def test_a_ramp_sets_the_bets_if_nothing_else_does():
    plan = Counting(ramp={-1000: 0, 0: 1, 1: 4})
    by_hand = logged([], lambda seat: 2 * plan.bet(seat.count))
    assert run(counting=plan, min_bet=2) == run(counting=plan, min_bet=2, bets=by_hand)
    with pytest.warns(UserWarning, match="ramp of counting is not used"):
        run(counting=plan, bets="flat")
    with pytest.warns(UserWarning, match="bets 1 below a count of -1"):
        run(counting=Counting(ramp={-1: 0, 0: 1, 2: 6}))


def test_a_trip_ends_for_the_first_reason_that_holds():
    result = run(500, bets=yielding(*[20] * 6), min_bet=20, floor=30, goal=140, rounds=6)
    balances = result.balances
    assert result.endings == pytest.approx(
        {
            "ruin": np.mean(balances < 20),
            "floor": np.mean((balances >= 20) & (balances <= 30)),
            "goal": np.mean(balances >= 140),
            "rounds": np.mean((balances > 30) & (balances < 140)),
            "left": 0,
        }
    )
    assert result.endings["ruin"] > 0
    assert all(30 < balance < 140 for path in result.paths for balance in path[:-1])
    gone = run(bets=yielding())
    assert (gone.endings["left"], gone.rounds.max(), gone.mean, len(gone.paths[0])) == (1, 0, 0, 0)


@pytest.mark.parametrize("unit", [0.1, 0.07, 1e-8, 1e6 + 0.1, 1 / 3, 100 / 7, 2e6 / 3])
@pytest.mark.parametrize(("bets", "floor"), [("martingale", 0), ("flat", 2)])
def test_rounding_changes_no_trip(unit, bets, floor):
    def in_units(unit):
        money = {"bankroll": 5 * unit, "min_bet": unit, "goal": 13 * unit, "floor": floor * unit}
        return run(1000, "6:5", bets=bets, **money)

    whole, scaled = in_units(10), in_units(unit)
    assert (scaled.rounds.tolist(), scaled.endings) == (whole.rounds.tolist(), whole.endings)
    assert scaled.ahead == whole.ahead


def test_a_small_bet_is_not_lost_in_a_large_bankroll():
    nets = run(bankroll=10**9, min_bet=1e-5).balances - 10**9
    assert nets / 1e-5 == pytest.approx(run(bankroll=1000).balances - 1000, abs=0.3)


def test_the_figures_are_those_of_the_arrays():
    result = run(70_000, rounds=2)
    nets = result.balances - 100
    assert (result.ahead, result.mean) == pytest.approx((np.mean(nets > 0), nets.mean()))
    assert result.stderr == pytest.approx(nets.std(ddof=1) / 70_000**0.5)
    assert len(result.paths) == 100
    assert f"{result.ahead:.1%} ended ahead" in str(result)
    assert run(1).stderr == math.inf
    small = run(3, seed=None)
    plain = json.loads(json.dumps(small.to_dict()))
    assert plain == run(3, seed=small.seed).to_dict()
    assert plain["balances"] == [path[-1] for path in plain["paths"]] == small.balances.tolist()


def test_only_a_path_that_is_long_is_thinned():
    result = run(1, bets=logged(log := []), bankroll=10**6, rounds=4003)
    after_each = [*(entry[0] for entry in log[1:]), result.balances[0]]
    assert result.paths[0].tolist() == [*after_each[3::4], after_each[-1]]
    short = run(bankroll=3, goal=6, rounds=10**12)
    assert [len(path) for path in short.paths] == short.rounds.tolist()


def test_one_bet_of_the_whole_bankroll_has_the_edge_of_a_game_with_no_further_stakes():
    chart = basic_strategy("6D H17 LS")
    result = run(400_000, "6D H17 LS", bankroll=1, rounds=1)
    exact = house_edge("6D H17 LS NOD SP1", strategy=chart)
    assert -result.mean == pytest.approx(exact, abs=4 * result.stderr)
    assert exact > house_edge("6D H17 LS", strategy=chart) + 8 * result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["6D H17", "1D 100% BURN3 TIELOSE17"])
def test_flat_bets_on_a_large_bankroll_agree_with_the_simulator(rules):
    long_run = simulate(rules, 5e7, seed=1)
    result = run(5000, rules, bankroll=60, rounds=2000)
    error = math.hypot(result.stderr / result.rounds.mean(), long_run.stderr)
    assert result.mean / result.rounds.mean() == pytest.approx(long_run.mean, abs=4 * error)
    # The formula is for money that moves smoothly, and so is good to about a hundredth.
    risk = long_run.risk_of_ruin(60, rounds=2000)
    assert result.endings["ruin"] == pytest.approx(risk, abs=0.01 + 4 * 0.5 / 5000**0.5)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"count": 0}, SimulationError, "count"),
        ({"count": 10**8 + 1}, SimulationError, "count.*100,000,000"),
        ({"count": 2.5}, SimulationError, "count must be a whole"),
        ({"rounds": 0}, SimulationError, "rounds"),
        ({"bankroll": 0.5}, SimulationError, "bankroll of 0.5 is under min_bet"),
        ({"bankroll": 1e16}, SimulationError, "bankroll"),
        ({"bankroll": math.nan}, SimulationError, "bankroll"),
        ({"bankroll": None}, TypeError, "bankroll"),
        ({"min_bet": 0}, SimulationError, "min_bet"),
        ({"min_bet": 5, "max_bet": 4}, SimulationError, "over max_bet"),
        ({"goal": 100}, SimulationError, "goal.*above the bankroll"),
        ({"floor": 100}, SimulationError, "floor.*below the bankroll"),
        ({"floor": -20}, SimulationError, "floor"),
        ({"bets": "fibonacci"}, SimulationError, "unknown bets.*martingale"),
        ({"bets": 10}, TypeError, "generator function"),
        ({"bets": lambda seat: 10}, TypeError, "generator function.*returned 10"),
        ({"bets": doubling(None)}, TypeError, "not a call of it"),
        ({"counting": "hi-lo"}, TypeError, "counting"),
        ({"strategy": "basic"}, TypeError, "strategy"),
        ({"workers": 0}, SimulationError, "workers"),
        ({"executor": 2}, TypeError, "executor"),
        ({"executor": ProcessPoolExecutor}, TypeError, "not the class ProcessPoolExecutor"),
        ({"progress": 1}, TypeError, "progress"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        run(**arguments)


@pytest.mark.parametrize("bet", [-1, -(10**400), math.nan, math.inf, None, "10", True, [1]])
def test_a_bad_bet_names_the_trip_and_the_round(bet):
    trip_numbers = iter(range(1, 1000))
    with pytest.raises(SimulationError, match="trip 300, round 2"):
        run(400, bets=lambda seat: yielding(1, bet if next(trip_numbers) == 300 else 1)(seat))


def test_an_exception_from_the_generator_passes_through():
    with pytest.raises(ZeroDivisionError) as caught:
        run(bets=logged([], lambda seat: 1 / (3 - seat.rounds)))
    assert "trip 1, round 4" in caught.value.__notes__[0]


def test_a_function_must_have_an_answer_for_a_seat_that_cannot_double():
    with pytest.raises(IllegalActionError, match="can afford no further stake"):
        run(rules="NOINS", strategy=lambda view: "double")
    assert run(strategy=lambda view: first_legal(view, "double")).mean < 0


def test_progress_counts_the_trips():
    run(600, progress=(seen := []).append)
    assert seen == sorted(set(seen))
    assert seen[-1] == 600


@pytest.mark.skipif(sys.platform == "win32", reason="It signals the main thread.")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_a_trip_that_would_never_end(workers):
    once = threading.Lock()

    def interrupt(seat):
        if seat.rounds == 100 and once.acquire(blocking=False):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return 0

    with pytest.raises(KeyboardInterrupt):
        run(bets=logged([], interrupt), rounds=10**15, workers=workers)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("blackjack")]


def elsewhere(bets=doubling, **where):
    counting = Counting(deviations="i18")
    return run(700, "2D 100%", bets=bets, counting=counting, strategy=PUBLISHED_CHART, **where)


def test_threads_give_the_same_trips():
    with ThreadPoolExecutor(2) as pool:
        assert elsewhere(executor=pool) == elsewhere(workers=5) == elsewhere() != elsewhere(seed=2)


@pytest.mark.slow
def test_a_process_pool_gives_the_same_trips_or_says_what_it_cannot_pickle(monkeypatch):
    notebook = types.ModuleType("notebook")
    exec("def bets(seat): yield 1", vars(notebook))
    monkeypatch.setitem(sys.modules, "notebook", notebook)
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        with pytest.raises(SimulationError, match="cannot pickle bets"):
            elsewhere(yielding(1), executor=pool)
        with pytest.raises(SimulationError, match="cannot unpickle bets"):
            elsewhere(notebook.bets, executor=pool)
        assert elsewhere(executor=pool) == elsewhere()
        assert elsewhere("paroli", executor=pool) == elsewhere("paroli")


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_trips_even_from_a_lambda():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as c, Client(c) as client:
        assert elsewhere(lambda seat: doubling(seat), executor=client.get_executor()) == elsewhere()


@pytest.mark.parametrize("options", [{"goal": 120, "floor": 80}, {"bets": yielding()}])
def test_the_picture_has_every_path_and_every_final_balance(options):
    result = run(150, min_bet=5, **options)
    left, right = plots.trips(result).axes
    drawn = [list(line.get_ydata()) for line in left.lines]
    assert all([100, *path] in drawn for path in result.paths)
    shares = {bar.get_y(): bar.get_width() for bar in right.patches}
    assert sum(shares.values()) == pytest.approx(1)
    assert sum(share for y, share in shares.items() if y >= 100) == pytest.approx(result.ahead)


def test_a_distant_stop_does_not_flatten_the_picture():
    left, _ = plots.trips(run(bankroll=10_000, goal=20_000, floor=0)).axes
    assert np.ptp(left.get_ylim()) < 100


def test_the_name_of_a_near_goal_keeps_clear_of_the_bankrolls():
    figure = plots.trips(run(bets="martingale", goal=100.5))
    figure.draw_without_rendering()
    goal, bankroll = (text.get_window_extent() for text in figure.axes[1].texts)
    assert not goal.overlaps(bankroll)


def test_a_bar_covers_whole_bets_that_are_above_the_tables_smallest():
    result = run(1000, bets=yielding(*[25] * 20), bankroll=500)
    assert {bar.get_height() % 25 for bar in plots.trips(result).axes[1].patches} == {0}


@pytest.mark.parametrize("bankroll", [100, 105])
def test_no_bar_of_the_plot_lies_below_a_balance_of_zero(bankroll):
    result = trips("classic", 500, bankroll=bankroll, min_bet=5, rounds=2000, seed=1)
    bars = plots.trips(result).axes[1].patches
    assert result.balances.min() == min(bar.get_y() for bar in bars) == 0
    assert sum(bar.get_width() for bar in bars) == pytest.approx(1)
