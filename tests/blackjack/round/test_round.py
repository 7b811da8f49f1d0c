import copy
import json
import pickle
from decimal import Decimal

import pytest

from blackjack import HandError, IllegalActionError, Round
from cards import parse_cards
from tests.blackjack.round.rounds import RECORDED, played


def nets(round_):
    return [hand.net for hand in round_.results[0].hands]


def test_recorded_rounds_play_out_alike():
    assert len(RECORDED) > 200
    for record in map(json.loads, RECORDED):
        round_ = Round.deal(record["rules"], record["cards"], record["bets"])
        for seat, legal, action in record["steps"]:
            assert (round_.seat, sorted(round_.legal_actions)) == (seat, legal.split()), record
            round_ = round_.play(action)
        assert round_.cards_used == len(record["cards"].split()), record
        assert [seat.net for seat in round_.results] == list(map(Decimal, record["nets"])), record


def test_a_natural_is_paid_before_the_dealer_can_make_21():
    round_ = played("As 7d Kh 7c 7s")
    assert (nets(round_), round_.cards_used) == ([15], 4)


def test_two_naturals_push():
    assert nets(played("As Ad Kh Qc", "decline")) == [0]


def test_split_ace_with_a_ten_pays_even_money():
    assert nets(played("As Td Ah Tc Ks 9s", "split")) == [10, 0]


def test_a_bust_split_hand_loses_while_the_other_pushes():
    assert nets(played("9s Td 9h 9c 5s Ks Ts", "split hit stand")) == [-10, 0]


def test_three_cards_neither_split_nor_double():
    assert played("4s Td 4h 9c Ks", "hit").legal_actions == ("stand", "hit")


def test_a_split_hand_gets_its_second_card_before_it_is_asked():
    view = played("8s Td 8h 9c 3s", "split").view()
    assert [hand.cards for hand in view.seats[0].hands] == [parse_cards("8s 3s"), parse_cards("8h")]
    assert (view.hand_index, view.hand) == (0, parse_cards("8s 3s"))


def test_a_new_hand_sits_right_after_the_one_it_came_from():
    round_ = played("Ks 7d Th Tc Qs 2s 3s 4s", "split split stand stand stand")
    assert [hand.cards[0] for hand in round_.results[0].hands] == list(parse_cards("Ks Qs Th"))


def test_insurance_makes_good_a_loss_to_a_natural():
    [result] = played("Ts Ad 9h Kc", "insure").results
    assert (result.net, result.insurance, result.hands[0].net) == (0, 10, -10)


@pytest.mark.parametrize("hole", ["Kc", "5c"])
def test_an_insured_natural_wins_even_money_whatever_the_hole_card(hole):
    assert played(f"As Ad Kh {hole}", "insure").results[0].net == 10


@pytest.mark.parametrize(("cards", "actions"), [("6s Ad 5h Kc", "decline"), ("6s Kd 5h Ac", "")])
def test_a_peek_leaves_no_chance_to_double(cards, actions):
    round_ = played(cards, actions)
    assert nets(round_) == [-10]
    with pytest.raises(IllegalActionError, match="over"):
        round_.play("double")


def test_with_no_hole_card_a_natural_takes_a_double_whole():
    assert nets(played("6s Kd 5h Ts Ac", "double", "ENHC")) == [-20]


def test_early_surrender_escapes_a_natural_and_late_surrender_does_not():
    assert nets(played("Ts Kd 6h Ac", "surrender", "ES")) == [-5]
    assert nets(played("Ts Kd 6h Ac", "", "LS")) == [-10]


def test_a_card_from_another_pack_is_refused_at_the_deal():
    with pytest.raises(HandError, match="joker"):
        Round.deal("6D", "2s 3s 4s 5s, red joker", [1])


def test_a_round_is_a_value_whose_branches_leave_it_as_it_was():
    split = played("8s Td 8h 9c 3s Ks Qs", "split")
    twins = [pickle.loads(pickle.dumps(split)), copy.deepcopy(split), split]
    assert {*twins} == {split}
    for twin in twins * 2:
        assert nets(twin.play("double").play("stand")) == [20, -10]
        assert twin.play("stand").view().hand == parse_cards("8h Ks")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "expected"),
    [
        ("CHARLIE5", "2s Td 2h 6c 2c 2d 3s", "hit hit hit", [10]),
        ("CHARLIE5", "2s Td 2h 6c 2c 6d Ks", "hit hit hit", [-10]),
        ("CHARLIE5 DAN", "2s Td 2h Tc 2c 2d 3s", "hit hit double", [20]),
        ("CHARLIE5 ENHC", "2s Td 2h 2c 2d 3s Ac", "hit hit hit", [-10]),
        ("OBO", "8s Td 8h 3c Kd 6s Ks Ac", "split double hit", [-10, 0]),
        ("OBO LS", "Ts Td 6h Ac", "surrender", [-10]),
        ("OBO ES", "Ts Td 6h Ac", "surrender", [-5]),
        ("OBO", "Ts Td Ah Ac", "", [0]),
    ],
)
def test_house_rules(rules, cards, actions, expected):
    round_ = played(cards, actions, rules)
    assert (nets(round_), round_.cards_used) == (expected, len(cards.split()))
