"""A simulation's result in words, with a judgement of what its rounds can and cannot show."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import attrs

if TYPE_CHECKING:
    from blackjack.simulation.result import Result

# A ramp that is fitted to pure noise can seem to win by 4 standard errors. So a fitted ramp must
# win by this many before it is believed.
_FITTED_ERRORS = 6
_RARE = 0.002  # Counts that come up less often than this are left out of the table.


def report_lines(
    result: "Result", risk: float, bankroll: float | None, rounds: int | None, fitted: bool
) -> Iterator[str]:
    yield _shares(result)
    if result.stderr == math.inf:
        yield f"Net per round: {result.mean:+.5f} units. These are too few rounds to judge."
        return
    whose = ", in the player's favour" if result.edge < 0 else ""
    yield f"House edge: {result.edge:.4%} +/- {result.edge_stderr:.4%} (one standard error){whose}"
    yield f"Net per round: {result.mean:+.5f} +/- {result.stderr:.5f} units"
    yield f"Standard deviation: {result.std:.3f} units; average bet: {result.average_bet:.2f}"
    yield f"SCORE: {result.score:.1f} +/- {result.score_stderr:.1f}"
    yield from _risk_lines(result, risk, bankroll, rounds, fitted)


def _shares(result: "Result") -> str:
    outcomes = result.outcomes
    if not outcomes:
        return "The ramp sat out every round."
    won = sum(share for net, share in outcomes.items() if net > 0)
    lost = sum(share for net, share in outcomes.items() if net < 0)
    return f"Of the rounds bet: won {won:.2%}, pushed {outcomes.get(0, 0):.2%}, lost {lost:.2%}"


def _risk_lines(
    result: "Result", risk: float, bankroll: float | None, trip: int | None, fitted: bool
) -> Iterator[str]:
    unlucky = attrs.evolve(result, mean=result.mean - 2 * result.stderr)
    lucky = attrs.evolve(result, mean=result.mean + 2 * result.stderr)
    if lucky.mean <= 0 and trip is not None:
        yield "The player does not win in the long run."
    elif lucky.mean <= 0:
        yield "The player does not win in the long run, so no bankroll is enough."
    elif fitted and result.mean < _FITTED_ERRORS * result.stderr:
        yield "The ramp was fitted to these rounds, and may owe this net to luck. Simulate more."
    elif unlucky.mean <= 0:
        yield "The net cannot be told from 0. To size a bankroll, simulate more rounds."
    else:
        yield f"N0: {result.n0:,.0f} rounds"
        likely, low, high = (each.bankroll_for(risk) for each in (result, lucky, unlucky))
        yield (
            f"Bankroll for a {100 * risk:g}% risk of ruin: {likely:,.0f} units "
            f"({low:,.0f} to {high:,.0f} within two errors)"
        )
        if bankroll is not None:
            yield f"Risk of ruin with {bankroll:,g} units: {result.risk_of_ruin(bankroll):.2%}"

    if bankroll is not None and trip is not None:
        likely, low, high = (
            each.risk_of_ruin(bankroll, rounds=trip) for each in (result, lucky, unlucky)
        )
        yield (
            f"Risk of ruin with {bankroll:,g} units in {trip:,} rounds: {likely:.2%} "
            f"({low:.2%} to {high:.2%} within two errors)"
        )


def count_lines(result: "Result", axis: str) -> Iterator[str]:
    yield f"{axis:>14}  frequency    bet  player's advantage"
    for count, at in result.by_count.items():
        if at.frequency >= _RARE:
            error = f"+/- {at.stderr:.2%}" if at.stderr < math.inf else "(too few rounds)"
            yield f"{count:+14}  {at.frequency:9.2%}  {at.bet:5g}  {-at.edge:+7.2%} {error}"
