"""Rules as people write them are read rightly or refused, and never taken for another game."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Rules, RulesError, dealer_should_hit
from blackjack.rules.text.reader import read_fields
from blackjack.rules.text.tokens import WORDS
from blackjack.rules.text.vocabulary import meanings

READ = """
    Six-Deck with S17, DAS, and LS = 6D S17 DAS LS
    Double-deck, h17, ds, 6-5 = 2D H17 DAS 6:5
    8 decks H17 late surrender = 8D H17 LS
    6D no DAS = 6D NDAS
    1.5/2 = 2D 75%
    Resplitting aces is not allowed. = NRSA
    Only one split per hand = SP2
    Double deck, blackjack pays 6-5 = 2D 6:5
    DA2 DS LSR NRS HS17 = DOA DAS LS SP2 H17
    D2 ESR NHC SPL3 CSM = DOA ES ENHC SP4 0%
    D9-11 SPL0 = D9 SP1
    8-deck 3 to 2 = 8D 3:2
    6/5 = 6:5
    4.5/6 = 6D 75%
    7/8 = 8D 87.5%
    1.5/6 dealt = 6D 25%
    3/4 pen = 75%
    seventy-five% pen = 75%
    8D/H17/6:5/60% = 8D H17 6:5 60%
    H-17 (no DAS) = H17 NDAS
    no DAS, RSA = NDAS RSA
    no DAS; no RSA = NDAS NRSA
    DAS not allowed, RSA = NDAS RSA
    DAS not allowed and RSA = NDAS RSA
    Player may double on any two cards = DOA
    You cannot re-split aces = NRSA
    Split aces receive one card = NHSA
    The dealer does not take a hole card = ENHC
    Double on 9, 10 or 11 = D9
    you can double on any two cards = DOA
    You can’t resplit aces = NRSA
    dealer doesn't hit soft 17 = S17
    dealer wins ties, five card Charlie pays 2:1 = TIELOSE CHARLIE5=2:1
    dealer wins ties up to nineteen = TIELOSE19
    ties go to the player = TIEWIN
    dealer stands on 16 = S16
    dealer twenty-two pushes = PUSH22
    player 21 always wins = WIN21
    dealer hits 16, H17 = H17
    Dealer must draw to 16 and stand on all 17’s = S17
    Insurance pays 2 to 1 = INS
    Decks: 8 = 8D
    Surrender: late = LS
    Resplit aces? Yes = RSA
    DAS: not allowed = NDAS
    dealer_hits_soft_17 = H17
    LS, 50% pen = LS, 50%
    LS 80% = 80% LS
    NLS 50% = NS 50%
    INS, 1:1 = 1:1 INS
    cut card at 50% = 50%
    6D – DAS—RSA = 6D DAS RSA
    "6D"–"RSA" – (LS) = 6D RSA LS
    pen 4.5/6 = 6D 75%
    6D, no Charlie = 6D NOCHARLIE
    Dealer must stand on 17 and draw to 16 = S17
    classic 3:2 = 1D S17 3:2 NOD NDAS SP1 NS NOINS
    Vegas Strip, no DAS, blackjack pays 6 to 5 = 4D S17 NDAS 6:5
"""
REFUSED = """
    6D –DAS = unknown rule
    6D (–DAS) = unknown rule
    6D –(DAS) = unknown rule
    6D -[LS] = unknown rule
    6D –"DAS" = unknown rule
    6D "–DAS" = unknown rule
    6D,–DAS = unknown rule
    6D;—RSA = unknown rule
    6D/–DAS = unknown rule
    6D —DAS = unknown rule
    6D ‑DAS = unknown rule
    6D ‐DAS = unknown rule
    6D ‒DAS = unknown rule
    6D ―DAS = unknown rule
    6D −DAS = unknown rule
    LS 50% = may be what 'LS' pays
    6D ES 50% = may be what 'ES' pays
    INS 1:1 = may be what 'INS' pays
    cut card at 25% = cut off
    CHARLIE5, no Charlie = contradict
    6D H17 1:8 = does not say what it is
    6D H17 12:1 = does not say what it is
    6 decks, 12:1 = does not say what it is
    6D INS 2:1 = does not say what it is
    CHARLIE5 2:1 = does not say what it is
    five card Charlie 2:1 = does not say what it is
    6D 0.64% = does not say what it is
    6D 99.5% = does not say what it is
    5 to 100 = does not say what it is
    3/4 = does not say what it is
    4/6 = does not say what it is
    late surrender 1/2 = does not say what it is
    CHARLIE5 3:2 = may belong to 'CHARLIE5'
    insurance 6:5 = may belong to 'insurance'
    late surrender (50%) = may belong to 'late surrender'
    no DAS and RSA = one rule or both
    no DAS RSA = one rule or both
    DAS/RSA not allowed = one rule or both
    RSA/DAS: no = one rule or both
    RSA: no DAS = one rule or both
    You cannot double after split and resplit aces = one rule or both
    Classic Blackjack pays 3 to 2 = the ordinary game
    Player pays 2:1 = 'Player pays'
    insurance pays 3:1 = 'pays'
    stand on 16 = the nearest entry is 'dealer stands on 16'
    draw to 16 = the nearest entry is 'dealer draws to 16'
    dealer draws to 16 and stands on 18 = 'stands on 18'
    One card on split aces, no resplitting = 'no resplitting aces' or 'no resplitting pairs'
    You may hit soft 17 = unknown rule
    Dealer does not peek = OBO
    double after split aces = 'aces' in 'double after split aces'
    6D .75% = unknown rule
    1.5/6 = unknown rule
    4/8 decks = unknown rule
    5/6 decks = unknown rule
    2/6 pen = unknown rule
    Not allowed: DAS, RSA = unknown rule
    the DAS = 'the'
    # decks = unknown rule
    Single deck blackjack 5-100 = unknown rule
    6D BJ 4.5/6 = unknown rule
    6D +DAS -RSA = unknown rule '-'
    dealer hits 16, S18 = contradict
