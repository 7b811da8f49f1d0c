import json
import logging
import math
import signal
import sys
import threading
import time
import types
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import pairwise
from multiprocessing import get_context

import numpy as np
import pytest

from blackjack import IllegalActionError, SimulationError, plots
from blackjack.analysis import basic_strategy, house_edge
from blackjack.simulation import Counting, simulate, trips
from blackjack.simulation.betting.systems import SYSTEMS, TripSeat, UncountedSeat
from tests.blackjack.players import first_legal
from tests.strategies import PUBLISHED_CHART


def run(count=100, rules="6D H17", **options):
    return trips(rules, count, **{"bankroll": 100, "rounds": 50, "seed": 1, **options})


def yielding(*bets):
    return lambda seat: (bet for bet in bets)


def logged(log, bet=lambda seat: 1):
    """Bet so, and add a copy of what the seat says before each round to the log."""

    def bets(seat):
        while True:
            count = None if isinstance(seat, UncountedSeat) else seat.count
            log.append((seat.balance, seat.rounds, seat.bet, seat.net, count))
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
    assert log[0] == (100, 0, 0, 0, None)
    assert [entry[0] for entry in log[1:]] == result.paths[0][:-1].tolist()
    for (before, played, *_), (balance, rounds, bet, net, count) in pairwise(log):
        assert (rounds, bet, balance, count) == (played + 1, 1 + played % 3, before + net, None)


