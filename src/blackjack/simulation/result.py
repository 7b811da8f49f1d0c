"""What a simulation found."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

import attrs

from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.simulation.chunks import Job, as_rounds
from blackjack.simulation.ramps import best_steps
from blackjack.simulation.ruin import ruin_within
from blackjack.simulation.sums import Sums, batch_error
from blackjack.strategy import Counting
from cards.checks import expect, quote, whole

MAX_SPREAD = 1_000
_FEW_ROUNDS = 30  # Fewer give no measure of their own error.


@attrs.frozen
class CountResult:
    """The rounds that began at one count. Its figures are per unit bet, whatever the ramp."""

    rounds: int
    #: Their share of all rounds.
    frequency: float
    #: The units that the ramp bets here.
    bet: float
    #: The house's gain, negative where the player has the advantage.
    edge: float
    std: float
    #: The standard error of `edge`, taking these rounds as independent. Infinite if too few.
    stderr: float


@attrs.frozen
class Result:
    """How the first seat fared. Money is in units, a flat bet being 1."""

    rounds: int
    #: The seed, which replays this run.
    seed: int | str
    #: The net per round.
    mean: float
    #: The standard deviation of one round's net.
    std: float
    #: The standard error of `mean`. It is taken over whole shoes, whose rounds are related.
    #: It is infinite if the run is too short to judge it.
    stderr: float
    #: The house's gain per unit of first bet.
    edge: float
    #: The first bet, on average.
    average_bet: float
    #: The rounds at each count, lowest first. Without counting, all are at 0.
    by_count: dict[int, CountResult] = attrs.field(repr=False, hash=False)
    # The run without its bets, in plain types, so that `attrs.asdict` of a result is fit for JSON.
    _rules: str = attrs.field(repr=False)
    _kind_of_count: str = attrs.field(repr=False)  # Empty if none was kept.
    _outcomes: tuple[tuple[int, float, int], ...] = attrs.field(repr=False)
    _products: tuple[tuple[int, int, int], ...] = attrs.field(repr=False)

    @property
    def edge_stderr(self) -> float:
        """The standard error of `edge`."""
        return self.stderr / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float:
        """The rounds after which the expected net equals one standard deviation."""
        return (self.std / self.mean) ** 2 if self.mean and self.std else math.inf

    @property
    def score(self) -> float:
        """SCORE, which is 1,000,000 over :attr:`n0`, and negative for a losing game."""
        return math.copysign(1e6 / self.n0, self.mean)

    def risk_of_ruin(self, bankroll: float, *, rounds: int | float | None = None) -> float:
        """The chance of losing so many units, ever or within so many `rounds`.

        Without `rounds`, it is 1 unless `mean` is positive.
        """
        if not 0 <= (units := as_real("bankroll", bankroll)) < math.inf:
            raise SimulationError(f"bankroll must be 0 or more, and finite, not {quote(bankroll)}")
        trip = None if rounds is None else as_rounds(rounds)
        if not (units and self.std):  # With no spread, either nothing is bet or nothing is known.
            return float(not units or self.average_bet > 0 or trip is None)
        if trip:
            return ruin_within(units, self.mean, self.std, trip)
        return math.exp(-2 * self.mean * units / self.std**2) if self.mean > 0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        """The units that keep the risk of ruin to `risk`. Infinite unless `mean` is positive."""
        if not 0 < (chance := as_real("risk", risk)) < 1:
            raise SimulationError(f"risk must be between 0 and 1, such as 0.05, not {quote(risk)}")
        if self.mean <= 0 or not self.std:
            return math.inf
        return -math.log(chance) * self.std**2 / (2 * self.mean)

    def best_ramp(self, spread: int, *, sit_out: bool = False) -> dict[int, float]:
        """The ramp with the highest SCORE here, or :class:`SimulationError` if none wins.

        It bets whole units from 1 to `spread`, or with `sit_out` from 0, and never falls as the
        count rises. It is fitted to these rounds, so on a short run it flatters itself.
        """
        most = whole("spread", spread, 1, MAX_SPREAD, SimulationError)
        least = 0 if expect("sit_out", sit_out, bool, "True or False") else 1
        sums = {
            count: (
                math.fsum(net * n for net, n in nets),
                math.fsum(net * net * n for net, n in nets),
            )
            for count, nets in _by_count(self._counted()).items()
        }
        if self.rounds < _FEW_ROUNDS:
            raise SimulationError("the run has too few rounds to judge a ramp by")
        if (ramp := best_steps(sums, least, most)) is None:
            raise SimulationError(f"no ramp from {least} to {most} units wins on these rounds")
        return ramp

    def with_ramp(self, ramp: Mapping[int, float] | None) -> "Result":
        """The result of the same rounds under another ramp, or flat bets. It plays none again."""
        return _priced(
            self._counted(), Counting(ramp=ramp), self.seed, self._rules, self._kind_of_count
        )

    def to_dict(self) -> dict[str, Any]:
        """The fields and derived figures, with a dict for each count in ``by_count``."""
        fields = attrs.asdict(self, filter=lambda field, _: not field.name.startswith("_"))
        return fields | {"edge_stderr": self.edge_stderr, "n0": self.n0, "score": self.score}

    def _counted(self) -> Sums:
        if not self._kind_of_count:
            raise SimulationError("this run kept no count to bet by: simulate with a Counting")
        return Sums(
            Counter({(count, net): times for count, net, times in self._outcomes}),
            Counter({(row, column): product for row, column, product in self._products}),
        )


def about(result: Result) -> tuple[str, str]:
    """The rules of a run, and its kind of count."""
    return result._rules, result._kind_of_count


def _moments(nets: list[tuple[float, int]]) -> tuple[int, float, float]:
    """The number, mean and standard deviation of nets that each came up so many times."""
    rounds = sum(times for _, times in nets)
    mean = math.fsum(net * times for net, times in nets) / rounds
    squares = math.fsum((net - mean) ** 2 * times for net, times in nets)
    return rounds, mean, math.sqrt(squares / max(1, rounds - 1))


def _by_count(sums: Sums) -> dict[int, list[tuple[float, int]]]:
    nets = defaultdict(list)
    for (count, net), times in sorted(sums.outcomes.items()):
        nets[count].append((net, times))
    return nets


def _error(rounds: int, std: float) -> float:
    return std / math.sqrt(rounds) if rounds >= _FEW_ROUNDS and std else math.inf


def result_of(job: Job, sums: Sums) -> Result:
    counting = job.counting
    kind = "" if counting is None else "true count" if counting.true_count else "running count"
    return _priced(sums, counting or Counting(), job.seed, str(job.rules), kind)


def _priced(sums: Sums, counting: Counting, seed: int | str, rules: str, kind: str) -> Result:
    nets = _by_count(sums)
    bets = {count: counting.bet(count) for count in nets}
    rounds, mean, std = _moments([(bets[c] * net, n) for c in nets for net, n in nets[c]])

    by_count = {}
    for count, bet in bets.items():
        n, own_mean, own_std = _moments(nets[count])
        by_count[count] = CountResult(n, n / rounds, bet, -own_mean, own_std, _error(n, own_std))
    average_bet = math.fsum(at.bet * at.rounds for at in by_count.values()) / rounds
    edge = -mean / average_bet if average_bet else 0.0
    if (stderr := batch_error(sums, bets, mean)) is None:
        stderr = _error(rounds, std)
    outcomes = tuple((count, net, n) for count in nets for net, n in nets[count])
    products = tuple((*place, product) for place, product in sorted(sums.products.items()))
    figures = rounds, seed, mean, std, stderr, edge, average_bet, by_count
    return Result(*figures, rules, kind, outcomes, products)
