"""Draw the manual's pictures again: python docs/pictures/draw.py"""

from pathlib import Path

import blackjack.render
from blackjack import Table, best_total, plots
from blackjack.analysis import basic_strategy, house_edge, index_plays
from blackjack.plots.page import Page
from blackjack.simulation import Counting, simulate, trips
from cards import EVERYONE, NOBODY, Card, Deck, Pack, Rank, Suit, render

PICTURES = {
    "hand": ["Jd", "Ah", "9h", "Ks", "Tc", None],
    "trumps": "Jh Jd Ah Kh Qh Th 9h",
    "packs": [*Pack.SPANISH.parse_cards("Ao 5u Cw Kb"), "red joker", "black joker"],
    "suitless": [Card(Rank(name), Suit.NONE) for name in ("copper", "estate", "throne room")],
}

for name, shown in PICTURES.items():
    Path(__file__).with_name(f"{name}.svg").write_text(
        render.svg(shown, fan=name == "hand"), encoding="utf-8"
    )

deck = Deck(seed=7, discards_seen_by=EVERYONE)
deck.stock.deal([deck.add_pile(name, seen_by=NOBODY) for name in ("ann", "bob")], each=4)
deck.stock.move(1, to=deck.discard_pile)
deck.piles["ann"].show(place=[2, 3], to="ann")
Path(__file__).with_name("view.svg").write_text(
    render.svg(deck.view("ann"), grids={"ann": 2, "bob": 2}), encoding="utf-8"
)

table = Table("6D", seats=3, side_bets=["21+3"], cards="As 8s 5h 6d Kh 8h 6c Tc 3d Qs Jc")
table.deal([10, 25, 5], side_bets={"21+3": [None, None, 1]})
table.play("split")
Path(__file__).with_name("table.svg").write_text(
    blackjack.render.svg(table.play("double"), names=["Ann", "Bo", "Cy"]), encoding="utf-8"
)

rules = "6D H17 LS 80%"
flat = simulate(rules, 2e8, seed=1, counting=Counting(deviations=index_plays(rules)[:20]))
stakes = flat.stakes(bankroll=30_000, min_bet=25, max_bet=500)


def standing_on(total):
    def strategy(view):
        if "decline" in view.legal_actions:
            return "decline"
        return "hit" if best_total(view.hand) < total else "stand"

    return strategy


totals = range(12, 21)
stand_on = Page(figsize=(6, 3.5), layout="constrained")
axes = stand_on.subplots()
axes.plot(totals, [100 * house_edge("6D H17", strategy=standing_on(t)) for t in totals], "o-")
axes.set(xlabel="The total at which the player stands", ylabel="House edge, in percent", ylim=0)

FIGURES = {
    "trips": plots.trips(
        trips(
            "6D H17",
            10_000,
            bets="martingale",
            bankroll=500,
            min_bet=10,
            goal=750,
            rounds=200,
            seed=1,
        )
    ),
    "stand-on": stand_on,
    "chart": plots.chart(basic_strategy("6D H17 LS"), "6D H17 LS"),
    "by-count": plots.by_count(flat),
    "bankroll": plots.bankroll(flat.with_ramp(stakes.bets), 30_000),
    "index-card": plots.chart(basic_strategy(rules), rules, deviations=index_plays(rules)[:20]),
}
for name, figure in FIGURES.items():
    figure.savefig(
        Path(__file__).with_name(f"{name}.svg"), metadata={"Date": None, "Creator": None}
    )