@pytest.mark.parametrize(
    ("bet", "bankroll", "placed"),
    [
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
    with pytest.raises(SimulationError, match="would both set the bets"):
        run(counting=plan, bets="flat")


@pytest.mark.parametrize(
    ("ramp", "min_bet", "message"),
    [
        ({-1000: 25, 1: 50}, 25, "floor of 25 would bet 625"),
        ({-1000: 2, 1: 4}, 0.5, "floor of 2 would bet 1"),
        ({-1000: 0, 1: 25, 2: 50}, 25, "smallest bet of 25 would bet 625"),
    ],
)
def test_a_ramp_that_may_be_in_money_is_refused(ramp, min_bet, message):
    with pytest.raises(SimulationError, match=message):
        run(counting=Counting(ramp=ramp), min_bet=min_bet)


@pytest.mark.parametrize(
    ("ramp", "min_bet", "first_bet"),
    [({-1000: 25, 1: 50}, 1, 25), ({0: 2, 1: 8}, 2, 4), ({-1000: 0, 0: 4}, 5, 20), ({0: 1}, 9, 9)],
)
def test_a_ramp_in_units_is_multiplied_by_the_smallest_bet(ramp, min_bet, first_bet):
    assert set(run(counting=Counting(ramp=ramp), min_bet=min_bet, rounds=1).wagered) == {first_bet}


def test_a_generator_may_read_a_ramp_in_money():
    plan = Counting(ramp={-1000: 25, 1: 50})
    bets = logged([], lambda seat: plan.bet(seat.count))
    assert set(run(counting=plan, bets=bets, min_bet=25, rounds=1).wagered) == {25}


def test_a_first_bet_under_the_smallest_is_refused_and_a_later_one_is_raised():
    for bets in (yielding(1, 2, 4), yielding(0, 0, 1)):
        with pytest.raises(SimulationError, match="is 1, which is under min_bet of 10"):
            run(bets=bets, min_bet=10)
    assert set(run(bets=yielding(10, 0.01), min_bet=10, bankroll=1000).wagered) == {20}


class DoublingOnSelf:
    def __call__(self, seat):
        self.bet = 5
        while True:
            yield self.bet
            if seat.net:
                self.bet = 2 * seat.bet if seat.net < 0 else 5


def doubling_in_a_global(seat):
    global next_bet
    next_bet = 5
    while True:
        yield next_bet
        time.sleep(0)  # This lets another thread run.
        if seat.net:
            next_bet = 2 * seat.bet if seat.net < 0 else 5


@pytest.mark.parametrize("bets", [DoublingOnSelf(), doubling_in_a_global])
def test_state_may_be_kept_anywhere(bets):
    expected = run(300, bets=doubling)
    assert run(300, bets=bets) == run(300, bets=bets, workers=4) == expected
    with ThreadPoolExecutor(4) as pool:
        assert run(300, bets=bets, executor=pool) == expected
        calls = [pool.submit(run, 300, bets=bets) for _ in range(4)]
        assert [call.result() for call in calls] == [expected] * 4


def test_a_generator_is_closed_before_the_next_trip_starts():
    events = []

    def bets(seat):
        events.append("sits")
        try:
            yield from [1] * 100
        finally:
            events.append("leaves")

    run(3, bets=bets)
    assert events == ["sits", "leaves"] * 3


def test_one_generator_cannot_serve_two_trips():
    generator = (1 for _ in range(10_000))
    run(1, bets=lambda seat: generator)
    other = (1 for _ in range(10_000))
    for count, bets in [(1, lambda seat: generator), (2, lambda seat: other)]:
        with pytest.raises(SimulationError, match="already been used"):
            run(count, bets=bets)


def test_one_trip_with_a_huge_seed_is_strict_json():
    plain = json.loads(json.dumps(run(1, seed=2**70).to_dict(), allow_nan=False))
    assert (plain["stderr"], plain["seed"]) == (None, "1180591620717411303424")


def test_the_summary_shows_small_amounts_and_names_the_strategy():
    summary = str(run(bankroll=0.1, min_bet=0.001, rounds=1))
    # A round's standard deviation is about 1.15 bets, so the error of 100 is near 0.000115.
    assert "± 0.0001" in summary
    assert "on 0.0010 wagered in 1 round." in summary
    assert "played basic strategy." in summary
    assert "played your chart." in str(run(strategy=PUBLISHED_CHART))
    assert "inf" not in str(run(1))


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
    gone = run(bets=yielding(0))
    assert (gone.endings["left"], gone.rounds.max(), gone.mean, len(gone.paths[0])) == (1, 1, 0, 1)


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
        run(bets=logged([], lambda seat: 3 / (3 - seat.rounds)))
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


def slow_and_noted(seat, notes):
    with notes.open("a") as file:
        file.write(".")
    time.sleep(0.01)
    yield 1


@pytest.mark.slow
def test_a_process_pool_stops_after_the_current_trip(tmp_path):
    notes = tmp_path / "notes"

    def interrupt(done):
        raise KeyboardInterrupt

    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        bets = partial(slow_and_noted, notes=notes)
        with pytest.raises(KeyboardInterrupt):
            run(120, bets=bets, executor=pool, workers=4, progress=interrupt)
        at_the_interrupt = len(notes.read_text())
    assert len(notes.read_text()) <= at_the_interrupt + 1


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_trips_even_from_a_lambda():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as c, Client(c) as client:
        assert elsewhere(lambda seat: doubling(seat), executor=client.get_executor()) == elsewhere()


@pytest.mark.parametrize("options", [{"goal": 120, "floor": 80}, {"bets": yielding(0)}])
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
    goal, bankroll = (text.get_window_extent() for text in figure.axes[1].texts[-2:])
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


def test_the_ruined_are_plain_to_see_beside_a_few_huge_wins():
    result = run(2000, bets=logged([], lambda seat: seat.balance), rounds=12)
    figure = plots.trips(result)
    share = np.mean(result.balances < 1)
    [bar] = [line for line in figure.axes[1].lines if line.get_linewidth() > 5]
    assert list(bar.get_xdata()) == [0, share]
    assert f"{share:.1%} ruined" in [text.get_text() for text in figure.axes[1].texts]
    assert f"± {np.std(result.balances, ddof=1) / 2000**0.5:,.2f}" in figure.get_suptitle()


def test_named_results_are_drawn_on_one_scale_under_plain_names():
    names = [r"$5 to $\nonsense{", "Martingale"]
    results = [run(rounds=10), run(rules="2D", bets="martingale", bankroll=300)]
    figure = plots.trips(dict(zip(names, results, strict=True)))
    figure.draw_without_rendering()
    first, second, *bars = figure.axes
    assert len({axes.get_ylim() for axes in figure.axes}) == 1
    assert (first.get_xlim(), bars[0].get_xlim()) == (second.get_xlim(), bars[1].get_xlim())
    assert first.get_xlim()[1] >= 50
    assert [axes.texts[-1].get_text() for axes in (first, second)] == names


@pytest.mark.parametrize(
    ("names", "error"),
    [
        ([], SimulationError),
        ("abcdefg", SimulationError),
        (["x" * 31], SimulationError),
        ([1], TypeError),
    ],
)
def test_names_that_cannot_be_drawn_are_refused(names, error):
    with pytest.raises(error):
        plots.trips(dict.fromkeys(names, run(2)))


def test_a_count_that_is_not_kept_cannot_be_read():
    def by_the_count(seat):
        while True:
            yield 1 + max(0, seat.count)

    with pytest.raises(SimulationError, match=r"seat\.count.*counting="):
        run(bets=by_the_count)
    assert "counting hi-lo" in str(run(bets=by_the_count, counting=Counting()))


def test_trips_that_all_end_before_their_first_round_are_refused():
    def waits_wrongly(seat):
        while seat.count > 1:
            yield 1

    with pytest.raises(SimulationError, match=r"before its first round.*yield 0"):
        run(bets=waits_wrongly, counting=Counting())
