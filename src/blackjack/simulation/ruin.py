"""The chance of losing a bankroll, which is taken to move as Brownian motion does."""

import math


def risk_of_ruin(bankroll: float, mean: float, std: float, rounds: int | None) -> float:
    """The chance of losing the bankroll within so many rounds, or with None, ever."""
    if not (bankroll and std):
        return float(not bankroll)
    if rounds:
        return ruin_within(bankroll, mean, std, rounds)
    return math.exp(-2 * mean * bankroll / std**2) if mean > 0 else 1.0


def bankroll_for(risk: float, mean: float, std: float) -> float:
    """The bankroll for which the chance of ever losing it all is `risk`."""
    return -math.log(risk) * std**2 / (2 * mean) if mean > 0 and std else math.inf


def bankroll_within(risk: float, mean: float, std: float, rounds: int) -> float:
    """The bankroll for which the chance of losing it all within so many rounds is `risk`."""
    too_small, enough = 0.0, std
    while ruin_within(enough, mean, std, rounds) > risk:
        too_small, enough = enough, 2 * enough
    for _ in range(100):
        middle = (too_small + enough) / 2
        if ruin_within(middle, mean, std, rounds) > risk:
            too_small = middle
        else:
            enough = middle
    return enough


def ruin_within(bankroll: float, mean: float, std: float, rounds: int) -> float:
    """The chance of losing the bankroll within so many rounds. The mean may have either sign."""
    spread = std * math.sqrt(2 * rounds)
    direct, mirrored = (bankroll + mean * rounds) / spread, (bankroll - mean * rounds) / spread
    if mirrored < 20:
        returned = math.exp(-2 * mean * bankroll / std**2) * math.erfc(mirrored)
    else:  # One factor would overflow as the other vanished, so this is their product's series.
        series = 1 - 1 / (2 * mirrored * mirrored)
        returned = math.exp(-direct * direct) / (mirrored * math.sqrt(math.pi)) * series
    return min(1.0, (math.erfc(direct) + returned) / 2)
