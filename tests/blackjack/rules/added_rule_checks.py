"""Checks that ``test_adding_a_rule.py`` runs on a copy of the source with one more rule.

``STOP4`` makes the dealer stand on any four cards. It is tried alone and with other rules about the
dealer. The usual game comes first in each list, so that a cache which ignored a new field would
give a stale answer.
"""

from collections import Counter
from functools import cache

import pytest

from blackjack import Round, Rules, Table
from blackjack.analysis import basic_strategy, dealer_odds, house_edge, index_plays
from blackjack.simulation import Counting, simulate
from tests.blackjack.analysis.brute_force import every_round
from tests.blackjack.cli.runner import run
from tests.blackjack.simulation.kernel_check import compare
from tests.strategies import PUBLISHED_CHART

NEW = ["", "PUSH22", "S18", "STOP4", "PUSH22 S18", "PUSH22 STOP4"]
CHANCES = {points: 4 / 13 if points == 10 else 1 / 13 for points in range(1, 11)}


def total_of(cards):
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


@cache
def endless_dealer(new, cards):
    """The chance of each final total from an endless shoe. It uses nothing from the library."""
    total = total_of(cards)
    if total >= (18 if "S18" in new else 17) or ("STOP4" in new and len(cards) == 4):
        return {"blackjack" if (total, len(cards)) == (21, 2) else total: 1}
    odds = Counter()
    for card, chance in CHANCES.items():
        for ending, share in endless_dealer(new, tuple(sorted((*cards, card)))).items():
            odds[ending] += chance * share
    return odds


def endless_edge(new):
    """The edge against best play from an endless shoe, with no hole card and no splitting."""

    @cache
    def stand(total, upcard):
        def net(dealer):
            if total > 21 or dealer == "blackjack":
                return -1
            if dealer == total or (dealer == 22 and "PUSH22" in new):
                return 0
            return 1 if dealer > 21 or total > dealer else -1

        return sum(p * net(dealer) for dealer, p in endless_dealer(new, (upcard,)).items())

    @cache
    def play(cards, upcard):
        total = total_of(cards)
        if len(cards) == 2 and total == 21:
            return 1.5 * (1 - endless_dealer(new, (upcard,))["blackjack"])
        if total >= 21:
            return stand(total, upcard)
        draws = [(p, tuple(sorted((*cards, card)))) for card, p in CHANCES.items()]
        values = [stand(total, upcard), sum(p * play(hand, upcard) for p, hand in draws)]
        if len(cards) == 2:
            values.append(2 * sum(p * stand(total_of(hand), upcard) for p, hand in draws))
        return max(values)

    deals = CHANCES.items()
    return -sum(p * q * r * play((a, b), up) for a, p in deals for b, q in deals for up, r in deals)


@pytest.mark.parametrize(
    ("new", "cards", "net"),
    [
        ("", "Ts 6s Th Tc 6h", 1),
        ("PUSH22", "Ts 6s Th Tc 6h", 0),
        ("PUSH22", "Ts 6s Th Tc 7h", 1),
        ("S18", "Ts 7s Th Tc 4h", -1),
        ("STOP4", "Ts 2s 3h 2c 2h 3c Tc 2d", 1),
    ],
)
def test_a_round_is_played_by_the_new_rule(new, cards, net):
    assert Round.deal(new, cards).play("stand").results[0].net == net


def test_the_rule_is_written_described_listed_and_saved():
    rules = Rules.parse("stop4")
    assert str(rules).endswith("BURN0 STOP4")
    assert rules.describe().endswith("The dealer stands on any four cards.")
    assert "STOP4           the dealer stands on four cards" in run("rules").stdout
    assert Table.from_json(Table(rules).to_json()).rules == rules


@pytest.mark.parametrize("new", NEW)
def test_the_edge_is_that_of_a_separate_calculation(new):
    rules, exact = f"100D ENHC SP1 0% {new}", endless_edge(new)
    assert house_edge(rules, shoe=[10**8] * 9 + [4 * 10**8]) == pytest.approx(exact, abs=1e-8)
    result = simulate(rules, 10**7, seed=1)
    # A hundred decks are within 0.01% of an endless shoe.
    assert result.edge == pytest.approx(exact, abs=0.0001 + 4 * result.stderr)


def test_a_push_on_22_gives_the_house_about_seven_and_a_half_percent():
    assert house_edge("6D H17 PUSH22") == pytest.approx(0.075, abs=0.005)
    assert simulate("6D H17 PUSH22", 10**7, seed=1).edge == pytest.approx(0.075, abs=0.005)


@pytest.mark.parametrize("new", NEW)
def test_the_dealers_odds_keep_their_keys_and_gain_any_lower_totals(new):
    expected = Counter(dict.fromkeys([*range(17, 22), "bust", "blackjack"], 0))
    for ending, chance in endless_dealer(new, (2,)).items():
        is_bust = ending != "blackjack" and ending > (22 if "PUSH22" in new else 21)
        expected["bust" if is_bust else ending] += chance
    odds = dealer_odds(2, new, shoe=[10**8] * 9 + [4 * 10**8])
    assert set(expected) <= set(odds)
    assert odds == pytest.approx({key: expected[key] for key in odds}, abs=1e-8)


@pytest.mark.parametrize("new", NEW)
@pytest.mark.parametrize("table", ["LS SP3", "OBO ES10 SP2 CHARLIE5"])
def test_the_analysis_agrees_with_playing_every_round_of_a_small_shoe(table, new):
    rules, shoe = f"{table} {new}", [2, 0, 0, 0, 0, 4, 0, 0, 0, 13]
    rounds = every_round(rules, shoe, PUBLISHED_CHART)
    played = -sum(chance * float(view.results[0].net) for chance, view in rounds)
    assert house_edge(rules, strategy=PUBLISHED_CHART, shoe=shoe) == pytest.approx(
        played, abs=1e-12
    )


@pytest.mark.parametrize("new", NEW)
@pytest.mark.parametrize(("table", "seats"), [("2D LS", 1), ("1D 100% OBO CHARLIE5 DAN", 3)])
def test_the_simulator_agrees_with_a_table_round_by_round(table, seats, new):
    rules = Rules.parse(f"{table} {new}")
    compare(rules, seats, PUBLISHED_CHART, Counting(deviations="i18"), 1, 1500)


def test_charts_and_index_plays_follow():
    # Standing on 12 wins only if the dealer busts, so a push on 22 calls for a higher count.
    def stands_from(rules):
        [play] = [p for p in index_plays(rules) if str(p).startswith("stand hard 12 against 4 ")]
        return play.index

    assert basic_strategy("6D").action("T 2", 4) == "stand"
    assert basic_strategy("6D PUSH22").action("T 2", 4) == "hit"
    assert stands_from("6D PUSH22") > stands_from("6D")
