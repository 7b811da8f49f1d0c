"""Everything that a table remembers, and how each call changes it.

A state never changes. The table swaps one for the next in a single assignment, and so a call
happens whole or not at all.
"""

from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from blackjack.actions import Action
from blackjack.errors import (
    AmountError,
    IllegalActionError,
    NotEnoughCardsError,
    OutOfRangeError,
    OutOfTurnError,
)
from blackjack.money import ZERO, Amount, add, as_amount, subtract, written
from blackjack.round import View
from blackjack.round.bets import Bets, SideBets, Sides, as_sides
from blackjack.round.felt import NO_HANDS, Deal
from blackjack.round.position import Position, position_after
from blackjack.table.setup import Setup
from blackjack.table.shoe import Shoe
from blackjack.table.tally import Tally, tally_after
from cards.checks import whole


class TableState(NamedTuple):
    setup: Setup
    shoe: Shoe
    balances: tuple[Decimal, ...]  # As of the last settled round: stakes are not taken off.
    tally: Tally = Tally()
    step: int = 0
    shuffled: bool = True
    round: Position | None = None  # The round in progress, or the last one.
    void: bool = False

    @property
    def in_round(self) -> bool:
        return self.round is not None and bool(self.round.legal) and not self.void

    def dealt(self, bets: Bets, side_bets: SideBets | None) -> "TableState":
        self._check_between_rounds("deal")
        if len(bets) != len(self.balances):
            raise AmountError(
                f"{len(bets)} bets for {len(self.balances)} seats: give one for each seat, "
                "or None to sit out"
            )
        for seat, bet in enumerate(bets):
            if bet:
                self.check_bet(bet, seat)
        sides = () if side_bets is None else as_sides(side_bets, bets, self.setup.side_bets)
        if sides and self.setup.bankroll is not None:
            self._check_funds(bets, sides)
        shoe, start = self.shoe, self.round.end if self.round else 0
        shuffled = shoe.shuffle_due(len(shoe.cards) - start)
        if self.round and shuffled:
            shoe, start = shoe.shuffled(), 0
        funds = None if self.setup.bankroll is None else self.balances
        deal = Deal(shoe.rules, shoe.cards, bets, funds, start, sides)
        try:
            return self._next(shoe, position_after(deal), shuffled)
        except NotEnoughCardsError:
            return self._refilled(shoe, deal, ())

    def played(self, action: Action, seat: int | None) -> "TableState":
        """If the shoe runs out, the discards go in. If they run out too, the round is void."""
        now = self.round
        if now is None or not now.legal or self.void:
            raise IllegalActionError(f"cannot {action.value!r} between rounds: deal first")
        if seat is not None and _guard("seat", seat) != now.seat:
            raise OutOfTurnError(f"it is the turn of seat {now.seat}, not of seat {seat}")
        try:
            return self._next(self.shoe, now.after(action))
        except NotEnoughCardsError:
            if self.shoe.ran_out:
                return self._next(self.shoe, now, void=True)
        refilled = self._refilled(self.shoe, now.deal, now.played)
        return refilled.played(action, seat)._replace(step=refilled.step, shuffled=True)

    def _refilled(self, shoe: Shoe, deal: Deal, played: tuple[Action, ...]) -> "TableState":
        shoe = shoe.refilled(deal.start)
        deal = deal._replace(cards=shoe.cards, start=0)
        return self._next(shoe, position_after(deal, played), shuffled=True)

    def deposited(self, amount: Decimal, seat: int) -> "TableState":
        self._check_between_rounds("deposit")
        return self._with_balance(seat, add(self.balances[seat], amount))

    def withdrawn(self, amount: Amount, seat: int) -> "TableState":
        self._check_between_rounds("withdraw")
        balance = self.balances[seat]
        # Winnings can outgrow the limits on an amount, and a player may still take them all.
        is_all = isinstance(amount, Decimal) and amount.is_finite() and amount == balance >= 0
        taken = balance if is_all else as_amount(amount, "a withdrawal")
        if taken > balance:
            raise AmountError(
                f"a withdrawal of {written(taken)} is more than the seat's balance of "
                f"{written(balance)}"
            )
        return self._with_balance(seat, subtract(balance, taken))

    def _with_balance(self, seat: int, balance: Decimal) -> "TableState":
        balances = (*self.balances[:seat], balance, *self.balances[seat + 1 :])
        return self._replace(balances=balances, step=self.step + 1, shuffled=False)

    def with_shoe(self, shoe: Shoe) -> "TableState":
        self._check_between_rounds("start a new shoe")
        return TableState(self.setup, shoe, self.balances, self.tally, self.step + 1)

    def _next(
        self, shoe: Shoe, now: Position, shuffled: bool = False, void: bool = False
    ) -> "TableState":
        balances, tally = self.balances, self.tally
        if now.results:
            balances = tuple(map(add, balances, [result.net for result in now.results]))
            tally = tally_after(tally, now.results)
        return TableState(self.setup, shoe, balances, tally, self.step + 1, shuffled, now, void)

    def view(self) -> View:
        now, shoe = self.round, self.shoe
        cards_left = len(shoe.cards) - (now.end if now else 0)
        due = shoe.shuffle_due(cards_left)
        if now and not self.void:
            return now.view(self.step, self.shuffled, due)
        # No round has been dealt, or the last was called off with the hole card still face down.
        return View(
            rules=self.setup.rules,
            dealer=now.dealer[:1] if now else (),
            seats=now.seats if now else (NO_HANDS,) * len(self.balances),
            step=self.step,
            cards_left=cards_left,
            void=self.void,
            shuffled=self.shuffled,
            shuffle_due=due,
            events=now.events if now else (),
        )

    def check_step(self, step: int) -> None:
        if _guard("step", step) != self.step:
            raise OutOfTurnError(
                f"step {step} is stale: the table is at step {self.step}; take a new view"
            )

    def check_bet(self, bet: Decimal, seat: int) -> None:
        setup = self.setup
        if setup.min_bet and bet < setup.min_bet:
            problem = f"under the minimum of {written(setup.min_bet)}"
        elif setup.max_bet and bet > setup.max_bet:
            problem = f"over the maximum of {written(setup.max_bet)}"
        elif setup.bankroll is not None and bet > self.balances[seat]:
            problem = f"more than the seat's balance of {written(self.balances[seat])}"
        else:
            return
        raise AmountError(f"a bet of {written(bet)} is {problem}")

    def _check_funds(self, bets: Bets, sides: Sides) -> None:
        for bet, stakes, balance in zip(bets, sides, self.balances, strict=True):
            if (total := reduce(add, [stake.bet for stake in stakes], bet or ZERO)) > balance:
                raise AmountError(
                    f"a bet and side bets of {written(total)} in all are more than the seat's "
                    f"balance of {written(balance)}"
                )

    def _check_between_rounds(self, verb: str) -> None:
        if self.in_round:
            raise IllegalActionError(f"cannot {verb} during a round: play it out first")


def _guard(name: str, number: int) -> int:
    return whole(name, number, -(2**63), 2**63, OutOfRangeError)
