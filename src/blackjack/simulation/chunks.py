"""A simulation's work in chunks. Each chunk depends only on the job and on its own number."""

import os
import pickle
from functools import lru_cache

import attrs
from numba import extending

from blackjack.analysis.asking import Tabled
from blackjack.errors import SimulationError
from blackjack.rules import Rules
from blackjack.simulation import records
from blackjack.simulation.kernel import play_rounds
from blackjack.simulation.lookups import build_tables
from blackjack.simulation.shuffling import generator_for
from blackjack.simulation.sums import Sums, sums_in
from blackjack.strategy import Counting
from blackjack.table.shoe import cut_card
from cards.checks import quote, whole

MAX_ROUNDS = 10**15

# No lock guards this cache, because Ctrl-C or a fork could leave one held. Threads that miss it at
# the same moment each build the same tables, which costs only time.
_tables = lru_cache(maxsize=8)(build_tables)


def as_rounds(rounds: int | float) -> int:
    if isinstance(rounds, float):
        if not rounds.is_integer():
            raise SimulationError(f"rounds must be a whole number, not {quote(rounds)}")
        rounds = int(rounds)
    return whole("rounds", rounds, 1, MAX_ROUNDS, SimulationError)


def check_compiler() -> None:
    """Refuse to go on if Numba is switched off, because parts of the kernel are not Python."""
    if not extending.is_jitted(play_rounds):
        raise SimulationError("the simulator runs only as compiled code: unset NUMBA_DISABLE_JIT")


@attrs.frozen
class Job:
    """What a worker needs. It is small, and each worker builds the tables from it once."""

    rules: Rules
    strategy: Tabled
    counting: Counting | None
    seats: int
    seed: int | str
    rounds: int

    @property
    def chunk_size(self) -> int:
        """The rounds in a chunk. They take about a twentieth of a second, so Ctrl-C is prompt."""
        stock, cut = 52 * self.rules.decks - self.rules.burn, cut_card(self.rules) - self.rules.burn
        effort = 1 + self.seats
        effort += 12 * effort // max(4, cut)  # Each shoe is set up, however little of it is dealt.
        is_slow = stock - records.margin(self.seats) < cut / 2  # Most rounds may run out of cards.
        return 8_000_000 // (effort * (3 if is_slow else 1))

    @property
    def chunks(self) -> int:
        return -(-self.rounds // self.chunk_size)

    def tables(self) -> tuple[records.Record, records.Steps]:
        return _tables(self.rules, self.strategy, self.counting, self.seats)


def play_chunks(parcel: bytes, first: int, last: int) -> Sums:
    """Play a range of chunks. The job comes pickled, so that an executor need not inspect it."""
    check_compiler()  # A worker on another machine has its own settings.
    job, _ = pickle.loads(parcel)
    (tables, steps), sums = job.tables(), Sums()
    for number in range(first, last):
        work = records.blank(records.WORKSPACE)
        work["generator"] = generator_for(job.seed, number)
        play_rounds(tables, steps, work, min(job.chunk_size, job.rounds - number * job.chunk_size))
        sums.add(sums_in(tables, work))
    return sums


def packed(job: Job) -> bytes:
    """Pickle the job together with some random bytes.

    They make this run's tasks differ from every other run's. Dask would otherwise mistake a
    repeated task for an equal one that it has just cancelled.
    """
    return pickle.dumps((job, os.urandom(16)))


def prepare(job: Job) -> None:
    """Build the tables and compile the kernel, ahead of the first chunk."""
    play_rounds(*job.tables(), records.blank(records.WORKSPACE), 0)
