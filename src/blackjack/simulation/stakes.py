"""What to bet at each count, in money, and what that earns in an hour."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

import attrs

from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.simulation.arguments import as_money, as_risk
from blackjack.simulation.ramps import Climb, Totals
from blackjack.simulation.report import RARE, shows_a_win
from blackjack.simulation.ruin import bankroll_for
from blackjack.simulation.strict_json import ready_for_json
from cards.checks import expect, quote

if TYPE_CHECKING:
    from blackjack.simulation.result import Result

MAX_CHIPS = 1_000
MAX_PER_HOUR = 1_000_000


@attrs.frozen(kw_only=True)
class Stakes:
    """The bets for one bankroll at one table, from :meth:`Result.stakes`. All sums are in money.

    Printing it gives the bets, the win for an hour, its swing and the risk. An hour counts the
    rounds that are sat out.
    """

    #: The bet from each count upward. The floor is at -1000, and a bet of 0 sits the round out.
    bets: dict[int, float] = attrs.field(hash=False)
    #: The average win in a round.
    per_round: float
    #: The average win in an hour.
    per_hour: float
    #: The standard error of `per_hour`, which a longer run makes smaller.
    per_hour_stderr: float
    #: The standard deviation of one hour's net.
    std_per_hour: float
    #: The chance of ever losing the whole bankroll, if the bets never change.
    risk: float
    #: The number of hours after which the expected win equals one standard deviation.
    n0_hours: float
    _bankroll: float = attrs.field(repr=False)
    _rounds_per_hour: float = attrs.field(repr=False)
    _kind_of_count: str = attrs.field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the fields, the ``"bankroll"`` and the ``"rounds_per_hour"``, ready for JSON."""
        fields = attrs.asdict(self, filter=lambda field, _: not field.name.startswith("_"))
        given = {"bankroll": self._bankroll, "rounds_per_hour": self._rounds_per_hour}
        return ready_for_json(fields | given)

    def __str__(self) -> str:
        lines = [f"{self._kind_of_count:>14}  {'bet':>9}"]
        ends = [*(start - 1 for start in list(self.bets)[1:]), None]
        for place, ((start, bet), end) in enumerate(zip(self.bets.items(), ends, strict=True)):
            counts = _counts_in_words(start if place else None, end)
            lines.append(f"{counts:>14}  {_exactly(bet) if bet else 'sit out':>9}")
        win, error = _roughly(self.per_hour), _roughly(self.per_hour_stderr)
        risk = f"{self.risk:.2%}" if self.risk >= 0.0001 else "under 0.01%"
        lines += [
            f"Win: {win} +/- {error} an hour, at {self._rounds_per_hour:,g} rounds an hour",
            f"Swing: {_roughly(self.std_per_hour)} in an hour (one standard deviation)",
            f"Risk of ever losing {_exactly(self._bankroll)}: {risk}",
            f"N0: {self.n0_hours:,.0f} hours until the expected win is one standard deviation",
        ]
        return "\n".join(lines)


class Terms(NamedTuple):
    """What a player has, may bet and will risk."""

    bankroll: float
    bets: list[float]  # From the lowest up.
    risk: float
    rounds_per_hour: float

    @classmethod
    def of(
        cls,
        bankroll: float | Decimal,
        min_bet: float | Decimal,
        max_bet: float | Decimal,
        chip: float | Decimal | None,
        risk: float,
        sit_out: bool,
        rounds_per_hour: float,
    ) -> "Terms":
        """Check the arguments as a user gave them."""
        least, most = as_money("min_bet", min_bet), as_money("max_bet", max_bet)
        bets = _allowed_bets(least, most, least if chip is None else as_money("chip", chip))
        if expect("sit_out", sit_out, bool, "True or False"):
            bets.insert(0, 0)
        if not 0 < (hour := as_real("rounds_per_hour", rounds_per_hour)) <= MAX_PER_HOUR:
            raise SimulationError(
                f"rounds_per_hour must be over 0 and at most {MAX_PER_HOUR:,}, "
                f"not {quote(rounds_per_hour)}"
            )
        return cls(as_money("bankroll", bankroll), bets, as_risk(risk), hour)


