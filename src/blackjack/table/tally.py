"""The running count of results at a table."""

import attrs

from blackjack.money import ZERO
from blackjack.round import SeatResult


@attrs.frozen(slots=False)
class Tally:
    """The number of rounds that a table has finished, and how the seats fared in them.

    Each seat that plays a round adds one win, loss or push. That depends on the seat's net for the
    whole round, including its split hands, insurance and side bets.
    """

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0


def tally_after(tally: Tally, results: tuple[SeatResult, ...]) -> Tally:
    """Return the tally with one more round, which had these results."""
    wins, losses, pushes = tally.wins, tally.losses, tally.pushes
    for result in results:
        if result.net > ZERO:
            wins += 1
        elif result.net < ZERO:
            losses += 1
        elif result.hands:  # A seat that sat out has not pushed.
            pushes += 1
    return Tally(tally.rounds + 1, wins, losses, pushes)