"""


def cases(text):
    return [line.strip().split(" = ") for line in text.strip().splitlines()]


@pytest.mark.parametrize(("text", "tokens"), cases(READ))
def test_a_text_sets_its_own_rules_and_no_others(text, tokens):
    for typed in (text, text.upper(), text.lower()):
        assert read_fields(typed) == read_fields(tokens)


@pytest.mark.parametrize(("text", "message"), cases(REFUSED))
def test_a_text_outside_the_language_is_refused_with_its_cause(text, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Rules.parse(text)


def spelt(spelling):
    numbers = ["5", "2", "1"] if "Charlie" in spelling else ["3", "4"]
    if "cut card" in spelling:
        numbers = ["60"]
    if "stand" in spelling or "ties" in spelling:
        numbers = ["18"]
    return spelling.replace("#", "{}").format(*numbers)


PHRASES = {spelt(each.spelling) for each in meanings().values() if each.kind in ("phrase", "token")}
ENTRIES = sorted({*WORDS, *PHRASES, "8D", "SP3", "BURN2", "CHARLIE6", "6:5", "3-2", "60%", "5/6"})
entries = st.sampled_from(ENTRIES)


@settings(max_examples=1000)
@given(entries, entries, st.sampled_from([", ", "; ", ". ", "\n", "\r\n- "]))
def test_two_entries_give_both_rules_or_contradict_each_other(first, second, between):
    one, other = read_fields(first), read_fields(second)
    clash = any(one[name] != other[name] for name in one.keys() & other.keys())
    is_unusual = (one | other).get("dealer", "s17") in ("s15", "s16", "s18", "s19")
    if clash or (is_unusual and {} in (one, other)):
        with pytest.raises(RulesError, match="contradict"):
            read_fields(first + between + second)
    else:
        assert read_fields(first + between + second) == one | other


@settings(max_examples=1000)
@given(entries, entries, st.sampled_from([" ", "/", " and ", " with ", ": ", " - ", " (", "\n"]))
def test_two_entries_that_are_parted_in_any_way_mean_both_or_are_refused(first, second, between):
    try:
        found = read_fields(first + between + second)
    except RulesError:
        return
    assert found == read_fields(first) | read_fields(second)


@given(st.lists(entries, max_size=3), st.data())
def test_a_word_of_no_entry_is_never_dropped(listed, data):
    known = " ".join(ENTRIES).lower().replace("-", "").replace(" ", "") + " and with the"
    stray = st.from_regex("[a-z]{3,8}", fullmatch=True).filter(lambda word: word not in known)
    word = data.draw(stray | st.sampled_from(["maybe", "except aces", "never", "sometimes"]))
    words = ", ".join(listed).split(" ")
    words.insert(data.draw(st.integers(0, len(words))), word)
    with pytest.raises(RulesError):
        Rules.parse(" ".join(words))


@pytest.mark.parametrize("text", ["blackjack pays 12:1", "0.35% pen", "BJ pays 1:8, 99.5% pen"])
def test_an_unusual_number_is_read_if_it_is_named_or_in_the_full_form(text):
    rules = Rules.parse(text)
    assert Rules.parse(str(rules)) == rules != Rules()


def test_the_dealers_rule_may_be_any_text_of_rules():
    hits = [dealer_should_hit("A 6", rules=text) for text in ("6D H17", "6D", "Vegas Downtown")]
    assert hits == [True, False, True]
    assert dealer_should_hit("A K", "hard17")
    assert not dealer_should_hit("A K", "6D HARD17")


def test_an_entry_never_runs_over_the_end_of_a_line():
    with pytest.raises(RulesError, match="'No'"):
        Rules.parse("Double after split\nNo\nLate surrender")


@pytest.mark.parametrize(
    "text",
    [
        "dealer stands on 20",
        "1.5 decks",
        "6-8 decks",
        "no splitting aces",
        "Player pays 2:1",
        "you can split aces",
        "dealer 21 always wins",
        "you can never double on any two cards",
        "DSA",
    ],
)
def test_no_hint_is_offered_that_is_refused_or_is_another_game(text):
    with pytest.raises(RulesError) as error:
        Rules.parse(text)
    assert "nearest" not in str(error.value)
