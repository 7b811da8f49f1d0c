"""Rules in whole sentences, as casinos print them."""

import pytest

from blackjack import Rules, RulesError
from blackjack.rules.parsing import read_fields

READ = """
    Player may double on any two cards = DOA
    Players can double down on any first two cards. = DOA
    You may double down on your first two cards = DOA
    Doubling is permitted on any two cards = DOA
    You are allowed to double on any number of cards = DAN
    Player may double on 9, 10 or 11 only = D9
    Double down on 9, 10, and 11 = D9
    Player can only double on hard 9-11 = D9
    You may double only on a total of 10 or 11 = D10
    Double is allowed after split = DAS
    Player may double after a split = DAS
    Doubling down after splitting is permitted = DAS
    Player may not double after splitting = NDAS
    You can’t double after a split = NDAS
    Doubling is not allowed after a split = NDAS
    Players are not allowed to double after splitting pairs = NDAS
    Double after split isn't allowed = NDAS
    Player may resplit to four hands = SP4
    Player can re-split up to 3 hands = SP3
    You may split pairs to make up to four hands = SP4
    Split up to a maximum of three hands = SP3
    Players may split up to three times = SP4
    Player may re-split to four hands, except aces = SP4 NRSA
    You may split only once = SP2
    Player may not resplit = SP2
    Re-splitting is not allowed = SP2
    Player cannot re-split aces = NRSA
    Aces may not be re-split = NRSA
    Aces can only be split once = NRSA
    You may split aces only once = NRSA
    Aces can be resplit = RSA
    Player may also resplit aces = RSA
    No drawing to split aces = NHSA
    Split aces receive only one card each = NHSA
    Only one card is dealt to each split ace = NHSA
    Split aces cannot be hit = NHSA
    Split aces may be hit = HSA
    Player may draw to split aces = HSA
    Player may not hit or resplit split aces = NRSA NHSA
    Split aces receive one card and cannot be re-split = NRSA NHSA
    Aces may be split only once and receive one card each = NRSA NHSA
    Player may double after split and resplit aces = DAS RSA
    Player may double after split but may not resplit aces = DAS NRSA
    Player cannot double after split and can resplit aces = NDAS RSA
    No dealer hole card = ENHC
    The dealer does not take a hole card = ENHC
    Dealer has no hole card = ENHC
    The dealer checks for blackjack = PEEK
    Dealer always peeks for a blackjack = PEEK
    The dealer must hit a soft 17 = H17
    Dealer hits soft 17 and stands on hard 17 = H17
    Dealer stands on all 17s, including soft 17 = S17
    Dealer does not hit soft 17 = S17
    The dealer will stand on all 17s = S17
    Dealer draws to 16 and stands on soft 17 = S17
    You may double after split. The dealer hits 16 and stands on 17 = DAS S17
    Dealer hits soft 17, can double after split, can't resplit aces = H17 DAS NRSA
    There is no surrender = NS
    Player may not surrender = NS
    Surrender is not available = NS
    Late surrender is available = LS
    Insurance pays two to one = INS
    Insurance is offered and pays 2:1 = INS
    A blackjack pays three to two = 3:2
    Player blackjack is paid at 6 to 5 = 6:5
    The game is played with eight decks of cards = 8D
    Dealt from a 6-deck shoe = 6D
    Six decks are used = 6D
    Player can double after a split: No = NDAS
    Player can double on: Any first two cards = DOA
    Player can resplit to: 3 hands = SP3
    Player can hit split aces: Yes = HSA
    player_may_not_double_after_split = NDAS
"""
# Each of these is a rule for the other side of the table, or says more than any token can.
REFUSED = """
    Player must hit soft 17
    Player may hit soft 17
    You can stand on soft 17
    You may not hit soft 17
    Player may double after split and hit soft 17
    Player must draw to 16
    Player may peek
    You may PEEK
    Player has no hole card
    Player may DD
    Dealer may hit soft 17
    Dealer may not split
    The dealer cannot double
    Dealer stands on 17 and cannot double
    Dealer blackjack pays 3:2
    Dealer does not peek for blackjack
    Dealer peeks for blackjack on aces only
    Player must double on 10 or 11
    Player may not double on 10 or 11
    Player may not double on any two cards
    Player may double only after a split
    Player may not double after splitting aces
    Player may not double on split aces
    Player may not split aces
    Player may not split A
    Resplit A: no
    No resplit A blackjack pays 3:2
    Player may not resplit to four hands
    Player may resplit aces to three hands
    Player may resplit once
    Player may hit split aces but may not double
    Player may not surrender against an ace
    Player may not surrender after doubling
    Player may surrender
    Player cannot double after split and resplit aces
    Player cannot double after split, resplit aces, hit split aces
    Double after split and resplit aces aren't allowed
    Double on any two cards but not splits
    Doubling: cannot double after split
    A five card Charlie cannot double
    A blackjack after a split pays 1:1
    Insurance is paid at 3 to 1
    The return to player is 99.5%
    Late surrender may be available
    Player may double on any two cards, except aces
    Player may not split aces hit soft 17
    Classic 6-deck Blackjack pays 3 to 2
    Six to eight decks are used
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize("line", lines(READ))
def test_a_sentence_sets_its_own_rules_and_no_others(line):
    sentence, tokens = line.split(" = ")
    for text in (sentence, sentence.upper(), sentence.lower()):
        assert read_fields(text) == read_fields(tokens)


@pytest.mark.parametrize("sentence", lines(REFUSED))
def test_a_sentence_that_no_token_says_is_refused(sentence):
    for text in (sentence, f"75% pen. {sentence}.", f"Burn 1 card\n{sentence}\nOBO"):
        with pytest.raises(RulesError):
            Rules.parse(text)


@pytest.mark.parametrize("separator", [". ", "; ", ", ", "\n", "\n- ", " "])
def test_a_casinos_whole_list_is_read(separator):
    sentences = [
        "Eight decks are used",
        "Blackjack pays 6 to 5",
        "The dealer hits a soft 17",
        "Player may double on 10 or 11 only",
        "Player may not double after a split",
        "Player may resplit to three hands",
        "Player may resplit aces",
        "Split aces receive one card",
        "Late surrender is offered",
    ]
    assert Rules.parse(separator.join(sentences)) == Rules.parse("8D 6:5 H17 D10 NDAS SP3 RSA LS")
