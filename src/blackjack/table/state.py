"""Everything that a table remembers."""

from decimal import Decimal

import attrs

from blackjack.errors import TableError
from blackjack.money import written
from blackjack.round import Seat, View
from blackjack.round.flow import Flow
from blackjack.rules import Rules
from blackjack.table.shoe import Shoe
from blackjack.table.tally import Tally
from cards import Card


@attrs.define
class TableState:
    rules: Rules
    bankroll: Decimal | None
    min_bet: Decimal | None
    max_bet: Decimal | None
    on_top: tuple[Card, ...]  # The cards chosen for the first shoe.
    shoe: Shoe
    balances: tuple[Decimal, ...]  # As of the last settled round: stakes are not taken off.
    tally: Tally = attrs.Factory(Tally)
    step: int = 0
    shuffled: bool = True
    flow: Flow | None = None  # The round in progress, or the last one.
    void: bool = False

    def __attrs_post_init__(self) -> None:
        if self.min_bet and self.max_bet and self.min_bet > self.max_bet:
            raise TableError(
                f"min_bet of {written(self.min_bet)} is over max_bet of {written(self.max_bet)}"
            )

    @property
    def in_round(self) -> bool:
        return self.flow is not None and bool(self.flow.legal) and not self.void

    @property
    def cards_left(self) -> int:
        return len(self.shoe.cards) - (self.flow.used if self.flow else 0)

    def view(self) -> View:
        due = self.shoe.shuffle_due(self.cards_left)
        if self.flow and not self.void:
            return self.flow.view(self.step, self.shuffled, due)
        # No round has been dealt, or the last was called off with the hole card still face down.
        return View(
            rules=self.rules,
            dealer=self.flow.dealer[:1] if self.flow else (),
            seats=tuple(self.flow.seats) if self.flow else (Seat(()),) * len(self.balances),
            step=self.step,
            cards_left=self.cards_left,
            void=self.void,
            shuffled=self.shuffled,
            shuffle_due=due,
        )
