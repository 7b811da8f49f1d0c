"""Each rule is written once: change it, and play, analysis and simulation all follow."""

import sys
from fractions import Fraction

import pytest

from blackjack import Outcome, Round, Rules, RulesError, ShoeError, SimulationError, totals
from blackjack.actions import STAND
from blackjack.analysis import action_values, dealer_odds, house_edge
from blackjack.rules import dealer, payouts
from blackjack.rules.finished_hand import finished
from blackjack.rules.player import holding_of
from blackjack.simulation import simulate
from blackjack.strategy import Counting, Deviation
from tests.blackjack.analysis.brute_force import every_round
from tests.blackjack.simulation.kernel_check import compare
from tests.strategies import PUBLISHED_CHART, slow_after

SHOE = [3, 0, 0, 0, 0, 3, 0, 0, 0, 12]


def a_dealers_26_counts_as_21(usual):
    return lambda mine, theirs, *naturals: usual(mine, 21 if theirs == 26 else theirs, *naturals)


def surrender_costs_a_quarter(usual):
    return lambda rules, to: Fraction(-1, 4) if to is Outcome.SURRENDER else usual(rules, to)


def wins_pay_two(usual):
    return lambda rules, to: 2 if to is Outcome.WIN else usual(rules, to)


def doubles_treble(usual):
    return lambda action: 2 if action == "double" else usual(action)


def three_cards_get_a_bonus(usual):
    def changed(rules, hand, dealer):
        outcome, net = usual(rules, hand, dealer)
        return outcome, net + (outcome is Outcome.WIN and hand.size == 3)

    return changed


def a_split_21_in_two_cards_pays_three_to_two(usual):
    def changed(rules, hand, dealer):
        outcome, net = usual(rules, hand, dealer)
        is_bonus = outcome is Outcome.WIN and (hand.total, hand.size) == (21, 2)
        return outcome, Fraction(3, 2) if is_bonus else net

    return changed


def everything_in_a_finished_hand_counts(usual):
    """A bonus that goes by all that a rule can read, even for a bust or against a natural."""

    def changed(rules, hand, dealer):
        outcome, net = usual(rules, hand, dealer)
        parts = (hand.total or 1) + hand.size + hand.natural + len(hand.last) + dealer.natural
        return outcome, net + parts % 2

    return changed


def a_dealers_22_pushes(usual):
    """Even against a natural, for which the dealer draws only if another seat is waiting."""

    def changed(rules, hand, ending):
        if ending.total == 22 and hand.last != "surrender" and hand.total:
            return Outcome.PUSH, 0
        return usual(rules, hand, ending)

    return changed


def each_bust_pays_its_own_odds(usual):
    odds = {22: Fraction(1, 2), 23: Fraction(6, 5), 24: 2, 26: 3}

    def changed(rules, hand, ending):
        outcome, net = usual(rules, hand, ending)
        return outcome, net * odds.get(ending.total, 1) if outcome is Outcome.WIN else net

    return changed


def two_busts_push(usual):
    def changed(rules, hand, ending):
        if ending.total > 21 and hand.total is None:
            return Outcome.PUSH, 0
        return usual(rules, hand, ending)

    return changed


def the_dealer_draws_to_19(usual):
    return lambda rules, score, size: totals.best(score) < 19


def the_dealer_stops_at_three_cards(usual):
    return lambda rules, score, size: size < 3 and usual(rules, score, size)


def the_dealer_peeks_only_under_an_ace(usual):
    return lambda rules, upcard: upcard == 1


def forget_everything():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("blackjack") else ():
            getattr(value, "cache_clear", list)()


@pytest.fixture
def change(monkeypatch):
    def replace(usual, changed):
        for name, module in list(sys.modules.items()):
            if name.startswith("blackjack") and vars(module).get(usual.__name__) is usual:
                monkeypatch.setattr(module, usual.__name__, changed)
        forget_everything()

    yield replace
    monkeypatch.undo()
    forget_everything()


def played_edge(rules, strategy=PUBLISHED_CHART):
    return -sum(p * float(view.results[0].net) for p, view in every_round(rules, SHOE, strategy))


def check_that_the_engines_agree(rules, usual_edge):
    edge = played_edge(rules)
    assert abs(edge - usual_edge) > 1e-4
    assert house_edge(rules, strategy=PUBLISHED_CHART, shoe=SHOE) == pytest.approx(edge, abs=1e-12)
    compare(Rules.parse(rules), 1, PUBLISHED_CHART, None, 1, 1500)


