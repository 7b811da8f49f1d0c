"""The running count of results at a table."""

import attrs

from blackjack.round import SeatResult


@attrs.frozen(slots=False)
class Tally:
    """Finished rounds, and how each seat that played them came out, by its net."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0


def tally_after(tally: Tally, results: tuple[SeatResult, ...]) -> Tally:
    wins, losses, pushes = tally.wins, tally.losses, tally.pushes
    for result in results:
        if result.net > 0:
            wins += 1
        elif result.net < 0:
            losses += 1
        elif result.hands:
            pushes += 1
    return Tally(tally.rounds + 1, wins, losses, pushes)
