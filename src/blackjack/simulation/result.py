"""What a simulation found."""

import math
from collections import defaultdict

import attrs

from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.simulation.chunks import Job, Sums
from cards.checks import quote

_FEW_BATCHES = 30  # Their spread would be too rough a guide, so rounds are taken as independent.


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
    #: The standard error of `edge`, taking these rounds as independent.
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
    stderr: float
    #: The house's gain per unit of first bet.
    edge: float
    #: The first bet, on average.
    average_bet: float
    #: The rounds at each count, lowest first. Without counting, all are at 0.
    by_count: dict[int, CountResult] = attrs.field(repr=False, hash=False)

    @property
    def edge_stderr(self) -> float:
        """The standard error of `edge`."""
        return self.stderr / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float:
        """The rounds after which the expected net equals one standard deviation."""
        return (self.std / self.mean) ** 2 if self.mean else math.inf

    @property
    def score(self) -> float:
        """SCORE, which is 1,000,000 over :attr:`n0`. Like that, it ignores the sign of `mean`."""
        return 1e6 / self.n0 if self.n0 else math.inf

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many units. It is 1 unless `mean` is positive."""
        units = checked_bankroll(bankroll)
        if self.mean <= 0 or not units:
            return 1.0
        return math.exp(-2 * self.mean * units / self.std**2) if self.std else 0.0

    def bankroll_for(self, risk: float) -> float:
        """The units that keep the risk of ruin to `risk`. Infinite unless `mean` is positive."""
        chance = checked_risk(risk)
        return -math.log(chance) * self.std**2 / (2 * self.mean) if self.mean > 0 else math.inf


def checked_bankroll(bankroll: float) -> float:
    if not 0 <= (units := as_real("bankroll", bankroll)) < math.inf:
        raise SimulationError(f"bankroll must be 0 or more, and finite, not {quote(bankroll)}")
    return units


def checked_risk(risk: float) -> float:
    if not 0 < (chance := as_real("risk", risk)) < 1:
        raise SimulationError(f"risk must be between 0 and 1, such as 0.05, not {quote(risk)}")
    return chance


def _moments(nets: list[tuple[float, int]]) -> tuple[int, float, float]:
    """The number, mean and standard deviation of nets that each came up so many times."""
    rounds = sum(times for _, times in nets)
    mean = math.fsum(net * times for net, times in nets) / rounds
    squares = math.fsum((net - mean) ** 2 * times for net, times in nets)
    return rounds, mean, math.sqrt(squares / max(1, rounds - 1))


def _stderr(sums: Sums, rounds: int, mean: float, std: float) -> float:
    """The mean is a ratio of sums over batches, so its error is that of won - mean * rounds."""
    batches, won_won, won_rounds, rounds_rounds = sums.batch_sums
    if batches < _FEW_BATCHES:
        return std / math.sqrt(rounds)
    spread = won_won - 2 * mean * won_rounds + mean**2 * rounds_rounds
    return math.sqrt(max(0, spread) * batches / (batches - 1)) / rounds


def result_of(job: Job, sums: Sums) -> Result:
    nets: defaultdict[int, list[tuple[float, int]]] = defaultdict(list)
    for (count, net), times in sorted(sums.outcomes.items()):
        nets[count].append((net, times))
    bets = {count: job.counting.bet(count) if job.counting else 1 for count in nets}
    rounds, mean, std = _moments([(bets[c] * net, n) for c in nets for net, n in nets[c]])

    by_count = {}
    for count, bet in bets.items():
        n, own_mean, own_std = _moments(nets[count])
        by_count[count] = CountResult(n, n / rounds, bet, -own_mean, own_std, own_std / n**0.5)
    average_bet = math.fsum(at.bet * at.rounds for at in by_count.values()) / rounds
    edge = -mean / average_bet if average_bet else 0.0
    stderr = _stderr(sums, rounds, mean, std)
    return Result(rounds, job.seed, mean, std, stderr, edge, average_bet, by_count)
