"""Everything that a table remembers, and how each call changes it.

A state is immutable. Each change is a method that returns the next state, and the table swaps
one for the next in a single assignment. A call therefore happens completely or not at all.
"""

from collections.abc import Mapping
from decimal import Decimal
from functools import reduce
from types import EllipsisType
from typing import Any, NamedTuple

from blackjack.actions import Action
from blackjack.errors import (
    AmountError,
    BlackjackError,
    IllegalActionError,
    OutOfTurnError,
    TableError,
)
from blackjack.money import MAX_AMOUNT, SMALLEST, ZERO, Amount, add, rounded_down, spoken, subtract
from blackjack.round import View, flow
from blackjack.round.bets import (
    Bets,
    Funds,
    SideBets,
    Sides,
    amount_error,
    as_funds,
    as_sides,
    seat_amount,
)
from blackjack.round.deal import Deal
from blackjack.round.felt import EMPTY_SEAT, staked
from blackjack.round.names import seat_name
from blackjack.round.position import Position
from blackjack.table.setup import Setup
from blackjack.table.shoe import Shoe
from blackjack.table.tally import Tally, tally_after
from cards import CardTuple, NotEnoughCardsError
from cards.checks import whole


class TableState(NamedTuple):
    setup: Setup
    shoe: Shoe
    #: Each seat's money after the last settled round. Stakes in play have not been taken off.
    balances: tuple[Decimal, ...]
    tally: Tally = Tally()
    step: int = 0
    #: Whether the change that led to this state shuffled the shoe.
    shuffled: bool = True
    #: The round in progress or the last one played. It is None until a new shoe is dealt from.
    round: Position | None = None
    #: Whether that round ran out of cards and was called off.
    void: bool = False

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.turn is not None and not self.void

    def dealt(self, bets: Bets, side_bets: SideBets | None, funds: Funds | None) -> "TableState":
        """Start a round, after a shuffle if one is due."""
        self._check_between_rounds("deal")
        funds = self._funds(funds)
        self._check_bets(bets, funds)
        sides = () if side_bets is None else self._checked_sides(side_bets, bets, funds)

        shoe = self.shoe
        start = self.round.felt.next_card if self.round else 0
        shuffled = shoe.shuffle_due(len(shoe.cards) - start)
        if shuffled and self.round:  # A new shoe has been shuffled already.
            shoe, start = shoe.shuffled(), 0
        deal = Deal(shoe.rules, shoe.cards, bets, funds, start, sides, self.setup.chip)
        try:
            position = flow.start(deal)
        except NotEnoughCardsError:
            shoe, deal = _refilled(shoe, deal)
            position, shuffled = flow.start(deal), True
        return self._moved_to(position, shoe, shuffled=shuffled)

    def played(self, action: Action, seat: int | EllipsisType | None) -> "TableState":
        """Play an action for the hand in turn. `seat` is `...` if the caller gave none."""
        position = self.round
        if position is None or position.turn is None or self.void:
            problem = f"cannot {action.value!r} between rounds: deal first"
            if position and position.results and not position.played:
                problem += " (the last round was over as soon as it was dealt)"
            raise OutOfTurnError(problem) if seat is None else IllegalActionError(problem)
        if seat is None:
            raise OutOfTurnError(
                f"it is the turn of {seat_name(position.turn.seat)}, and seat is None: pass the "
                "seat of the player who asks, or leave it out to play for whoever is in turn"
            )
        if seat is not ...:
            self._check_turn(_as_guard("seat", seat), position.turn.seat)
        try:
            return self._moved_to(flow.play(position, action), self.shoe, shuffled=False)
        except NotEnoughCardsError:
            return self._played_past_the_last_card(position, action)

    def _played_past_the_last_card(self, position: Position, action: Action) -> "TableState":
        """Shuffle the discards in and try again. If they have run out too, the round is void."""
        if self.shoe.ran_out:
            return self._replace(step=self.step + 1, shuffled=False, void=True)
        shoe, deal = _refilled(self.shoe, position.felt.deal)
        refilled = self._replace(shoe=shoe, round=flow.position_after(deal, position.played))
        return refilled.played(action, seat=...)._replace(shuffled=True)

    def _moved_to(self, position: Position, shoe: Shoe, *, shuffled: bool) -> "TableState":
        """Record where the round has got to, and pay the seats if it is over."""
        balances, tally = self.balances, self.tally
        if position.results:
            balances = tuple(map(add, balances, [result.net for result in position.results]))
            tally = tally_after(tally, position.results)
        return TableState(self.setup, shoe, balances, tally, self.step + 1, shuffled, position)

    def deposited(self, amount: Decimal, seat: int) -> "TableState":
        if self.setup.bankroll is None:
            raise TableError(
                "this table has no bankroll, so a deposit would not limit what the seat can "
                "stake: make the table with bankroll=0"
            )
        self._check_no_stake("deposit", seat)
        return self._with_balance(seat, add(self.balances[seat], amount))

    def withdrawn(self, amount: Amount, seat: int) -> "TableState":
        self._check_no_stake("withdraw", seat)
        balance = self.balances[seat]
        # Winnings can outgrow the limits on an amount, and a player may still take them all.
        is_decimal = isinstance(amount, Decimal) and amount.is_finite()
        takes_all = is_decimal and amount == balance and balance >= 0
        taken = balance if takes_all else self.as_money(amount, "a withdrawal", seat)
        if taken > balance:
            problem = (
                f"a withdrawal of {spoken(taken)} is more than the seat's balance of "
                f"{spoken(balance)}"
            )
            raise amount_error(problem, seat, self.setup.seats)
        return self._with_balance(seat, subtract(balance, taken))

    def _with_balance(self, seat: int, balance: Decimal) -> "TableState":
        balances = (*self.balances[:seat], balance, *self.balances[seat + 1 :])
        return self._replace(balances=balances, step=self.step + 1, shuffled=False)

    def with_shoe(self, shoe: Shoe) -> "TableState":
        self._check_between_rounds("start a new shoe")
        return self._replace(shoe=shoe, step=self.step + 1, shuffled=True, round=None, void=False)

    def spare_balances(self) -> tuple[Decimal, ...]:
        """Return each seat's money, less what it has staked on a round in progress."""
        if self.round and self.in_round:
            return tuple(map(subtract, self.balances, map(staked, self.round.felt.seats)))
        return self.balances

    def view(self) -> View:
        position = self.round
        cards_left = len(self.shoe.cards) - (position.felt.next_card if position else 0)
        shuffle_due = self.shoe.shuffle_due(cards_left)
        if position and not self.void:
            return position.view(self.step, self.shuffled, shuffle_due)
        # No round has been dealt, or the last was called off with the hole card still face down.
        return View(
            rules=self.setup.rules,
            dealer=CardTuple(position.felt.dealer[:1] if position else ()),
            seats=position.felt.seats if position else (EMPTY_SEAT,) * self.setup.seats,
            step=self.step,
            cards_left=cards_left,
            void=self.void,
            shuffled=self.shuffled,
            shuffle_due=shuffle_due,
            events=position.felt.events if position else (),
            chip=self.setup.chip,
        )

    def as_seat(self, seat: int | EllipsisType) -> int:
        """Return the index of one of the table's seats. A table of one seat needs none given."""
        if seat is ... and self.setup.seats > 1:
            raise TableError(
                f"this table has {self.setup.seats} seats, so say which is meant: pass seat=0 for "
                "the first"
            )
        if seat is ...:
            return 0
        return whole("seat", seat, 0, self.setup.seats - 1, TableError)

    def as_money(self, amount: Amount, name: str, seat: int) -> Decimal:
        """Read a sum of money for one seat, which must be in whole chips if the table has them."""
        return seat_amount(amount, name, seat, self.setup.seats, self.setup.chip)

    def check_step(self, step: int) -> None:
        if _as_guard("step", step) != self.step:
            raise OutOfTurnError(
                f"step {step} is stale: the table is at step {self.step}; take a new view"
            )

    def _check_turn(self, seat: int, in_turn: int) -> None:
        if seat == in_turn:
            return
        whose_turn = f"it is the turn of {seat_name(in_turn)}"
        if 0 <= seat < self.setup.seats:
            raise OutOfTurnError(f"{whose_turn}, not of {seat_name(seat)}", seat=seat)
        raise OutOfTurnError(f"{whose_turn}, and the table has no seat with the index {seat}")

    def check_bet(
        self, bet: Decimal, seat: int, side_bets: Mapping[Any, Any] | None, given: Amount | None
    ) -> None:
        """Check one seat's stakes as a deal would, as if the other seats sat out."""
        funds = self._funds_of_one(seat, given)
        self._check_main_bet(bet, seat, funds)
        seats = range(self.setup.seats)
        bets = tuple(bet if other == seat else None for other in seats)
        self._checked_sides([side_bets if other == seat else None for other in seats], bets, funds)

    def bet_range(self, seat: int, given: Amount | None) -> tuple[Decimal, Decimal | None] | None:
        """Return the least and the most that `check_bet` allows, or None if it allows nothing."""
        setup, step = self.setup, self.setup.chip or SMALLEST
        least = rounded_down(setup.min_bet or step, step)
        if setup.min_bet and least < setup.min_bet:
            least = add(least, step)
        funds = self._funds_of_one(seat, given)
        money = None if funds is None else funds[seat]
        bounds = [bound for bound in (setup.max_bet, money) if bound is not None]
        most = rounded_down(min([*bounds, Decimal(MAX_AMOUNT)]), step)
        if least > most:
            return None
        return least, (most if bounds else None)

    def _funds(self, given: Funds | None) -> Funds | None:
        """Return what each seat can stake: its balance if there is a bankroll, or what is given."""
        if self.setup.bankroll is None:
            return given
        if given is not None:
            raise TableError(
                "this table has a bankroll, so its balances say what each seat can stake: leave "
                "out funds, or make the table without a bankroll"
            )
        return self.spare_balances()

    def _funds_of_one(self, seat: int, given: Amount | None) -> Funds | None:
        """Do as `_funds` does, for an amount that is given for one seat alone."""
        if given is None:
            return self._funds(None)
        amounts = [given if other == seat else None for other in range(self.setup.seats)]
        return self._funds(as_funds(amounts, self.setup.seats))

    def _seats_money(self, amount: Decimal) -> str:
        """Name a seat's money for an error, by the word that the caller knows it by."""
        word = "funds" if self.setup.bankroll is None else "balance"
        return f"the seat's {word} of {spoken(amount)}"

    def _check_main_bet(self, bet: Decimal, seat: int, funds: Funds | None) -> None:
        setup = self.setup
        most = None if funds is None else funds[seat]
        if setup.min_bet and bet < setup.min_bet:
            problem = f"under the minimum of {spoken(setup.min_bet)}"
        elif setup.max_bet and bet > setup.max_bet:
            problem = f"over the maximum of {spoken(setup.max_bet)}"
        elif most is not None and bet > most:
            problem = f"more than {self._seats_money(most)}"
        else:
            return
        raise amount_error(f"a bet of {spoken(bet)} is {problem}", seat, setup.seats)

    def _check_bets(self, bets: Bets, funds: Funds | None) -> None:
        if len(bets) != self.setup.seats:
            raise AmountError(
                f"{len(bets)} bets for {self.setup.seats} seats: give one for each seat, "
                "or None to sit out"
            )
        for seat, bet in enumerate(bets):
            if bet:
                self._check_main_bet(bet, seat, funds)

    def _checked_sides(self, side_bets: SideBets, bets: Bets, funds: Funds | None) -> Sides:
        """Read the side bets, and check that each seat can pay for them on top of its main bet."""
        sides = as_sides(side_bets, bets, self.setup.chip, self.setup.side_bets)
        if funds is None:
            return sides
        for seat, stakes in enumerate(sides):
            total = reduce(add, [stake.bet for stake in stakes], bets[seat] or ZERO)
            most = funds[seat]
            if most is not None and total > most:
                problem = (
                    f"a bet and side bets of {spoken(total)} in all are more than "
                    f"{self._seats_money(most)}"
                )
                raise amount_error(problem, seat, self.setup.seats)
        return sides

    def _check_no_stake(self, verb: str, seat: int) -> None:
        if self.round and self.in_round and self.round.felt.deal.bets[seat]:
            raise IllegalActionError(
                f"cannot {verb} during a round in which {seat_name(seat)} has a stake: play it "
                "out first"
            )

    def _check_between_rounds(self, verb: str) -> None:
        if self.in_round:
            raise IllegalActionError(f"cannot {verb} during a round: play it out first")


def _refilled(shoe: Shoe, deal: Deal) -> tuple[Shoe, Deal]:
    """Shuffle the discards in behind a round's cards, and move the deal over to that shoe."""
    shoe = shoe.refilled(deal.start)
    return shoe, deal._replace(cards=shoe.cards, start=0)


def _as_guard(name: str, number: int) -> int:
    """Read the `seat` or `step` that a caller passes to say what it expects of the table."""
    return whole(name, number, -(2**63), 2**63, BlackjackError)
