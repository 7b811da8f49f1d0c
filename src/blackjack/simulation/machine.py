"""A state machine that plays a whole table with one look-up for each card.

A state is all that still matters in the round, and each decision is folded into the step for the
card before it. The cards of a shuffled shoe can be handed out in any fixed order without changing
the odds, so the machine takes them in the order that leaves least to remember: the upcard, the hole
card if the dealer peeks, each other seat's cards and draws, the first seat's, and then the
dealer's. By its turn, the first seat has then met every card that it would see at a table.

`records.py` says what a word, a role, a band and a settlement are.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from blackjack.actions import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import INDEX
from blackjack.errors import SimulationError
from blackjack.simulation import records
from blackjack.simulation.plays import Dealer, Hands, Move
from blackjack.simulation.records import FORK, NOTE_BITS, ROLE_SHIFT, STRIDE, Steps

T = TypeVar("T")

_CARDS = INDEX.values()


def machine_for(
    hands: Hands,
    dealer: Dealer,
    seats: int,
    hole_card: bool,
    finish: Callable[[int, bool, int], int],
) -> Steps:
    """Build the table of steps.

    `finish` gives the word that ends a round. It is passed the settlement of the first seat's last
    hand, whether that seat insured, and the column of the dealer's ending.
    """
    machine = _States()
    seat_for = cache(
        lambda upcard, is_own, is_over: _Seat(hands, upcard, is_own, is_over, seats > 1)
    )

    @cache
    def dealers_turn(held: int, end: _End) -> int:
        is_upcard = held in _CARDS
        if is_upcard or (end.waited and dealer.draws[held]):
            role = records.HOLE if is_upcard and hole_card else records.DEALER_DRAW
            return machine.state(role, (dealers_turn(grown, end) for grown in dealer.grown[held]))
        return finish(end.settlement, end.insured, dealer.ends[held])

    def seats_turn(upcard: int, held: int) -> int:
        """Add the seats' states, the last to play first, so that each can lead into the next."""
        is_over = dealer.is_natural[held]
        own = seat_for(upcard, True, is_over)
        entries = machine.copy_in(own, [dealers_turn(held, end) for end in own.ends])
        for _ in range(seats - 1):
            other = seat_for(upcard, False, is_over)
            entries = machine.copy_in(other, [entries[end.waited] for end in other.ends])
        return entries[False]

    first = [
        machine.state(records.HOLE, (seats_turn(upcard, held) for held in dealer.grown[upcard]))
        if dealer.peeks[upcard]
        else seats_turn(upcard, upcard)
        for upcard in _CARDS
    ]
    steps = machine.steps()
    steps[:STRIDE] = first
    return steps.astype(np.uint32)


class _End(NamedTuple):
    """How a seat leaves the round."""

    waited: bool  # Whether the dealer has a hand to beat.
    settlement: int = 0
    insured: bool = False


class _States:
    """A growing table of steps, in which equal states are stored once."""

    def __init__(self) -> None:
        self._blocks: list[Sequence[int] | NDArray[np.int64]] = [[0] * STRIDE]
        self._size = 1
        self._words: dict[Hashable, int] = {}

    def state(self, role: int, after_each_card: Iterable[int]) -> int:
        return self._stored(tuple(after_each_card), role << ROLE_SHIFT)

    def fork(self, in_each_band: list[int]) -> int:
        if len(set(in_each_band)) == 1:
            return in_each_band[0]
        padding = [in_each_band[0]] * (-len(in_each_band) % STRIDE)
        return self._stored((*in_each_band, *padding), FORK)

    def money_fork(self, kind: int, if_affordable: int, if_not: int) -> int:
        return self._stored((if_not, *[if_affordable] * (STRIDE - 1)), FORK | kind << ROLE_SHIFT)

    def _stored(self, words: tuple[int, ...], notes: int) -> int:
        if (words, notes) not in self._words:
            self._words[words, notes] = self._size << NOTE_BITS | notes
            self._add(words)
        return self._words[words, notes]

    def copy_in(self, seat: "_Seat", onward: list[int]) -> list[int]:
        """Add a seat's states, with each of its ends leading to a word. Return its entries."""
        ends = np.array(onward)
        shift, steps = self._size << NOTE_BITS, seat.steps
        self._add(np.where(steps < 0, ends[np.maximum(0, ~steps)], steps + shift))
        return [entry + shift for entry in seat.entries]

    def _add(self, block: Sequence[int] | NDArray[np.int64]) -> None:
        self._blocks.append(block)
        self._size += len(block) // STRIDE
        if self._size > records.STATES:
            raise SimulationError(
                f"this play needs more than the {records.STATES:,} states that the simulator has "
                "room for: use fewer deviations or different indices, fewer seats, or a function "
                "that tells fewer hands apart. A Table can play any strategy"
            )

    def steps(self) -> NDArray[np.int64]:
        return np.concatenate(self._blocks, dtype=np.int64)


