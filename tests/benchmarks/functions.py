"""A strategy that is a plain function, in the analysis and in the simulator."""

from functools import partial

from blackjack import Chart, best_total
from blackjack.analysis import house_edge
from blackjack.simulation import simulate
from tests.benchmarks.measuring import Figure, best_times
from tests.benchmarks.yardstick import shuffle_shoes


def mimic(view):
    if "decline" in view.legal_actions:
        return "decline"
    return "hit" if best_total(view.hand) < 17 else "stand"


def mimic_as_a_chart():
    def code(row):
        kind, number = row.split()
        total = best_total([number] * 2) if kind == "pair" else int(number)
        return "H " if total < 17 else "S "

    return Chart({row: code(row) * 10 for row in Chart.ROWS})


def figures():
    yardstick, exact = best_times(shuffle_shoes, partial(house_edge, "6D H17", strategy=mimic))
    yield Figure("house_edge of 'mimic the dealer'", exact / yardstick, "yardsticks", at_most=10)

    # Every call asks the function afresh. A run of one round takes just that time.
    run, chart = partial(simulate, "6D H17", seed=1, workers=1), mimic_as_a_chart()
    asking, by_function, by_chart = best_times(
        partial(run, 1, strategy=mimic),
        partial(run, 2e8, strategy=mimic),
        partial(run, 2e8, strategy=chart),
        repeat=5,
    )
    speed = by_chart / (by_function - asking)
    yield Figure("simulating it, once it has been asked", speed, "x the speed of its chart", 0.8)
    yield Figure("asking it", asking / yardstick, "yardsticks")
