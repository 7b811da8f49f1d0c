"""Draw the manual's pictures again: python docs/pictures/draw.py"""

from pathlib import Path

from blackjack import plots
from blackjack.analysis import basic_strategy, index_plays
from blackjack.simulation import Counting, simulate
from cards import Pack, render

PICTURES = {
    "hand": ["Jd", "Ah", "9h", "Ks", "Tc", None],
    "trumps": "Jh Jd Ah Kh Qh Th 9h",
    "packs": [*Pack.SPANISH.parse_cards("Ao 5u Cw Kb"), "red joker", "black joker"],
}

for name, shown in PICTURES.items():
    Path(__file__).with_name(f"{name}.svg").write_text(
        render.svg(shown, fan=name == "hand"), encoding="utf-8"
    )

rules = "6D H17 LS 80%"
flat = simulate(rules, 2e8, seed=1, counting=Counting(deviations=index_plays(rules)[:20]))
FIGURES = {
    "chart": plots.chart(basic_strategy("6D H17 LS"), "6D H17 LS"),
    "by-count": plots.by_count(flat),
    "bankroll": plots.bankroll(flat.with_ramp(flat.best_ramp(12)), 400),
}
for name, figure in FIGURES.items():
    figure.savefig(
        Path(__file__).with_name(f"{name}.svg"), metadata={"Date": None, "Creator": None}
    )