class _Play(NamedTuple):
    """What a seat must remember, beside the hand in turn."""

    waited: bool
    insured: bool
    card: int  # The card that each of its hands starts with.
    hands: int = 1
    unplayed: int = 0


class _Seat:
    """One seat's states against one upcard.

    The ways that the seat can end are in `ends`, and stand in the steps as the words -1, -2 and so
    on. It starts at `entries[0]` if no earlier seat waits on the dealer, and else at `entries[1]`.
    """

    def __init__(
        self, hands: Hands, upcard: int, is_own: bool, is_over: bool, follows: bool
    ) -> None:
        self._hands, self._upcard, self._is_own, self._is_over = hands, upcard, is_own, is_over
        self._states, self._draw = _States(), records.OWN_DRAW if is_own else records.OTHER_DRAW
        self._take_card, self._finish = cache(self._taking_card), cache(self._finishing)
        self.ends: dict[_End, int] = {}
        self.entries = [self._deal(waited=False)]
        if follows:
            self.entries.append(self._deal(waited=True))
        self.steps = self._states.steps()

    def _bands(self, choices: tuple[T, ...]) -> tuple[T, ...]:
        return choices[1:] if self._is_own else choices[:1]

    def _deal(self, waited: bool) -> int:
        first = records.OWN_FIRST if self._is_own else records.OTHER_FIRST
        seconds = (self._hands.grown[hand] for hand in self._hands.firsts[0][False])
        dealt = [
            self._states.state(
                first + 1, (self._open(hand, _Play(waited, False, card)) for hand in hands)
            )
            for card, hands in enumerate(seconds)
        ]
        return self._states.state(first, dealt)

    def _open(self, hand: int, play: _Play) -> int:
        @cache
        def after(answer: Action | None, move: Move) -> int:
            if answer is SURRENDER:
                return self._act(SURRENDER, hand, play)
            if self._is_over:  # The peek has found a natural.
                move = STAND, STAND
            word = self._move(move, hand, play._replace(insured=answer is INSURE))
            if answer is INSURE and self._hands.on_a_bankroll:
                return self._states.money_fork(records.INSURES, word, self._move(move, hand, play))
            return word

        answers, moves = self._hands.answers[hand], self._hands.moves[hand]
        choices = self._bands(answers[self._upcard]), self._bands(moves[self._upcard])
        return self._states.fork(list(map(after, *choices)))

    def _move(self, move: Move, hand: int, play: _Play) -> int:
        usual, if_short = move
        word = self._act(usual, hand, play)
        if if_short is usual:
            return word
        kind = records.STAKES if usual in (DOUBLE, SPLIT) else records.COULD_STAKE
        return self._states.money_fork(kind, word, self._act(if_short, hand, play))

    def _act(self, move: Action | None, hand: int, play: _Play) -> int:
        if move is SPLIT:
            return self._next_hand(play._replace(hands=play.hands + 1, unplayed=play.unplayed + 2))
        if move is HIT or move is DOUBLE:
            # With no hand left to play, the split is forgotten.
            kept = play if play.unplayed else _Play(play.waited, play.insured, 0)
            return self._take_card(hand, kept, move is DOUBLE)
        return self._finish(self._hands.ends[hand][move or STAND], play)

    def _next_hand(self, play: _Play) -> int:
        hand = self._hands.firsts[play.hands - 1][play.unplayed < play.hands][play.card]
        return self._take_card(hand, play._replace(unplayed=play.unplayed - 1), False)

    def _taking_card(self, hand: int, play: _Play, is_double: bool) -> int:
        if is_double:
            settlements = self._hands.doubled[hand]
            return self._states.state(self._draw, (self._finish(s, play) for s in settlements))

        def after(grown: int) -> int:
            moves = self._bands(self._hands.moves[grown][self._upcard])
            if moves.count(moves[0]) == len(moves):
                return self._move(moves[0], grown, play)
            words = {move: self._move(move, grown, play) for move in dict.fromkeys(moves)}
            return self._states.fork([words[move] for move in moves])

        return self._states.state(self._draw, map(after, self._hands.grown[hand]))

    def _finishing(self, settlement: int, play: _Play) -> int:
        waited = play.waited or self._hands.settlements[settlement].waits
        if play.unplayed:
            word = self._next_hand(play._replace(waited=waited))
            return word | (settlement + 1) if self._is_own else word
        end = _End(waited, settlement, play.insured) if self._is_own else _End(waited)
        return self.ends.setdefault(end, ~len(self.ends))
