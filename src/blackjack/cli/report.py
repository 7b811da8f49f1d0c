"""A simulation's result as text or JSON."""

import math
from collections.abc import Iterator
from typing import Any

import attrs

from blackjack.cli.terminal import harmless
from blackjack.simulation import CountResult, Result


def fields(result: Result, risk: float, bankroll: float | None) -> dict[str, Any]:
    derived = {
        "edge_stderr": result.edge_stderr,
        "n0": result.n0,
        "score": result.score,
        "bankroll_for": result.bankroll_for(risk),
    }
    if bankroll is not None:
        derived["risk_of_ruin"] = result.risk_of_ruin(bankroll)
    # JSON has no infinity, and most of its readers would round a 256-bit seed.
    finite = {name: value if math.isfinite(value) else None for name, value in derived.items()}
    seed = str(result.seed)
    is_small = seed.isdecimal() and len(seed) < 16 and str(int(seed)) == seed
    return attrs.asdict(result) | finite | {"seed": int(seed) if is_small else seed}


def summary(result: Result, risk: float, bankroll: float | None) -> Iterator[str]:
    yield f"Rounds: {result.rounds:,}"
    yield f"Seed: {harmless(str(result.seed))}"
    whose = ", in the player's favour" if result.edge < 0 else ""
    yield f"House edge: {result.edge:.4%} +/- {result.edge_stderr:.4%} (one standard error){whose}"
    yield f"Net per round: {result.mean:+.5f} +/- {result.stderr:.5f} units"
    yield f"Standard deviation: {result.std:.3f} units; average bet: {result.average_bet:.2f}"
    unlucky, lucky = (attrs.evolve(result, mean=result.mean + n * result.stderr) for n in (-2, 2))
    if lucky.mean <= 0:
        yield "The player does not win in the long run, so no bankroll is enough."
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


def count_lines(by_count: dict[int, CountResult], axis: str) -> Iterator[str]:
    yield f"{axis:>14}  frequency    bet  player's advantage"
    for count, at in by_count.items():
        yield f"{count:+14}  {at.frequency:9.2%}  {at.bet:5g}  {-at.edge:+7.2%} +/- {at.stderr:.2%}"
