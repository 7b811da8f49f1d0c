"""Rules as people write them are read rightly or refused, and never taken for another game."""

import re
from fractions import Fraction
from itertools import product

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Rules, RulesError

# For each rule, some ways to write it and the token that each means.
PHRASES = {
    "decks": {"8D": "8D", "double deck": "2D", "4 decks": "4D", "Decks: 1": "1D"},
    "dealer": {
        "H17": "H17",
        "dealer hits soft 17": "H17",
        "Dealer must draw to 16 and stand on all 17’s": "S17",
        "Dealer stands on soft 17: no": "H17",
    },
    "payout": {
        "6:5": "6:5",
        "2:1": "2:1",
        "7 to 5": "7:5",
        "blackjack pays 2 to 1": "2:1",
        "Blackjack pays: 6/5": "6:5",
    },
    "hole card": {"dealer peeks": "PEEK", "no hole card": "ENHC", "Hole card: no": "ENHC"},
    "double": {"double on 10 or 11": "D10", "Double: 9–11": "D9", "no doubling": "NOD"},
    "after split": {
        "DAS": "DAS",
        "no DAS": "NDAS",
        "double after split": "DAS",
        "Double after split: not allowed": "NDAS",
        "DAS: no": "NDAS",
    },
    "hands": {"split to 3 hands": "SP3", "no resplit": "SP2"},
    "resplit aces": {"RSA": "RSA", "Resplit aces? Yes": "RSA", "RSA not allowed": "NRSA"},
    "hit aces": {"hit split aces": "HSA", "one card on split aces": "NHSA"},
    "surrender": {"late surrender": "LS", "no surrender": "NS", "Surrender: early": "ES"},
    "insurance": {
        "insurance pays 2 to 1": "INS",
        "no insurance": "NOINS",
        "Insurance: no": "NOINS",
    },
    "penetration": {"60%": "60%", "4/5 pen": "80%", "Penetration: 50%": "50%", "CSM": "0%"},
    "burn": {"burn 1 card": "BURN1"},
    "charlie": {"five card Charlie": "CHARLIE5", "CHARLIE6": "CHARLIE6"},
}
SEPARATORS = [" ", ", ", ",", "; ", ". ", "\n", "\r\n", "\t", " | ", "/", " / ", " and ", " & "]
SEPARATORS += [" with ", " (", ") ", " • ", "\n- ", " - ", ": "]
# These have different defaults, so between the two a phrase cannot go unheeded.
TABLES = ["", "classic, "]


def read(text):
    """The rules, or None if the text is refused."""
    try:
        return Rules.parse(text)
    except RulesError:
        return None


@st.composite
def phrases_with_tokens(draw):
    kinds = draw(st.lists(st.sampled_from(list(PHRASES)), min_size=2, max_size=6, unique=True))
    return [draw(st.sampled_from(list(PHRASES[kind].items()))) for kind in kinds]


@given(phrases_with_tokens(), st.data())
def test_phrases_joined_in_any_way_mean_what_they_say_or_are_refused(phrases, data):
    text = phrases[0][0]
    for phrase, _ in phrases[1:]:
        text += data.draw(st.sampled_from(SEPARATORS)) + phrase
    tokens = " ".join(token for _, token in phrases)
    for table in TABLES:
        assert read(table + text) in (None, read(table + tokens))


@pytest.mark.slow
@pytest.mark.parametrize("separator", [" ", "\n", "/", " and "])
def test_every_two_phrases_mean_what_they_say_or_are_refused(separator):
    for first, second in product(PHRASES.values(), repeat=2):
        if first is not second:
            for left, right in product(first, second):
                text = left + separator + right
                assert read(text) in (None, read(f"{first[left]} {second[right]}")), text


@given(phrases_with_tokens(), st.sampled_from([", ", "; ", "\n"]))
def test_a_plain_list_of_phrases_is_never_refused(phrases, separator):
    phrases = [(phrase, token) for phrase, token in phrases if phrase != "2:1"]
    if separator != "\n":  # On one line, what follows a rule on splits may be about split hands.
        phrases.sort(key=lambda pair: {"no doubling": 0, "no resplit": 1}.get(pair[0], 2))
    text = separator.join(phrase for phrase, _ in phrases)
    assert read(text) == read(" ".join(token for _, token in phrases))


# Whatever is not a blackjack but could be said to pay, and what it means with no odds after it.
BETS = {
    "insurance": "INS",
    "insurance is offered": "INS",
    "Insurance: yes": "INS",
    "late surrender": "LS",
    "early surrender": "ES",
    "six card Charlie": "CHARLIE6",
    "double after split": "DAS",
    "double on any two cards": "DOA",
    "resplit aces": "RSA",
    "split to 3 hands": "SP3",
}
OTHER_BETS = ["Perfect Pairs", "21+3", "suited blackjack", "blackjack after split", "777", "a tie"]


