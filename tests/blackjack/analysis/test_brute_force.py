"""The analysis against playing every possible round through `Round`, on small shoes."""

import contextlib
import random
from collections import Counter
from functools import cache

import pytest

from blackjack import NotEnoughCardsError, Round, Rules, ShoeError, best_total
from blackjack.analysis import dealer_odds, expected_values, house_edge
from cards import parse_cards
from tests.blackjack.analysis.brute_force import CARDS, every_round
from tests.strategies import chart_from, rules_from, slow_after


@pytest.mark.parametrize("seed", slow_after(1, [*range(2, 15), 1]))
def test_the_edge_of_any_chart_under_any_rules(seed):
    pick = random.Random(seed).choice
    rules, chart = rules_from(pick, max_hands=pick([1, 2, 2, 3])), chart_from(pick)
    shoe = [2, 0, 0, 0, 0, 0, 0, 0, 0, 12]
    shoe[pick([4, 5, 7, 8])] = 4
    rounds = list(every_round(rules, shoe, chart))
    assert sum(chance for chance, _ in rounds) == pytest.approx(1)
    expected = -sum(chance * float(view.results[0].net) for chance, view in rounds)
    assert house_edge(rules, strategy=chart, shoe=shoe) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "start", "shoe"),
    slow_after(
        2,
        [
            ("SP4", "8s 6s 8s", (0, 0, 0, 0, 0, 2, 0, 7, 0, 12)),
            ("SP4 H17", "9s As 9s", (2, 0, 0, 0, 0, 0, 0, 0, 6, 12)),
            ("SP4 RSA", "As Ts As", (6, 0, 0, 0, 0, 0, 3, 0, 0, 14)),
            ("SP3 RSA HSA ENHC", "As Ts As", (4, 0, 0, 0, 0, 2, 0, 0, 0, 14)),
            ("SP3 D10 HARD17", "5s 6s 5s", (0, 0, 0, 0, 4, 3, 0, 0, 0, 14)),
            ("SP4 NDAS NOBJ", "Ts 7s Ts", (1, 0, 0, 0, 0, 0, 5, 0, 0, 14)),
            ("SP3 OBO", "9s As 9s", (2, 0, 0, 0, 0, 0, 0, 0, 5, 12)),
            ("SP2 DAN NDAS", "3s 6s 3s", (0, 0, 4, 0, 2, 2, 0, 0, 0, 14)),
            ("SP2 DAN HSA CHARLIE5", "As 6s As", (5, 0, 3, 0, 0, 2, 0, 0, 0, 14)),
        ],
    ),
)
def test_a_split_is_worth_what_playing_its_hands_jointly_gives(rules, start, shoe):
    @cache
    def unsplit(hand, upcard):
        return expected_values(hand, upcard, rules, shoe=shoe)

    def splits_then_plays_as_if_unsplit(view):
        legal = view.legal_actions
        if forced := {"decline", "split"} & set(legal):
            return forced.pop()
        values = unsplit(view.hand, view.dealer[0])
        return max(legal, key=lambda action: round(values[action], 11))

    rounds = every_round(rules, shoe, splits_then_plays_as_if_unsplit, start)
    split = [(c, view.results[0].net) for c, view in rounds if len(view.seats[0].hands) > 1]
    expected = sum(c * float(net) for c, net in split) / sum(c for c, _ in split)
    pair, upcard, _ = parse_cards(start)
    assert unsplit((pair, pair), upcard)["split"] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("rules", slow_after(1, ["H17 ENHC", "S17", "HARD17", "HARD17 NOBJ"]))
@pytest.mark.parametrize("upcard", ["A", "6", "T"])
def test_the_dealers_odds(rules, upcard):
    shoe, odds = [3, 2, 0, 1, 2, 2, 1, 0, 2, 6], Counter()
    with_the_players = [*shoe[:7], 2, *shoe[8:]]
    rounds = every_round(
        rules,
        with_the_players,
        lambda v: v.legal_actions[-("decline" in v.legal_actions)],
        f"8s {upcard}s 8s",
    )
    for chance, view in rounds:
        total = best_total(view.dealer)
        natural = total == 21 and len(view.dealer) == 2 and "NOBJ" not in rules
        odds["blackjack" if natural else total if total <= 21 else "bust"] += chance
    expected = {key: odds[key] for key in [*range(17, 22), "bust", "blackjack"]}
    assert dealer_odds(upcard, rules, shoe=shoe) == pytest.approx(expected, abs=1e-12)


def some_line_runs_out(rules, left, cards=(), actions=()):
    try:
        round_ = Round.deal(rules, cards, [1])
        for action in actions:
            round_ = round_.play(action)
    except NotEnoughCardsError:
        return not left or any(
            some_line_runs_out(rules, left - Counter([card]), (*cards, card), actions)
            for card in left
        )
    return any(some_line_runs_out(rules, left, cards, (*actions, a)) for a in round_.legal_actions)


@pytest.mark.parametrize("text", ["SP1 NOD NOINS", "SP2 ENHC NOD NOINS"])
@pytest.mark.parametrize("others", slow_after(1, [{6: 2}, {}, {0: 2}, {5: 1, 8: 2}]))
def test_a_shoe_is_refused_just_when_some_line_of_play_runs_out(text, others):
    verdicts = set()
    for tens in range(10):
        shoe = [others.get(place, 0) for place in range(9)] + [tens]
        refused = True
        with contextlib.suppress(ShoeError):
            refused = house_edge(text, shoe=shoe) is None
        left = +Counter(dict(zip(CARDS, shoe, strict=True)))
        assert refused == some_line_runs_out(Rules.parse(text), left), shoe
        verdicts.add(refused)
    assert verdicts == {True, False}


@pytest.mark.parametrize("upcard", [None, "A", "T", "6"])
@pytest.mark.parametrize("peeked", [False, True])
def test_the_dealers_odds_before_any_card_and_after_a_peek(upcard, peeked):
    shoe, odds = Counter({"A": 2, "5": 1, "6": 3, "T": 5}), Counter()

    def draw(hand, chance):
        total, left = best_total(hand), shoe - Counter(hand)
        if total < 16:
            for card, count in left.items():
                draw([*hand, card], chance * count / left.total())
        elif (total, len(hand)) != (21, 2):
            odds[total if total <= 22 else "bust"] += chance
        elif not peeked:
            odds["blackjack"] += chance

    draw([upcard] if upcard else [], 1)
    expected = {key: odds[key] / odds.total() for key in [*range(15, 23), "bust", "blackjack"][1:]}
    found = dealer_odds(upcard, "S16 PUSH22", shoe=[2, 0, 0, 0, 1, 3, 0, 0, 0, 5], peeked=peeked)
    assert found == pytest.approx(expected, abs=1e-12)


def test_a_peek_that_must_find_a_natural_is_refused():
    with pytest.raises(ShoeError, match="every card left"):
        dealer_odds("A", "6D", shoe=[1, *[0] * 8, 9], peeked=True)
