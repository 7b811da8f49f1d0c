"""The settings that a table was made with, which never change."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import TypeAlias

import attrs

from blackjack.errors import SideBetError, TableError
from blackjack.money import ZERO, Amount, rounded_down, written
from blackjack.round.bets import is_list, seat_amount
from blackjack.round.names import MAX_SEATS
from blackjack.rules import Rules, SideBet
from cards import Card
from cards.checks import at_most

Bankroll: TypeAlias = Decimal | tuple[Decimal, ...] | None


@attrs.frozen
class Setup:
    rules: Rules
    seats: int
    bankroll: Bankroll
    min_bet: Decimal | None
    max_bet: Decimal | None
    on_top: tuple[Card, ...]  # The cards chosen for the first shoe.
    side_bets: tuple[SideBet, ...]
    chip: Decimal | None

    def __attrs_post_init__(self) -> None:
        if self.min_bet and self.max_bet and self.min_bet > self.max_bet:
            raise TableError(
                f"min_bet of {written(self.min_bet)} is over max_bet of {written(self.max_bet)}"
            )
        if self.chip and self.max_bet:
            largest_bet = rounded_down(self.max_bet, self.chip)
            if largest_bet < (self.min_bet or self.chip):
                raise TableError(
                    f"no bet within the table's limits is a multiple of the chip, which is "
                    f"{written(self.chip)}: raise max_bet, or use a smaller chip"
                )
        if (listed := len(self.first_balances())) != self.seats:
            raise TableError(
                f"bankroll lists {listed} amounts, and seats is {self.seats}: give one for each"
            )

    def first_balances(self) -> tuple[Decimal, ...]:
        if isinstance(self.bankroll, tuple):
            return self.bankroll
        return (self.bankroll or ZERO,) * self.seats


def as_bankroll(
    given: Amount | Iterable[Amount] | None, seats: int, chip: Decimal | None
) -> Bankroll:
    if given is None:
        return None
    if is_list(given):
        listed = at_most(MAX_SEATS, "bankrolls", given, TableError)
        return tuple(
            seat_amount(amount, "bankroll", seat, len(listed), chip, or_zero=True)
            for seat, amount in enumerate(listed)
        )
    return seat_amount(given, "bankroll", None, seats, chip, or_zero=True)  # type: ignore[arg-type]


def as_offered(given: SideBet | str | Iterable[SideBet | str]) -> tuple[SideBet, ...]:
    if isinstance(given, Mapping):
        raise TypeError("a table takes a list of the side bets that it offers, and deal the stakes")
    several = [given] if isinstance(given, SideBet | str) else given
    listed = at_most(100, "side bets", several, SideBetError)
    offered = tuple(bet if isinstance(bet, SideBet) else SideBet(bet) for bet in listed)
    if len({bet.kind for bet in offered}) < len(offered):
        raise SideBetError("a table offers each kind of side bet once: keep one pay table for it")
    return offered