@given(
    st.sampled_from([*BETS, *OTHER_BETS]),
    st.sampled_from([" {}", " pays {}", ": {}", " pays: {}", " ({})", " (pays {})", " = {}"]),
    st.sampled_from([(2, 1), (3, 1), (1, 1), (1, 2), (25, 1)]),
    st.sampled_from(["{}:{}", "{} to {}", "{}/{}", "{}-{}"]),
)
def test_odds_after_another_subject_are_never_the_blackjacks(subject, link, odds, form):
    rules = read(subject + link.format(form.format(*odds)))
    if subject == "insurance" and odds == (2, 1):
        assert rules in (None, Rules())
    else:
        assert rules is None


@given(
    st.sampled_from(["8 decks", "dealer hits soft 17", "60% pen", "burn 1 card", "Vegas Strip"]),
    st.sampled_from([" {}", " pays {}", " ({})", ", {}"]),
    st.sampled_from([(2, 1), (6, 5), (1, 1)]),
    st.sampled_from(["{}:{}", "{} to {}"]),
)
def test_odds_after_a_subject_that_pays_nothing_are_the_blackjacks(subject, link, odds, form):
    rules = Rules.parse(subject + link.format(form.format(*odds)))
    assert rules == attrs.evolve(Rules.parse(subject), blackjack_pays=Fraction(*odds))


# Every kind of subject, and what a "no" after it means. None if it can have no meaning here.
DENIED = {
    "double after split": "NDAS",
    "RSA": "NRSA",
    "hit split aces": "NHSA",
    "insurance": "NOINS",
    "late surrender": "NS",
    "surrender": "NS",
    "doubling": "NOD",
    "resplit": "SP2",
    "hole card": "ENHC",
    "dealer hits soft 17": "S17",
    "dealer stands on soft 17": "H17",
    "dealer peeks": None,
    "CSM": None,
    "five card Charlie": None,
    "double on any two cards": None,
    "side bets": None,
}


@given(
    st.sampled_from(list(DENIED)),
    st.sampled_from([" ", ": ", ":", "? ", " = ", "\t", "\n", ":\n", " - "]),
    st.sampled_from(["no", "No", "N", "none", "not allowed"]),
    st.sampled_from([", ", "\n", "\t", ". "]),
    st.sampled_from([("", ""), ("HSA", "HSA"), ("resplit aces", "RSA"), ("DAS: yes", "DAS")]),
)
def test_a_no_after_a_subject_denies_that_subject_and_no_other(subject, link, no, end, following):
    phrase, token = following
    for table in TABLES:
        meant = DENIED[subject] and read(f"{table}{DENIED[subject]} {token}")
        assert read(table + subject + link + no + end + phrase) in (None, meant)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("6 decks, H17, insurance pays 2:1", "6D H17 INS"),
        ("blackjack pays 3 to 2, insurance pays 2 to 1", "3:2 INS"),
        ("Dealer must draw to 16 and stand on all 17’s", "S17"),
        ("Vegas Downtown, dealer stands on 17", "2D S17"),
        ("Double after split: not allowed", "NDAS"),
        (
            "BLACKJACK\nPAYS 6 TO 5\nDealer must hit\nsoft 17\nPAYS 2 TO 1 INSURANCE PAYS 2 TO 1",
            "6:5 H17 INS",
        ),
        (
            "Number of decks: 8\nSoft 17: hits\nDAS: No\nResplit aces: Yes\nSurrender: Late",
            "8D H17 NDAS RSA LS",
        ),
        ("decks=2 das=false rsa=true", "2D NDAS RSA"),
        ("- 8 decks\n- no DAS", "8D NDAS"),
        ("no DAS and no RSA", "NDAS NRSA"),
        ("no DAS, and RSA", "NDAS RSA"),
        ("no DAS RSA", "NDAS RSA"),
        ("no hole card and RSA", "ENHC RSA"),
        ("no hit soft 17/RSA", "S17 RSA"),
        ("RSA allowed and DAS not allowed", "RSA NDAS"),
        ("single deck pays 6:5", "1D 6:5"),
        ("late surrender 6:5", "LS 6:5"),
        ("no insurance 2:1", "NOINS 2:1"),
        ("insurance, 6:5", "6:5"),
        ("late surrender, 50%", "LS 50%"),
        ("4.5/6", "6D 75%"),
        ("6/8", "8D 75%"),
        ("6.5/8 decks", "8D 81.25%"),
        ("1.5/6 decks dealt", "6D 25%"),
        ("double deck 1/2", "2D 50%"),
        ("1/2 pen", "6D 50%"),
        ("insurance, pays 3:2", "INS 3:2"),
        ("insurance; pays 6 to 5", "INS 6:5"),
        ("6D H17 DAS and insurance and 3 to 2", "6D H17 DAS INS 3:2"),
        ("no surrender / RSA", "NS RSA"),
        ("2D / no DAS / RSA", "2D NDAS RSA"),
        ("Hit split aces\nNo doubling", "HSA NOD"),
        ("classic, blackjack pays 3 to 2", "classic 3:2"),
    ],
)
def test_ordinary_text_is_read(text, tokens):
    assert Rules.parse(text) == Rules.parse(tokens)


def test_odds_among_tokens_are_the_blackjacks():
    assert Rules.parse("INS 2:1 LS 50%") == Rules(
        blackjack_pays=2, surrender="late", penetration=0.5
    )


