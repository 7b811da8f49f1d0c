"""The rules on ties, 22, 21, the dealer's total and a Charlie's odds, wherever a rule shows.

Cards are in the order dealt: yours, the upcard, yours, the hole card, and then the draws.
"""

import json

import pytest
from hypothesis import given

from blackjack import (
    Round,
    Rules,
    RulesError,
    Table,
    Tally,
    View,
    dealer_should_hit,
    judge,
    render,
)
from blackjack.analysis import basic_strategy, house_edge, index_plays
from blackjack.env import CasinoBlackjack
from blackjack.simulation import Counting, simulate
from tests import strategies
from tests.blackjack.cli.runner import run

NATURALS = "As Kd Kh Ac"
FIVE_CARDS = "2s Td 2h Tc 2c 5d Ts"

# The rules, every card that is used, the actions, the net of a bet of 10, and the reason given.
ROUNDS = [
    ("S16", "Ts 6d 7h Tc", "stand", 10, "The dealer has 16"),
    ("S15", "Ts 4d 5h Ac", "stand", 0, "Ann pushes with 15"),
    ("S18", "Ts 7d 9h Tc 3s", "stand", -10, "The dealer has 20"),
    ("S19", "Ts 7d 9h Ac 3s", "stand", -10, "The dealer has 21"),
    ("TIELOSE", "Ts 8d 8h Tc", "stand", -10, "The dealer wins the tie at 18"),
    ("TIELOSE", NATURALS, "", -10, "The dealer wins the tie between blackjacks"),
    ("TIELOSE18", "6s 8d 5h Tc 7s", "double", -20, "The dealer wins the tie at 18"),
    ("TIELOSE17", "Ts 8d 8h Tc", "stand", 0, "Ann pushes with 18"),
    ("TIELOSE17 S15", "Ts 5d 5h Tc", "stand", -10, "The dealer wins the tie at 15"),
    ("TIELOSE21", NATURALS, "", 0, "Ann has blackjack too and pushes"),
    ("TIELOSE21 NOBJ", NATURALS, "", -10, "The dealer wins the tie at 21"),
    ("TIEWIN", "Ts 8d 8h Tc", "stand", 10, "Ann wins the tie at 18"),
    ("TIEWIN 6:5", NATURALS, "", 12, "Ann wins the tie between blackjacks"),
    ("PUSH22", "Ts 6d Th Tc 6s", "stand", 0, "22, which is a push and not a bust"),
    ("PUSH22", "Ts 6d Th Tc 7s", "stand", 10, "The dealer busts with 23"),
    ("WIN21", "Ts 6d 5h Tc 6s", "hit", 10, "A player's 21 always wins"),
    ("WIN21 TIELOSE", NATURALS, "", 15, "A player's blackjack always wins"),
    ("WIN21 ENHC", "Ts Td 5h 6s Ac", "hit", -10, "The dealer has blackjack"),
    ("CHARLIE5=2:1 WIN21", FIVE_CARDS, "hit hit hit", 20, "Charlie and wins 20 at 2 to 1"),
    ("CHARLIE5=3:2 DAN", FIVE_CARDS, "hit hit double", 30, "Charlie and wins 30 at 3 to 2"),
]


@pytest.mark.parametrize(("rules", "cards", "actions", "net", "reason"), ROUNDS)
def test_a_table_pays_tallies_explains_saves_and_records(rules, cards, actions, net, reason):
    table = Table(rules, cards=cards)
    view = table.deal(10)
    for action in actions.split():
        table = Table.from_json(table.to_json())
        view = table.play(action)
    assert (table.balances, view.cards_left) == ((net,), 312 - len(cards.split()))
    assert table.tally == Tally(1, wins=net > 0, losses=net < 0, pushes=net == 0)
    assert reason in view.describe(["Ann"])
    assert Table.from_json(table.to_json()).view() == view
    assert View.from_dict(view.to_dict()) == view
    assert Round.replay(json.dumps(view.to_dict())).results == view.results
    [hand] = view.results[0].hands
    assert judge(hand, view.dealer, rules=rules) == hand.outcome


@pytest.mark.parametrize(("rules", "cards", "actions", "net"), [case[:4] for case in ROUNDS])
def test_the_environment_rewards_the_same_net(rules, cards, actions, net):
    env = CasinoBlackjack(rules)
    env.reset(options={"cards": cards})
    assert [env.step(action)[1] for action in actions.split() or ["stand"]][-1] == net / 10


def test_a_22_pushes_only_the_hands_that_were_waiting():
    cards = "As Ts Th Tc 6d Ks 5s 5h Td Tc 6s Ts 6h"
    round_ = Round.deal("PUSH22 WIN21", cards, [10] * 4).play("hit").play("hit").play("stand")
    assert [seat.net for seat in round_.results] == [15, 10, -10, 0]


def test_no_picture_calls_a_pushing_22_a_bust():
    view = Round.deal("PUSH22", "Ts 6d Th Tc 6s").play("stand").view()
    for picture in (render.text(view), render.text(view, plain=True), render.svg(view)):
        assert "(22, push)" in picture
        assert "bust" not in picture


