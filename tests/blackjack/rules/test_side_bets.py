import json
from decimal import Decimal
from fractions import Fraction

import pytest

from blackjack import AmountError, ReplayError, Round, SideBet, SideBetError, Table
from tests.blackjack.published import rows_of

POKER, FLAT = SideBet("21+3"), SideBet("21+3", pays=[9] * 5)


@pytest.mark.parametrize("row", rows_of("side_bets.csv"), ids=lambda row: row["edge"])
def test_edges(row):
    assert SideBet(row["kind"], row["pays"].split()).edge(int(row["decks"])) == Fraction(
        row["edge"]
    )


@pytest.mark.parametrize(
    ("kind", "cards", "hand", "net"),
    [
        ("perfect pairs", "8s 2d 8s", "perfect", 25),
        ("perfect pairs", "8s 2d 8c", "coloured", 12),
        ("perfect pairs", "8s 2d 8h", "mixed", 6),
        ("perfect pairs", "Ks Kd Qs", None, -1),
        ("21+3", "7h 7h 7h", "suited trips", 100),
        ("21+3", "Qh Kh Ah", "straight flush", 40),
        ("21+3", "7h 7h 7d", "trips", 30),
        ("21+3", "3h Ad 2h", "straight", 10),
        ("21+3", "Kh Ah 2h", "flush", 5),
        ("21+3", "Kh 2d Ah", None, -1),
    ],
)
def test_the_best_hand_of_the_first_cards_is_paid_whatever_follows(kind, cards, hand, net):
    round_ = Round.deal("6D NOINS", cards + " 9c" + " Ts" * 12, 10, side_bets={kind: "0.1"})
    while not round_.over:
        round_ = round_.play(round_.legal_actions[-1])
    [result] = round_.results
    [side] = result.side_bets
    assert (side.kind, side.hand, side.net) == (kind, hand, Decimal(net) / 10)
    assert result.net == side.net + sum(hand.net for hand in result.hands)


@pytest.fixture
def table():
    cards = "6h 9s 2h 5h 9d Tc Ks 7c"
    return Table(seats=2, bankroll=[24, 99], side_bets=[FLAT, "perfect pairs"], cards=cards)


def test_side_bets_count_against_the_bankroll_and_survive_a_save(table):
    view = table.deal(10, side_bets={"21+3": 5, "Perfect Pairs": [None, 2]})
    assert (table.balances, view.legal_actions) == ((9, 82), ("stand", "hit"))
    saved = table.to_json()
    for each in (table, Table.from_json(saved)):
        for action in ("hit", "stand"):
            view = each.play(action)
        assert each.balances == (24 + 10 + 45, 99 - 10 - 5 + 12)
        assert each.side_bets == table.side_bets
    told = [str(event) for event in view.events if event.side_bet and event.seat == 0]
    assert told == ["Seat 1 bets 5 on 21+3.", "Seat 1 wins 45 on 21+3."]
    record = json.dumps(view.to_dict())
    assert Round.replay(record).results == view.results
    with pytest.raises(ReplayError, match="'45'"):
        Round.replay(record.replace('"9"', '"8"'))


@pytest.mark.parametrize(
    ("cards", "balance"),
    [
        ("8s Td 8c 9h", 5 + 5 * 12),  # The hand loses, and the coloured pair pays 12 to 1.
        ("8s Td 7c 9h", 0),
        ("Ts Td 9c 8h", 2 * 10),  # The hand wins, and the side bet loses.
    ],
)
def test_a_seat_may_stake_its_whole_balance_on_a_bet_and_a_side_bet(cards, balance):
    table = Table(bankroll=15, side_bets=["perfect pairs"], cards=cards)
    with pytest.raises(AmountError, match=r"15\.00000001 in all"):
        table.deal(10, side_bets={"perfect pairs": "5.00000001"})
    view = table.deal(10, side_bets={"perfect pairs": 5})
    assert (table.balances, view.legal_actions) == ((0,), ("stand", "hit"))
    table.play("stand")
    assert table.balances == (balance,)


def test_a_side_bet_is_paid_on_the_first_two_cards_after_splits_have_parted_them():
    round_ = Round.deal("6D", "8s 7d 8c Th 8h Ts Ts Ts", 10, side_bets={"perfect pairs": 1})
    for action in ("split", "split", "stand", "stand", "stand"):
        round_ = round_.play(action)
    assert round_.results[0].side_bets[0].hand == "coloured"


def test_side_bets_may_be_given_seat_by_seat(table):
    view = table.deal([None, 1], side_bets=[None, {FLAT: 2}])
    assert [[side.bet for side in seat.side_bets] for seat in view.seats] == [[], [2]]


@pytest.mark.parametrize(
    ("bets", "sides", "error", "cause"),
    [
        (20, {"21+3": 5}, AmountError, "25 in all"),
        (1, {"21+3": -1}, AmountError, "a side bet"),
        ([1, None], {"21+3": 1}, SideBetError, "no main bet"),
        (1, {"21+3": [1]}, SideBetError, "2 seats"),
        (1, {"lucky ladies": 1}, SideBetError, "unknown"),
        (1, {POKER: 1}, SideBetError, "does not offer"),
        (1, {FLAT: 1, "21+3": 1}, SideBetError, "twice"),
        (1, 5, TypeError, "mapping"),
    ],
)
def test_a_refused_side_bet_changes_nothing(table, bets, sides, error, cause):
    saved = table.to_json()
    with pytest.raises(error, match=cause):
        table.deal(bets, side_bets=sides)
    assert table.to_json() == saved


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: SideBet("21+3", pays=[9]), "5 pays, not 1"),
        (lambda: SideBet("perfect pairs", pays=[9, 9, 0]), "more than 0"),
        (lambda: SideBet("perfect pairs", pays=[10**7, 9, 9]), "1,000,000"),
        (lambda: POKER.edge(0), "1 to 100"),
        (lambda: Table(side_bets=[POKER, FLAT]), "once"),
        (lambda: Table().deal(side_bets={"21+3": 1}), "offers none"),
    ],
)
def test_a_bad_side_bet_is_named(call, cause):
    with pytest.raises((SideBetError, AmountError), match=cause):
        call()
