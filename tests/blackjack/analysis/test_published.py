"""Figures from outside this project. tests/data/README.md credits them."""

import pytest

from blackjack.analysis import basic_strategy, dealer_odds, expected_values, house_edge
from tests.blackjack.published import rows_of
from tests.strategies import PUBLISHED_CHART, slow_after


def shoe_of(row):
    return list(map(int, row.get("shoe", "").split())) or None


@pytest.mark.parametrize(
    "row",
    [
        *slow_after(3, rows_of("house_edge.csv")),
        *slow_after(2, rows_of("house_rules_edge.csv")),
        *rows_of("home_rules_edge.csv"),
    ],
    ids=lambda row: row["rules"],
)
def test_house_edges(row):
    edge = house_edge(row["rules"], shoe=shoe_of(row))
    assert edge == pytest.approx(float(row["edge"]), abs=1e-9)


def test_hand_values():
    rows = rows_of("hand_values.csv")
    assert len(rows) > 200
    for row in rows:
        values = expected_values(row["hand"], row["upcard"], row["rules"], shoe=shoe_of(row))
        assert values[row["action"]] == pytest.approx(float(row["value"]), abs=1e-9), row


@pytest.mark.parametrize(
    "row",
    slow_after(1, [row for row in rows_of("published_edges.csv") if " 0%" in row["rules"]]),
    ids=str,
)
def test_edges_of_basic_strategy(row):
    edge = house_edge(row["rules"], strategy=basic_strategy(row["rules"]))
    assert 100 * edge == pytest.approx(float(row["percent"]), abs=0.01)


def test_the_derived_chart_is_the_published_one():
    assert basic_strategy("6D H17 DAS LS").to_csv() == PUBLISHED_CHART.to_csv()


def test_how_often_the_dealer_ends_on_22_and_what_pushing_on_it_costs():
    assert dealer_odds(None, "6D H17 PUSH22")[22] == pytest.approx(0.073536, abs=5e-7)
    for table in ("6D S17", "6D H17"):  # The figure is published as "about 6.9%", for no one table.
        assert house_edge(f"{table} PUSH22") - house_edge(table) == pytest.approx(0.069, abs=0.001)
