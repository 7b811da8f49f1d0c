"""Each payout is written once: change it, and play, analysis and simulation all follow."""

import sys
from fractions import Fraction

import pytest

from blackjack import Outcome, Round, Rules, totals
from blackjack.analysis import action_values, house_edge
from blackjack.rules import payouts
from blackjack.strategy import Counting, Deviation
from tests.blackjack.analysis.test_brute_force import every_round
from tests.blackjack.simulation.test_kernel import compare
from tests.strategies import PUBLISHED_CHART

SHOE = [3, 0, 0, 0, 0, 3, 0, 0, 0, 12]


def natural_beats_natural(usual):
    return lambda player, dealer, mine, theirs: usual(player, dealer, mine, theirs and not mine)


def ties_lose(usual):
    return lambda *hands: Outcome.LOSE if usual(*hands) is Outcome.PUSH else usual(*hands)


def surrender_costs_a_quarter(usual):
    return lambda rules, to: Fraction(-1, 4) if to is Outcome.SURRENDER else usual(rules, to)


def wins_pay_two(usual):
    return lambda rules, to: 2 if to is Outcome.WIN else usual(rules, to)


def doubles_treble(usual):
    return lambda action: 2 if action == "double" else usual(action)


def three_cards_get_a_bonus(usual):
    def changed(rules, holding, last, dealer):
        outcome, net = usual(rules, holding, last, dealer)
        return outcome, net + (outcome is Outcome.WIN and holding.size == 3)

    return changed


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


@pytest.mark.parametrize("rules", ["1D LS SP2", "1D ES ENHC SP2"])
@pytest.mark.parametrize(
    ("function", "alter"),
    [
        (totals.compare, natural_beats_natural),
        (totals.compare, ties_lose),
        (payouts.payout, surrender_costs_a_quarter),
        (payouts.payout, wins_pay_two),
        (payouts.further_stake, doubles_treble),
        (payouts.winnings, three_cards_get_a_bonus),
    ],
)
def test_every_engine_follows_a_changed_payout(change, function, alter, rules):
    usual = played_edge(rules)
    change(function, alter(function))
    edge = played_edge(rules)
    assert abs(edge - usual) > 1e-4
    assert house_edge(rules, strategy=PUBLISHED_CHART, shoe=SHOE) == pytest.approx(edge, abs=1e-12)
    compare(Rules.parse(rules), 1, PUBLISHED_CHART, None, 1, 1500)


def test_every_engine_follows_a_changed_insurance(change):
    change(payouts.insurance_winnings, lambda dealer: 3 if dealer.natural else Fraction(-1, 2))
    insured = Round.deal("1D", "Ts As 6h Kc")
    assert insured.play("insure").results[0].insurance == 3
    assert action_values(insured.view())["insure"] == pytest.approx(15 / 49 * 3 - 34 / 49 / 2)
    always = Counting(deviations=[Deviation("insure", index=-1000)])
    compare(Rules.parse("1D"), 1, PUBLISHED_CHART, always, 1, 1500)
