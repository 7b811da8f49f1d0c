"""One round for each trip of a batch: the bet, the cards, the money, and whether the trip ends.

Each trip has a lane of a workspace for its shoe, and a random generator of its own. So its cards do
not depend on the other trips of its batch. `records.py` defines the terms.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.compiling import compiled, inlined
from blackjack.analysis.kernels import Floats, Ints
from blackjack.simulation.intrinsics import i64, u64
from blackjack.simulation.one_round import play_round
from blackjack.simulation.outcome_counts import bucket_of
from blackjack.simulation.records import CARD_BITS, COUNT_ZERO, LANES, WORKSPACE, Record, Steps
from blackjack.simulation.shuffling import gather_cards

ENDINGS = ("ruin", "floor", "goal", "rounds", "left")
RUIN, FLOOR, GOAL, ROUNDS, LEFT, GOES_ON = range(len(ENDINGS) + 1)
LEAVES = -1.0  # This stands for the bet of a player who leaves.
PATH_POINTS = 2_000

#: The part of a workspace that `play_round` uses.
SHOES = np.dtype(
    [
        (name, WORKSPACE[name])
        for name in ("shoes", "picks", "generator", "shuffled", "places", "spare")
    ]
)
TRIP = np.dtype(
    [
        ("balance", np.float64),
        ("bet", np.float64),
        ("net", np.float64),
        ("wagered", np.float64),
        ("rounds", np.int64),
        ("count", np.int64),  # The count that the next bet goes by.
        ("ending", np.int64),
        ("start", np.int64),  # The position in the shoe at which the next round starts.
        ("running", np.int64),
        ("generator", np.uint64, (4, 4)),
    ]
)


class Limits(NamedTuple):
    """How a trip starts, may bet and ends. A limit that was not set is out of reach."""

    bankroll: float
    min_bet: float
    max_bet: float
    floor: float
    goal: float
    rounds: int


@compiled
def tidy(amount: float, largest: float) -> float:
    """Round off the error that floats leave in money, where no sum was larger than `largest`.

    So 0.1 + 0.2 comes out as the float that is written 0.3. An amount that really has more than
    fourteen digits, such as a third, is left as it is.
    """
    scale = 1e12
    while largest * scale > 1e14 and scale >= 100:
        scale /= 10
    rounded = float(np.rint(amount * scale) / scale)
    return rounded if scale >= 100 and abs(rounded - amount) < 1e-15 * largest else amount


@inlined
def _slack(limits: Limits) -> float:
    """The error that may build up in a balance from bets that `tidy` leaves as they are."""
    return min(1e-10 * limits.bankroll, 1e-6 * limits.min_bet)


@inlined
def _snapped(balance: float, limits: Limits) -> float:
    """Return a balance, or the limit that it misses only by the error of floats."""
    for level in (limits.goal, limits.floor, limits.min_bet, limits.bankroll, 0.0):
        if abs(balance - level) <= _slack(limits):
            return level
    return max(0.0, balance)


@compiled
def start_trips(tables: Record, shoes: NDArray[np.void], trips: NDArray[np.void]) -> None:
    for number in range(len(trips)):
        _new_shoe(tables, shoes[number // LANES], number % LANES, trips[number])


@compiled
def play_next_round(
    tables: Record,
    steps: Steps,
    shoes: NDArray[np.void],
    trips: NDArray[np.void],
    playing: Ints,
    bets: Floats,
    limits: Limits,
    paths: Floats,
) -> int:
    """Play a round of each trip in `playing`, with its entry in `bets`. Return how many end.

    `paths` is [trip, point], for as many of the batch's first trips as are traced.
    """
    ended = 0
    for place, number in enumerate(playing):
        trip = trips[number]
        if bets[place] == LEAVES:
            trip["ending"] = LEFT
        else:
            _play(tables, steps, shoes[number // LANES], number % LANES, trip, bets[place], limits)
            trip["ending"] = _ending(trip, limits)
            if number < len(paths):
                _trace(paths[number], trip["rounds"], trip["balance"])
        ended += trip["ending"] != GOES_ON
    return ended


@compiled
def _play(
    tables: Record, steps: Steps, work: Record, lane: int, trip: Record, bet: float, limits: Limits
) -> None:
    balance = trip.balance
    work.spare = np.inf  # A round that is sat out is dealt and played all the same.
    if bet:
        bet = min(max(tidy(bet, bet), limits.min_bet), limits.max_bet, balance)
        # Rounding must not cost the seat a stake.
        work.spare = (balance - bet + _slack(limits)) / bet + 1e-12

    _copy(trip.generator, work.generator)
    end, code = play_round(tables, steps, work, trip.start * LANES + lane, trip.running)
    _copy(work.generator, trip.generator)
    if end < tables.cut:
        for position in range(trip.start, end):
            trip.running += work.shoes[position * LANES + lane] >> CARD_BITS
        trip.start = end
        trip.count = i64(bucket_of(tables, trip.running, u64(end))) - COUNT_ZERO
    else:
        _new_shoe(tables, work, lane, trip)

    net = bet * tables.nets[code]
    trip.bet, trip.net = bet, tidy(net, abs(net)) + 0.0  # Adding 0 drops the sign of a zero.
    trip.balance = _snapped(tidy(balance + net, balance + abs(net)), limits)
    trip.wagered = tidy(trip.wagered + bet, trip.wagered + bet)
    trip.rounds += 1


@inlined
def _copy(source: NDArray[np.uint64], target: NDArray[np.uint64]) -> None:
    for row in range(4):
        for column in range(4):
            target[row, column] = source[row, column]


@compiled
def _new_shoe(tables: Record, work: Record, lane: int, trip: Record) -> None:
    gather_cards(tables, work, lane)
    trip.start, trip.running = 0, tables.initial_count
    trip.count = i64(bucket_of(tables, trip.running, u64(0))) - COUNT_ZERO


@inlined
def _ending(trip: Record, limits: Limits) -> int:
    if trip.balance < limits.min_bet:
        return RUIN
    if trip.balance <= limits.floor:
        return FLOOR
    if trip.balance >= limits.goal:
        return GOAL
    return ROUNDS if trip.rounds >= limits.rounds else GOES_ON


@compiled
def stride_of(rounds: int) -> int:
    """How many rounds lie between the points of a path, once a trip has lasted so long."""
    stride = 1
    while rounds > stride * PATH_POINTS:
        stride *= 2
    return stride


@compiled
def _trace(path: Floats, rounds: int, balance: float) -> None:
    """Note the balance after a round. A path that is full first drops every other point."""
    stride = stride_of(rounds)
    if stride != stride_of(rounds - 1):
        for point in range(PATH_POINTS // 2):
            path[point] = path[2 * point + 1]
    path[(rounds - 1) // stride] = balance
