import re
from contextlib import suppress
from fractions import Fraction

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Rules, RulesError
from blackjack.table.shoe import cut_card
from cards import Deck
from tests import strategies


def test_the_defaults_are_a_six_deck_casino_game():
    expected = (6, "s17", Fraction(3, 2), True, "any", True, 4, False, False, "none", True, 0.75, 0)
    assert attrs.astuple(Rules())[:20] == (*expected, None, False, False, "push", False, False, 1)
    assert str(Rules()) == "6D S17 3:2 PEEK DOA DAS SP4 NRSA NHSA NS INS 75% BURN0"
    assert Rules.parse("") == Rules()


def test_tokens_are_read_in_any_case_and_order():
    text = "burn2, 62.5% noins es10 hsa rsa sp3 ndas d10 enhc 7:5 hard17,100d dan Obo charlie6=3:2"
    expected = (100, "hard17", Fraction(7, 5), False, "10-11", False, 3, True, True, "early10")
    added = (6, True, True, "lose19", True, True, Fraction(3, 2))
    rules = Rules.parse(f"win21 {text} Push22 tielose19")
    assert attrs.astuple(rules)[:20] == (*expected, False, 0.625, 2, *added)


def test_other_tokens_override_classic_wherever_they_stand():
    expected = Rules.parse("1D HARD17 NOBJ NOD NDAS SP1 NS NOINS")
    assert Rules.parse("classic HARD17") == Rules.parse("HARD17 Classic") == expected


@given(strategies.rules(), st.floats(0, 1))
def test_parsing_inverts_printing(rules, penetration):
    rules = attrs.evolve(rules, penetration=penetration)
    assert Rules.parse(str(rules)) == rules