def find_stakes(
    run: "Result", by_count: Mapping[int, Totals], terms: Terms, kind_of_count: str
) -> Stakes:
    """Do the work of `Result.stakes`."""
    usual = min(RARE, max(at.frequency for at in run.by_count.values()))
    common = [count for count, at in run.by_count.items() if at.frequency >= usual]
    climb = Climb(_with_rare_counts_joined(by_count, common), terms.bets)
    ramp, needed = _chosen_ramp(climb, run.rounds, terms.bankroll, terms.risk)
    if needed == math.inf:
        raise SimulationError(
            "no ramp within these limits wins on these rounds: try a higher max_bet, sitting out "
            "or better rules, or if the run was short, more rounds"
        )
    unit, hour = terms.bets[-1], terms.rounds_per_hour
    priced = run.with_ramp({count: bet / unit for count, bet in ramp.items()})
    if not shows_a_win(priced.mean, priced.stderr, fitted=True):
        raise SimulationError(
            f"the run of {run.rounds:,} rounds is too short to show a win, since a ramp that is "
            "fitted to it may owe its net to luck: simulate more rounds"
        )
    if needed > terms.bankroll:
        raise _too_small(terms.bankroll, needed, terms.risk)
    return Stakes(
        bets=ramp,
        per_round=unit * priced.mean,
        per_hour=unit * priced.mean * hour,
        per_hour_stderr=unit * priced.stderr * hour,
        std_per_hour=unit * priced.std * math.sqrt(hour),
        risk=priced.risk_of_ruin(terms.bankroll / unit),
        n0_hours=priced.n0 / hour,
        bankroll=terms.bankroll,
        rounds_per_hour=hour,
        kind_of_count=kind_of_count,
    )


def _allowed_bets(min_bet: float, max_bet: float, chip: float) -> list[float]:
    """List the multiples of the chip that lie within a table's limits."""
    low, high, step = (Fraction(repr(amount)) for amount in (min_bet, max_bet, chip))
    fewest, most = math.ceil(low / step), math.floor(high / step)
    limits = f"from {_exactly(min_bet)} to {_exactly(max_bet)}"
    if most < fewest:
        raise SimulationError(
            f"the limits hold no bet: no multiple of the chip, which is {_exactly(chip)}, lies "
            f"{limits}"
        )
    if high - low > MAX_CHIPS * step:
        raise SimulationError(
            f"the limits {limits} span over {MAX_CHIPS:,} chips of {_exactly(chip)}: pass a larger "
            "chip or a smaller max_bet"
        )
    bets = [chips * step for chips in range(fewest, most + 1)]
    return [int(bet) if bet.denominator == 1 else float(bet) for bet in bets]


def _with_rare_counts_joined(
    by_count: Mapping[int, Totals], common: list[int]
) -> dict[int, Totals]:
    """Add each count's totals to those of the nearest common one, under the lowest of them."""
    groups: dict[int, list[int]] = {}
    for count in sorted(by_count):
        above = bisect_left(common, count)
        neighbours = common[max(0, above - 1) : above + 1]
        nearest = min((abs(other - count), other) for other in neighbours)[1]
        groups.setdefault(nearest, []).append(count)
    return {
        counts[0]: Totals(
            nets=math.fsum(by_count[count].nets for count in counts),
            squares=math.fsum(by_count[count].squares for count in counts),
        )
        for counts in groups.values()
    }


def _chosen_ramp(
    climb: Climb, rounds: int, bankroll: float, risk: float
) -> tuple[dict[int, float], float]:
    """Return the ramp that wins most within the risk, and the bankroll that it needs.

    If no ramp is within the risk, return the one that needs least. That is infinite if none wins.
    """
    needs = []
    for nets, squares in climb.totals:
        variance = max(0, squares - nets**2 / rounds) / (rounds - 1)
        needs.append(bankroll_for(risk, nets / rounds, math.sqrt(variance)))
    # Each ramp of a climb wins more than the one before it.
    within = [number for number, needed in enumerate(needs) if needed <= bankroll]
    number = within[-1] if within else needs.index(min(needs))
    return climb.ramp(number), needs[number]


def _too_small(bankroll: float, needed: float, risk: float) -> SimulationError:
    least = math.ceil(needed) if needed >= 100 else math.ceil(100 * needed) / 100
    return SimulationError(
        f"a bankroll of {_exactly(bankroll)} is too small for a {100 * risk:g}% risk of ruin at "
        f"these limits: the smallest that would do is {_exactly(least)}"
    )


def _counts_in_words(first: int | None, last: int | None) -> str:
    if first is None:
        return "any" if last is None else f"{last:+} or less"
    if last is None:
        return f"{first:+} or more"
    return f"{first:+}" if first == last else f"{first:+} to {last:+}"


def _exactly(amount: float) -> str:
    whole, _, fraction = f"{amount:,.8f}".rstrip("0").partition(".")
    return f"{whole}.{fraction:0<2}" if fraction else whole


def _roughly(amount: float) -> str:
    if amount >= 1000:
        return f"{amount:,.0f}"
    return f"{amount:.2f}" if amount >= 0.1 else f"{amount:.2g}"
