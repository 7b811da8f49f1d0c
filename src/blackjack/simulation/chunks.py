"""A simulation's work in chunks. Each depends on the job and its own number alone."""

import threading
from functools import lru_cache

import attrs

from blackjack.errors import SimulationError
from blackjack.rules import Rules
from blackjack.simulation import records
from blackjack.simulation.kernel import play_rounds
from blackjack.simulation.lookups import build_tables
from blackjack.simulation.shuffling import generator_for
from blackjack.simulation.sums import Sums, sums_in
from blackjack.strategy import Chart, Counting
from blackjack.table.shoe import cut_card
from cards.checks import quote, whole

MAX_ROUNDS = 10**15

_tables = lru_cache(maxsize=4)(build_tables)
_building = threading.Lock()


def as_rounds(rounds: int | float) -> int:
    if isinstance(rounds, float):
        if not rounds.is_integer():
            raise SimulationError(f"rounds must be a whole number, not {quote(rounds)}")
        rounds = int(rounds)
    return whole("rounds", rounds, 1, MAX_ROUNDS, SimulationError)


@attrs.frozen
class Job:
    """What a worker needs. It is small, and each worker builds the tables from it once."""

    rules: Rules
    chart: Chart
    counting: Counting | None
    seats: int
    seed: int | str
    rounds: int

    @property
    def chunk_size(self) -> int:
        """Rounds enough for about a twentieth of a second, so that Ctrl-C never waits long."""
        dealt = max(4, cut_card(self.rules) - self.rules.burn)
        # Each shoe must be set up, however little of it is dealt.
        effort = (1 if self.seats == 1 else 3 * self.seats) + (40 + self.rules.decks) // dealt
        return 4_000_000 // effort

    @property
    def chunks(self) -> int:
        return -(-self.rounds // self.chunk_size)

    def tables(self) -> records.Record:
        with _building:
            return _tables(self.rules, self.chart, self.counting, self.seats)


def play_chunk(job: Job, number: int) -> Sums:
    work = records.blank(records.WORKSPACE)
    work["generator"] = generator_for(job.seed, number)
    play_rounds(job.tables(), work, min(job.chunk_size, job.rounds - number * job.chunk_size))
    return sums_in(job.tables(), work)


def prepare(job: Job) -> None:
    """Build the tables and compile the kernel, ahead of the first chunk."""
    play_rounds(job.tables(), records.blank(records.WORKSPACE), 0)
