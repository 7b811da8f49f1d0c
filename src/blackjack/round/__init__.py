"""One round, from the deal to the payout.

Every value here is immutable, and every step is a function that returns a new value. To follow a
round, read these files in order:

- `deal.py` holds what is fixed before the first card: the rules, the cards and the bets.
- `felt.py` holds what lies on the table, and what each card or action does to it.
- `flow.py` holds the order of play. It runs until a player must choose or the round is over.
- `settling.py` pays the bets.
- `position.py` holds the point at which the flow has stopped, and shows it to the players.

`round.py` wraps these in the public `Round`. What a player may do, when the dealer draws and what
a hand wins are all decided in `blackjack.rules`.

The other files are about what the players see. `view.py` and `events.py` hold it, `narration.py`
puts it into words, and `plain_data.py` turns it into JSON and back.
"""

from blackjack.round.bets import SideBets
from blackjack.round.events import Event
from blackjack.round.round import Round
from blackjack.round.view import Hand, HandResult, Seat, SeatResult, SideBetResult, SideStake, View

__all__ = [
    "Event",
    "Hand",
    "HandResult",
    "Round",
    "Seat",
    "SeatResult",
    "SideBetResult",
    "SideBets",
    "SideStake",
    "View",
]
