"""One trip: taking each bet, settling it, and seeing whether the trip ends."""

import math
from typing import Any

import numpy as np

from blackjack.analysis.kernels import Floats
from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.money import MAX_AMOUNT
from blackjack.simulation.betting.amounts import Limits, settled, tidy
from blackjack.simulation.betting.kernel import Dealer
from blackjack.simulation.betting.systems import Bets, TripSeat, UncountedSeat
from cards.checks import quote

ENDINGS = ("ruin", "floor", "goal", "rounds", "left")
RUIN, FLOOR, GOAL, ROUNDS, LEFT = range(len(ENDINGS))
PATH_POINTS = 2_000

_RETURNED = object()


class Trace:
    """The balance after every round, or after every second, fourth and so on in a long trip."""

    def __init__(self) -> None:
        self._points: list[float] = []
        self._stride = 1

    def add(self, balance: float) -> int:
        """Note a balance, and return the round after which the next one is due."""
        self._points.append(balance)
        if len(self._points) > PATH_POINTS:
            self._points = self._points[1::2]
            self._stride *= 2
        return (len(self._points) + 1) * self._stride

    def ending_with(self, balance: float, rounds: int) -> Floats:
        while len(self._points) * self._stride < rounds:
            self.add(balance)
        return np.array(self._points, float)


def stride_of(rounds: int) -> int:
    """How many rounds lie between the points of a path, once a trip has lasted so long."""
    stride = 1
    while rounds > stride * PATH_POINTS:
        stride *= 2
    return stride


def play_trip(
    number: int, seat: TripSeat, bets: Bets, dealer: Dealer, limits: Limits, trace: Trace | None
) -> tuple[float, int, float, int]:
    """Return a trip's last balance, its rounds, the sum of its bets, and how it ended.

    Nearly all the time of a run is spent in this loop, so a usual round calls no other function.
    """
    balance, min_bet, max_bet, floor, goal, most_rounds = limits
    levels, slack = (goal, floor, min_bet, balance, 0.0), limits.slack
    nets, enough, counts = dealer.nets, dealer.enough, dealer.counts
    keeps_count = not isinstance(seat, UncountedSeat)
    rounds, wagered = 0, 0.0
    place = dealt = 0  # The rounds of the dealer's run that have been played, and all of them.
    next_point = 1
    while True:
        try:
            asked: Any = next(bets, _RETURNED)
        except Exception as error:
            error.add_note(f"It was asked for the bet of {_name_of(number, rounds)}.")
            raise
        if type(asked) is int and 0 <= asked <= MAX_AMOUNT:
            bet = float(asked)
        elif type(asked) is float and 0.0 <= asked < math.inf:
            bet = asked if asked.is_integer() else tidy(asked, asked)
        elif asked is _RETURNED:
            return balance, rounds, wagered, LEFT
        else:
            bet = _as_bet(asked, _name_of(number, rounds))

        spare = math.inf  # A round that is sat out is dealt and played all the same.
        if bet:
            if bet < min_bet:
                if not wagered and bet < min_bet - slack:
                    raise _first_bet_too_small(bet, min_bet, _name_of(number, rounds))
                bet = min_bet
            elif bet > max_bet:
                bet = max_bet
            if bet > balance:
                bet = balance
            spare = (balance - bet + slack) / bet + 1e-12  # Rounding must not cost a stake.
        if place == dealt or spare < enough[place]:
            dealt, place = dealer.deal(place, spare, most_rounds - rounds), 0

        net = bet * nets[place] + 0.0  # Adding 0 drops the sign of a zero.
        balance += net
        wagered += bet
        # Floats hold whole and half amounts exactly, so those need no rounding.
        if not (
            (net + net).is_integer()
            and (balance + balance).is_integer()
            and (wagered + wagered).is_integer()
        ):
            balance, net, wagered = settled(balance, net, wagered, levels, slack)
        rounds += 1
        seat.balance = balance
        seat.rounds = rounds
        seat.bet = bet
        seat.net = net
        if keeps_count:
            seat.count = counts[place]
        place += 1
        if trace is not None and rounds == next_point:
            next_point = trace.add(balance)

        if balance < min_bet:
            return balance, rounds, wagered, RUIN
        if balance <= floor:
            return balance, rounds, wagered, FLOOR
        if balance >= goal:
            return balance, rounds, wagered, GOAL
        if rounds == most_rounds:
            return balance, rounds, wagered, ROUNDS


def _as_bet(asked: Any, round_name: str) -> float:
    """Read a bet that is not a plain number of ordinary size."""
    if type(asked) is int and asked > MAX_AMOUNT:  # It may be too large for a float.
        return float(MAX_AMOUNT)
    try:
        amount = as_real("a bet", asked)
    except TypeError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise SimulationError(
            f"bets yielded {quote(asked)} for {round_name}: yield a finite number, which may be 0 "
            "to sit the round out, or return to leave"
        )
    return tidy(amount, amount)


def _first_bet_too_small(bet: float, min_bet: float, round_name: str) -> SimulationError:
    return SimulationError(
        f"the first bet, for {round_name}, is {bet:.15g}, which is under min_bet of "
        f"{min_bet:.15g}: a generator yields money, so multiply its units by min_bet, and a ramp "
        "needs bets of at least 1 unit"
    )


def _name_of(number: int, rounds: int) -> str:
    return f"trip {number + 1}, round {rounds + 1}"
