"""Hypothesis strategies that several test modules share."""

from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import strategies as st

from blackjack import Chart, Rules
from cards import Card, Pack, Rank, Suit

DATA = Path(__file__).parent / "data"
PUBLISHED_CHART = Chart.read(DATA / "published_chart.csv")

french_cards = st.sampled_from(list(Pack.STANDARD))
hands = st.lists(french_cards, max_size=10)
seeds = st.integers() | st.text(max_size=8)

HANAFUDA = Pack(
    [
        *Pack.of(
            [Rank("光"), Rank("épée longue", "É"), Rank("11")],
            [Suit("松", color="green"), Suit("cœur brisé", "ß", "💔", "red"), Suit("<b>&")],
        ),
        *[Card(Rank("光"), Suit("松", color="green"))] * 2,
    ]
)
PACKS = {
    name: getattr(Pack, name)
    for name in ["STANDARD", "WITH_JOKERS", "EUCHRE", "PIQUET", "PINOCHLE", "SPANISH"]
} | {"own": HANAFUDA}

RULE_CHOICES = {
    "decks": [1, 1, 2, 6],
    "dealer": ["s17", "h17", "s17", "h17", "hard17", "s15", "s16", "s18", "s19"],
    "blackjack_pays": [Fraction(3, 2), Fraction(6, 5), Fraction(1), None],
    "hole_card": [True, False],
    "double": ["any", "9-11", "10-11", "none"],
    "double_after_split": [True, False],
    "max_hands": [4, 3, 2, 1],
    "resplit_aces": [False, True],
    "hit_split_aces": [False, True],
    "surrender": ["none", "late", "early", "early10"],
    "insurance": [True, False],
    "penetration": [0.75, 0.0, 0.5, 0.9, 1.0],
    "burn": [0, 1, 5],
    "charlie": [None, None, None, 5, 6, 7],
    "original_bets_only": [False, False, True],
    "double_any_number": [False, True],
    "ties": [*["push"] * 7, "win", "lose", "lose17", "lose18", "lose19", "lose20", "lose21"],
    "push_22": [False, False, True],
    "twenty_one_wins": [False, False, True],
    "charlie_pays": [1, 1, 2, Fraction(3, 2), Fraction(7, 5)],
}


def slow_after(quick, cases):
    """Cases for `parametrize`, of which only the first `quick` run in a plain ``pytest``."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if place < quick else [pytest.mark.slow],
        )
        for place, case in enumerate(cases)
    ]


def rules_from(pick, **fixed):
    """Rules in which `pick` chooses each field that is not fixed."""
    fields = {name: pick(choices) for name, choices in RULE_CHOICES.items()} | fixed
    if fields["original_bets_only"]:
        fields["hole_card"] = False
    elif fields["surrender"] == "late":
        fields["hole_card"] = True
    if fields["charlie"] is None:
        fields["charlie_pays"] = 1
    return Rules(**fields)


@st.composite
def rules(draw, **fixed):
    return rules_from(lambda choices: draw(st.sampled_from(choices)), **fixed)


def chart_from(pick):
    """A chart of any legal codes, sensible or not."""
    totals = ["H", "S", "H", "S", "Dh", "Ds", "Rh", "Rs", "Rdh"]
    pairs = [*totals, *["P"] * 9, "Ph", "Ps", "Rp", "Rph"]
    return Chart(
        {
            label: [pick(pairs if label.startswith("pair") else totals) for _ in range(10)]
            for label in PUBLISHED_CHART.rows
        }
    )


charts = st.randoms(use_true_random=True).map(lambda random: chart_from(random.choice))
