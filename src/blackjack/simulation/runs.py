"""The call that simulates rounds: checking its arguments, and adding up its chunks."""

from collections.abc import Callable
from concurrent.futures import Executor

import attrs

from blackjack.actions import Action
from blackjack.errors import SimulationError
from blackjack.round import View
from blackjack.round.names import MAX_SEATS
from blackjack.rules import Rules, as_rules
from blackjack.simulation.chunks import Job, as_rounds, check_compiler, packed, play_chunks, prepare
from blackjack.simulation.players import Player, for_workers
from blackjack.simulation.result import Result, result_of
from blackjack.simulation.scheduler import Scheduler, cores
from blackjack.simulation.sums import Sums
from blackjack.strategy import Counting
from cards.checks import as_seed, whole


def simulate(
    rules: Rules | str,
    rounds: int | float,
    *,
    seed: int | str | None = None,
    strategy: Callable[[View], Action | str] | None = None,
    counting: Counting | None = None,
    seats: int = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play `rounds` rounds from shuffled shoes, and report how the first seat fared.

    Every seat plays by the `strategy`, which is basic strategy by default. Under a Charlie rule,
    the default also goes by the number of cards in the hand. The strategy may be a chart, or
    :doc:`a function from a view to an action </strategies>`. If `counting` is given, the first seat
    also counts cards, and varies its bets and its play as that plan says. A function may go with a
    ramp, but not with index plays.

    Within one release of this library, the same game and `seed` give the same result, however the
    work is shared out. If no seed is given, a random one is chosen and kept in the result.

    The work runs on `workers` threads, by default one for each core. If you pass an `executor`,
    such as a process pool or a Dask cluster's, the work runs there instead, and `workers` says how
    many of its workers to keep busy (64 by default). An error in a worker is raised by this call.

    If `progress` is given, it is called from time to time, in the calling thread, with the number
    of rounds that have been played so far.

    >>> result = simulate("6D H17", 1_000_000, seed=1)
    >>> result.rounds, abs(result.edge - 0.0064) < 4 * result.stderr
    (1000000, True)
    """
    rules = as_rules(rules)
    rounds = as_rounds(rounds)
    seats = whole("seats", seats, 1, MAX_SEATS, SimulationError)
    scheduler = Scheduler.of(workers, executor, progress, usual_threads=cores())
    seed = as_seed(seed)
    check_compiler()
    played, plan = for_workers(rules, strategy, counting, on_a_bankroll=False)
    job, sums = Job(rules, played, plan, seats, seed, rounds), Sums()

    def take(more: Sums) -> int:
        sums.add(more)
        return sums.outcomes.total()

    if scheduler.is_local:
        prepare(job)  # Doing it here spares each thread the work, and lets Ctrl-C stop it.
    scheduler.run(play_chunks, packed(job), job.chunks, take)
    return result_of(attrs.evolve(job, counting=counting), sums, Player.of(rules, strategy, plan))
