"""A simulation's result in words, with a judgement of what its rounds can and cannot show."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.simulation.ruin import bankroll_for, risk_of_ruin

RARE = 0.002  # Counts that come up less often than this are left out of a report.
# A ramp that is fitted to pure noise can seem to win by 4 standard errors. So a fitted ramp must
# win by this many before it is believed.
_FITTED_ERRORS = 6


class Figures(NamedTuple):
    """What a report needs of a `Result`, whose fields these are."""

    mean: float
    std: float
    stderr: float
    edge: float
    edge_stderr: float
    average_bet: float
    share_bet: float
    n0: float
    score: float
    score_stderr: float
    outcomes: dict[float, float]


def shows_a_win(mean: float, stderr: float, fitted: bool) -> bool:
    """Say whether a mean is too far above 0 to be luck."""
    return mean > (_FITTED_ERRORS if fitted else 2) * stderr


def report_lines(
    result: Figures, risk: float, bankroll: float | None, rounds: int | None, fitted: bool
) -> Iterator[str]:
    yield _shares(result)
    sits_out = result.share_bet < 1
    if sits_out and result.share_bet:
        yield f"Rounds bet: {result.share_bet:.2%}. The others were sat out."
    if result.stderr == math.inf:
        yield f"Net per round: {result.mean:+.5f} units. These are too few rounds to judge."
        return
    whose = ", in the player's favour" if result.edge < 0 else ""
    yield f"House edge: {result.edge:.4%} +/- {result.edge_stderr:.4%} (one standard error){whose}"
    yield f"Net per round: {result.mean:+.5f} +/- {result.stderr:.5f} units"
    average = f"{result.average_bet:.2f}{', counting the rounds sat out as 0' if sits_out else ''}"
    yield f"Standard deviation: {result.std:.3f} units; average bet: {average}"
    yield f"SCORE: {result.score:.1f} +/- {result.score_stderr:.1f}"
    yield from _risk_lines(result, risk, bankroll, rounds, fitted)


def _shares(result: Figures) -> str:
    outcomes = result.outcomes
    if not outcomes:
        return "The ramp sat out every round."
    won = sum(share for net, share in outcomes.items() if net > 0)
    lost = sum(share for net, share in outcomes.items() if net < 0)
    return f"Of the rounds bet: won {won:.2%}, pushed {outcomes.get(0, 0):.2%}, lost {lost:.2%}"


def _risk_lines(
    result: Figures, risk: float, bankroll: float | None, trip: int | None, fitted: bool
) -> Iterator[str]:
    lucky, unlucky = result.mean + 2 * result.stderr, result.mean - 2 * result.stderr
    means = result.mean, lucky, unlucky
    if lucky <= 0 and trip is not None:
        yield "The player does not win in the long run."
    elif lucky <= 0:
        yield "The player does not win in the long run, so no bankroll is enough."
    elif shows_a_win(result.mean, result.stderr, fitted):
        yield f"N0: {result.n0:,.0f} rounds"
        likely, low, high = (bankroll_for(risk, mean, result.std) for mean in means)
        yield (
            f"Bankroll for a {100 * risk:g}% risk of ruin: {likely:,.0f} units "
            f"({low:,.0f} to {high:,.0f} within two errors)"
        )
        if bankroll is not None:
            ever = risk_of_ruin(bankroll, result.mean, result.std, None)
            yield f"Risk of ruin with {bankroll:,g} units: {ever:.2%}"
    elif fitted:
        yield "If the ramp was fitted to these rounds, it may owe this net to luck. Simulate more."
    else:
        yield "The net cannot be told from 0. To size a bankroll, simulate more rounds."

    if bankroll is not None and trip is not None:
        likely, low, high = (risk_of_ruin(bankroll, mean, result.std, trip) for mean in means)
        yield (
            f"Risk of ruin with {bankroll:,g} units in {trip:,} rounds: {likely:.2%} "
            f"({low:.2%} to {high:.2%} within two errors)"
        )


def count_line(count: int, frequency: float, bet: float, edge: float, stderr: float) -> str:
    error = f"+/- {stderr:.2%}" if stderr < math.inf else "(too few rounds)"
    return f"{count:+14}  {frequency:9.2%}  {bet:5g}  {-edge:+7.2%} {error}"
