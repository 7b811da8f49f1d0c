"""A simulation's work in chunks. Each depends on the job and its own number alone."""

import threading
from collections import Counter
from functools import lru_cache

import attrs
import numpy as np

from blackjack.rules import Rules
from blackjack.simulation import records
from blackjack.simulation.kernel import play_rounds
from blackjack.simulation.lookups import build_tables
from blackjack.simulation.shuffling import generator_for
from blackjack.strategy import Chart, Counting
from blackjack.table.shoe import cut_card

_tables = lru_cache(maxsize=4)(build_tables)
_building = threading.Lock()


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


@attrs.define
class Sums:
    """What some chunks came to. The counts are Python ints, and so cannot overflow."""

    outcomes: Counter[tuple[int, float]] = attrs.Factory(Counter)  # Rounds, by count and net.
    batch_sums: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # As in `records.WORKSPACE`.

    def add(self, other: "Sums") -> None:
        self.outcomes.update(other.outcomes)
        self.batch_sums = tuple(map(float.__add__, self.batch_sums, other.batch_sums))


def play_chunk(job: Job, number: int) -> Sums:
    work = records.blank(records.WORKSPACE)
    work["generator"] = generator_for(job.seed, number)
    play_rounds(job.tables(), work, min(job.chunk_size, job.rounds - number * job.chunk_size))
    buckets, codes = np.divmod(np.flatnonzero(work["outcomes"] != 0), records.NET_CODES)
    keys = zip(
        (buckets - records.COUNT_ZERO).tolist(), job.tables()["nets"][codes].tolist(), strict=True
    )
    found = dict(zip(keys, work["outcomes"][buckets, codes].tolist(), strict=True))
    return Sums(Counter(found), tuple(work["batch_sums"].tolist()))


def prepare(job: Job) -> None:
    """Build the tables and compile the kernel, ahead of the first chunk."""
    play_rounds(job.tables(), records.blank(records.WORKSPACE), 0)