@pytest.mark.parametrize("share", [0.0035, 0.02, 0.98, 0.9954])
def test_an_unlikely_penetration_must_be_named_or_written_in_full(share):
    rules, percent = Rules(penetration=share), f"{share:.2%}"
    for text in (f"{percent} pen", f"Penetration: {percent}", str(rules)):
        assert Rules.parse(text) == rules
    for text in (percent, f"6D S17 {percent}", f"6 decks ({share * 100:.2f} %)"):
        assert read(text) is None


@pytest.mark.parametrize("odds", [4, 8, 12])
def test_an_unlikely_payout_must_be_named_or_stand_among_tokens(odds):
    rules = Rules(blackjack_pays=odds)
    for text in (f"pays {odds}:1", f"BJ {odds} to 1", f"6D {odds}:1", str(rules)):
        assert Rules.parse(text) == rules
    for text in (f"6 decks, S17, {odds}:1", f"6 decks, 1:{odds}", f"6D, {odds} to 1"):
        assert read(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("no DAS and RSA", "'no DAS and RSA', 'no' may be meant for one rule or both"),
        ("without insurance & resplit aces", "one rule or both"),
        ("no DAS/late surrender", "one rule or both"),
        ("RSA and DAS not allowed", "one rule or both"),
        ("RSA/DAS: no", "one rule or both"),
        ("Not allowed: DAS, RSA", "'Not allowed: DAS'"),
        ("Doubling: no double after split", "before it or the rule after it"),
        ("RSA no\nDAS", "before it or the rule after it"),
        ("one card on split aces (no resplit)", "for aces or for every hand"),
        ("insurance pays 3:1", "only a blackjack's or a Charlie's can be changed"),
        ("insurance pays 6:5", "only a blackjack's"),
        ("INSURANCE\nPAYS 3 TO 1", "only a blackjack's"),
        ("insurance offered, pays 2:1", "only a blackjack's"),
        ("2:1 insurance", "only a blackjack's"),
        ("PAYS 2 TO 1 • INSURANCE PAYS 2 TO 1", "only a blackjack's"),
        ("five card Charlie 3:2", "only a blackjack's"),
        ("late surrender 1/2", "'50% pen'"),
        ("2D late surrender (50%)", "'late surrender (50%)'"),
        ("H17 5/100", "leave out any limits"),
        ("H17 10/15", "leave out any limits"),
        ("H17 5 to 100", "less than even money"),
        ("4/8 decks", "'6D 75%'"),
        ("6/8 decks", "'6D 75%'"),
        ("1.5/6", "'4.5/6 decks dealt'"),
        ("2/6 pen", "'4.5/6 decks dealt'"),
        ("H17 3/4", "'6D 75%'"),
        ("3/4 deck pen", "unknown rule '3/4 deck pen'"),
        ("8/2", "the decks dealt first"),
        ("6 decks, H17, 0.64%", "house edge"),
        ("6D S17 DAS LS 0.35%", "house edge"),
        ("Atlantic City (0.36%)", "house edge"),
        ("8 decks, S17, 99.54%", "a return to the player"),
        ("6 decks, dealer wins ties, 8.86%", "house edge"),
        ("6D PUSH22 92.7%", "a return to the player"),
        ("6 decks, H17, 75% pen, 12:1", "bet spread"),
        ("One card on split aces, no resplitting", "NRSA for aces, or SP2"),
        ("Split aces receive one card. Resplitting is not allowed.", "NRSA for aces, or SP2"),
        ("Hit split aces, no doubling", "NOD for every hand"),
        ("Split to 4 hands, but no doubling", "NDAS or NOD"),
        ("Classic Blackjack pays 3 to 2, 6 decks", "the ordinary game"),
        ("Classic BJ pays 3:2", "the ordinary game"),
        ("21 always wins and pays 2:1", "only a blackjack's"),
        ("player 21 always wins and pays 3:2", "only a blackjack's"),
        ("player 21 always wins (2:1)", "only a blackjack's"),
        ("player wins ties, pays 2:1", "only a blackjack's"),
        ("five card Charlie and blackjack pay 2:1", "only a blackjack's"),
        ("late surrender / DAS: no", "one rule or both"),
        ("Insurance is offered and pays 3:2", "only a blackjack's"),
        ("no DAS / RSA", "one rule or both"),
        ("five card Charlie, pays 3:2", "only a blackjack's"),
    ],
)
def test_text_with_two_meanings_is_refused_with_what_to_write(text, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Rules.parse(text)


@pytest.mark.parametrize(
    "phrase",
    [
        "dealer pushes on 23",
        "Perfect Pairs pays 25:1",
        "double after split aces",
        "DAS: sometimes",
        "Players may double down on any two cards except when they hold a natural",
    ],
)
def test_an_unread_phrase_is_quoted_whole_and_gets_no_advice_about_a_part(phrase):
    with pytest.raises(RulesError) as caught:
        Rules.parse(f"8 decks {phrase}, late surrender")
    assert str(caught.value) == f"unknown rule {phrase!r} (blackjack rules lists them all)"
