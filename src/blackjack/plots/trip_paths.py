"""Trips as a picture."""

import math
import textwrap
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from blackjack.charts.appearance import INK
from blackjack.errors import SimulationError
from blackjack.plots.page import Page, own_style
from blackjack.simulation import Trips
from blackjack.simulation.betting.amounts import Limits
from blackjack.simulation.betting.one_trip import stride_of
from blackjack.simulation.betting.result import job_of, mean_in_words
from cards.checks import expect, quote

_AHEAD, _BEHIND, _RUINED = "#1f7a3d", "#c8202f", "#5c0a12"
_BARS = 40
_MOST_RESULTS, _LONGEST_NAME = 6, 30


def trips(result: Trips | Mapping[str, Trips]) -> Figure:
    """Draw the balances of the first 100 trips, beside a histogram of how all the trips ended.

    A trip that ended above its bankroll is green, and any other is red. A dark bar gives the share
    that were ruined.

    To compare ways of betting, pass a mapping from names to results, which are then drawn side by
    side on one scale. It may hold up to 6 results, and a name may have up to 30 characters.
    """
    if isinstance(result, Mapping):
        _check_named(result)
        with own_style():
            return _side_by_side(result)
    expect("result", result, Trips, "the Trips that trips() returns, or a mapping of them")
    with own_style():
        figure = Page(figsize=(9, 5), layout="constrained")
        left, right = figure.subplots(1, 2, sharey=True, width_ratios=[3, 1])
        _draw([result], [left], [right])
        figure.suptitle(
            f"{result.ahead:.1%} of the trips ended ahead. "
            f"The mean net was {mean_in_words(result)}",
            weight="bold",
        )
        figure.supxlabel(_caption(result), size=8)
        return figure


def _caption(result: Trips) -> str:
    job = job_of(result)
    return f"{job.game.rules}; {job.player}" if job.player.system else str(job.game.rules)


def _check_named(results: Mapping[str, Trips]) -> None:
    if not 1 <= len(results) <= _MOST_RESULTS:
        raise SimulationError(
            f"a picture holds from 1 to {_MOST_RESULTS} results, not {len(results):,}"
        )
    for name, result in results.items():
        expect("a result's name", name, str, "text")
        expect(f"the result {quote(name)}", result, Trips, "the Trips that trips() returns")
        if len(name) > _LONGEST_NAME:
            raise SimulationError(
                f"a result's name may have {_LONGEST_NAME} characters, and {quote(name)} has more"
            )


def _side_by_side(results: Mapping[str, Trips]) -> Figure:
    """Give each result a column, with its name, its paths, and below them its histogram."""
    figure = Page(figsize=(0.8 + 3.5 * len(results), 8), layout="constrained")
    above, below = figure.subplots(2, len(results), sharex="row", sharey=True, squeeze=False)
    _draw(list(results.values()), above, below)
    rules = list(map(_caption, results.values()))
    for (name, result), axes, game in zip(results.items(), above, rules, strict=True):
        figures = f"{result.ahead:.1%} ahead, mean net {mean_in_words(result)}"
        if len(set(rules)) > 1:
            figures += "\n" + textwrap.fill(game, 40)
        caption = axes.annotate(
            figures, (0.5, 1), (0, 4), axes.title, "offset points", ha="center", va="bottom"
        )
        heading = axes.annotate(name, (0.5, 1), (0, 4), caption, "offset points", parse_math=False)
        heading.set(ha="center", va="bottom", size=13, weight="bold")
    for axes in (above[0], below[0]):
        axes.set_ylabel("Balance")
    if len(set(rules)) == 1:
        figure.supxlabel(rules[0], size=8, wrap=True)
    return figure


def _draw(results: Sequence[Trips], for_paths: Sequence[Axes], for_bars: Sequence[Axes]) -> None:
    """Draw each result on its two axes, with bars of the same height for all."""
    limits = [job_of(result).limits for result in results]
    shown = []
    for result, own, axes in zip(results, limits, for_paths, strict=True):
        _draw_paths(axes, result, own.bankroll)
        shown += [*axes.dataLim.intervaly, result.balances.min(), result.balances.max()]
    for_paths[0].set(ylabel="Balance", xlim=(0, max(1, for_paths[0].get_xlim()[1])))
    span = max(float(np.ptp(shown)), *(own.min_bet for own in limits))
    unit = max(_usual_bet(result, span) for result in results)
    height = unit * math.ceil(span / unit / _BARS)
    for result, own, paths, bars in zip(results, limits, for_paths, for_bars, strict=True):
        _draw_final_balances(bars, result, own.bankroll, height)
        _draw_ruined(bars, result.endings["ruin"])
        _draw_levels(paths, bars, own, span)
        for axes in (paths, bars):
            axes.spines[["top", "right"]].set_visible(False)


def _draw_paths(axes: Axes, result: Trips, bankroll: float) -> None:
    for path, rounds in zip(result.paths, result.rounds.tolist(), strict=False):
        played = np.minimum(np.arange(len(path) + 1) * stride_of(rounds), rounds)
        balances = [bankroll, *path]
        color = _AHEAD if balances[-1] > bankroll else _BEHIND
        axes.plot(played, balances, color=color, linewidth=0.7, alpha=0.35)
        axes.plot(rounds, balances[-1], ".", color=color, markersize=5, clip_on=False)
    axes.set_xlabel("Rounds")
    drawn = len(result.paths)
    axes.set_title(f"The first {drawn} trips" if drawn > 1 else "The one trip", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins="auto", integer=True, steps=[1, 2, 5, 10]))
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


def _usual_bet(result: Trips, span: float) -> float:
    # A bar covers whole bets, or some bars would hold more of the possible balances than others.
    # Balances lie half a bet apart, which shows the usual bet if that is not the table's smallest.
    min_bet = job_of(result).limits.min_bet
    usual = 2 * float(np.diff(np.unique(result.balances)).min(initial=math.inf))
    return usual if min_bet < usual < span / 10 else min_bet


def _draw_final_balances(axes: Axes, result: Trips, bankroll: float, height: float) -> None:
    nets = result.balances - bankroll
    # The bankroll is the top of a bar, so that no bar has trips of both colours.
    # The lowest bar reaches down to a balance of 0, and takes in any sliver that is left there.
    lowest = min(0, round(-bankroll / height) + 1)
    places = np.maximum(np.ceil(np.round(nets / height, 9)), lowest)
    bars, counts = np.unique(places, return_counts=True)
    tops = bankroll + bars * height
    heights = np.where(bars == lowest, tops, height)
    colors = [_AHEAD if bar > 0 else _BEHIND for bar in bars]
    axes.barh(tops - heights / 2, counts / len(nets), heights, color=colors)
    axes.set_xlabel("Share of trips")
    axes.set_title(f"How all {len(nets):,} ended", size=10)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _draw_ruined(axes: Axes, share: float) -> None:
    """Draw a bar whose thickness is in points, so that it shows on any scale."""
    if not share:
        return
    axes.plot([0, share], [0, 0], color=_RUINED, linewidth=9, solid_capstyle="butt")
    label = f"{share:.1%} ruined" if share >= 0.001 else "under 0.1% ruined"
    text = axes.annotate(label, (1, 0), (0, 9), axes.get_yaxis_transform(), "offset points")
    text.set(ha="right", color=_RUINED, weight="bold", size=10)
