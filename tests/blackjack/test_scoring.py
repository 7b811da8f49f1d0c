import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import (
    Action,
    HandError,
    Outcome,
    Round,
    Rules,
    RulesError,
    best_total,
    dealer_should_hit,
    is_bust,
    is_natural,
    is_soft,
    judge,
    score,
)
from cards import Card, Pack, parse_cards
from tests.strategies import hands


@pytest.mark.parametrize(
    ("hand", "totals", "total", "soft"),
    [
        ("A,7", (8, 18), 18, True),
        ("9,2,A,7,A", (20, 30), 20, False),
        ("A,A,A,6", (9, 19), 19, True),
        ("A A", (2, 12), 12, True),
        ("K 5 A", (16, 26), 16, False),
        ("K Q J", (30, 30), 30, False),
        ("", (0, 0), 0, False),
    ],
)
def test_one_ace_at_most_counts_eleven(hand, totals, total, soft):
    assert (score(hand), best_total(hand), is_soft(hand)) == (totals, total, soft)


@pytest.mark.parametrize(
    "hand", ["As Td", "A 10", "a,t", "A10", "[A, K]", "ace of clubs, king", ["A", "Qh"], "A♠ J"]
)
def test_a_hand_may_be_cards_or_ranks(hand):
    assert score(hand) == (11, 21)


def test_an_iterator_is_read_once():
    assert is_natural(iter(parse_cards("As Kd")))
    assert judge(iter(["A", "K"]), iter(["7", "7", "7"]), naturals=True) == "blackjack"


@given(hands, st.randoms())
def test_scoring_agrees_with_trying_every_ace_both_ways(hand, random):
    values = {"A": (1, 11), **dict.fromkeys("TJQK", (10,)), **{str(n): (n,) for n in range(2, 10)}}
    totals = {sum(way) for way in itertools.product(*(values[card.code[0]] for card in hand))}
    best = max((total for total in totals if total <= 21), default=min(totals))
    random.shuffle(hand)
    assert score(hand) == (min(totals), max(sorted(totals)[:2]))
    assert best_total(hand) == best
    assert is_soft(hand) == (best > min(totals))
    assert is_bust(hand) == (best > 21)
    assert is_natural(hand) == (best == 21 and len(hand) == 2)


@pytest.mark.parametrize(
    ("hand", "hits_under"),
    [
        ("K,A", ["hard17"]),
        ("A 6", ["h17", "hard17"]),
        ("A A 5", ["h17", "hard17"]),
        ("A 7", ["hard17"]),
        ("T 6", ["s17", "h17", "hard17"]),
        ("T 6 A", []),
        ("T 7", []),
        ("T 6 K", []),
    ],
)
def test_the_dealer_draws_by_rule(hand, hits_under):
    assert [r for r in ("s17", "h17", "hard17") if dealer_should_hit(hand, r)] == hits_under
    assert dealer_should_hit(hand) == ("s17" in hits_under)


@pytest.mark.parametrize(
    ("player", "dealer", "plain", "with_naturals"),
    [
        ("T 6 K", "T 6 K", "lose", "lose"),
        ("T 2", "T 6 K", "win", "win"),
        ("T 9", "T 8", "win", "win"),
        ("A 7", "T 8", "push", "push"),
        ("T 7", "A 7", "lose", "lose"),
        ("A K", "7 7 7", "push", "blackjack"),
        ("A K", "T 6 K", "win", "blackjack"),
        ("7 7 7", "A K", "push", "lose"),
        ("A K", "A Q", "push", "push"),
    ],
)
def test_who_wins(player, dealer, plain, with_naturals):
    assert judge(player, dealer) is Outcome(plain)
    assert judge(player, dealer, naturals=True) is Outcome(with_naturals)


@pytest.mark.parametrize(
    "hand", ["A 1", "17", "Asx", "red joker", list(Pack.SPANISH)[:1], itertools.repeat("A")]
)
def test_what_is_not_a_hand_is_refused(hand):
    with pytest.raises(HandError):
        score(hand)


@pytest.mark.parametrize("hand", [None, 17, [10.0, 7], b"As"])
def test_a_wrong_type_is_a_type_error(hand):
    with pytest.raises(TypeError):
        score(hand)


def test_an_unknown_dealer_rule_is_refused():
    with pytest.raises(RulesError, match="unknown rule 'h16'"):
        dealer_should_hit("T 6", "h16")


def test_actions_keep_their_order():
    assert " ".join(Action) == "stand hit double split surrender insure decline"


