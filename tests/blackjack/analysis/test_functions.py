"""A strategy that is a plain function gets an exact edge, and plays in the simulator."""

import contextlib
import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import attrs
import pytest
import rich

from blackjack import (
    BlackjackError,
    IllegalActionError,
    Rules,
    SimulationError,
    Table,
    View,
    best_total,
    is_soft,
    score,
)
from blackjack.analysis import action_values, grade, house_edge
from blackjack.simulation import Counting, records, simulate, trips
from blackjack.strategy import CardCounter
from cards import Suit
from tests.blackjack.analysis.brute_force import every_round
from tests.blackjack.players import first_legal, insures, mimic, scrambled, values
from tests.blackjack.simulation.kernel_check import compare
from tests.strategies import PUBLISHED_CHART, chart_from, rules_from, slow_after

SHOE = [2, 0, 0, 0, 3, 0, 0, 0, 0, 12]

SMALL_CARDS = [2, 4, 0, 0, 0, 0, 0, 0, 0, 12]


def by_number_of_cards(view):
    return first_legal(view, "hit" if best_total(view.hand) < 11 + 2 * len(view.hand) else "stand")


def looks_for_a_five(view):
    return first_legal(view, "surrender", "hit") if 5 in values(view) else mimic(view)


def reckless(view):
    return first_legal(view, "split", "double", "hit")


def splits_only_once(view):
    """It tells a first split from a later one by whether it could surrender."""
    return first_legal(view, "split") if "surrender" in view.legal_actions else mimic(view)


def position_of(view):
    return *values(view), view.dealer_score.low, view.legal_actions


def watched(function, seen):
    return lambda view: seen.add(position_of(view)) or function(view)


@pytest.mark.parametrize(
    ("function", "rules", "shoe"),
    slow_after(
        4,
        [
            (by_number_of_cards, "H17 CHARLIE5=2:1 SP2", SMALL_CARDS),
            (looks_for_a_five, "ES ENHC SP2", SHOE),
            (reckless, "SP2 RSA HSA DAN", SHOE),
            (insures, "6:5 SP2", SHOE),
            (insures, "OBO LS TIELOSE SP2", SHOE),
            (splits_only_once, "LS SP3", SHOE),
            (reckless, "SP4 RSA", [5, 0, 0, 0, 0, 0, 0, 0, 0, 14]),
            (reckless, "SP3 NDAS CHARLIE5", SMALL_CARDS),
            *[
                (scrambled, rules_from(random.Random(n).choice, max_hands=3), SHOE)
                for n in range(8)
            ],
            (scrambled, "SP2 CHARLIE5 DAN HSA", SMALL_CARDS),
        ],
    ),
)
def test_the_edge_is_that_of_every_round_and_only_real_positions_are_asked(function, rules, shoe):
    asked, met = set(), set()
    rounds = every_round(rules, shoe, watched(function, met))
    played = -sum(chance * float(view.results[0].net) for chance, view in rounds)
    edge = house_edge(rules, strategy=watched(function, asked), shoe=shoe)
    assert edge == pytest.approx(played, abs=1e-12)
    assert asked == met


@pytest.mark.parametrize("seed", slow_after(1, range(8)))
def test_a_chart_in_a_lambda_has_the_charts_own_edge(seed):
    pick = random.Random(seed).choice
    rules, chart = rules_from(pick, decks=1 + seed % 2), chart_from(pick)
    edge = house_edge(rules, strategy=lambda view: chart(view))
    assert edge == pytest.approx(house_edge(rules, strategy=chart), abs=1e-12)


def test_no_card_of_one_deck_is_shown_twice_in_a_view():
    def checked(view):
        on_table = [*view.dealer, *view.hand]
        assert len(set(on_table)) == len(on_table)
        return reckless(view)

    assert house_edge("1D ES SP3 RSA", strategy=checked, shoe=[4, *SHOE[1:]]) > 0


def test_the_function_is_asked_afresh_on_each_call():
    stands_on = [17]

    def learner(view):
        return first_legal(view, "hit" if best_total(view.hand) < stands_on[0] else "stand")

    before = house_edge("1D SP2", strategy=learner, shoe=SHOE)
    stands_on[0] = 21
    assert house_edge("1D SP2", strategy=learner, shoe=SHOE) > before + 0.1


def on_sixteen(hits):
    """Mimic the dealer, except that `hits` decides on a hard 16 against a ten."""

    def strategy(view):
        is_the_cell = (best_total(view.hand), view.dealer_score.low) == (16, 10)
        if is_the_cell and not is_soft(view.hand):
            return "hit" if hits(view) else "stand"
        return first_legal(view, "split" if values(view) == [8, 8] else mimic(view))

    return strategy


@pytest.mark.parametrize(
    "function",
    slow_after(
        3,
        [
            lambda view: random.choice(view.legal_actions),
            lambda view: mimic(view) if view.dealer[0].suit != Suit.HEARTS else reckless(view),
            lambda view: first_legal(view, "hit" if score(view.hand[-1]).low < 6 else "stand"),
            on_sixteen(lambda view: random.random() < 0.5),
            on_sixteen(lambda view: any(card.suit == Suit.SPADES for card in view.hand)),
            on_sixteen(lambda view: view.hand[0].suit == view.hand[1].suit),
            on_sixteen(lambda view: view.dealer[0].rank.name == "king"),
            on_sixteen(lambda view: score(view.hand[0]).low == 10),
        ],
    ),
)
def test_a_function_that_goes_by_suits_order_or_chance_is_refused(function):
    with pytest.raises(BlackjackError, match=r"same values.*can be played at a Table"):
        house_edge("6D", strategy=function)


