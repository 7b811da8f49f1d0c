"""Draw the manual's pictures again: python docs/pictures/draw.py"""

from pathlib import Path

from blackjack.cli import main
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

HERE, RULES = Path(__file__).parent, ["--rules", "6D H17 LS"]
main(["chart", *RULES, "--output", str(HERE / "chart.svg")])
main(
    ["simulate", *RULES, "--deviations", "i18", "--seed", "1", "--plot", str(HERE / "by-count.svg")]
)
