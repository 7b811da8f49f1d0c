"""A simulation's result as text or JSON."""

import math
from collections.abc import Iterator
from typing import Any

import attrs

from blackjack.cli.terminal import harmless
from blackjack.simulation import Result

_FITTED_ERRORS = 6  # The best ramp for mere noise can win by 4 standard errors.
_RARE = 0.002  # Counts that come up less often than this are left out of the table.


def fields(result: Result, risk: float, bankroll: float | None) -> dict[str, Any]:
    found = result.to_dict() | {"bankroll_for": result.bankroll_for(risk)}
    if bankroll is not None:
        found["risk_of_ruin"] = result.risk_of_ruin(bankroll)
    # Most readers of JSON would round a 256-bit seed.
    seed = str(result.seed)
    is_small = seed.isdecimal() and len(seed) < 16 and str(int(seed)) == seed
    return _finite(found) | {"seed": int(seed) if is_small else seed}


def _finite(found: dict[Any, Any]) -> dict[Any, Any]:
    """JSON has no infinity."""
    return {
        key: _finite(value) if isinstance(value, dict) else None if value == math.inf else value
        for key, value in found.items()
    }


def summary(result: Result, risk: float, bankroll: float | None, fitted: bool) -> Iterator[str]:
    yield f"Rounds: {result.rounds:,}"
    yield f"Seed: {harmless(str(result.seed))}"
    if result.stderr == math.inf:
        yield f"Net per round: {result.mean:+.5f} units. These are too few rounds to judge."
        return
    whose = ", in the player's favour" if result.edge < 0 else ""
    yield f"House edge: {result.edge:.4%} +/- {result.edge_stderr:.4%} (one standard error){whose}"
    yield f"Net per round: {result.mean:+.5f} +/- {result.stderr:.5f} units"
    yield f"Standard deviation: {result.std:.3f} units; average bet: {result.average_bet:.2f}"
    unlucky, lucky = (attrs.evolve(result, mean=result.mean + n * result.stderr) for n in (-2, 2))
    if lucky.mean <= 0:
        yield "The player does not win in the long run, so no bankroll is enough."
    elif fitted and result.mean < _FITTED_ERRORS * result.stderr:
        yield "The ramp was fitted to these rounds, and may owe this net to luck. Simulate more."
    elif unlucky.mean <= 0:
        yield "The net cannot be told from 0. To size a bankroll, simulate more rounds."
    else:
        yield f"N0: {result.n0:,.0f} rounds; SCORE: {result.score:.1f}"
        likely, low, high = (each.bankroll_for(risk) for each in (result, lucky, unlucky))
        yield (
            f"Bankroll for a {100 * risk:g}% risk of ruin: {likely:,.0f} units "
            f"({low:,.0f} to {high:,.0f} within two errors)"
        )
        if bankroll is not None:
            yield f"Risk of ruin with {bankroll:,g} units: {result.risk_of_ruin(bankroll):.2%}"


def count_lines(result: Result, axis: str) -> Iterator[str]:
    yield f"{axis:>14}  frequency    bet  player's advantage"
    for count, at in result.by_count.items():
        if at.frequency >= _RARE:
            error = f"+/- {at.stderr:.2%}" if at.stderr < math.inf else "(too few rounds)"
            yield f"{count:+14}  {at.frequency:9.2%}  {at.bet:5g}  {-at.edge:+7.2%} {error}"
