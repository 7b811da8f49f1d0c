"""Playing a worker's share of the trips, one trip at a time."""

import os
import pickle
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.kernels import Floats
from blackjack.errors import SimulationError
from blackjack.simulation.betting.amounts import Limits
from blackjack.simulation.betting.kernel import Dealer
from blackjack.simulation.betting.one_trip import Trace, play_trip
from blackjack.simulation.betting.systems import Bets, TripSeat, UncountedSeat
from blackjack.simulation.chunks import Job, check_compiler
from blackjack.simulation.players import Player
from cards.checks import quote

TRACED = 100  # So many trips have their paths kept.
_SECONDS_BETWEEN_LOOKS = 0.002  # Looking for a file can take longer than a short trip.

# A way of betting may keep its state in a global, so trips never overlap, even in separate calls.
_one_at_a_time = threading.RLock()


def _renew_lock() -> None:
    """Free a forked child from waiting for a trip that a thread of its parent was playing."""
    global _one_at_a_time
    _one_at_a_time = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


@attrs.frozen
class TripsJob:
    """All that a worker needs, apart from the way of betting."""

    game: Job
    count: int
    limits: Limits
    batch_size: int
    player: Player


class Parcel(NamedTuple):
    """What a task is sent. The executor pickles `bets`, since a cluster can send any function."""

    job: bytes
    bets: Callable[[Any], Bets] | bytes  # A process pool gets it pickled, to explain a failure.
    go_on_file: str | None = None  # A process pool plays on only while this file exists.


class Played(NamedTuple):
    """The figures of consecutive trips, each with an entry for every trip, and their paths."""

    balances: Floats
    rounds: NDArray[np.int64]
    wagered: Floats
    endings: NDArray[np.int64]
    paths: list[Floats]


def play_batches(parcel: Parcel, first: int, last: int) -> list[Played]:
    check_compiler()  # A worker on another machine has its own settings.
    job, _ = pickle.loads(parcel.job)
    bets = _unpickled(parcel.bets) if isinstance(parcel.bets, bytes) else parcel.bets
    return [_play_batch(job, batch, bets, parcel.go_on_file) for batch in range(first, last)]


def _play_batch(
    job: TripsJob, batch: int, bets: Callable[[Any], Bets], go_on_file: str | None
) -> Played:
    numbers = range(job.count)[batch * job.batch_size : (batch + 1) * job.batch_size]
    dealer = Dealer(*job.game.tables(), job.game.seed, numbers)
    outcomes, paths, generator, next_look = [], [], None, 0.0
    for number in numbers:
        if go_on_file and time.monotonic() >= next_look:
            if not Path(go_on_file).exists():
                raise SimulationError(f"the trips were stopped, because {go_on_file} is gone")
            next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        count = dealer.start_trip(number)
        if job.game.counting is None:
            seat: TripSeat = UncountedSeat(job.limits.bankroll)
        else:
            seat = TripSeat(job.limits.bankroll)
            seat.count = count
        trace = Trace() if number < TRACED else None
        with _one_at_a_time, closing(_started(bets, seat, generator)) as generator:
            outcome = play_trip(number, seat, generator, dealer, job.limits, trace)
        outcomes.append(outcome)
        if trace is not None:
            paths.append(trace.ending_with(balance=outcome[0], rounds=outcome[1]))
    balances, rounds, wagered, endings = map(np.array, zip(*outcomes, strict=True))
    return Played(balances, rounds, wagered, endings, paths)


def _started(bets: Callable[[Any], Bets], seat: TripSeat, previous: Bets | None) -> Bets:
    generator = bets(seat)
    if not isinstance(generator, Generator):
        raise TypeError(
            f"bets must be a generator function, which yields each bet, but calling it returned "
            f"{quote(generator)}"
        )
    # A generator is closed at the end of its trip, and then has no frame.
    if generator is previous or getattr(generator, "gi_frame", True) is None:
        raise SimulationError(
            "bets returned a generator that has already been used: each trip needs a new one, so "
            "pass the generator function itself"
        )
    return generator


def _unpickled(data: bytes) -> Callable[[Any], Bets]:
    try:
        bets: Callable[[Any], Bets] = pickle.loads(data)
    except (AttributeError, ImportError) as cause:
        raise SimulationError(
            f"the pool's processes cannot unpickle bets ({cause}): define it at the top level of "
            "a module that they can import, or leave out the executor"
        ) from None
    return bets
