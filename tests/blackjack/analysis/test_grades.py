import pytest

from blackjack import Chart, IllegalActionError, Round, ShoeError
from blackjack.analysis import Grade, action_values, expected_values, grade, shoe_counts
from tests.strategies import PUBLISHED_CHART

SIXTEEN = Round.deal("1D", "Ts Td 6h 7c").view()
LOW_CARDS_GONE = shoe_counts("1D", seen="2s 3d 4h 5c 6s 4d")


def test_a_mistake_costs_the_difference_between_the_actions():
    view = Round.deal("1D", "5s 7d 5h 9c").view()
    marks = grade(view, "Split")
    assert (marks.best, marks.by_chart, marks.right) == ("double", "double", False)
    assert marks.cost == pytest.approx(0.4663 + 0.3118, abs=1e-4)
    assert grade(view, "double") == Grade(best="double", cost=0, by_chart="double", right=True)


def test_the_best_play_for_the_shoe_is_right_and_so_is_the_chart():
    stand, hit = (grade(SIXTEEN, action, shoe=LOW_CARDS_GONE) for action in ("stand", "hit"))
    assert stand == Grade(best="stand", cost=0, by_chart="hit", right=True)
    assert (hit.right, round(hit.cost, 3)) == (True, 0.017)
    assert not grade(SIXTEEN, "stand").right


def test_a_chart_of_your_own_is_right_whatever_it_costs():
    timid = Chart(PUBLISHED_CHART.rows | {"hard 16": "S S S S S S S S S S"})
    marks = grade(SIXTEEN, "stand", chart=timid)
    assert (marks.right, marks.by_chart, round(marks.cost, 3)) == (True, "stand", 0.036)


def test_insurance_is_right_when_over_a_third_of_the_cards_are_tens():
    view = Round.deal("1D", "9s Ad 8h 7c").view()
    shoe = [1, 0, 0, 0, 0, 4, 4, 4, 4, 16]  # Of the 30 cards left, 16 are tens.
    assert grade(view, "decline", shoe=shoe).cost == pytest.approx((16 * 2 - 14) / 30 / 2)
    assert grade(view, "insure", shoe=shoe).right
    assert not grade(view, "insure").right


def test_a_shoe_means_what_it_does_for_expected_values():
    expected = expected_values("T 6", "T", "1D", shoe=LOW_CARDS_GONE)
    assert action_values(SIXTEEN, shoe=LOW_CARDS_GONE) == pytest.approx(expected)


def test_bad_input_is_refused():
    with pytest.raises(IllegalActionError, match="split"):
        grade(SIXTEEN, "split")
    with pytest.raises(IllegalActionError):
        grade(Round.deal("1D", "Ts Td 9h 7c").play("stand").view(), "stand")
    with pytest.raises(ShoeError):
        grade(SIXTEEN, "hit", shoe=shoe_counts("1D", seen="6 6 6 6"))
    with pytest.raises(TypeError, match="Chart"):
        grade(SIXTEEN, "hit", chart="basic")
