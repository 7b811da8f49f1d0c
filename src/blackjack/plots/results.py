"""A simulation's result as pictures."""

import math
from statistics import NormalDist

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from blackjack.charts.appearance import INK
from blackjack.errors import SimulationError
from blackjack.plots.page import Page, own_style
from blackjack.simulation import Result
from blackjack.simulation.chunks import as_rounds
from blackjack.simulation.report import RARE
from blackjack.simulation.result import about
from cards.checks import expect

_BANDS = {0.95: "#dbe4f5", 0.8: "#b3c5e8", 0.5: "#86a2d6"}


def by_count(result: Result) -> Figure:
    """Draw the player's advantage at each count, and below it how often each count comes up.

    Counts that come up in fewer than 1 round in 500 are left out. The simulation must have used a
    :class:`~blackjack.strategy.Counting`, or this raises :class:`~blackjack.SimulationError`.
    """
    rules, player = about(expect("result", result, Result, "a Result"))
    if not (axis := player.kind_of_count):
        raise SimulationError("this run kept no count to draw: simulate with a Counting")
    common = {count: at for count, at in result.by_count.items() if at.frequency >= RARE}
    with own_style():
        figure = Page(figsize=(8, 6), layout="constrained")
        above, below = figure.subplots(2, sharex=True, height_ratios=[3, 2])
        counts, results = list(common), common.values()
        colors = ["#1f7a3d" if at.edge < 0 else "#c8202f" for at in results]
        errors = [2 * at.stderr if at.stderr < math.inf else math.nan for at in results]
        above.bar(counts, [-at.edge for at in results], color=colors, yerr=errors, ecolor=INK)
        above.axhline(0, color=INK, linewidth=0.8)
        above.set_ylabel("Player's advantage, ± 2 standard errors")
        above.set_title(f"{rules}\n{result.rounds:,} rounds of {player}", size=9)
        below.bar(counts, [at.frequency for at in results], color="#4a6cb3")
        below.set(xlabel=f"{axis.capitalize()} before the deal", ylabel="Share of rounds")
        below.xaxis.set_major_locator(MaxNLocator(nbins=20, integer=True))
        for axes in (above, below):
            axes.yaxis.set_major_formatter(PercentFormatter(1))
            axes.grid(axis="y", alpha=0.3)
            axes.set_axisbelow(True)
            axes.spines[["top", "right"]].set_visible(False)
        figure.suptitle(f"Advantage and frequency by {axis}", weight="bold")
        return figure


def bankroll(result: Result, bankroll: float | None = None, rounds: int | float = 10_000) -> Figure:
    """Draw how a bankroll is likely to grow or shrink over a number of `rounds`.

    `bankroll` is the number of units at the start. Shaded bands show where 50%, 80% and 95% of
    players would be after each round. The bands assume that a player who runs out of money plays
    on, so the caption gives the risk of ruin separately. If you leave out `bankroll`, the picture
    shows the net win, starting from 0.
    """
    rules, player = about(expect("result", result, Result, "a Result"))
    played = np.linspace(0, 1, 201) ** 2 * as_rounds(rounds)
    if result.stderr == math.inf:
        raise SimulationError("the run has too few rounds to judge: simulate more")
    caption = f"{rules}\nThe seat plays {player}."
    if bankroll is not None:
        caption += (
            f" Risk of ruin in these rounds: {result.risk_of_ruin(bankroll, rounds=rounds):.1%}"
        )
    middle = float(bankroll or 0) + result.mean * played
    with own_style():
        figure = Page(figsize=(8, 5), layout="constrained")
        axes = figure.subplots()
        for share, color in _BANDS.items():
            reach = NormalDist().inv_cdf((1 + share) / 2) * result.std * np.sqrt(played)
            label = f"{share:.0%} of players"
            axes.fill_between(played, middle - reach, middle + reach, color=color, label=label)
        axes.plot(played, middle, color=INK, label="Expected")
        axes.axhline(0, color="#c8202f", linewidth=1)
        name = "Net" if bankroll is None else "Bankroll"
        axes.set(xlabel="Rounds", ylabel=f"{name}, in units", xlim=(0, played[-1]))
        axes.set_title(caption, size=9, wrap=True)
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.grid(axis="y", alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="upper left" if result.mean > 0 else "lower left", frameon=False)
        figure.suptitle(f"Where the {name.lower()} is likely to be", weight="bold")
        return figure
