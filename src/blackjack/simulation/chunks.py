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
    return as_number_of("rounds", rounds, MAX_ROUNDS)


def as_number_of(name: str, number: int | float, most: int) -> int:
    """Read a number of things, which may be written as a float such as 1e6."""
    if isinstance(number, float):
        if not number.is_integer():
            raise SimulationError(f"{name} must be a whole number, not {quote(number)}")
        number = int(number)
    return whole(name, number, 1, most, SimulationError)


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
    on_a_bankroll: bool = False  # Whether the seat may be unable to afford a further stake.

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
        return _tables(self.rules, self.strategy, self.counting, self.seats, self.on_a_bankroll)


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


def packed(job: object) -> bytes:
    """Pickle the job together with some random bytes.

    They make this run's tasks differ from every other run's. Dask would otherwise mistake a
    repeated task for an equal one that it has just cancelled.
    """
    return pickle.dumps((job, os.urandom(16)))


def prepare(job: Job) -> None:
    """Build the tables and compile the kernel, ahead of the first chunk."""
    play_rounds(*job.tables(), records.blank(records.WORKSPACE), 0)
