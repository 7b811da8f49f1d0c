from collections import Counter

import pytest

from blackjack import ChartError, IllegalActionError, best_total, score
from blackjack.analysis import basic_strategy
from blackjack.strategy import Drill
from tests.strategies import PUBLISHED_CHART

RULES = "6D H17 LS"


def cell(view):
    """Name a question's cell from its cards alone."""
    first, second = (score([card]).low for card in view.hand)
    upcard, total = score(view.dealer).low, score(view.hand)
    if first == second and "split" in view.legal_actions:
        row = f"pair {'A' if first == 1 else first}"
    else:
        row = f"{'hard' if total.low == total.best else 'soft'} {total.best}"
    return row, "A" if upcard == 1 else str(upcard)


def questions(drill, count, chart=PUBLISHED_CHART):
    views = []
    for _ in range(count):
        views.append(drill.question())
        assert drill.answer(chart(views[-1])).right
    return views


def worst_answer(view):
    return "double" if best_total(view.hand) > 11 and "hard" in cell(view)[0] else None


@pytest.mark.parametrize("seed", range(10))
def test_a_hundred_questions_call_for_every_action(seed):
    drill = Drill(RULES, seed=seed)
    answers = set(map(PUBLISHED_CHART, questions(drill, 100)))
    assert answers == {"hit", "stand", "double", "split", "surrender"}
    assert drill.missed == {}


def test_a_question_stays_until_it_has_a_legal_answer():
    drill = Drill(RULES, seed=1)
    view = drill.question()
    with pytest.raises(IllegalActionError):
        drill.answer("insure")
    assert (drill.question(), drill.missed) == (view, {})
    assert (len(view.hand), len(view.dealer)) == (2, 1)


def test_a_seed_asks_the_same_questions():
    first, second, other = (questions(Drill(RULES, seed=seed), 20) for seed in (1, "1", 2))
    assert first == second != other


@pytest.mark.parametrize("seed", range(5))
def test_every_missed_cell_comes_back_within_ten_questions(seed):
    drill, asked, missed = Drill(RULES, only="hard", seed=seed), [], []
    for place in range(120):
        view = drill.question()
        asked.append(cell(view))
        wrong = worst_answer(view) if place < 110 else None
        assert drill.answer(wrong or PUBLISHED_CHART(view)).right == (not wrong)
        missed += [place] if wrong else []
    assert len(missed) > 50
    assert all(asked[place] in asked[place + 1 : place + 11] for place in missed)
    assert drill.missed == Counter(asked[place] for place in missed)


@pytest.mark.parametrize(
    ("only", "kinds"),
    [("hard", {"hard"}), ("Soft", {"soft"}), (["soft", "pairs"], {"soft", "pair"})],
)
def test_only_keeps_to_those_rows(only, kinds):
    views = questions(Drill(RULES, only=only, seed=1), 40)
    assert {cell(view)[0].split()[0] for view in views} == kinds


@pytest.mark.parametrize(("rules", "only"), [(RULES, "aces"), (RULES, []), ("classic", "pairs")])
def test_rows_that_cannot_be_drilled_are_refused(rules, only):
    with pytest.raises(ChartError, match="pairs"):
        Drill(rules, only=only)


def test_early_surrender_is_asked_about_and_insurance_is_not():
    views = questions(Drill("6D ES", seed=1), 200, basic_strategy("6D ES"))
    offered = {view.legal_actions for view in views}
    assert ("surrender", "decline") in offered
    assert not any("insure" in legal for legal in offered)


@pytest.mark.slow
def test_every_cell_comes_up_and_close_ones_come_more_often():
    asked = Counter(map(cell, questions(Drill(RULES, seed=1), 30_000)))
    assert len(asked) == 10 * (len(range(5, 20)) + len(range(13, 21)) + 10)
    assert asked["hard 12", "4"] > 4 * asked["hard 19", "7"]