def test_the_scoring_functions_take_a_hand_at_the_table():
    view = Round.deal("6D", "As 9d 6h 8c").play("stand").view()
    for hand in (view.seats[0].hands[0], view.results[0].hands[0]):
        assert (score(hand), is_soft(hand), judge(hand, view.dealer)) == ((7, 17), True, "push")


@pytest.mark.parametrize(
    ("hand", "rules", "hits"),
    [
        ("A 6", "S17", False),
        ("A 6", "H17", True),
        ("A K", "HARD17", False),
        ("A 9", "HARD17", True),
    ],
)
def test_the_dealer_draws_by_a_tables_rules(hand, rules, hits):
    assert dealer_should_hit(hand, Rules.parse(rules)) is hits


@pytest.mark.parametrize(
    ("hand", "total"),
    [([10, 11], 21), ((1, 10), 21), ([11, 11], 12), ([11, 9, 5], 15), (["As", 7, "K"], 18)],
)
def test_a_hand_may_hold_numbers(hand, total):
    assert best_total(hand) == score(hand).best == total


@pytest.mark.parametrize(
    ("hand", "error"),
    [
        ([12], HandError),
        ([0], HandError),
        ([True], TypeError),
        ([10.0], TypeError),
        (b"\x05\x06", TypeError),
        ({10: 2}, TypeError),
        (score("3 4"), TypeError),
    ],
)
def test_other_numbers_are_not_taken_for_cards(hand, error):
    with pytest.raises(error):
        best_total(hand)


@pytest.mark.parametrize("text", ["ACE OF SPADES (As) 7", "['A', '7']", '["SA", "7"]', "0H 8"])
def test_a_hand_that_mixes_cards_and_ranks_counts_each_card_once(text):
    assert best_total(text) == 18


@pytest.mark.parametrize("text", ["SAKH", "ace of spades (Kd)", "BJ", "7 '"])
def test_a_hand_that_could_be_misread_is_refused(text):
    with pytest.raises(HandError):
        best_total(text)


def by_counting(hand):
    """The best total, found by trying every number of aces as 11."""
    values = [1 if card.rank.code == "A" else POINTS_BY_CODE[card.rank.code] for card in hand]
    totals = [sum(values) + 10 * high for high in range(values.count(1) + 1)]
    return max([total for total in totals if total <= 21], default=totals[0]), totals[0]


POINTS_BY_CODE = {code: min(10, place) for place, code in enumerate("A23456789TJQK", start=1)}


@given(hands, st.sampled_from([15, 16, 17, 18, 19]))
def test_a_dealer_draws_below_the_total_on_which_they_stand(hand, stands_on):
    assert dealer_should_hit(hand, f"s{stands_on}") == (by_counting(hand)[0] < stands_on)


@given(hands)
def test_the_rules_for_17_differ_only_on_soft_hands(hand):
    best, low = by_counting(hand)
    assert dealer_should_hit(hand, "h17") == (best < 17 or (best, low) == (17, 7))
    assert dealer_should_hit(hand, "hard17") == (low < 17)
    assert dealer_should_hit(hand, "6D H17") == dealer_should_hit(hand[::-1], "h17")


@given(hands, hands, st.booleans())
def test_a_bust_loses_and_otherwise_the_higher_hand_wins(mine, theirs, naturals):
    def height(hand):
        best, _ = by_counting(hand)
        return -1 if best > 21 else best + (naturals and len(hand) == 2 and best == 21)

    outcome = judge(mine, theirs, naturals=naturals)
    if height(mine) < max(0, height(theirs)):
        assert outcome == "lose"
    elif height(mine) == height(theirs):
        assert outcome == "push"
    else:
        assert outcome == ("blackjack" if height(mine) == 22 else "win")
    assert judge(mine[::-1], theirs[::-1], naturals=naturals) == outcome


@pytest.mark.parametrize(
    ("hand", "said"),
    [("A 7", "8 or 18"), ("A K", "11 or 21"), ("A 7 9", "17"), ("T 6", "16"), ("K Q A A", "22")],
)
def test_a_score_prints_its_live_totals(hand, said):
    assert str(score(hand)) == f"{score(hand)}" == said


def test_a_card_of_a_subclass_scores_by_its_rank():
    class Foil(Card):
        pass

    assert score((Foil("A", "s"), Foil("7", "d"))) == (8, 18)


@pytest.mark.parametrize("hand", [[("Ace", "Hearts"), ("9", "Clubs")], ("Ace", "Hearts")])
def test_a_pair_of_a_rank_and_a_suit_points_to_the_call_that_makes_its_card(hand):
    with pytest.raises((TypeError, HandError), match=r"Card\(\*pair\)"):
        score(hand)
