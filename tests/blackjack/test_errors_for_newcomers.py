"""The errors for a newcomer's usual mistakes say what went wrong."""

import pytest

from blackjack import (
    AmountError,
    IllegalActionError,
    Round,
    Table,
    best_total,
    dealer_should_hit,
    is_bust,
    is_natural,
    judge,
)
from cards import Deck


@pytest.mark.parametrize(
    ("deal", "seat"),
    [
        (Table(chip=5).deal, 0),
        (Table(min_bet=5).deal, 0),
        (Table(max_bet=0.5).deal, 0),
        (Table(seats=2, bankroll=[9, 0]).deal, 1),
        (lambda *bets: Round.deal("6D", "9s Td 4h 8c", *bets, chip=5), 0),
    ],
)
def test_a_refused_bet_is_called_the_default_only_if_none_was_given(deal, seat):
    with pytest.raises(AmountError, match=r"given no main bet.*default of 1") as omitted:
        deal()
    with pytest.raises(AmountError) as typed:
        deal(1)
    assert "default" not in str(typed.value)
    assert omitted.value.seat == typed.value.seat == seat


def test_bets_by_name_are_refused_with_the_form_to_use():
    with pytest.raises(TypeError, match="a list in the order of the seats"):
        Table(seats=2).deal({"Ann": 5, "Bob": 5})


NO_MONEY = ", because the seat does not have enough money"


@pytest.mark.parametrize(
    ("cards", "setup", "action", "ending"),
    [
        ("9s 7d 4h 8c", {}, "split", ": choose stand, hit or double"),
        ("9s 7d 4h 8c", {"bankroll": 10}, "split", ": choose stand or hit"),
        ("9s 7d 9h 8c", {"bankroll": 10}, "split", f"{NO_MONEY}: choose stand or hit"),
        ("9s 7d 4h 8c", {"bankroll": 19}, "double", f"{NO_MONEY}: choose stand or hit"),
        ("9s Ad 4h 8c", {"bankroll": 14}, "insure", f"{NO_MONEY}: choose decline"),
        ("9s Ad 4h 8c", {}, "hit", ": choose insure or decline"),
        ("9s Td 4h 8c", {"rules": "ES"}, "hit", ": choose surrender or decline"),
        (
            "9s Ad 4h 8c",
            {"chip": 10},
            "insure",
            ", because half the bet is less than one chip: choose decline",
        ),
    ],
)
def test_a_refused_action_blames_money_only_if_the_rules_allow_it(cards, setup, action, ending):
    table = Table(cards=cards, **setup)
    table.deal(10)
    with pytest.raises(IllegalActionError) as refused:
        table.play(action)
    assert str(refused.value) == f"cannot '{action}' now{ending}"


def test_a_move_after_a_natural_is_told_that_the_deal_ended_the_round():
    table = Table(cards="As 9d Kh 8c Ts 9h Th 8d")
    table.deal(10)
    with pytest.raises(IllegalActionError, match="over as soon as it was dealt"):
        table.play("hit")
    table.deal(10)
    table.play("stand")
    with pytest.raises(IllegalActionError, match=r"deal first$"):
        table.play("hit")


@pytest.mark.parametrize(
    "call", [best_total, is_bust, is_natural, dealer_should_hit, lambda hand: judge("T 9", hand)]
)
def test_a_total_or_a_nested_draw_is_not_a_hand(call):
    with pytest.raises(TypeError, match=r"a hand's cards.*not the number 16"):
        call(16)
    deck = Deck(seed=1)
    with pytest.raises(TypeError, match=r"add it to a hand with \+="):
        call([deck.draw(), deck.draw(1)])