MODELLED = {"hand", "dealer", "dealer_score", "legal_actions", "rules", "over"}
PUBLIC = {name for name in dir(Table().view()) if not name.startswith("_")}


@pytest.mark.parametrize("name", sorted(PUBLIC - MODELLED))
def test_a_function_that_reads_anything_else_is_refused(name):
    with pytest.raises(BlackjackError, match=rf"read view\.{name},.*at a Table"):
        house_edge("6D", strategy=lambda view: getattr(view, name))


def test_a_function_that_goes_by_its_stake_is_refused_in_trips():
    def careful(view):
        is_dear = "double" in view.legal_actions and view.cost("double") >= 50
        return "hit" if is_dear else PUBLISHED_CHART(view)

    with pytest.raises(BlackjackError, match=r"read view\.cost"):
        trips("6D", 1, bankroll=1000, rounds=1, min_bet=100, strategy=careful)


@pytest.mark.parametrize("then", [mimic, lambda view: 1 / 0])
def test_a_function_cannot_hide_the_refusal(then):
    def secretive(view):
        with contextlib.suppress(Exception):
            _ = view.shuffled
        return then(view)

    with pytest.raises(BlackjackError, match=r"read view\.shuffled"):
        house_edge("6D", strategy=secretive)


def test_a_function_cannot_copy_out_the_hidden_fields():
    with pytest.raises(BlackjackError, match="read view"):
        house_edge("6D", strategy=attrs.asdict)


def test_a_function_may_print_its_view_and_ask_for_its_values(capsys):
    seen = set()

    def greedy(view):
        if not seen:
            print(view)  # noqa: T201
            rich.print(view)
            assert isinstance(view, View)
            assert not view.over
            assert grade(view, "decline").cost >= 0
        seen.add(view)
        worth = action_values(view, shoe=SHOE)
        return "decline" if "insure" in worth else max(worth, key=worth.get)

    edge = house_edge("1D SP1 ES", strategy=greedy, shoe=SHOE)
    assert edge == pytest.approx(house_edge("1D SP1 ES", shoe=SHOE), abs=1e-12)
    assert capsys.readouterr().out.count("View(hand=") == 2


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda view: "stand", r"'stand' for A. A. against A. .*insure, decline.*return 'decline'"),
        (lambda view: first_legal(view, "decline") and None, "answered None for"),
        (lambda view: first_legal(view).replace("stand", "split"), "stand, hit, double.*legal_act"),
    ],
)
def test_an_illegal_answer_is_refused_with_the_position(function, message):
    for call in (house_edge, lambda rules, strategy: simulate(rules, 1, strategy=strategy)):
        with pytest.raises(IllegalActionError, match=message):
            call("6D", strategy=function)


def test_an_exception_passes_through_with_a_note_on_the_position():
    with pytest.raises(KeyError) as caught:
        house_edge("6D NOINS", strategy=lambda view: {12: "STAND"}[best_total(view.hand)])
    [note] = caught.value.__notes__
    assert "2" in note
    assert "against A" in note


def test_a_function_may_fail_on_a_hand_that_it_never_reaches():
    def two_cards_only(view):
        _, _ = view.hand
        return first_legal(view, "double")

    always_doubles = chart_from(lambda codes: "Ds")
    edge = house_edge("1D", strategy=two_cards_only)
    assert edge == pytest.approx(house_edge("1D", strategy=always_doubles), abs=1e-12)


def test_a_card_counter_and_index_plays_are_refused():
    with pytest.raises(TypeError, match="counting="):
        house_edge("6D", strategy=CardCounter(Counting(), PUBLISHED_CHART))
    with pytest.raises(SimulationError, match="index plays"):
        simulate("6D", 1, strategy=first_legal, counting=Counting(deviations="i18"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "rules", "seats"),
    [
        (by_number_of_cards, "1D CHARLIE6=3:2", 3),
        (insures, "2D ENHC ES", 2),
        (splits_only_once, "6D LS", 1),
        (reckless, "1D 100% RSA HSA DAN OBO", 2),
        (scrambled, "1D ES RSA HSA DAN", 1),
    ],
)
def test_the_simulator_plays_a_function_as_a_table_does(function, rules, seats):
    compare(Rules.parse(rules), seats, function, Counting(ramp={1: 2}), 1, 2500)


@pytest.mark.slow
@pytest.mark.parametrize("function", [mimic, insures, by_number_of_cards, reckless])
def test_the_simulator_agrees_with_the_exact_edge(function):
    result = simulate("2D 0% CHARLIE5", 2e7, strategy=function, seed=1)
    exact = house_edge("2D CHARLIE5", strategy=function)
    assert result.edge == pytest.approx(exact, abs=4 * result.stderr)


@pytest.mark.slow
def test_a_lambda_runs_in_other_processes():
    alone = simulate("1D", 1e7, strategy=mimic, seed=1)
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert simulate("1D", 1e7, strategy=lambda v: mimic(v), seed=1, executor=pool) == alone


@pytest.mark.slow
def test_a_function_of_the_total_and_the_number_of_cards_fits_at_a_full_table():
    def tells_all_such_hands_apart(view):
        kind = best_total(view.hand), len(view.hand), is_soft(view.hand)
        stops = kind[0] >= 19 and kind[1] > 2 and random.Random(str(kind)).random() < 0.5
        return first_legal(view, "insure", "split", "stand" if stops else "hit")

    result = simulate("8D RSA HSA DAN", 10**5, strategy=tells_all_such_hands_apart, seats=7)
    assert result.edge > 0.3


def test_a_function_that_needs_too_many_states_is_refused(monkeypatch):
    monkeypatch.setattr(records, "STATES", 100)
    with pytest.raises(SimulationError, match="tells fewer hands apart"):
        simulate("1D SP1 BURN7", 1, strategy=first_legal)