def test_the_game_shows_money_where_a_charlie_pays_odds():
    played = run("classic", "CHARLIE5=2:1", "--cards", FIVE_CARDS, typed="h\nh\nh\nq\n").stdout
    assert "Your balance is 2." in played


@pytest.mark.parametrize("total", [15, 16, 18, 19])
def test_the_dealer_stands_on_the_total_hard_or_soft(total):
    for rule in (f"s{total}", Rules.parse(f"S{total}")):
        hands = [[10, total - 11], [1, total - 12], [10, total - 10], [1, total - 11]]
        assert [dealer_should_hit(hand, rule) for hand in hands] == [True, True, False, False]


@given(strategies.hands, strategies.hands)
def test_judging_by_the_ordinary_rules_is_judging_without_them(mine, theirs):
    assert judge(mine, theirs, rules="6D") == judge(mine, theirs, naturals=True)
    assert judge(mine, theirs, rules="NOBJ") == judge(mine, theirs)


def test_judge_takes_rules_or_naturals_but_not_both():
    with pytest.raises(RulesError, match="not both"):
        judge("A K", "T 9", rules="6D", naturals=True)


WORDS = """
    dealer wins ties=TIELOSE; ties go to the dealer=TIELOSE; house wins all ties=TIELOSE;
    Ties: lose=TIELOSE; dealer wins ties up to 19=TIELOSE19;
    dealer wins ties, except blackjack=TIELOSE21; player wins ties=TIEWIN;
    ties go to the player=TIEWIN; ties are a push=; dealer stands on 16=S16;
    the dealer stands on all 18s=S18; dealer hits 16=; dealer 22 pushes=PUSH22;
    dealer pushes on 22=PUSH22; push 22=PUSH22; player 21 always wins=WIN21;
    five card Charlie pays 2:1=CHARLIE5=2:1; 6-card Charlie pays 3 to 2=CHARLIE6=3:2;
    five card Charlie pays 2:1, blackjack pays 6:5=CHARLIE5=2:1 6:5;
    21 always wins, 6:5=WIN21 6:5; dealer wins ties, 87.5%=TIELOSE 87.5% pen;
    dealer stands on 17 or more=S17; dealer stands at 17=S17
"""


@pytest.mark.parametrize("entry", [entry.strip() for entry in WORDS.split(";")])
def test_the_usual_words_are_read(entry):
    typed, _, tokens = entry.partition("=")
    for text in (typed, typed.upper(), f"2 decks, {typed}, no DAS."):
        others = " 2D NDAS" if "DAS" in text else ""
        assert Rules.parse(text) == Rules.parse(tokens + others)


@pytest.mark.parametrize(
    "text",
    [
        "player stands on 16",
        "player 22 pushes",
        "you push on 22",
        "dealer 21 always wins",
        "player blackjack always wins",
        "dealer hits soft 17 and wins ties",
        "dealer stands on soft 18",
        "dealer does not win ties",
        "dealer wins ties on 17, 18 and 19",
        "dealer wins ties up to 16",
        "no push on 22",
        "five card Charlie wins 2:1",
        "five card Charlie wins 3:2",
        "five card Charlie wins ties",
    ],
)
def test_words_for_some_other_rule_are_refused(text):
    with pytest.raises(RulesError):
        Rules.parse(text)


@pytest.mark.parametrize("text", ["21 pays 2:1", "dealer pushes on 22 and 23"])
def test_a_total_is_not_taken_for_a_share_of_the_shoe(text):
    with pytest.raises(RulesError, match=r"^[^%]*$"):
        Rules.parse(text)


def test_the_chart_follows_the_rules():
    # Standing on 12 wins only if the dealer busts, and a 22 is the commonest bust.
    assert basic_strategy("6D").action("T 2", 4) == "stand"
    assert basic_strategy("6D PUSH22").action("T 2", 4) == "hit"
    # A dealer who stands on 15 seldom busts, even from a five.
    assert basic_strategy("6D").action("T 3", 5) == "stand"
    assert basic_strategy("6D S15").action("T 3", 5) == "hit"


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["S15", "S19", "TIELOSE", "TIEWIN", "PUSH22 WIN21"])
def test_the_simulator_meets_the_exact_edge_and_index_plays_gain_on_it(rules):
    exact = house_edge(rules, strategy=basic_strategy(rules))
    fresh = simulate(f"{rules}, 0%", 2e7, seed=1)
    assert fresh.edge == pytest.approx(exact, abs=4 * fresh.stderr)
    deep = f"1D 70% {rules}"
    by_chart = simulate(deep, 2e7, seed=1)
    by_count = simulate(deep, 2e7, seed=1, counting=Counting(deviations=index_plays(deep)))
    assert by_count.mean > by_chart.mean + 4 * by_chart.stderr


@pytest.mark.slow
def test_the_simulator_has_room_for_the_most_nets_that_the_rules_allow():
    rules = "1D 0% ENHC ES RSA HSA DAN TIEWIN, BJ pays 1003:1000, CHARLIE5=101:100"
    reckless = strategies.chart_from(lambda codes: "P" if "P" in codes else "H")
    result = simulate(rules, 1e7, seed=1, strategy=reckless)
    assert result.edge == pytest.approx(house_edge(rules, strategy=reckless), abs=4 * result.stderr)
