"""How a number of trips went."""

import math
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from blackjack.simulation.betting.batches import Played, TripsJob
from blackjack.simulation.betting.one_trip import ENDINGS
from blackjack.simulation.strict_json import ready_for_json

_PART = 65_536
_SAME_ARRAY = attrs.cmp_using(eq=np.array_equal)


def _as_lists(paths: tuple[NDArray[np.float64], ...]) -> list[list[float]]:
    return [path.tolist() for path in paths]


@attrs.frozen(repr=False, kw_only=True, unsafe_hash=False)
class Trips:
    """How the trips of one call to :func:`trips` went. Printing it gives a short summary.

    All sums are in money. The arrays are read-only, and have an entry for each trip.
    """

    #: The balance with which each trip ended.
    balances: NDArray[np.float64] = attrs.field(eq=_SAME_ARRAY)
    #: The number of rounds that each trip lasted, including those that were sat out.
    rounds: NDArray[np.int64] = attrs.field(eq=_SAME_ARRAY)
    #: The sum of each trip's first bets, without doubles, splits and insurance.
    wagered: NDArray[np.float64] = attrs.field(eq=_SAME_ARRAY)
    #: The share of the trips that ended in each way: ``"ruin"``, ``"floor"``, ``"goal"``,
    #: ``"rounds"`` and ``"left"``.
    endings: dict[str, float]
    #: The share of the trips that ended with more than the bankroll.
    ahead: float
    #: The average net of a trip. It is negative if the player lost.
    mean: float
    #: The standard error of `mean`. It is infinite if there was only one trip.
    stderr: float
    #: For each of the first 100 trips, the balance after each round. A trip of more than 2,000
    #: rounds is thinned to every second, fourth or eighth round, and so on, and keeps its last.
    paths: tuple[NDArray[np.float64], ...] = attrs.field(eq=_as_lists)
    #: The seed of this run. Pass it to :func:`trips` to play the same trips again.
    seed: int | str
    _job: TripsJob = attrs.field(eq=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as a plain dict that is ready for strict JSON.

        Each array is a list, an infinite `stderr` is None, and a seed that is too large for a
        double is text. It also has the ``"strategy"``, ``"count"`` and ``"index_plays"``, as the
        dict of a :class:`Result` does.
        """
        fields = {
            "balances": self.balances.tolist(),
            "rounds": self.rounds.tolist(),
            "wagered": self.wagered.tolist(),
            "endings": dict(self.endings),
            "ahead": self.ahead,
            "mean": self.mean,
            "stderr": self.stderr,
            "paths": _as_lists(self.paths),
            "seed": self.seed,
        }
        return ready_for_json(fields | self._job.player.fields())

    def __repr__(self) -> str:
        count = len(self.balances)
        endings = ", ".join(f"{name} {share:.1%}" for name, share in self.endings.items() if share)
        wagered, rounds = float(self.wagered.mean()), round(float(self.rounds.mean()))
        return (
            f"{count:,} trip{'s' if count > 1 else ''} with a bankroll of "
            f"{self._job.limits.bankroll:,.10g}: {self.ahead:.1%} ended ahead.\n"
            f"The mean net is {mean_in_words(self)}, on {wagered:,.{_decimals(wagered)}f} wagered "
            f"in {rounds:,} round{'' if rounds == 1 else 's'}.\n"
            f"Endings: {endings}.\n"
            f"The seat played {self._job.player}."
        )


def mean_in_words(result: Trips) -> str:
    """Write the mean net and its standard error, with enough decimals to show both."""
    if result.stderr == math.inf:
        return f"{result.mean:+z,.{_decimals(result.mean)}f}"
    # Trips that all end alike may still have an error, which is only that of floats.
    has_error = result.stderr > 1e-12 * abs(result.mean)
    decimals = _decimals(result.stderr if has_error else result.mean)
    return f"{result.mean:+z,.{decimals}f} ± {result.stderr:,.{decimals}f}"


def _decimals(amount: float) -> int:
    """Return 2, or as many decimals as it takes to show two digits of a small amount."""
    return max(2, 1 - math.floor(math.log10(abs(amount)))) if amount else 2


def job_of(result: Trips) -> TripsJob:
    return result._job


class Collector:
    """Gathers the batches of a run, in order, into the arrays of its result."""

    def __init__(self, job: TripsJob) -> None:
        self._job, self._done = job, 0
        self._balances, self._wagered = np.empty(job.count), np.empty(job.count)
        self._rounds = np.empty(job.count, np.int64)
        self._endings = np.zeros(len(ENDINGS), np.int64)
        self._paths: list[NDArray[np.float64]] = []

    def take(self, batches: list[Played]) -> int:
        """Add some batches, and return the number of trips so far."""
        for batch in batches:
            places = slice(self._done, self._done + len(batch.balances))
            self._balances[places] = batch.balances
            self._rounds[places] = batch.rounds
            self._wagered[places] = batch.wagered
            self._endings += np.bincount(batch.endings, minlength=len(ENDINGS))
            self._paths += batch.paths
            self._done = places.stop
        return self._done

    def result(self) -> Trips:
        job, balances, count = self._job, self._balances, self._job.count
        bankroll = job.limits.bankroll
        for array in (balances, self._rounds, self._wagered, *self._paths):
            array.flags.writeable = False
        # Working on a part at a time spares a second array as large as the result's.
        parts = np.array_split(balances, math.ceil(count / _PART))
        mean = math.fsum(np.sum(part - bankroll) for part in parts) / count
        squares = math.fsum(np.sum((part - bankroll - mean) ** 2) for part in parts)
        return Trips(
            balances=balances,
            rounds=self._rounds,
            wagered=self._wagered,
            endings=dict(zip(ENDINGS, (self._endings / count).tolist(), strict=True)),
            ahead=sum(int(np.sum(part > bankroll)) for part in parts) / count,
            mean=mean,
            stderr=math.sqrt(squares / (count - 1) / count) if count > 1 else math.inf,
            paths=tuple(self._paths),
            seed=job.game.seed,
            job=job,
        )
