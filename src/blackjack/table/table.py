"""The table: one round after another from one shoe."""

import threading
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

import attrs

from blackjack.errors import AmountError, IllegalActionError, OutOfTurnError, TableError
from blackjack.money import ZERO, Amount, add, as_amount, optional_amount, subtract, written
from blackjack.round import View
from blackjack.round.flow import Bets, Flow
from blackjack.round.round import MAX_SEATS, as_bets
from blackjack.round.settling import staked
from blackjack.rules import Rules, as_rules
from blackjack.table.saved_table import dump_table, load_table
from blackjack.table.shoe import Shoe
from blackjack.table.state import TableState
from blackjack.table.tally import Tally, tally_after
from blackjack.terms import Action, as_action
from cards import NotEnoughCardsError
from cards.checks import whole
from cards.pack import Cards, as_cards


class Table:
    """A blackjack table with up to seven seats. Threads may share one.

    With a `bankroll`, each seat starts with that much and cannot stake more than it has. With
    none, balances start at 0 and have no floor. `min_bet` and `max_bet` limit a seat's first bet.
    A `seed` fixes every shoe, and `cards` go on top of the first one, after the burn.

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
        bankroll: Amount | None = None,
        min_bet: Amount | None = None,
        max_bet: Amount | None = None,
        seed: int | str | None = None,
        cards: Cards | None = None,
    ) -> None:
        rules = as_rules(rules)
        seats = whole("seats", seats, 1, MAX_SEATS, TableError)
        start = optional_amount(bankroll, "bankroll")
        limits = optional_amount(min_bet, "min_bet"), optional_amount(max_bet, "max_bet")
        on_top = () if cards is None else as_cards(cards)
        shoe = Shoe.first(rules, seed, on_top)
        self._begin(TableState(rules, start, *limits, on_top, shoe, (start or ZERO,) * seats))

    def _begin(self, state: TableState) -> None:
        self._state = state
        self._lock = threading.Lock()

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.rules

    @property
    def bankroll(self) -> Decimal | None:
        """What each seat started with, or None if balances have no floor."""
        return self._state.bankroll

    @property
    def min_bet(self) -> Decimal | None:
        """The least that a seat may bet, if there is a limit."""
        return self._state.min_bet

    @property
    def max_bet(self) -> Decimal | None:
        """The most that a seat may bet, if there is a limit."""
        return self._state.max_bet

    @property
    def balances(self) -> tuple[Decimal, ...]:
        """Each seat's money, less what it has staked on a round in progress."""
        with self._lock:
            state = self._state
            if state.flow and state.in_round:
                return tuple(map(subtract, state.balances, map(staked, state.flow.seats)))
            return state.balances

    @property
    def tally(self) -> Tally:
        """The results of the finished rounds."""
        return self._state.tally

    def view(self) -> View:
        """What the players can see now."""
        with self._lock:
            return self._state.view()

    def check_bet(self, amount: Amount, seat: int = 0) -> Decimal:
        """Read one seat's bet for the next deal, or raise the :class:`AmountError` that would.

        Use it to take bets one by one from several players.
        """
        bet = as_amount(amount)
        self._check_bet(bet, whole("seat", seat, 0, len(self._state.balances) - 1, TableError))
        return bet

    def deal(self, bets: Amount | Iterable[Amount | None] = 1, *, step: int | None = None) -> View:
        """Start a round, with one bet for every seat or a list of them. None sits a seat out.

        The round may be over at once, after a natural. `step` guards as in :meth:`play`.
        """
        state = self._state
        amounts = as_bets(bets, len(state.balances))
        with self._lock:
            self._check_between_rounds("deal", step)
            self._check_bets(amounts)
            shoe, last = state.shoe, state.flow
            state.shuffled = shoe.shuffle_due(state.cards_left)
            if last and state.shuffled:
                shoe.shuffle()
            elif last:
                shoe.clear(last.used)
            state.void = False
            funds = state.balances if state.bankroll else None
            try:
                flow = Flow.deal(state.rules, shoe.cards, amounts, funds)
            except NotEnoughCardsError:
                self._refill()
                flow = Flow.deal(state.rules, shoe.cards, amounts, funds)
            return self._record(flow)

    def play(
        self, action: Action | str, *, seat: int | None = None, step: int | None = None
    ) -> View:
        """Play the hand in turn.

        Pass the `seat` and `step` of the view that the player saw, and a move out of turn, a
        double click or a retried request raises :class:`OutOfTurnError` and changes nothing.
        """
        action = as_action(action)
        state = self._state
        with self._lock:
            if step is not None:
                self._check_step(step)
            flow = state.flow
            if flow is None or not state.in_round:
                raise IllegalActionError(f"cannot {action.value!r} between rounds: deal first")
            if seat is not None and whole("seat", seat, -(2**63), 2**63) != flow.seat:
                raise OutOfTurnError(f"it is the turn of seat {flow.seat}, not of seat {seat}")
            try:
                flow = flow.after(action)
                state.shuffled = False
            except NotEnoughCardsError:
                flow = self._play_on_refilled(flow, action)
            return self._record(flow)

    def deposit(self, amount: Amount, seat: int = 0, *, step: int | None = None) -> None:
        """Add to a seat's money, between rounds. `step` guards as in :meth:`play`."""
        state = self._state
        amount = as_amount(amount, "a deposit")
        seat = whole("seat", seat, 0, len(state.balances) - 1, TableError)
        with self._lock:
            self._check_between_rounds("deposit", step)
            balances = list(state.balances)
            balances[seat] = add(balances[seat], amount)
            state.balances, state.step, state.shuffled = tuple(balances), state.step + 1, False

    def to_json(self) -> str:
        """The whole state as text, mid-round too. It holds the seed, so keep it from players."""
        with self._lock:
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

    def _check_step(self, step: int) -> None:
        if whole("step", step, -(2**63), 2**63) != self._state.step:
            raise OutOfTurnError(
                f"step {step} is stale: the table is at step {self._state.step}; take a new view"
            )

    def _check_between_rounds(self, verb: str, step: int | None) -> None:
        if step is not None:
            self._check_step(step)
        if self._state.in_round:
            raise IllegalActionError(f"cannot {verb} during a round: play it out first")

    def _check_bets(self, bets: Bets) -> None:
        state = self._state
        if len(bets) != len(state.balances):
            raise AmountError(
                f"{len(bets)} bets for {len(state.balances)} seats: give one for each seat, "
                "or None to sit out"
            )
        for seat, bet in enumerate(bets):
            if bet:
                self._check_bet(bet, seat)

    def _check_bet(self, bet: Decimal, seat: int) -> None:
        state = self._state
        if state.min_bet and bet < state.min_bet:
            problem = f"under the minimum of {written(state.min_bet)}"
        elif state.max_bet and bet > state.max_bet:
            problem = f"over the maximum of {written(state.max_bet)}"
        elif state.bankroll and bet > state.balances[seat]:
            problem = f"more than the seat's balance of {written(state.balances[seat])}"
        else:
            return
        raise AmountError(f"a bet of {written(bet)} is {problem}")

    def _refill(self) -> None:
        self._state.shoe.refill()
        self._state.shuffled = True

    def _play_on_refilled(self, flow: Flow, action: Action) -> Flow:
        """Shuffle the discards in and play on. If they run out too, the round is void."""
        state = self._state
        state.shuffled = False
        if not state.shoe.ran_out:
            self._refill()
            flow = attrs.evolve(flow, cards=state.shoe.cards)
        try:
            return flow.after(action)
        except NotEnoughCardsError:
            state.void = True
            return flow

    def _record(self, flow: Flow) -> View:
        state = self._state
        state.flow = flow
        state.step += 1
        if flow.results:
            nets = [result.net for result in flow.results]
            state.balances = tuple(map(add, state.balances, nets))
            state.tally = tally_after(state.tally, flow.results)
        return self._state.view()


def setup_of(table: Table) -> dict[str, object]:
    """The arguments that a table was made with. They include the seed, so this is not public."""
    state = table._state
    return {
        "rules": state.rules,
        "seats": len(state.balances),
        "bankroll": state.bankroll,
        "seed": str(state.shoe.deck.seed),
        "cards": state.on_top,
    }


def last_bets(table: Table) -> Bets:
    """What each seat bet on the latest round."""
    state = table._state
    return state.flow.bets if state.flow else (None,) * len(state.balances)
