import pytest

from blackjack.analysis import house_edge
from docs.examples import learn_chart


@pytest.mark.slow
def test_a_short_run_already_beats_always_standing():
    def edge(rounds):
        chart = learn_chart.chart_of(learn_chart.learn(rounds))
        return house_edge(learn_chart.RULES, strategy=chart)

    assert edge(20_000) < edge(0) / 2
