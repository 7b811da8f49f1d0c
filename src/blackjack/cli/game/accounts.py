"""The seats and their money: what each has brought, and so what it has gained or lost."""

from collections.abc import Iterator
from decimal import Decimal

from blackjack import Table, View


class Accounts:
    """The seats' money in one sitting. A saved table does not record earlier buy-ins."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._is_resumed = table.view().step > 0
        self._at_start = [self._worth(seat) for seat in range(len(table.balances))]
        self._bought = [Decimal(0) for _ in table.balances]

    def buy_in(self, amount: Decimal | str, seat: int) -> None:
        before = self._table.balances[seat]
        self._table.deposit(amount, seat)
        self._bought[seat] += self._table.balances[seat] - before

    def statement(self, *, is_saved: bool) -> Iterator[str]:
        """Yield sentences on what each seat leaves with, and on any stake that is in play."""
        view = self._table.view()
        for seat, name in enumerate(seat_names(view)):
            leaves, whose = "You leave", "your"
            if len(view.seats) > 1:
                leaves, whose = f"{name} leaves", "its"
            stake = _in_play(view, seat)
            if self._table.bankroll is None:
                yield f"{leaves} with {self._gain(seat)}."
            elif stake and is_saved:
                money = f"{written(self._table.balances[seat])} and {whose} stake"
                yield f"{leaves} with {money}: {self._gain(seat)}."
            else:
                yield f"{leaves} with {written(self._worth(seat))}: {self._gain(seat)}."
            if stake and is_saved:
                yield f"The round is saved, and {whose} stake of {written(stake)} stays in play."
            elif stake:
                yield f"The round is unfinished, so {whose} stake of {written(stake)} is returned."

    def _worth(self, seat: int) -> Decimal:
        return self._table.balances[seat] + _in_play(self._table.view(), seat)

    def _gain(self, seat: int) -> str:
        gain = self._worth(seat) - self._at_start[seat] - self._bought[seat]
        words = "no gain or loss"
        if gain:
            words = f"a {'gain' if gain > 0 else 'loss'} of {written(abs(gain))}"
        if self._is_resumed:
            words += " since the game was resumed"
        if self._bought[seat]:
            words += f", counting {written(self._bought[seat])} in buy-ins"
        return words


def seat_names(view: View) -> list[str]:
    return ["You"] if len(view.seats) == 1 else [f"Seat {n + 1}" for n in range(len(view.seats))]


def usual_bet(table: Table) -> Decimal:
    """Return the bet in a game without a bankroll. It is 1 unless a saved table forbids it."""
    one = Decimal(1)
    least, most = table.bet_range(seat=0) or (one, one)
    return least if table.min_bet or table.chip else min(one, most or one)


def written(amount: Decimal) -> str:
    """Write an amount as people write money: 10, but 7.50 and not 7.5.

    This must agree with `money.spoken`, which is private and so is not for the command line.
    """
    whole, _, fraction = f"{amount:f}".partition(".")
    return f"{whole}.{fraction.rstrip('0'):0<2}" if fraction.strip("0") else whole


def _in_play(view: View, seat: int) -> Decimal:
    """Return all that a seat has staked on a round that is not yet over."""
    place = view.seats[seat]
    bets = [hand.bet for hand in place.hands] + [side.bet for side in place.side_bets]
    return Decimal(0) if view.over else sum(bets, place.insurance)
