"""The table: one round after another from one shoe."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from types import EllipsisType
from typing import Any

from blackjack.actions import Action, as_action
from blackjack.card_values import french_cards
from blackjack.errors import AmountError, TableError
from blackjack.money import Amount, optional_amount
from blackjack.round import View
from blackjack.round.bets import DEFAULT_BET, SideBets, as_bets, as_funds, with_note_on_default
from blackjack.round.names import MAX_SEATS
from blackjack.rules import Rules, SideBet, as_rules
from blackjack.table.saved_table import dump_table, load_table
from blackjack.table.setup import Setup, as_bankroll, as_offered
from blackjack.table.shoe import Shoe
from blackjack.table.state import TableState
from blackjack.table.tally import Tally
from cards import Cards, CardTuple
from cards.checks import as_seed, whole
from cards.plumbing.guarded import Guarded


class Table:
    """A blackjack table with up to seven seats.

    The table keeps the shoe, each seat's money and a tally of results from one round to the next.
    Threads may share a table. A call either happens completely or changes nothing, even if Ctrl-C
    interrupts it.

    `bankroll` is the money that each seat starts with, given as one amount or as a list with an
    amount for each seat. It may be 0. A seat cannot stake more than it has. Without a bankroll,
    balances start at 0 and may go negative, and :meth:`deal` can be told each seat's `funds`.

    `min_bet` and `max_bet` limit the main bet with which a seat starts a round. `side_bets` lists
    the side bets that the table offers.

    A `chip` is the smallest unit of money, such as 1 for a currency with no fractions. Every bet,
    side bet, bankroll, deposit and withdrawal must then be a multiple of it. The stake on insurance
    is rounded down to a multiple, and so is what a seat gets back for each hand or side bet.

    A `seed` fixes the order of every shoe. Any `cards` that you give are the first to be dealt
    from the first shoe, and none of them is burnt.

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
        chip: Amount | None = None,
    ) -> None:
        rules = as_rules(rules)
        seats = whole("seats", seats, 1, MAX_SEATS, TableError)
        min_bet = optional_amount(min_bet, "min_bet")
        max_bet = optional_amount(max_bet, "max_bet")
        chip = optional_amount(chip, "chip")
        on_top = () if cards is None else french_cards(cards)
        shoe = Shoe.first(rules, as_seed(seed), on_top)
        setup = Setup(
            rules=rules,
            seats=seats,
            bankroll=as_bankroll(bankroll, seats, chip),
            min_bet=min_bet,
            max_bet=max_bet,
            on_top=on_top,
            side_bets=as_offered(side_bets),
            chip=chip,
        )
        self._state = Guarded(TableState(setup, shoe, setup.first_balances()))

    @property
    def rules(self) -> Rules:
        """The rules that the table plays under."""
        return self._state.value.setup.rules

    @property
    def bankroll(self) -> Decimal | tuple[Decimal, ...] | None:
        """The money that the seats started with, or None if the table was given no bankroll.

        It is one amount or a tuple of amounts, according to how it was given.
        """
        return self._state.value.setup.bankroll

    @property
    def min_bet(self) -> Decimal | None:
        """The least that a seat may bet, or None if there is no limit."""
        return self._state.value.setup.min_bet

    @property
    def max_bet(self) -> Decimal | None:
        """The most that a seat may bet, or None if there is no limit."""
        return self._state.value.setup.max_bet

    @property
    def side_bets(self) -> tuple[SideBet, ...]:
        """The side bets that the table offers."""
        return self._state.value.setup.side_bets

    @property
    def chip(self) -> Decimal | None:
        """The amount of which every stake and payment is a multiple, or None if there is none."""
        return self._state.value.setup.chip

    @property
    def seed(self) -> int | str:
        """The seed of the shoes now being dealt. It gives away every card, so keep it secret."""
        return self._state.value.shoe.seed

    @property
    def cards(self) -> CardTuple:
        """The cards that were chosen for the top of the first shoe, if any."""
        return CardTuple(self._state.value.setup.on_top)

    @property
    def balances(self) -> tuple[Decimal, ...]:
        """Each seat's money, less what it has staked on a round in progress."""
        return self._state.value.spare_balances()

    @property
    def tally(self) -> Tally:
        """The number of finished rounds, and of the seats' wins, losses and pushes in them."""
        return self._state.value.tally

    def view(self) -> View:
        """Return what the players can see now."""
        return self._state.value.view()

    def bet_range(
        self, seat: int | EllipsisType = ..., *, funds: Amount | None = None
    ) -> tuple[Decimal, Decimal | None] | None:
        """Return the least and the most that a seat could bet now, or None if it cannot bet.

        Both are bets that :meth:`check_bet` accepts, and `seat` and `funds` mean what they do
        there. The most is None if there is no `max_bet`, no bankroll and no `funds`. With no
        `min_bet` or chip, the least is 0.00000001.

        >>> Table(bankroll=42, min_bet=8, chip=2, max_bet=25).bet_range()
        (Decimal('8'), Decimal('24'))
        """
        state = self._state.value
        return state.bet_range(state.as_seat(seat), funds)

    def check_bet(
        self,
        amount: Amount,
        seat: int | EllipsisType = ...,
        *,
        side_bets: Mapping[Any, Amount | None] | None = None,
        funds: Amount | None = None,
    ) -> Decimal:
        """Check one seat's bet for the next deal, and return it as a ``Decimal``.

        `seat` may be left out only at a table with one seat. `side_bets` maps the kind of each side
        bet that this seat makes to its stake, as in ``{"21+3": 5}``. The amount that is returned is
        the main bet alone. `funds` is the amount that you will pass to :meth:`deal` for this seat.

        Bets that :meth:`deal` would refuse raise the same :class:`AmountError` or
        :class:`SideBetError` here. Nothing is staked, so you can use this to take bets from several
        players one at a time. During a round, the bet must fit what the seat has left after its
        stakes, as :attr:`balances` gives it.
        """
        state = self._state.value
        seat = state.as_seat(seat)
        bet = state.as_money(amount, "a bet", seat)
        state.check_bet(bet, seat, side_bets, funds)
        return bet

    def deal(
        self,
        bets: Amount | Iterable[Amount | None] | EllipsisType = ...,
        *,
        step: int | None = None,
        side_bets: SideBets | None = None,
        funds: Amount | Iterable[Amount | None] | None = None,
    ) -> View:
        """Start a round, and return the view after the deal.

        `bets` is one amount that every seat bets, which is 1 by default, or a list with a bet for
        each seat. A seat whose bet is None sits out. `side_bets` maps the kind of a side bet to its
        stake, as in ``{"21+3": 5}``. That stake too may be one amount for every seat, or a list.

        `funds` is for a program that keeps the players' money itself. It says what each seat can
        stake in all in this round, with side bets, insurance, doubles and splits. It is one amount
        for every seat, or a list in which None means no limit. It need not be in whole chips, and
        no view holds it. A table that has a bankroll refuses it with :class:`TableError`.

        The round may be over as soon as it is dealt, for example after a natural. Pass `step` to
        refuse a repeated request, as in :meth:`play`.

        >>> Table(cards="8s 6d 8h Tc").deal(10, funds=15).legal_actions
        ('stand', 'hit')
        """
        setup = self._state.value.setup
        limits = None if funds is None else as_funds(funds, setup.seats)
        try:
            amounts = as_bets(DEFAULT_BET if bets is ... else bets, setup.seats, setup.chip)
            return self._change(step, lambda state: state.dealt(amounts, side_bets, limits)).view()
        except AmountError as error:
            if bets is ...:
                raise with_note_on_default(error) from None
            raise

    def play(
        self,
        action: Action | str,
        *,
        seat: int | EllipsisType | None = ...,
        step: int | None = None,
    ) -> View:
        """Play an action for the hand whose turn it is, and return the new view.

        An action that is not among the view's ``legal_actions`` raises :class:`IllegalActionError`.

        You may pass the `seat` of the player who is asking, and the `step` of the view that they
        saw. If it is another seat's turn, or the table has changed since that view, the call raises
        :class:`OutOfTurnError` and changes nothing. That stops a double click or a retried request.
        A `seat` of None raises it too, since a lookup that failed must not play another's hand.
        """
        chosen = as_action(action)
        return self._change(step, lambda state: state.played(chosen, seat)).view()

    def deposit(
        self, amount: Amount, seat: int | EllipsisType = ..., *, step: int | None = None
    ) -> None:
        """Add to a seat's money. During a round, this is allowed only for a seat that sits out.

        The table must have a bankroll, which may be 0. `seat` may be left out only at a table with
        one seat. Pass `step` to refuse a repeated request, as in :meth:`play`. Like every change, a
        deposit raises the table's step, so give the seat in turn a new view.
        """
        seat = self._state.value.as_seat(seat)
        money = self._state.value.as_money(amount, "a deposit", seat)
        self._change(step, lambda state: state.deposited(money, seat))

    def withdraw(
        self, amount: Amount, seat: int | EllipsisType = ..., *, step: int | None = None
    ) -> None:
        """Take money from a seat, up to its whole balance.

        During a round, this is allowed only for a seat that sits out. `seat` and `step` work as
        they do in :meth:`deposit`.
        """
        seat = self._state.value.as_seat(seat)
        self._change(step, lambda state: state.withdrawn(amount, seat))

    def new_shoe(self, *, seed: int | str | None = None, step: int | None = None) -> None:
        """Clear the table and start a new shoe. This is allowed only between rounds.

        The table then deals the same cards as a new table with this `seed` would. Without a seed,
        it picks a random one. The balances and the tally are kept. Pass `step` to refuse a repeated
        request, as in :meth:`play`.
        """
        shoe = Shoe.first(self._state.value.setup.rules, as_seed(seed))
        self._change(step, lambda state: state.with_shoe(shoe))

    def to_json(self) -> str:
        """Save the whole table as text, even in the middle of a round.

        The text holds the seed, so keep it from the players.
        """
        return dump_table(self._state.value)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Table":
        """Load a table that :meth:`to_json` saved. Other text raises :class:`SavedTableError`."""
        table = cls.__new__(cls)
        table._state = Guarded(load_table(text))
        return table

    def __getstate__(self) -> dict[str, Any]:
        """Give `copy` and `pickle` every attribute, with the state as saved text."""
        # Python gives the instance's dict, or a pair of dicts if a subclass has filled slots.
        found: Any = super().__getstate__()
        in_dict, in_slots = found if isinstance(found, tuple) else (found, {})
        return {**in_dict, **in_slots, "_state": dump_table(self._state.value)}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        self._state = Guarded(load_table(attributes["_state"]))
        for name, value in attributes.items():
            if name != "_state":
                object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        state = self._state.value
        return f"<Table: {state.setup.rules}, step {state.step}>"

    def _change(self, step: int | None, change: Callable[[TableState], TableState]) -> TableState:
        """Swap the state for the one that `change` makes of it, and return the new state."""

        def checked_change(state: TableState) -> tuple[TableState, TableState]:
            if step is not None:
                state.check_step(step)
            after = change(state)
            return after, after

        return self._state.apply_and_return(checked_change)
