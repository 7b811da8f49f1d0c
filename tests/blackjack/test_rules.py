from fractions import Fraction

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Rules, RulesError
from tests import strategies


def test_the_defaults_are_a_six_deck_casino_game():
    expected = (6, "s17", Fraction(3, 2), True, "any", True, 4, False, False, "none", True, 0.75, 0)
    assert attrs.astuple(Rules()) == expected
    assert Rules.parse("") == Rules()


def test_tokens_are_read_in_any_case_and_order():
    text = "burn2, 62.5% noins es10 hsa rsa sp3 ndas d10 enhc 7:5 hard17,100d"
    expected = (100, "hard17", Fraction(7, 5), False, "10-11", False, 3, True, True, "early10")
    assert attrs.astuple(Rules.parse(text)) == (*expected, False, 0.625, 2)


def test_other_tokens_override_classic_wherever_they_stand():
    expected = Rules.parse("1D HARD17 NOBJ NOD NDAS SP1 NS NOINS")
    assert Rules.parse("classic HARD17") == Rules.parse("HARD17 Classic") == expected


@given(strategies.rules(), st.floats(0, 1))
def test_parsing_inverts_printing(rules, penetration):
    rules = attrs.evolve(rules, penetration=penetration)
    assert Rules.parse(str(rules)) == rules


def test_the_shared_strategy_varies_every_field():
    assert set(strategies.RULE_CHOICES) == set(attrs.fields_dict(Rules))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6D H71", "'H71'.*'H17'"),
        ("clasic", "'classic'"),
        ("6decks", "mean '6D'"),
        ("pen65", "mean '65%'"),
        ("0.65", "mean '65%'"),
        ("75", "mean '75%'"),
        ("H17 S17", "'H17' and 'S17'"),
        ("3:2 NOBJ", "contradict"),
        ("LS ENHC", "'LS' and 'ENHC'"),
        ("0D", "1 to 100"),
        ("101D", "1 to 100"),
        ("SP5", "1 to 4"),
        ("101%", "'101%'"),
        ("4:3", "finite decimal"),
        ("0:1", "0:1"),
        ("3:0", "'3:0'"),
        ("1D BURN52", "0 to 51"),
        ("6D " * 400, "1,000"),
    ],
)
def test_bad_text_names_its_cause(text, message):
    with pytest.raises(RulesError, match=message):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("decks", True, TypeError),
        ("decks", "6", TypeError),
        ("dealer", "s16", RulesError),
        ("hole_card", 1, TypeError),
        ("double", None, TypeError),
        ("penetration", float("nan"), RulesError),
        ("penetration", 75, RulesError),
        ("blackjack_pays", Fraction(-3, 2), RulesError),
    ],
)
def test_a_bad_field_is_named(field, value, error):
    with pytest.raises(error, match=field):
        Rules(**{field: value})


def test_a_float_payout_is_read_as_it_prints():
    assert Rules(blackjack_pays=1.2) == Rules.parse("6:5")
