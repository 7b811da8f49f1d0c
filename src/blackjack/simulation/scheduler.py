"""Running a simulation on threads, processes or a cluster."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import attrs

from blackjack.actions import Action
from blackjack.analysis import basic_strategy, shoe_counts
from blackjack.analysis.asking import Function, Tabled, tabled
from blackjack.counting.plan import count_alone
from blackjack.errors import SeedError, SimulationError
from blackjack.round import View
from blackjack.round.names import MAX_SEATS
from blackjack.rules import Rules, as_rules
from blackjack.simulation.chunks import Job, as_rounds, check_compiler, packed, play_chunks, prepare
from blackjack.simulation.result import Result, result_of, warn_of_unset_floor
from blackjack.simulation.sums import Sums
from blackjack.strategy import Chart, Counting
from blackjack.strategy.indices_in_force import indices_under
from cards.checks import as_seed, expect, quote, whole

MAX_WORKERS = 10_000
_AHEAD = 4  # Tasks in flight for each worker.
_LONG_TASK = 32  # This many chunks are well over a second of work.
_EXECUTOR_WORKERS = 64  # The workers that a caller's executor is assumed to have.


def simulate(
    rules: Rules | str,
    rounds: int | float,
    *,
    seed: int | str | None = None,
    strategy: Callable[[View], Action | str] | None = None,
    counting: Counting | None = None,
    seats: int = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play `rounds` rounds from shuffled shoes, and report how the first seat fared.

    Every seat plays by the `strategy`, which is basic strategy by default. It may be a chart, or
    :doc:`a function from a view to an action </strategies>`. If `counting` is given, the first seat
    also counts cards, and varies its bets and its play as that plan says. A function may go with a
    ramp, but not with index plays.

    Within one release of this library, the same game and `seed` give the same result, however the
    work is shared out. If no seed is given, a random one is chosen and kept in the result.

    The work runs on `workers` threads, by default one for each core. If you pass an `executor`,
    such as a process pool or a Dask cluster's, the work runs there instead, and `workers` says how
    many of its workers to keep busy (64 by default). An error in a worker is raised by this call.

    If `progress` is given, it is called from time to time, in the calling thread, with the number
    of rounds that have been played so far.

    >>> result = simulate("6D H17", 1_000_000, seed=1)
    >>> result.rounds, abs(result.edge - 0.0064) < 4 * result.stderr
    (1000000, True)
    """
    rules = as_rules(rules)
    rounds = as_rounds(rounds)
    seats = whole("seats", seats, 1, MAX_SEATS, SimulationError)
    if workers is None:
        workers = _cores() if executor is None else _EXECUTOR_WORKERS
    workers = whole("workers", workers, 1, MAX_WORKERS, SimulationError)
    if counting is not None:
        expect("counting", counting, Counting, "a Counting, such as Counting('hi-lo')")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {quote(progress)}")
    seed = as_seed(seed, SeedError)
    check_compiler()
    played = _as_tabled(strategy, rules, counting)
    job = Job(rules, played, _without_bets(counting, rules), seats, seed, rounds)

    if executor is None or isinstance(executor, ThreadPoolExecutor):
        prepare(job)  # Doing it here spares each thread the work, and lets Ctrl-C stop it.
    if executor is not None:
        # A cluster's scheduler can hand out only so many tasks a second, so they are long.
        tasks = min(job.chunks, workers * max(1, job.chunks // (workers * _LONG_TASK)))
        sums = _gather(job, tasks, executor, workers, progress)
    else:
        # Threads beyond a few for each core would add nothing but delay to Ctrl-C.
        threads = min(workers, 2 * _cores())
        with ThreadPoolExecutor(threads, "blackjack") as pool:
            sums = _gather(job, job.chunks, pool, threads, progress)
    result = result_of(attrs.evolve(job, counting=counting), sums)
    if counting:
        warn_of_unset_floor(result, counting)
    return result


def _as_tabled(strategy: Function | None, rules: Rules, counting: Counting | None) -> Tabled:
    if strategy is None:
        return basic_strategy(rules)
    played = tabled(strategy, rules, shoe_counts(rules))
    if counting and counting.deviations and not isinstance(played, Chart):
        raise SimulationError(
            "index plays are departures from a chart, and this strategy is a function: leave the "
            "deviations out of counting, or pass a Chart"
        )
    return played


def _without_bets(counting: Counting | None, rules: Rules) -> Counting | None:
    """The plan as a worker needs it: with no ramp, and with its index plays already worked out."""
    if counting is None:
        return None
    return attrs.evolve(count_alone(counting), deviations=indices_under(counting, rules).values())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _gather(
    job: Job, tasks: int, executor: Executor, workers: int, progress: Callable[[int], object] | None
) -> Sums:
    """Share the chunks evenly among so many tasks, and add them up."""
    sums, chunks, parcel = Sums(), job.chunks, packed(job)
    in_flight: deque[Future[Sums]] = deque()
    try:
        for done in range(tasks):
            for task in range(done + len(in_flight), min(tasks, done + _AHEAD * workers)):
                first, last = task * chunks // tasks, (task + 1) * chunks // tasks
                in_flight.append(executor.submit(play_chunks, parcel, first, last))
            sums.add(in_flight[0].result())
            in_flight.popleft()
            if progress:
                progress(sums.outcomes.total())
    finally:
        for future in in_flight:
            future.cancel()
    return sums
