"""What a simulation found."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import attrs

from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.simulation.arguments import as_risk
from blackjack.simulation.chunks import Job, as_rounds
from blackjack.simulation.players import Player
from blackjack.simulation.ramps import Totals, best_steps
from blackjack.simulation.report import RARE, Figures, count_line, report_lines, shows_a_win
from blackjack.simulation.ruin import bankroll_for, bankroll_within, risk_of_ruin
from blackjack.simulation.stakes import Stakes, Terms, find_stakes
from blackjack.simulation.strict_json import ready_for_json
from blackjack.simulation.sums import Sums, batch_error
from blackjack.strategy import Counting
from cards.checks import expect, quote, whole

MAX_SPREAD = 1_000
_FEW_ROUNDS = 30  # Fewer rounds than this are too few to estimate an error from.


@attrs.frozen
class CountResult:
    """The results of the rounds that began at one count.

    `edge`, `std` and `stderr` are for a bet of one unit, whatever the ramp bets at this count.
    """

    #: The number of rounds that began at this count.
    rounds: int
    #: Their share of all the rounds, from 0 to 1.
    frequency: float
    #: The number of units that the ramp bets at this count.
    bet: float
    #: The house's average gain. It is negative where the player has the advantage.
    edge: float
    #: The standard deviation of one round's net.
    std: float
    #: The standard error of `edge`, treating these rounds as independent.
    #: It is infinite if there are too few rounds to estimate it.
    stderr: float


@attrs.frozen
class Result:
    """How the first seat fared in a run of :func:`simulate`.

    Money is measured in units. A player who never varies the bet stakes one unit on each round.
    """

    #: The number of rounds that were played.
    rounds: int
    #: The seed of this run. Pass it to :func:`simulate` to play the same rounds again.
    seed: int | str
    #: The player's average net per round. It is negative if the player lost.
    mean: float
    #: The standard deviation of one round's net.
    std: float
    #: The standard error of `mean`. It allows for the rounds of one shoe being related.
    #: It is infinite if the run is too short to estimate it.
    stderr: float
    #: The house's gain for each unit of initial bet.
    edge: float
    #: The average initial bet, before any double, split or insurance. A round sat out counts as 0.
    average_bet: float
    #: The results at each count, from the lowest count up. If the run kept no count, every round
    #: is listed under 0.
    by_count: dict[int, CountResult] = attrs.field(repr=False, hash=False)
    # These record the run without its bets, so that another ramp can be priced. They are of plain
    # types, so that `attrs.asdict` of a result can be written as JSON.
    _rules: str = attrs.field(repr=False)
    _player: Player = attrs.field(repr=False)
    _may_be_fitted: bool = attrs.field(repr=False, eq=False)
    _outcomes: tuple[tuple[int, float, int], ...] = attrs.field(repr=False)
    _products: tuple[tuple[int, int, int], ...] = attrs.field(repr=False)

    @property
    def edge_stderr(self) -> float:
        """The standard error of `edge`."""
        return self.stderr / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float:
        """N0: the number of rounds after which the expected net equals one standard deviation."""
        return (self.std / self.mean) ** 2 if self.mean and self.std else math.inf

    @property
    def score(self) -> float:
        """SCORE, a measure for comparing games: 1,000,000 divided by :attr:`n0`.

        It is negative for a game that the player loses.
        """
        return math.copysign(1e6 / self.n0, self.mean)

    @property
    def score_stderr(self) -> float:
        """The standard error of :attr:`score`. It is infinite if `stderr` is.

        It is half the distance between the SCOREs at one standard error above and below `mean`.
        The error of `std` is left out, since it is far smaller unless the edge is huge.
        """
        if self.stderr == math.inf:
            return math.inf
        if not self.std:
            return 0.0
        low, high = self.mean - self.stderr, self.mean + self.stderr
        return 1e6 * (high * abs(high) - low * abs(low)) / self.std**2 / 2

    @property
    def outcomes(self) -> dict[float, float]:
        """Each net that a round came to, from the lowest up, and its share of the rounds bet.

        A net is measured in the round's own first bet, whatever the ramp staked. So a natural at
        3:2 is 1.5, and a lost double is -2. Rounds that the ramp sat out are not included. The
        dict is empty if no round was bet.
        """
        sat_out = {count for count, at in self.by_count.items() if not at.bet}
        rounds: Counter[float] = Counter()
        for count, net, times in self._outcomes:
            if count not in sat_out:
                rounds[net] += times
        total = rounds.total()
        return {net: times / total for net, times in sorted(rounds.items())}

    def risk_of_ruin(self, bankroll: float, *, rounds: int | float | None = None) -> float:
        """The chance of losing a whole `bankroll`, which is given in units.

        If `rounds` is given, this is the chance of losing it within that many rounds. Otherwise
        it is the chance of ever losing it, which is 1 unless `mean` is positive.
        """
        if not 0 <= (units := as_real("bankroll", bankroll)) < math.inf:
            raise SimulationError(f"bankroll must be 0 or more, and finite, not {quote(bankroll)}")
        trip = None if rounds is None else as_rounds(rounds)
        if not (units and self.std):  # With no spread, either nothing is bet or nothing is known.
            return float(not units or self.average_bet > 0 or trip is None)
        return risk_of_ruin(units, self.mean, self.std, trip)

    def bankroll_for(self, risk: float, *, rounds: int | float | None = None) -> float:
        """The bankroll, in units, for which the chance of losing it all is `risk`.

        Give the risk as a fraction, such as 0.05. If `rounds` is given, this sizes the bankroll for
        one trip of that many rounds. Otherwise it must last for ever, and the answer is infinite
        unless `mean` is positive.
        """
        chance = as_risk(risk)
        if rounds is None:
            return bankroll_for(chance, self.mean, self.std)
        trip = as_rounds(rounds)
        if not self.std:  # With no spread, either nothing is bet or nothing is known.
            return math.inf if self.average_bet else 0.0
        return bankroll_within(chance, self.mean, self.std, trip)

    def best_ramp(self, spread: int, *, sit_out: bool = False) -> dict[int, float]:
        """Find the betting ramp that has the highest SCORE on these rounds.

        The ramp bets whole units from 1 to `spread`, and its bet never falls as the count rises.
        With `sit_out`, it may also bet 0. It is fitted to these very rounds, so after a short run
        it looks better than it is.

        This raises :class:`~blackjack.SimulationError` if no such ramp wins, or if the run kept no
        count.
        """
        most = whole("spread", spread, 1, MAX_SPREAD, SimulationError)
        least = 0 if expect("sit_out", sit_out, bool, "True or False") else 1
        if (ramp := best_steps(self._totals_by_count(), least, most)) is None:
            raise SimulationError(f"no ramp from {least} to {most} units wins on these rounds")
        return ramp

    def stakes(
        self,
        *,
        bankroll: float | Decimal,
        min_bet: float | Decimal,
        max_bet: float | Decimal,
        chip: float | Decimal | None = None,
        risk: float = 0.05,
        sit_out: bool = False,
        rounds_per_hour: float = 100,
    ) -> Stakes:
        """Find what to bet at each count, in money, and what that earns in an hour.

        The bets run from `min_bet` to `max_bet`, in multiples of `chip`, or else of `min_bet`.
        With `sit_out`, a bet may also be 0. Of the ramps that :meth:`best_ramp` looks through, this
        takes the one that wins most while the chance of ever losing the `bankroll` is at most
        `risk`. A count that is too rare for a report bets as the nearest common one does. The ramp
        of the run itself makes no difference, and no round is played again.

        This raises :class:`~blackjack.SimulationError` if the run kept no count or is too short to
        show a win, or if no ramp wins. If the bankroll is too small, the error says what would do.
        """
        terms = Terms.of(bankroll, min_bet, max_bet, chip, risk, sit_out, rounds_per_hour)
        return find_stakes(self, self._totals_by_count(), terms, self._player.kind_of_count or "")

    def with_ramp(self, ramp: Mapping[int, float] | None) -> "Result":
        """The result that the same rounds would have had under another betting ramp.

        Pass `None` for flat bets. This is quick, because no round is played again. The run must
        have kept a count. The ramp may have been fitted to these very rounds, so :meth:`describe`
        judges the new result more strictly.
        """
        counting = Counting(ramp=ramp)
        result = _priced(self._counted(), counting, self.seed, self._rules, self._player)
        return attrs.evolve(result, may_be_fitted=ramp is not None)

    def describe(
        self,
        *,
        risk: float = 0.05,
        bankroll: float | None = None,
        rounds: int | float | None = None,
    ) -> str:
        """Report the figures in a few lines, and say whether the run shows that the player wins.

        It does if `mean` is more than two standard errors above 0. The report then sizes a bankroll
        for this `risk` of ruin. It also gives the risk of losing a `bankroll`, either ever or
        within so many `rounds`. A result from :meth:`with_ramp` needs six standard errors, since
        its ramp may have been fitted to these rounds.

        If the run kept a count, the report ends with a table of the results at each count.
        """
        as_risk(risk)  # Each argument is checked, even if the report has no use for it.
        if bankroll is not None:
            self.risk_of_ruin(bankroll)
        elif rounds is not None:
            raise SimulationError("rounds is for the risk of losing a bankroll: give bankroll too")
        trip = None if rounds is None else as_rounds(rounds)
        figures = Figures(
            mean=self.mean,
            std=self.std,
            stderr=self.stderr,
            edge=self.edge,
            edge_stderr=self.edge_stderr,
            average_bet=self.average_bet,
            share_bet=self._share_bet(),
            n0=self.n0,
            score=self.score,
            score_stderr=self.score_stderr,
            outcomes=self.outcomes,
        )
        lines = [f"Strategy: {self._player}"]
        lines += report_lines(figures, risk, bankroll, trip, self._may_be_fitted)
        if kind := self._player.kind_of_count:
            lines += ["", f"{kind:>14}  frequency    bet  player's advantage"]
            for count, at in self.by_count.items():
                if at.frequency >= RARE:
                    lines.append(count_line(count, at.frequency, at.bet, at.edge, at.stderr))
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        """The result as a dict that is ready for JSON, with the figures derived from its fields.

        Those figures are `edge_stderr`, `n0`, `score`, `score_stderr` and `outcomes`. Each
        :class:`CountResult` in `by_count` becomes a dict too. An infinite figure is None, and a
        seed that is too large for a double is text.

        The dict also has what :meth:`describe` says in words: the ``"strategy"``, the name of the
        ``"count"`` or None, whether ``"index_plays"`` were made, the ``"share_bet"`` of the rounds,
        and whether the run ``"shows_a_win"``.
        """
        fields = attrs.asdict(self, filter=lambda field, _: not field.name.startswith("_"))
        derived = {
            "edge_stderr": self.edge_stderr,
            "n0": self.n0,
            "score": self.score,
            "score_stderr": self.score_stderr,
            "outcomes": self.outcomes,
            "share_bet": self._share_bet(),
            "shows_a_win": shows_a_win(self.mean, self.stderr, self._may_be_fitted),
        }
        return ready_for_json(fields | derived | self._player.fields())

    def _share_bet(self) -> float:
        return sum(at.rounds for at in self.by_count.values() if at.bet) / self.rounds

    def _totals_by_count(self) -> dict[int, Totals]:
        by_count = _by_count(self._counted())
        if self.rounds < _FEW_ROUNDS:
            raise SimulationError("the run has too few rounds to judge a ramp by")
        return {
            count: Totals(
                nets=math.fsum(net * times for net, times in nets),
                squares=math.fsum(net * net * times for net, times in nets),
            )
            for count, nets in by_count.items()
        }

    def _counted(self) -> Sums:
        if not self._player.system:
            raise SimulationError("this run kept no count to bet by: simulate with a Counting")
        return Sums(
            Counter({(count, net): times for count, net, times in self._outcomes}),
            Counter({(row, column): product for row, column, product in self._products}),
        )


def about(result: Result) -> tuple[str, Player]:
    """The rules of a run, and how they were played."""
    return result._rules, result._player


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


def result_of(job: Job, sums: Sums, player: Player) -> Result:
    return _priced(sums, job.counting or Counting(), job.seed, str(job.rules), player)


def _priced(sums: Sums, counting: Counting, seed: int | str, rules: str, player: Player) -> Result:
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
    return Result(
        rounds=rounds,
        seed=seed,
        mean=mean,
        std=std,
        stderr=stderr,
        edge=edge,
        average_bet=average_bet,
        by_count=by_count,
        rules=rules,
        player=player,
        may_be_fitted=False,
        outcomes=outcomes,
        products=products,
    )
