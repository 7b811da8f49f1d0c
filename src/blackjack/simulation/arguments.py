"""Checking a sum of money or a risk that a simulation is given."""

from decimal import Decimal

from blackjack.errors import SimulationError
from blackjack.floats import as_real
from blackjack.money import MAX_AMOUNT, SMALLEST
from cards.checks import quote


def as_money(name: str, value: float | Decimal, *, or_zero: bool = False) -> float:
    amount = as_real(name, value)
    if not (0 if or_zero else float(SMALLEST)) <= amount <= MAX_AMOUNT:
        lowest = "0" if or_zero else "10^-8"
        raise SimulationError(f"{name} must be from {lowest} to 10^15, not {quote(value)}")
    return amount


def as_risk(risk: float) -> float:
    if not 0 < (chance := as_real("risk", risk)) < 1:
        raise SimulationError(f"risk must be between 0 and 1, such as 0.05, not {quote(risk)}")
    return chance
