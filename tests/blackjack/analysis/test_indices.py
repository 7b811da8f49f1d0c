"""Derived index plays against published ones. tests/data/README.md credits them."""

import itertools

import attrs
import pytest

from blackjack import Table
from blackjack.analysis import action_values, basic_strategy, correlations, fallbacks, index_plays
from blackjack.simulation import Counting, simulate
from blackjack.strategy import CardCounter, Deviation

EITHER = """insure A 3; stand 16 10 0; stand 15 10 4; stand 16 9 5; stand 12 2 3; stand 12 3 2;
    stand 12 4 0; stand 12 5 -2; stand 13 2 -1; stand 13 3 -2; double 10 10 4; double 9 2 1;
    double 9 7 3; split p10 5 5; split p10 6 4; split p10 4 6; double 8 6 2; double s19 4 3;
    double s19 5 1; double s17 2 1; surrender 14 10 3; surrender 15 10 0; surrender 15 9 2;"""
PUBLISHED = {
    "S17": EITHER + "stand 12 6 -1; double 10 A 4; double 11 A 1; surrender 15 A 1",
    "H17": EITHER + "double 10 A 3; stand 16 A 3; stand 15 A 5; surrender 15 A -1",
}


@pytest.mark.parametrize("surrender", ["NS", "LS"])
@pytest.mark.parametrize("dealer", PUBLISHED)
@pytest.mark.slow
def test_hi_lo_indices_are_within_1_of_the_published_ones(dealer, surrender):
    derived = {}
    for play in index_plays(f"6D {dealer} {surrender}", "hi-lo"):
        kind, _, number = (play.hand or "").partition(" ")
        hand = [kind[0].strip("h") + number] if kind else []
        derived[play.action, *hand, play.upcard] = play.index
    for *play, index in map(str.split, PUBLISHED[dealer].split(";")):
        if surrender == "LS" or play[0] != "surrender":
            assert abs(derived[*play] - int(index)) <= 1, play


@pytest.mark.parametrize(("decks", "index"), [(1, 1.4), (2, 2.4)])
@pytest.mark.slow
def test_fewer_decks_insure_sooner(decks, index):
    [play] = [play for play in index_plays(f"{decks}D", "hi-lo") if play.action == "insure"]
    assert abs(play.index - index) < 1


@pytest.mark.slow
def test_an_index_may_run_backwards():
    plays = index_plays("6D H17 LS")
    assert "split pair 8 against 10 below +2" in map(str, plays)
    assert {"insure from +3", "stand hard 16 against 10 from +0"} <= set(map(str, plays[:15]))
    assert plays[0].action == "insure"


@pytest.mark.slow
def test_the_indices_of_a_running_count_move_with_its_start():
    usual = index_plays("6D", "ko")  # It starts at -20.
    moved = tuple(attrs.evolve(play, index=play.index + 20) for play in usual)
    assert index_plays("6D", Counting("ko", start=0)) == moved != ()


@pytest.mark.parametrize("deviations", ["i18", "derived"])
@pytest.mark.slow
def test_two_sevens_are_surrendered_to_a_ten_off_the_top_of_one_deck(deviations):
    counter = CardCounter(Counting(deviations=deviations), basic_strategy("1D H17 LS"))
    assert counter(Table("1D H17 LS", cards="7s Td 7h 9c").deal(1)) == "surrender"


@pytest.mark.parametrize(
    ("rules", "system"),
    [
        ("6D CHARLIE5", "hi-lo"),
        ("6D CHARLIE5 H17 LS DAN", "zen"),
        ("6D CHARLIE6 ENHC ES", "halves"),
        ("6D", "ko"),
        ("1D H17 LS", "hi-lo"),
    ],
)
@pytest.mark.slow
def test_off_the_top_no_derived_play_costs_two_cards_a_hundredth_of_a_bet(rules, system):
    chart, plan = basic_strategy(rules), Counting(system, deviations="derived")
    hands = itertools.combinations_with_replacement("A23456789T", 2)
    for (first, second), upcard in itertools.product(hands, "A23456789T"):
        table = Table(f"{rules} NOINS", cards=f"{first}s {upcard}d {second}h 7c")
        view = table.deal(1)
        if not view.over and (action := CardCounter(plan, chart)(view)) != chart(view):
            values = action_values(view)
            assert values[chart(view)] - values[action] < 0.01, (first, second, upcard)


@pytest.mark.slow
def test_what_long_hands_gain_by_a_charlie_makes_no_index_for_short_ones():
    plays = index_plays("6D CHARLIE5")
    assert ("stand", "soft 18", "8") not in [(p.action, p.hand, p.upcard) for p in plays]


@pytest.mark.slow
def test_the_rules_decide_which_plays_there_are():
    assert {play.action for play in index_plays("classic", "zen")} == {"stand"}
    assert index_plays("1D", dict.fromkeys("A23456789T", 1)) == ()


@pytest.mark.parametrize(("system", "usual"), [("hi-lo", "i18"), ("zen", None), ("ko", None)])
@pytest.mark.slow
def test_derived_plays_raise_the_score(system, usual):
    def score(deviations):
        counting = Counting(system, deviations=deviations)
        result = simulate("2D H17 75%", 1e8, seed=1, counting=counting)
        return result.with_ramp(result.best_ramp(8)).score

    assert score("derived") > score(usual) * (1.2 if usual is None else 1)


@pytest.mark.parametrize(
    ("system", "betting", "insurance"),
    [
        ("hi-lo", 0.97, 0.76),
        ("ko", 0.98, 0.78),
        ("hi-opt-1", 0.88, 0.85),
        ("hi-opt-2", 0.91, 0.91),
        ("omega-2", 0.92, 0.85),
        ("zen", 0.96, 0.85),
        ("halves", 0.99, 0.72),
    ],
)
@pytest.mark.slow
def test_correlations(system, betting, insurance):
    found = correlations("6D S17", system)
    assert (found.betting, found.insurance) == pytest.approx((betting, insurance), abs=0.015)


@pytest.mark.parametrize(
    ("rules", "play", "otherwise"),
    [
        ("6D H17 LS", Deviation("split", "pair 8", "A", index=1), "surrender"),
        ("6D H17", Deviation("split", "pair 8", "A", index=1), "hit"),
        ("6D", Deviation("split", "pair 10", 6, index=4), "stand"),
        ("6D LS", Deviation("stand", 16, "T", index=0), "hit"),
        ("6D LS", Deviation("surrender", 17, "A", index=1, below=True), "stand"),
        ("6D H17 ES", Deviation("surrender", "soft 17", "A", index=4), "hit"),
        ("6D H17 ES", Deviation("surrender", 17, "T", index=4), "stand"),
        ("6D H17 ES", Deviation("split", "pair 8", "A", index=1), "surrender"),
        ("6D H17 ES", Deviation("stand", 16, "T", index=0), "hit"),
        ("6D", Deviation("double", "soft 19", 5, index=1), "stand"),
        ("6D", Deviation("stand", 20, "T", index=0), "hit"),
        ("6D", Deviation("insure", index=3), "decline"),
    ],
)
def test_each_index_play_has_a_play_for_the_other_counts(rules, play, otherwise):
    assert fallbacks(rules, [play]) == {play: otherwise}