@pytest.mark.parametrize("rules", slow_after(1, ["1D LS SP2", "1D ES ENHC SP2"]))
@pytest.mark.parametrize(
    ("function", "alter"),
    slow_after(
        2,
        [
            (payouts.winnings, a_dealers_22_pushes),
            (dealer.dealer_draws, the_dealer_stops_at_three_cards),
            (dealer.dealer_draws, the_dealer_draws_to_19),
            (payouts.winnings, each_bust_pays_its_own_odds),
            (totals.compare, a_dealers_26_counts_as_21),
            (payouts.winnings, a_split_21_in_two_cards_pays_three_to_two),
            (payouts.winnings, everything_in_a_finished_hand_counts),
            (payouts.payout, surrender_costs_a_quarter),
            (payouts.payout, wins_pay_two),
            (payouts.further_stake, doubles_treble),
            (payouts.winnings, three_cards_get_a_bonus),
        ],
    ),
)
def test_every_engine_follows_a_changed_rule(change, function, alter, rules):
    usual = played_edge(rules)
    change(function, alter(function))
    check_that_the_engines_agree(rules, usual)


@pytest.mark.slow
def test_every_engine_follows_a_changed_payout_under_original_bets_only(change):
    usual = played_edge("1D OBO LS SP3")
    change(payouts.winnings, everything_in_a_finished_hand_counts(payouts.winnings))
    check_that_the_engines_agree("1D OBO LS SP3", usual)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (([1, 10], 2), ([10, 1], 2)),  # A split ace, and an ace on a split ten.
        (([8, 10], 2), ([8, 10], 4)),  # The number of hands.
        (([10, 6, 1], 1), ([10, 5, 2], 1)),  # An ace that counts 1.
        (([10, 10, 2], 1), ([2, 4, 10, 10], 1)),  # Two busts.
    ],
)
def test_a_payout_cannot_read_what_some_engine_forgets(first, second):
    described = [finished(Rules(), holding_of(*hand), STAND) for hand in (first, second)]
    assert described[0] == described[1]


@pytest.mark.slow
def test_every_engine_follows_a_changed_peek(change):
    usual = played_edge("1D LS SP2")
    change(dealer.peeks, the_dealer_peeks_only_under_an_ace(dealer.peeks))
    check_that_the_engines_agree("1D LS SP2", usual)


@pytest.mark.slow
def test_every_engine_follows_a_dealer_who_plays_on_for_a_busted_hand(change):
    usual = played_edge("1D LS SP2")
    change(payouts.winnings, two_busts_push(payouts.winnings))
    change(dealer.waits_on_dealer, lambda rules, hand: True)
    check_that_the_engines_agree("1D LS SP2", usual)


def test_a_payout_on_a_total_that_the_hand_does_not_wait_for_is_refused(change):
    change(payouts.winnings, two_busts_push(payouts.winnings))
    with pytest.raises(RulesError, match="waits_on_dealer"):
        house_edge("1D")


def test_a_dealer_who_never_stands_is_refused(change):
    change(dealer.dealer_draws, lambda rules, score, size: True)
    with pytest.raises(RulesError, match="must stand"):
        house_edge("1D NOBJ")


@pytest.mark.slow
def test_payouts_too_many_for_the_simulators_tables_are_refused(change):
    def by_total(rules, hand, ending):
        return Outcome.WIN, Fraction((hand.total or 0) ** 2, 1000)

    change(payouts.winnings, by_total)
    with pytest.raises(SimulationError, match="has room for"):
        simulate("1D", 10, strategy=PUBLISHED_CHART)


def test_a_small_shoe_is_judged_by_the_changed_drawing(change):
    nine_twos = [0, 9, 0, 0, 0, 0, 0, 0, 0, 0]
    assert dealer_odds(2, "1D", shoe=nine_twos)[18] == pytest.approx(1)
    change(dealer.dealer_draws, the_dealer_draws_to_19(dealer.dealer_draws))
    with pytest.raises(ShoeError):
        dealer_odds(2, "1D", shoe=nine_twos)
    assert dealer_odds(2, "1D", shoe=[0, 10, *nine_twos[2:]])[20] == pytest.approx(1)


@pytest.mark.slow
def test_every_engine_follows_a_changed_insurance(change):
    change(payouts.insurance_winnings, lambda dealer: 3 if dealer.natural else Fraction(-1, 2))
    insured = Round.deal("1D", "Ts As 6h Kc")
    assert insured.play("insure").results[0].insurance == 3
    assert action_values(insured.view())["insure"] == pytest.approx(15 / 49 * 3 - 34 / 49 / 2)
    always = Counting(deviations=[Deviation("insure", index=-1000)])
    compare(Rules.parse("1D"), 1, PUBLISHED_CHART, always, 1, 1500)
