"""Draw the pictures of cards in the manual again: python docs/pictures/draw.py"""

from pathlib import Path

from cards import Pack, render

PICTURES = {
    "hand": ["Jd", "Ah", "9h", "Ks", "Tc", None],
    "trumps": "Jh Jd Ah Kh Qh Th 9h",
    "packs": [*Pack.SPANISH.parse_cards("Ao 5u Cw Kb"), "red joker", "black joker"],
}

for name, shown in PICTURES.items():
    Path(__file__).with_name(f"{name}.svg").write_text(render.svg(shown), encoding="utf-8")
