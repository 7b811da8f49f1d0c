"""The ways of betting that have names. In each of them, a push changes nothing."""

from bisect import bisect_right
from collections.abc import Callable, Generator
from typing import TypeAlias

import attrs

from blackjack.counting.plan import Counting
from blackjack.errors import SimulationError


@attrs.define
class TripSeat:
    """What a way of betting is told. It is brought up to date after every round."""

    balance: float
    rounds: int = 0
    bet: float = 0.0  # The last round's first bet, as it was placed.
    net: float = 0.0
    count: int = attrs.field(init=False, repr=False, eq=False)


class UncountedSeat(TripSeat):
    """The seat of a player who keeps no count. A count of 0 would make any ramp bet flat."""

    __slots__ = ()

    @property
    def count(self) -> int:  # type: ignore[override]
        raise SimulationError(
            "bets read seat.count, but no count is kept: pass trips a plan, as in "
            "counting=Counting('hi-lo')"
        )


Bets: TypeAlias = Generator[float, None, None]


def flat(seat: TripSeat, unit: float) -> Bets:
    while True:
        yield unit


def martingale(seat: TripSeat, unit: float) -> Bets:
    bet = unit
    while True:
        yield bet
        if seat.net < 0:
            bet = 2 * seat.bet
        elif seat.net > 0:
            bet = unit


def paroli(seat: TripSeat, unit: float) -> Bets:
    bet, wins = unit, 0
    while True:
        yield bet
        if seat.net > 0 and wins < 2:
            bet, wins = 2 * seat.bet, wins + 1
        elif seat.net:  # A loss, or the third win in a row.
            bet, wins = unit, 0


def dalembert(seat: TripSeat, unit: float) -> Bets:
    bet = unit
    while True:
        yield bet
        if seat.net < 0:
            bet = seat.bet + unit
        elif seat.net > 0:
            bet = max(unit, seat.bet - unit)


def one_three_two_six(seat: TripSeat, unit: float) -> Bets:
    step = 0
    while True:
        yield unit * (1, 3, 2, 6)[step]
        if seat.net < 0:
            step = 0
        elif seat.net > 0:
            step = (step + 1) % 4


def by_ramp(seat: TripSeat, unit: float, counting: Counting) -> Bets:
    while True:
        yield unit * counting.bet(seat.count)


def by_count(seat: TripSeat, starts: list[int], bets: list[float]) -> Bets:
    """Bet by the count. `bets` starts with the bet for the counts that are below every start."""
    while True:
        yield bets[bisect_right(starts, seat.count)]


SYSTEMS: dict[str, Callable[[TripSeat, float], Bets]] = {
    "flat": flat,
    "martingale": martingale,
    "paroli": paroli,
    "dalembert": dalembert,
    "1-3-2-6": one_three_two_six,
}