def test_the_shared_strategy_varies_every_field():
    assert set(strategies.RULE_CHOICES) == {field.alias for field in attrs.fields(Rules)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6D H71", "'H71'.*'H17'"),
        ("clasic", "'classic'"),
        ("NOPEEK", "ENHC.*OBO"),
        ("European", "ENHC.*OBO"),
        ("Spanish 21", "'Spanish 21': this library does not play"),
        ("charlie", "CHARLIE5"),
        ("6D no DAS/RSA", "one rule or both"),
        ("surrender", "LS.*ES"),
        ("foo 6D bar no", "'foo'"),
        ("CHARLIE4", "5 to 7"),
        ("OBO PEEK", "'OBO' and 'PEEK'"),
        ("8 decks 4.5/6", "'8 decks' and '4.5/6'"),
        ("classic, Vegas Strip", "contradict"),
        ("75", "nearest entry is '75%'"),
        ("H17 S17", "'H17' and 'S17'"),
        ("3:2 NOBJ", "contradict"),
        ("dealer wins ties on 17", "'on 17'"),
        ("TIEWIN TIELOSE", "'TIEWIN' and 'TIELOSE' contradict"),
        ("ties push, dealer wins ties", "'ties push' and 'dealer wins ties' contradict"),
        ("S16 H17", "'S16' and 'H17' contradict"),
        ("dealer hits 16, dealer stands on 16", "'dealer hits 16' and 'dealer stands on 16'"),
        ("CHARLIE6 CHARLIE5=2:1", "'CHARLIE6' and 'CHARLIE5=2:1' contradict"),
        ("Charlie pays 2:1", "'Charlie pays'"),
        ("CHARLIE5=4:3", "finite decimal"),
        ("SP2=2:1", "unknown rule"),
        ("LS ENHC", "'LS' and 'ENHC'"),
        ("0D", "1 to 100"),
        ("101D", "1 to 100"),
        ("SP5", "1 to 4"),
        ("101%", "'101%'"),
        ("BJ pays 4:3", "finite decimal"),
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
        ("dealer", "h16", RulesError),
        ("ties", "lose16", RulesError),
        ("push_22", 1, TypeError),
        ("charlie_pays", 2, RulesError),
        ("charlie_pays", 0, RulesError),
        ("charlie_pays", None, TypeError),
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


SPELT = """
    DA2=DOA; D2=DOA; DS=DAS; LSR=LS; ESR=ES; NHC=ENHC; NRS=SP2; D9-11=D9; D10-11=D10; HS17=H17;
    SPL0=SP1; SPL1=SP2; SPL2=SP3; SPL3=SP4; CSM=0%; 2 decks=2D; 8-deck=8D; 4decks=4D;
    double deck=2D; single deck=1D; 6 to 5=6:5; 6/5=6:5; 6.5/8=8D 81.25%; 60% pen=60%;
    dealer hits soft 17=H17; dealer stands on soft 17=S17; late surrender=LS; early surrender=ES;
    no surrender=NS; double after split=DAS; no double after split=NDAS; DAS not allowed=NDAS;
    resplit aces=RSA; no resplit aces=NRSA; hit split aces=HSA; no DAS=NDAS; no hole card=ENHC;
    blackjack pays 6:5=6:5; BJ 6/5=6:5; split to 3 hands=SP3; five card Charlie=CHARLIE5;
    original bets only=OBO; double on 10 or 11=D10; no insurance=NOINS; Vegas Strip=4D S17;
    SD=1D; DD H17=2D H17; 2D 3/4 pen=2D 75%;
    Vegas Downtown=2D H17; Atlantic City=8D S17 LS; NS Atlantic City 6 decks=6D S17;
    8D/H17/6:5/60%=8D H17 6:5 60%; double deck with late surrender and no DAS.=2D NDAS LS
"""


@pytest.mark.parametrize("entry", [entry.strip() for entry in SPELT.split(";")])
def test_rules_are_read_as_people_write_them(entry):
    typed, tokens = entry.split("=")
    for text in (typed, typed.upper(), typed.lower()):
        # The classic game has other defaults, so between the two a phrase cannot go unheeded.
        for table in [""] if "Vegas" in typed or "City" in typed else ["", "classic, "]:
            assert Rules.parse(table + text) == Rules.parse(table + tokens)


def test_decks_dealt_put_the_cut_card_at_just_that_card():
    assert [cut_card(Rules.parse(f"{n}/6 dealt")) for n in range(1, 7)] == list(range(52, 313, 52))
    assert [cut_card(Rules.parse(f"{n}/6")) for n in ("3.0", "4.5", "5")] == [156, 234, 260]


@pytest.mark.parametrize("text", ["BJ", "D8", "DSA", "NDA", "RS", "SAD", "pays", "burn", "xyz"])
def test_an_error_never_guesses_at_another_rule(text):
    with pytest.raises(RulesError) as caught:
        Rules.parse(text)
    assert not {"mean", "NOBJ"} & set(re.findall(r"\w+", str(caught.value)))


PIECES = [*re.findall(r"\w+|\S", SPELT), "0", "9" * 400, "ß", "٣", "\0", " ", " ", "%"]


@pytest.mark.slow
@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_gives_rules_or_a_rules_error(text):
    with suppress(RulesError):
        assert Rules.parse(str(Rules.parse(text))) == Rules.parse(text)


@pytest.mark.parametrize("field", strategies.RULE_CHOICES)
@settings(max_examples=25)
@given(rules=strategies.rules() | st.just(Rules()))
def test_changing_any_field_changes_the_text_and_the_words(rules, field):
    tables = set()
    for value in strategies.RULE_CHOICES[field]:
        with suppress(RulesError):  # It contradicts another of these rules.
            tables.add(attrs.evolve(rules, **{field: value}))
    assert len({str(table) for table in tables}) == len(tables)
    assert len({table.describe() for table in tables}) == len(tables)


def test_the_words_say_what_the_tokens_do():
    words = Rules.parse("1D H17 6:5 D10 NDAS SP2 HSA ES10 NOINS CSM CHARLIE6").describe()
    assert words == (
        "1 deck, shuffled before every round. The dealer hits soft 17, and peeks for blackjack. "
        "Blackjack pays 6 to 5, and insurance is not offered. You may double on any two cards that "
        "make a hard 10 or 11, but not after a split. You may split once. Split aces may hit. You "
        "may surrender early, but never against an ace. A hand of 6 cards that is not bust wins, "
        "except against a blackjack."
    )


def test_original_bets_only_means_no_hole_card():
    assert Rules(original_bets_only=True, surrender="late").hole_card is False
    assert Rules().hole_card is True
    with pytest.raises(RulesError, match="PEEK"):
        Rules(original_bets_only=True, hole_card=True)
    with pytest.raises(TypeError, match="hole_card"):
        Rules(hole_card=None)


def test_one_rule_can_be_changed_to_original_bets_only_and_back():
    changed = attrs.evolve(Rules(decks=2), original_bets_only=True)
    assert (changed, changed.hole_card) == (Rules.parse("2D ENHC OBO"), False)
    assert attrs.evolve(changed, original_bets_only=False) == Rules.parse("2D ENHC")
    assert attrs.evolve(Rules(hole_card=False), decks=2) == Rules.parse("2D ENHC")
    assert len({Rules(), Rules(hole_card=True), Rules.parse(str(Rules()))}) == 1


def test_a_save_that_is_given_as_rules_keeps_its_seed_secret():
    with pytest.raises(RulesError, match="from_json") as caught:
        Rules.parse(Deck(seed="hunter2").to_json())
    assert "hunter2" not in str(caught.value)
