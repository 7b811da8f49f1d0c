"""Playing trips in batches. Python asks each trip's generator for a bet, and the kernel plays."""

import math
import pickle
import threading
from collections.abc import Callable, Generator
from itertools import compress
from typing import Any, NamedTuple

import attrs
import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.kernels import Floats
from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.money import MAX_AMOUNT
from blackjack.simulation.betting import kernel
from blackjack.simulation.betting.kernel import GOES_ON, LEAVES, PATH_POINTS, Limits
from blackjack.simulation.betting.systems import Bets, TripSeat
from blackjack.simulation.chunks import Job, check_compiler
from blackjack.simulation.records import LANES
from blackjack.simulation.shuffling import generators_for_trips
from cards.checks import quote

TRACED = 100  # So many trips have their paths kept.

_RETURNED = object()
_PLAIN = (int, float)


@attrs.frozen
class TripsJob:
    """All that a worker needs, apart from the way of betting."""

    game: Job
    count: int
    limits: Limits
    batch_size: int


class Parcel(NamedTuple):
    """What a task is sent. The executor pickles `bets`, since a cluster can send any function."""

    job: bytes
    bets: Callable[[Any], Bets] | bytes  # A process pool gets it pickled, to explain a failure.
    is_over: threading.Event | None  # Only a thread can be told to stop.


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
    is_over = parcel.is_over or threading.Event()
    return [_Batch(job, number).play(bets, is_over) for number in range(first, last)]


def prepare(job: TripsJob) -> None:
    """Build the tables and compile the kernel, ahead of the first batch."""
    _Batch(attrs.evolve(job, count=1), 0).play(lambda seat: (bet for bet in [0]), threading.Event())


def _unpickled(data: bytes) -> Callable[[Any], Bets]:
    try:
        bets: Callable[[Any], Bets] = pickle.loads(data)
    except (AttributeError, ImportError) as cause:
        raise SimulationError(
            f"the pool's processes cannot unpickle bets ({cause}): define it at the top level of "
            "a module that they can import, or leave out the executor"
        ) from None
    return bets


class _Batch:
    """Consecutive trips, which all play their first round, then their second, and so on."""

    def __init__(self, job: TripsJob, number: int) -> None:
        self._job, self._first = job, number * job.batch_size
        size = min(job.batch_size, job.count - self._first)
        self._tables, self._steps = job.game.tables()
        self._shoes = np.zeros(math.ceil(size / LANES), kernel.SHOES)
        self._paths = np.zeros((min(size, max(0, TRACED - self._first)), PATH_POINTS))
        self._trips = np.zeros(size, kernel.TRIP)
        self._trips["balance"], self._trips["ending"] = job.limits.bankroll, GOES_ON
        self._trips["generator"] = generators_for_trips(job.game.seed, self._first, size)
        kernel.start_trips(self._tables, self._shoes, self._trips)

    def play(self, bets: Callable[[Any], Bets], is_over: threading.Event) -> Played:
        trips, limits = self._trips, self._job.limits
        seats = [TripSeat(limits.bankroll, count=count) for count in trips["count"].tolist()]
        players = [(place, seat, _started(bets, seat)) for place, seat in enumerate(seats)]
        playing = np.arange(len(trips))
        while players and not is_over.is_set():
            amounts = np.array(self._ask(players), float)
            table = self._tables, self._steps, self._shoes
            ended = kernel.play_next_round(*table, trips, playing, amounts, limits, self._paths)
            self._tell(players, playing)
            if ended:
                goes_on = trips["ending"][playing] == GOES_ON
                playing, players = playing[goes_on], list(compress(players, goes_on.tolist()))
        return self._played()

    def _ask(self, players: list[tuple[int, TripSeat, Bets]]) -> list[float]:
        """Return each player's next bet."""
        amounts = []
        for place, _, generator in players:
            try:
                bet: Any = next(generator, _RETURNED)
            except Exception as error:
                error.add_note(f"It was asked for the bet of {self._round_of(place)}.")
                raise
            if not (type(bet) in _PLAIN and 0 <= bet <= MAX_AMOUNT):
                bet = LEAVES if bet is _RETURNED else self._checked(bet, place)
            amounts.append(bet)
        return amounts

    def _tell(self, players: list[tuple[int, TripSeat, Bets]], playing: NDArray[np.int64]) -> None:
        """Bring each player's seat up to date."""
        names = ("balance", "rounds", "bet", "net", "count")
        columns = [self._trips[name][playing].tolist() for name in names]
        for (_, seat, _), balance, rounds, bet, net, count in zip(players, *columns, strict=True):
            seat.balance = balance
            seat.rounds = rounds
            seat.bet = bet
            seat.net = net
            seat.count = count

    def _checked(self, bet: Any, place: int) -> float:
        """Read a bet that is not a plain number of ordinary size."""
        if type(bet) is int and bet > MAX_AMOUNT:  # It may be too large for a float.
            return MAX_AMOUNT
        try:
            amount = as_real("a bet", bet)
        except TypeError:
            amount = math.nan
        if not 0 <= amount < math.inf:
            raise SimulationError(
                f"bets yielded {quote(bet)} for {self._round_of(place)}: yield a finite number, "
                "which may be 0 to sit the round out, or return to leave"
            )
        return amount

    def _round_of(self, place: int) -> str:
        return f"trip {self._first + place + 1}, round {self._trips['rounds'][place] + 1}"

    def _played(self) -> Played:
        trips, paths = self._trips, []
        for path, rounds in zip(self._paths, trips["rounds"].tolist(), strict=False):
            paths.append(path[: math.ceil(rounds / kernel.stride_of(rounds))].copy())
        figures = [trips[name].copy() for name in ("balance", "rounds", "wagered", "ending")]
        balances, rounds_played, wagered, endings = figures
        return Played(balances, rounds_played, wagered, endings, paths)


def _started(bets: Callable[[Any], Bets], seat: TripSeat) -> Bets:
    generator = bets(seat)
    if not isinstance(generator, Generator):
        raise TypeError(
            f"bets must be a generator function, which yields each bet, but calling it returned "
            f"{quote(generator)}"
        )
    return generator
