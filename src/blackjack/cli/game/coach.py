"""The coach of ``blackjack play --coach``."""

import math

from blackjack import Action, View
from blackjack.analysis import action_values, basic_strategy
from blackjack.cli.action_values import ranked, value_lines
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.terminal import say


@compiling_notice()
def _values(view: View) -> dict[Action, float]:
    return ranked(action_values(view))


class Coach:
    """Shows what each action is worth, and keeps score of the player's choices."""

    def __init__(self) -> None:
        self.plays = self.best_plays = 0

    def advise(self, view: View) -> None:
        bet = view.seats[view.seat or 0].hands[view.hand_index or 0].bet
        say(f"Average gain or loss in bets, where one bet is {bet:f}:")
        print(*value_lines(_values(view)), sep="\n")

    def review(self, view: View, action: Action) -> None:
        values = _values(view)
        best = next(iter(values))
        cost = values[best] - values[action]
        self.plays += 1
        if math.isclose(cost, 0, abs_tol=1e-9):
            self.best_plays += 1
        elif action is basic_strategy(view.rules)(view):
            self.best_plays += 1
            say(
                f"Coach: right, by basic strategy. These exact cards are an exception, where "
                f"{best} gains {cost:.2%} of your bet.",
                "dim",
            )
        else:
            say(
                f"Coach: {best} was better. That cost {cost:.2%} of your bet, on average.", "yellow"
            )

    def summary(self) -> str:
        share = f"{self.best_plays / self.plays:.0%} " if self.plays else ""
        return f"best plays: {share}({self.best_plays} of {self.plays})"
