"""A state machine that plays one seat with one look-up for each card.

A state is all that still matters in the round. Each decision is folded into the step for the card
before it. Where the count decides, the step is a *fork*, with a state for each band. Splits and
insurance are left to `play_round`.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from blackjack.simulation import records
from blackjack.simulation.records import BY_HAND, FORK, START, STRIDE, Record


def add_machine(tables: Record, bands: int) -> None:
    """Fill in the machine from the rest of the tables, for so many of the counter's bands."""
    builder = _Builder(tables, bands)
    first_card = [builder.one_card(hand) for hand in tables["first"][1, 0].tolist()]
    waits = [[state] * 10 for state in range(START, records.LAST_WAIT, STRIDE)]
    steps = np.ravel([first_card] * (records.NET_CODES + 1) + waits + list(builder.states))
    tables["steps"][: len(steps)] = steps
    reached = {*steps.tolist(), *(state for _, *states in builder.forks for state in states)}
    endings = sorted(state // STRIDE for state in reached if state < START)
    tables["endings"][: len(endings)], tables["ending_count"] = endings, len(endings)
    for (hole_tag, *states), fork in builder.forks.items():
        tables["hidden"][fork], tables["forks"][1 : bands + 1, fork] = hole_tag, states


class _Builder:
    """Each method gives the state in which a round is left. Like states are stored once."""

    def __init__(self, tables: Record, bands: int) -> None:
        self.tables = tables
        self.states: dict[tuple[int, ...], int] = {}
        self.forks: dict[tuple[int, ...], int] = {}
        self.grown, self.dealer_grown = tables["grown"].tolist(), tables["dealer_grown"].tolist()
        self.results = tables["results"].tolist()
        # [hand][upcard][band], for the counter's bands.
        self.moves, self.gives_up = (
            tables[name][1 : bands + 1].transpose(1, 2, 0).tolist()
            for name in ("moves", "gives_up")
        )
        self.insures = tables["insures"][1 : bands + 1].T.tolist()
        self.settle, self.hit = cache(self._settle), cache(self._hit)
        self.double, self.dealt = cache(self._double), cache(self._dealt)

    def _state(self, step_for: Callable[[int], int]) -> int:
        """The state that takes this step for each card."""
        row = tuple(map(step_for, range(10)))
        return self.states.setdefault(row, records.LAST_WAIT + (len(self.states) + 1) * STRIDE)

    def one_card(self, hand: int) -> int:
        seconds = self.grown[hand]
        return self._state(lambda up: self._state(lambda card: self.dealt(seconds[card], up)))

    def _dealt(self, hand: int, up: int) -> int:
        if not self.tables["hole_card"]:
            return self._opening(hand, up, up, 0)
        tags, dealers = self.tables["tags"].tolist(), self.dealer_grown[up]
        return self._state(lambda hole: self._opening(hand, up, dealers[hole], tags[hole]))

    def _opening(self, hand: int, up: int, dealer: int, hole_tag: int) -> int:
        def after(gives_up: int, insures: int, move: int) -> int:
            if gives_up:
                return self.settle(self.results[hand][records.SURRENDERS], dealer)
            if insures:
                return BY_HAND
            if self.tables["peek_ends"][dealer]:
                return self.settle(self.results[hand][records.STANDS], dealer)
            return self._move(move, hand, up, dealer, hole_tag)

        answers = self.gives_up[hand][up], self.insures[up], self.moves[hand][up]
        return self._fork(list(map(cache(after), *answers)), hole_tag)

    def _move(self, move: int, hand: int, up: int, dealer: int, hole_tag: int) -> int:
        if move == records.HITS:
            return self.hit(hand, up, dealer, hole_tag)
        if move == records.DOUBLES:
            return self.double(hand, dealer)
        if move == records.SPLITS:
            return BY_HAND
        return self.settle(self.results[hand][move], dealer)

    def _hit(self, hand: int, up: int, dealer: int, hole_tag: int) -> int:
        def step(card: int) -> int:
            grown = self.grown[hand][card]
            moves = self.moves[grown][up]
            after = {move: self._move(move, grown, up, dealer, hole_tag) for move in set(moves)}
            return self._fork([after[move] for move in moves], hole_tag)

        return self._state(step)

    def _double(self, hand: int, dealer: int) -> int:
        results = [self.results[grown][records.DOUBLES] for grown in self.grown[hand]]
        return self._state(lambda card: self.settle(results[card], dealer))

    def _settle(self, result: int, dealer: int) -> int:
        tables, dealers = self.tables, self.dealer_grown[dealer]
        if dealer < 10 or (tables["waits"][result] and tables["dealer_draws"][dealer]):
            return self._state(lambda card: self.settle(result, dealers[card]))
        return int(tables["paid"][dealer, result]) * STRIDE

    def _fork(self, states: list[int], hole_tag: int) -> int:
        """The step to these states, one for each band."""
        if len(set(states)) == 1:
            return states[0]
        return FORK + self.forks.setdefault((hole_tag, *states), len(self.forks))
