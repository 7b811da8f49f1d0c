"""What each seat has brought to the table, and so what it has gained or lost when it leaves."""

from collections.abc import Iterator
from decimal import Decimal

from blackjack import Table
from blackjack.cli.game.amounts import in_play, written
from blackjack.cli.game.names import seat_names


class Accounts:
    """The seats' money in one sitting. A saved table does not record earlier buy-ins."""

    def __init__(self, table: Table, *, is_saved: bool) -> None:
        self._table, self._is_saved = table, is_saved
        self._is_resumed = table.view().step > 0
        self._at_start = [self._worth(seat) for seat in range(len(table.balances))]
        self._bought = [Decimal(0) for _ in table.balances]

    def buy_in(self, amount: Decimal | str, seat: int) -> None:
        before = self._table.balances[seat]
        self._table.deposit(amount, seat)
        self._bought[seat] += self._table.balances[seat] - before

    def statement(self) -> Iterator[str]:
        """Yield sentences on what each seat leaves with, and on any stake that is in play."""
        view = self._table.view()
        for seat, name in enumerate(seat_names(view)):
            leaves, whose = "You leave", "your"
            if len(view.seats) > 1:
                leaves, whose = f"{name} leaves", "its"
            stake = in_play(view, seat)
            if self._table.bankroll is None:
                yield f"{leaves} with {self._gain(seat)}."
            elif stake and self._is_saved:
                money = f"{written(self._table.balances[seat])} and {whose} stake"
                yield f"{leaves} with {money}: {self._gain(seat)}."
            else:
                yield f"{leaves} with {written(self._worth(seat))}: {self._gain(seat)}."
            if stake and self._is_saved:
                yield f"The round is saved, and {whose} stake of {written(stake)} stays in play."
            elif stake:
                yield f"The round is unfinished, so {whose} stake of {written(stake)} is returned."

    def _worth(self, seat: int) -> Decimal:
        return self._table.balances[seat] + in_play(self._table.view(), seat)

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
