"""The call that plays trips: checking its arguments, and sharing out the work."""

import math
import pickle
import re
import tempfile
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from decimal import Decimal
from functools import partial
from typing import Any

from blackjack.actions import Action
from blackjack.counting.deviations import MAX_INDEX
from blackjack.errors import SimulationError
from blackjack.money import MAX_AMOUNT
from blackjack.round import View
from blackjack.rules import Rules, as_rules
from blackjack.simulation.arguments import as_money
from blackjack.simulation.betting.amounts import Limits, tidy
from blackjack.simulation.betting.batches import Parcel, TripsJob, play_batches
from blackjack.simulation.betting.result import Collector, Trips
from blackjack.simulation.betting.systems import SYSTEMS, Bets, by_count, by_ramp
from blackjack.simulation.chunks import Job, as_number_of, as_rounds, check_compiler, packed
from blackjack.simulation.players import Player, for_workers
from blackjack.simulation.scheduler import Scheduler
from blackjack.strategy import Counting
from cards.checks import as_seed, quote, whole

MAX_TRIPS = 100_000_000
_LARGEST_BATCH = 256


def trips(
    rules: Rules | str,
    count: int | float,
    *,
    bankroll: float | Decimal,
    rounds: int | float,
    bets: Callable[[Any], Generator[float, None, None]] | Mapping[int, float] | str | None = None,
    min_bet: float | Decimal = 1,
    max_bet: float | Decimal | None = None,
    goal: float | Decimal | None = None,
    floor: float | Decimal | None = None,
    strategy: Callable[[View], Action | str] | None = None,
    counting: Counting | None = None,
    seed: int | str | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Trips:
    """Play `count` visits to a table, each with the same `bankroll` and a fresh shoe.

    A trip goes as it would at a :class:`~blackjack.Table` with one seat. A double, split or
    insurance that the seat cannot afford is not offered. The trip ends when the balance is under
    `min_bet`, at or under `floor`, or at or over `goal`, or after `rounds` rounds.

    `bets` is a generator function, which is called with a seat for each trip and yields the bets.
    It may also be ``"flat"``, ``"martingale"``, ``"paroli"``, ``"dalembert"`` or ``"1-3-2-6"``,
    with `min_bet` as the unit. Or it may map a count to the money to bet from that count upward, as
    :attr:`Stakes.bets` does. That needs `counting`, and bets `min_bet` below its lowest count.

    Without `bets`, the seat bets `min_bet` times the ramp of `counting`, or else flat. A ramp is in
    units, and `bets` is in money. A ramp that looks like money, or a bet that looks like units,
    raises :class:`~blackjack.SimulationError`. So does a name or a mapping beside a ramp.
    :doc:`/trips` says what a generator is told and what it may yield.

    The other arguments are those of :func:`simulate`, except that `progress` is told the number of
    trips played. A process plays one trip at a time, so a way of betting may keep its state on
    ``self`` or in a global. Threads would gain nothing, and the calling thread does their work. To
    use more cores, pass a process pool as `executor`.

    >>> result = trips("6D H17", 1000, bankroll=100, rounds=50, min_bet=10, seed=1)
    >>> len(result.balances), bool(result.balances.min() >= 0)
    (1000, True)
    """
    rules, count = as_rules(rules), as_number_of("count", count, MAX_TRIPS)
    seed = as_seed(seed)
    scheduler = Scheduler.of(workers, executor, progress, usual_threads=1)
    if scheduler.is_local:
        scheduler = Scheduler(workers=1, executor=None, progress=progress)
    check_compiler()
    limits = Limits(
        bankroll=_money("bankroll", bankroll),
        min_bet=_money("min_bet", min_bet),
        max_bet=float(MAX_AMOUNT) if max_bet is None else _money("max_bet", max_bet),
        floor=-math.inf if floor is None else _money("floor", floor, or_zero=True),
        goal=math.inf if goal is None else _money("goal", goal),
        rounds=as_rounds(rounds),
    )
    _check_together(limits)
    played, plan = for_workers(rules, strategy, counting, on_a_bankroll=True)
    betting = _way_of_betting(bets, limits.min_bet, counting)

    game = Job(rules, played, plan, seats=1, seed=seed, rounds=limits.rounds, on_a_bankroll=True)
    batch_size = min(math.ceil(count / scheduler.workers), _LARGEST_BATCH)
    job = TripsJob(game, count, limits, batch_size, Player.of(rules, strategy, plan))
    collector, batches = Collector(job), math.ceil(count / batch_size)
    if isinstance(executor, ProcessPoolExecutor):
        # A pool cannot cancel the tasks that it has handed out, but they can see this file go.
        with tempfile.NamedTemporaryFile(prefix="blackjack-trips-") as go_on:
            parcel = Parcel(packed(job), _pickled(betting), go_on.name)
            scheduler.run(play_batches, parcel, batches, collector.take)
    else:
        scheduler.run(play_batches, Parcel(packed(job), betting), batches, collector.take)
    result = collector.result()
    if not result.rounds.any():
        raise SimulationError(
            "every trip ended before its first round, because bets returned at once: each trip "
            "starts with a fresh shoe, so to wait for a good count, yield 0 and sit rounds out"
        )
    return result


def _money(name: str, value: float | Decimal, *, or_zero: bool = False) -> float:
    amount = as_money(name, value, or_zero=or_zero)
    return tidy(amount, amount)


def _check_together(limits: Limits) -> None:
    bankroll, min_bet, max_bet, floor, goal, _ = limits
    if max_bet < min_bet:
        raise SimulationError(f"min_bet of {min_bet:.15g} is over max_bet of {max_bet:.15g}")
    if bankroll < min_bet:
        raise SimulationError(
            f"a bankroll of {bankroll:.15g} is under min_bet of {min_bet:.15g}, so no round could "
            "be played"
        )
    if goal <= bankroll:
        raise SimulationError(
            f"goal is the balance at which to stop, so it must be above the bankroll of "
            f"{bankroll:.15g}, not {goal:.15g}"
        )
    if floor >= bankroll:
        raise SimulationError(
            f"floor is the balance at which to stop, so it must be below the bankroll of "
            f"{bankroll:.15g}, not {floor:.15g}"
        )


def _way_of_betting(
    bets: Callable[[Any], Bets] | Mapping[int, float] | str | None,
    unit: float,
    counting: Counting | None,
) -> Callable[[Any], Bets]:
    if callable(bets):
        return bets
    ramp = counting.ramp if counting else None
    if bets is None and counting and ramp:
        _check_in_units({-MAX_INDEX: 1, **ramp}, unit)
        return partial(by_ramp, unit=unit, counting=counting)
    if isinstance(bets, Mapping):
        betting = _by_the_count(bets, unit, counting)
    else:
        betting = partial(_system_named("flat" if bets is None else bets), unit=unit)
    if ramp:
        raise SimulationError(
            f"bets={quote(bets)} and the ramp of counting would both set the bets: leave one out"
        )
    return betting


def _by_the_count(
    bets: Mapping[int, float], min_bet: float, counting: Counting | None
) -> Callable[[Any], Bets]:
    if counting is None:
        raise SimulationError(
            "bets maps counts to money, but no count is kept: pass trips a plan, as in "
            "counting=Counting('hi-lo')"
        )
    if not bets:
        raise SimulationError(
            "bets is empty: give the money for some counts, as in {2: 50, 4: 100}"
        )
    steps = {}
    for given, amount in bets.items():
        count = whole("a count in bets", given, -MAX_INDEX, MAX_INDEX, SimulationError)
        steps[count] = bet = _money("a bet in bets", amount, or_zero=True)
        if 0 < bet < min_bet:
            raise SimulationError(
                f"bets is in money, and its bet of {bet:.15g} at {count:+} is under min_bet of "
                f"{min_bet:.15g}: for bets in units, give them to Counting as its ramp"
            )
    starts = sorted(steps)
    return partial(by_count, starts=starts, bets=[min_bet, *map(steps.__getitem__, starts)])


def _check_in_units(ramp: dict[int, float], min_bet: float) -> None:
    """Refuse a ramp that may have been written in money.

    Units and money are the same if `min_bet` is 1. For any other, a floor above 1 looks like money.
    If `min_bet` is over 1, so does a ramp whose bets, other than 0, are all at least `min_bet`.
    """
    floor, smallest = ramp[-MAX_INDEX], min((bet for bet in ramp.values() if bet), default=0)
    if min_bet != 1 and floor > 1:
        name, units = "floor", floor
    elif 1 < min_bet <= smallest:
        name, units = "smallest bet", smallest
    else:
        return
    raise SimulationError(
        f"a ramp is in units of min_bet, so its {name} of {units:.15g} would bet "
        f"{units * min_bet:.15g}: if the ramp is in money, take it out of counting and pass it as "
        "bets, which maps counts to money"
    )


def _system_named(name: object) -> Callable[..., Bets]:
    if not isinstance(name, str):
        hint = ": pass the function, not a call of it" if isinstance(name, Generator) else ""
        raise TypeError(
            f"bets must be a generator function, a mapping or a name, not {quote(name)}{hint}"
        )
    for known, system in SYSTEMS.items():
        if _letters_and_digits(name[:100]) == _letters_and_digits(known):  # As in "D'Alembert".
            return system
    raise SimulationError(
        f"unknown bets {quote(name)}: use {', '.join(SYSTEMS)}, or a generator function"
    )


def _letters_and_digits(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _pickled(bets: Callable[[Any], Bets]) -> bytes:
    try:
        return pickle.dumps(bets)
    except (pickle.PicklingError, AttributeError, TypeError) as cause:
        raise SimulationError(
            f"a process pool cannot pickle bets ({cause}): define it at the top level of a "
            "module, and give it any arguments with functools.partial"
        ) from None
