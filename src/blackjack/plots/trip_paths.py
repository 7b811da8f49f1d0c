"""Trips as a picture."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from blackjack.charts.appearance import INK
from blackjack.plots.page import Page, own_style
from blackjack.simulation import Trips
from blackjack.simulation.betting.kernel import stride_of
from blackjack.simulation.betting.result import job_of
from cards.checks import expect

_AHEAD, _BEHIND = "#1f7a3d", "#c8202f"
_BARS = 40


def trips(result: Trips) -> Figure:
    """Draw the balances of the first 100 trips, beside a histogram of how all the trips ended.

    A trip that ended above its bankroll is green, and any other is red.
    """
    job = job_of(expect("result", result, Trips, "the Trips that trips() returns"))
    with own_style():
        figure = Page(figsize=(9, 5), layout="constrained")
        left, right = figure.subplots(1, 2, sharey=True, width_ratios=[3, 1])
        _draw_paths(left, result, job.limits.bankroll)
        _draw_final_balances(right, result, job.limits.bankroll, job.limits.min_bet)
        levels = {
            "goal": job.limits.goal,
            "bankroll": job.limits.bankroll,
            "floor": job.limits.floor,
        }
        for name, level in levels.items():
            if math.isfinite(level):
                for axes in (left, right):
                    axes.axhline(level, color=INK, linewidth=0.8, linestyle="--")
                place = right.get_yaxis_transform()
                right.text(1.02, level, name, transform=place, va="center", size=9, color=INK)
        for axes in (left, right):
            axes.spines[["top", "right"]].set_visible(False)
        figure.suptitle(
            f"{result.ahead:.0%} of the trips ended ahead. The mean net was {result.mean:+,.2f}",
            weight="bold",
        )
        figure.supxlabel(str(job.game.rules), size=8)
        return figure


def _draw_paths(axes: Axes, result: Trips, bankroll: float) -> None:
    for path, rounds in zip(result.paths, result.rounds.tolist(), strict=False):
        played = np.minimum(np.arange(len(path) + 1) * stride_of(rounds), rounds)
        balances = [bankroll, *path]
        color = _AHEAD if balances[-1] > bankroll else _BEHIND
        axes.plot(played, balances, color=color, linewidth=0.7, alpha=0.35)
        axes.plot(rounds, balances[-1], ".", color=color, markersize=5, clip_on=False)
    axes.set(xlabel="Rounds", ylabel="Balance", xlim=(0, None))
    axes.set_title(f"The first {len(result.paths)} of them", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=8, integer=True, steps=[1, 2, 5, 10]))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))


def _draw_final_balances(axes: Axes, result: Trips, bankroll: float, unit: float) -> None:
    # A bar covers whole units, or some bars would hold more of the possible balances than others.
    # The bankroll is the top of a bar, so that no bar has trips of both colours.
    nets = result.balances - bankroll
    height = unit * max(1, math.ceil(float(np.ptp(nets)) / unit / _BARS))
    bars, counts = np.unique(np.ceil(nets / height), return_counts=True)
    colors = [_AHEAD if bar > 0 else _BEHIND for bar in bars]
    axes.barh(bankroll + (bars - 0.5) * height, counts / len(nets), height, color=colors)
    axes.set_xlabel("Share of trips")
    axes.set_title(f"How all {len(nets):,} ended", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
