"""Trips as a picture."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from blackjack.charts.appearance import INK
from blackjack.plots.page import Page, own_style
from blackjack.simulation import Trips
from blackjack.simulation.betting.kernel import Limits, stride_of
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
        shown = [*left.dataLim.intervaly, result.balances.min(), result.balances.max()]
        span = max(float(np.ptp(shown)), job.limits.min_bet)
        _draw_final_balances(right, result, job.limits, span)
        _draw_levels(left, right, job.limits, span)
        for axes in (left, right):
            axes.spines[["top", "right"]].set_visible(False)
        figure.suptitle(
            f"{result.ahead:.1%} of the trips ended ahead. The mean net was {result.mean:+,.2f}",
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
    axes.set(xlabel="Rounds", ylabel="Balance", xlim=(0, max(1, axes.get_xlim()[1])))
    axes.set_title(f"The first {len(result.paths)} of them", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=8, integer=True, steps=[1, 2, 5, 10]))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:,.15g}"))


def _draw_levels(left: Axes, right: Axes, limits: Limits, span: float) -> None:
    """Mark the bankroll, and each stop that is near enough to leave the paths room."""
    levels = {"goal": limits.goal, "bankroll": limits.bankroll, "floor": limits.floor}
    for name, level in levels.items():
        distance = level - limits.bankroll
        if abs(distance) <= 2 * span:
            for axes in (left, right):
                axes.axhline(level, color=INK, linewidth=0.8, linestyle="--")
            # The name of a stop keeps clear of the bankroll's.
            height = limits.bankroll + np.sign(distance) * max(abs(distance), span / 20)
            place = right.get_yaxis_transform()
            right.text(1.02, height, name, transform=place, va="center", size=9, color=INK)


def _draw_final_balances(axes: Axes, result: Trips, limits: Limits, span: float) -> None:
    # A bar covers whole bets, or some bars would hold more of the possible balances than others.
    # Balances lie half a bet apart, which shows the usual bet if that is not the table's smallest.
    bankroll, nets = limits.bankroll, result.balances - limits.bankroll
    usual = 2 * np.diff(np.unique(nets)).min(initial=math.inf)
    unit = usual if limits.min_bet < usual < span / 10 else limits.min_bet
    height = unit * math.ceil(span / unit / _BARS)
    # The bankroll is the top of a bar, so that no bar has trips of both colours.
    # The lowest bar starts at a balance of 0, and holds the trips that lost everything.
    lowest = math.floor(round(-bankroll / height, 9)) + 1
    places = np.maximum(np.ceil(np.round(nets / height, 9)), lowest)
    bars, counts = np.unique(places, return_counts=True)
    tops = bankroll + bars * height
    heights = np.minimum(height, tops)
    colors = [_AHEAD if bar > 0 else _BEHIND for bar in bars]
    axes.barh(tops - heights / 2, counts / len(nets), heights, color=colors)
    axes.set_xlabel("Share of trips")
    axes.set_title(f"How all {len(nets):,} ended", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
