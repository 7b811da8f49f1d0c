"""The table: one round after another from one shoe."""

import threading
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from blackjack.actions import Action, as_action
from blackjack.card_values import french_cards
from blackjack.errors import (
    SeedError,
    TableError,
)
from blackjack.money import Amount, as_amount, optional_amount, subtract
from blackjack.round import View
from blackjack.round.bets import MAX_SEATS, SideBets, as_bets
from blackjack.round.felt import staked
from blackjack.rules import Rules, SideBet, as_rules
from blackjack.table.saved_table import dump_table, load_table
from blackjack.table.setup import Setup, as_bankroll, as_offered
from blackjack.table.shoe import Shoe
from blackjack.table.state import TableState
from blackjack.table.tally import Tally
from cards import Card, Cards
from cards.checks import as_seed, whole


class Table:
    """A blackjack table with up to seven seats.

    A call happens whole or not at all, even under Ctrl-C, and threads may share a table.

    With a `bankroll`, one amount or a list with one for each seat, a seat starts with that much
    and cannot stake more than it has. It may be 0. With none, balances start at 0 and have no
    floor. `min_bet` and `max_bet` limit a seat's first bet.
    A `seed` fixes every shoe, and `cards` go on top of the first one, after the burn.
    `side_bets` are those on offer.

    >>> table = Table("6D H17", bankroll=100, cards="Ts 9d Kh 8c")
    >>> table.deal(10).dealer
    (<9♦>,)
    >>> table.play("stand").results[0].net, table.balances
    (Decimal('10'), (Decimal('110'),))
    """

    def __init__(
        self,
        rules: Rules | str = Rules(),
        *,
        seats: int = 1,
        bankroll: Amount | Iterable[Amount] | None = None,
        min_bet: Amount | None = None,
        max_bet: Amount | None = None,
        seed: int | str | None = None,
        cards: Cards | None = None,
        side_bets: Iterable[SideBet | str] = (),
    ) -> None:
        rules = as_rules(rules)
        seats = whole("seats", seats, 1, MAX_SEATS, TableError)
        limits = optional_amount(min_bet, "min_bet"), optional_amount(max_bet, "max_bet")
        on_top = () if cards is None else french_cards(cards)
        shoe = Shoe.first(rules, as_seed(seed, SeedError), on_top)
        setup = Setup(rules, seats, as_bankroll(bankroll), *limits, on_top, as_offered(side_bets))
        self._begin(TableState(setup, shoe, setup.first_balances()))

    def _begin(self, state: TableState) -> None:
        self._state = state
        self._lock = threading.RLock()  # For changes. Any one state can be read without it.

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.setup.rules

    @property
    def bankroll(self) -> Decimal | tuple[Decimal, ...] | None:
        """What the seats started with, as it was given, or None if balances have no floor."""
        return self._state.setup.bankroll

    @property
    def min_bet(self) -> Decimal | None:
        """The least that a seat may bet, if there is a limit."""
        return self._state.setup.min_bet

    @property
    def max_bet(self) -> Decimal | None:
        """The most that a seat may bet, if there is a limit."""
        return self._state.setup.max_bet

    @property
    def side_bets(self) -> tuple[SideBet, ...]:
        """The side bets on offer."""
        return self._state.setup.side_bets

    @property
    def seed(self) -> int | str:
        """The seed of the shoes now being dealt. It gives away every card, so keep it secret."""
        return self._state.shoe.seed

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that were chosen for the top of the first shoe, if any."""
        return self._state.setup.on_top

    @property
    def balances(self) -> tuple[Decimal, ...]:
        """Each seat's money, less what it has staked on a round in progress."""
        state = self._state
        if state.round and state.in_round:
            return tuple(map(subtract, state.balances, map(staked, state.round.seats)))
        return state.balances

    @property
    def tally(self) -> Tally:
        """The results of the finished rounds."""
        return self._state.tally

    def view(self) -> View:
        """What the players can see now."""
        return self._state.view()

    def check_bet(self, amount: Amount, seat: int = 0) -> Decimal:
        """Read one seat's bet for the next deal, or raise the :class:`AmountError` that would.

        Use it to take bets one by one from several players.
        """
        bet = as_amount(amount)
        self._state.check_bet(bet, self._seat(seat))
        return bet

    def deal(
        self,
        bets: Amount | Iterable[Amount | None] = 1,
        *,
        step: int | None = None,
        side_bets: SideBets | None = None,
    ) -> View:
        """Start a round, with one bet for every seat or a list of them. None sits a seat out.

        `side_bets` maps a kind to its stake, as in ``{"21+3": 5}``, for every seat or as a list.
        The round may be over at once, after a natural. `step` guards as in :meth:`play`.
        """
        amounts = as_bets(bets, len(self._state.balances))
        return self._change(step, TableState.dealt, amounts, side_bets).view()

    def play(
        self, action: Action | str, *, seat: int | None = None, step: int | None = None
    ) -> View:
        """Play the hand in turn.

        Pass the `seat` and `step` of the view that the player saw, and a move out of turn, a
        double click or a retried request raises :class:`OutOfTurnError` and changes nothing.
        """
        return self._change(step, TableState.played, as_action(action), seat).view()

    def deposit(self, amount: Amount, seat: int = 0, *, step: int | None = None) -> None:
        """Add to a seat's money, between rounds. `step` guards as in :meth:`play`."""
        self._change(step, TableState.deposited, as_amount(amount, "a deposit"), self._seat(seat))

    def withdraw(self, amount: Amount, seat: int = 0, *, step: int | None = None) -> None:
        """Take from a seat's money, between rounds, and no more than its balance."""
        self._change(step, TableState.withdrawn, amount, self._seat(seat))

    def new_shoe(self, *, seed: int | str | None = None, step: int | None = None) -> None:
        """Between rounds, clear the cards and deal on as a new table with this `seed` would.

        The money and the tally stay. With no seed, it takes a fresh one.
        """
        self._change(step, TableState.with_shoe, Shoe.first(self.rules, as_seed(seed, SeedError)))

    def to_json(self) -> str:
        """The whole state as text, mid-round too. It holds the seed, so keep it from players."""
        return dump_table(self._state)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Table":
        """The table that :meth:`to_json` saved, or :class:`SavedTableError`."""
        table = cls.__new__(cls)
        table._begin(load_table(text))
        return table

    def __reduce__(self) -> tuple[Callable[[str], "Table"], tuple[Any, ...]]:
        return self.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Table: {self.rules}, step {self._state.step}>"

    def _seat(self, seat: int) -> int:
        return whole("seat", seat, 0, len(self._state.balances) - 1, TableError)

    def _change(self, step: int | None, to: Callable[..., TableState], *args: object) -> TableState:
        # Not a `with` block: in Python 3.14 an interrupt at its start can leave the lock held.
        try:
            self._lock.acquire()
            if step is not None:
                self._state.check_step(step)
            state = self._state = to(self._state, *args)
            return state
        finally:
            try:  # noqa: SIM105
                self._lock.release()
            except RuntimeError:  # The interrupt came while it waited for the lock.
                pass
