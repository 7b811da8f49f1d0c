import gc
import json
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack import (
    AmountError,
    IllegalActionError,
    OutOfTurnError,
    Table,
    TableError,
    Tally,
)
from cards import Card, Deck, parse_cards
from tests.blackjack.table.cards_on_table import on_table


def greedy(view):
    """The play that uses the most cards."""
    return next(a for a in ("split", "hit", "decline", "stand") if a in view.legal_actions)


def finish(table, view):
    while not view.over:
        view = table.play("stand" if "stand" in view.legal_actions else "decline")
    return view


def test_stakes_leave_the_balance_until_the_round_is_paid():
    table = Table(bankroll=100, cards="8s Ad 8h 7c Ts Ks")
    table.deal(10)
    seen = [table.play(action) and table.balances[0] for action in ("insure", "split", "stand")]
    assert seen == [85, 75, 75]
    table.play("stand")
    assert (table.balances, table.tally) == ((95,), Tally(1, 0, 1, 0))


@pytest.mark.parametrize(
    ("bankroll", "question", "moves"),
    [
        (14, ("decline",), ("stand", "hit")),
        (19, ("insure", "decline"), ("stand", "hit")),
        (20, ("insure", "decline"), ("stand", "hit", "double", "split")),
    ],
)
def test_what_a_seat_cannot_pay_for_is_not_legal(bankroll, question, moves):
    table = Table(bankroll=bankroll, cards="8s Ad 8h 7c")
    assert table.deal(10).legal_actions == question
    assert table.play("decline").legal_actions == moves


@pytest.mark.parametrize(
    ("bets", "message"),
    [
        (4, "minimum of 5"),
        ([5, 51], "maximum of 50"),
        ([5, 41], "balance of 40"),
        ([5], "1 bets for 2 seats"),
        ([None, None], "at least one must bet"),
    ],
)
def test_a_refused_bet_changes_nothing(bets, message):
    table = Table(seats=2, bankroll=40, min_bet=5, max_bet=50)
    before = table.to_json()
    with pytest.raises(AmountError, match=message):
        table.deal(bets)
    assert table.to_json() == before


def test_a_seat_that_sits_out_gets_no_cards_and_no_tally():
    table = Table(seats=3, cards="Ts 9s 8d Th 9h Tc")
    view = finish(table, table.deal([1, None, 2]))
    assert [(len(seat.hands), seat.net) for seat in view.results] == [(1, 1), (0, 0), (1, 0)]
    assert table.tally == Tally(rounds=1, wins=1, losses=0, pushes=1)


def test_a_seat_that_plays_deposits_between_rounds():
    table = Table(seats=2, bankroll=10, cards="2s 3s 4s 5s 6s 7s")
    table.deposit("2.5", seat=1)
    assert (table.balances, table.view().step) == ((10, 12.5), 1)
    with pytest.raises(TableError, match="0 to 1"):
        table.deposit(1, seat=2)
    table.deal(1)
    with pytest.raises(IllegalActionError, match="during a round"):
        table.deposit(1, seat=0)


@pytest.mark.parametrize(
    "setup", [{"seats": 0}, {"seats": 8}, {"min_bet": 5, "max_bet": 4}, {"cards": "As " * 7}]
)
def test_a_table_that_cannot_be_is_refused(setup):
    with pytest.raises(TableError):
        Table(**setup)


def test_guards_stop_a_double_click_and_a_move_out_of_turn():
    table = Table(seats=2, cards="2s 3s 4s 2h 3h 4h 5h")
    view = table.deal(1, step=0)
    with pytest.raises(OutOfTurnError, match="turn of Seat 1, not of Seat 2"):
        table.play("hit", seat=1, step=view.step)
    after = table.play("hit", seat=0, step=view.step)
    with pytest.raises(OutOfTurnError, match="stale"):
        table.play("hit", seat=0, step=view.step)
    assert table.view() == after


def test_threads_that_race_for_one_step_make_one_move():
    def hit(table, gate):
        gate.wait()
        try:
            return bool(table.play("hit", step=1))
        except OutOfTurnError:
            return False

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for _ in range(200):
                table, gate = Table("1D", cards="2s 9s 2h 9h 2d 2c"), threading.Barrier(4)
                table.deal(1)
                assert sum(pool.map(hit, [table] * 4, [gate] * 4)) == 1
                assert len(table.view().hand) == 3
    finally:
        sys.setswitchinterval(interval)


def test_a_shoe_deals_as_a_deck_of_the_same_seed_does_after_the_burn():
    deck, table = Deck(copies=2, seed=7), Table("2D 0% BURN3", seed=7)
    for _ in range(5):
        first, upcard, second = deck.draw(6)[3:]
        view = table.deal(1)
        assert (view.dealer[0], view.seats[0].hands[0].cards) == (upcard, (first, second))
        assert view.shuffled
        finish(table, view)
        deck.reset()


def test_chosen_cards_are_never_burnt():
    view = Table("1D BURN48", cards="2s 3s 4s 5s").deal(1)
    assert (view.hand, view.cards_left) == (parse_cards("2s 4s"), 0)


def test_the_shuffle_comes_once_the_cut_card_is_reached():
    table = Table("1D 50%", seed=1)
    for _ in range(200):
        before = table.view()
        assert before.shuffle_due == (before.cards_left <= 26)
        dealt = table.deal(1)
        assert dealt.shuffled == before.shuffle_due
        after = finish(table, dealt)
        start = 52 if dealt.shuffled else before.cards_left
        assert after.cards_left == start - len(on_table(after))


def test_seven_seats_finish_on_one_deck_with_no_card_out_twice():
    table, refills = Table("1D 100%", seats=7, seed=1), 0
    for _ in range(200):
        view = table.deal(1)
        while not view.over:
            view = table.play("hit" if "hit" in view.legal_actions else "decline")
            refills += view.shuffled
            assert len(set(on_table(view))) == len(on_table(view))
    assert refills > 20
    assert table.tally.rounds == 200


def test_a_round_that_outruns_the_whole_deck_is_void():
    table = Table("1D 0% RSA HSA", seats=7, bankroll=10**6, seed=1)
    for _ in range(5000):
        before = table.balances, table.tally
        view = table.deal(10)
        while not view.over:
            view = table.play(greedy(view))
        if view.void:
            break
    assert (view.void, view.results, view.legal_actions, len(view.dealer)) == (True, (), (), 1)
    assert (table.balances, table.tally) == before
    restored = Table.from_json(table.to_json())
    assert restored.view() == view
    assert restored.deal(10) == table.deal(10)
    assert not table.view().void


def test_nothing_in_a_view_leads_to_the_hole_card_or_the_seed():
    table = Table("1D", seed="secret", cards="2s 3s 4s Qh")
    view = table.deal(1)
    found, waiting = {}, [view]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(item, type):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    assert {item for item in found.values() if isinstance(item, Card)} == {*parse_cards("2s3s4s")}
    for form in (repr(view), repr(table), json.dumps(view.to_dict()), str(pickle.dumps(view))):
        assert not any(word in form for word in ("Qh", "Q♥", "queen", "secret"))
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_bet_can_be_checked_before_the_deal():
    table = Table(seats=2, bankroll=10)
    table.deposit(5, seat=1)
    assert table.check_bet("12.50", seat=1) == 12.5
    with pytest.raises(AmountError, match="balance of 10"):
        table.check_bet("12.50", seat=0)


def test_a_bet_that_is_checked_during_a_round_must_fit_what_is_not_staked():
    table = Table(bankroll=100, cards="Ts 9d Kh 8c", side_bets=["21+3"])
    table.deal(60)
    assert table.check_bet(40) == 40
    for bet, side in [(90, None), (40, 1)]:
        with pytest.raises(AmountError, match="balance of 40"):
            table.check_bet(bet, side_bets={"21+3": side})
    table.play("stand")
    assert table.check_bet(160) == 160


@pytest.mark.parametrize(("burn", "due"), [(8, False), (9, True)])
def test_the_cut_card_lies_exactly_at_the_penetration(burn, due):
    table = Table(f"1D 25% BURN{burn}", cards="Ts Td Th Tc")  # The cut is after 13 cards.
    assert finish(table, table.deal(1)).shuffle_due == table.deal(1).shuffled == due


@pytest.mark.parametrize(("burn", "due"), [(11, False), (12, True)])
def test_a_cut_between_two_cards_comes_after_the_second(burn, due):
    table = Table(f"1D 30% BURN{burn}", cards="Ts Td Th Tc")  # That is 15.6 cards.
    assert finish(table, table.deal(1)).shuffle_due == due


@pytest.mark.parametrize(("bankroll", "bet"), [(99, 5), (99, 50), (40, 40)])
def test_a_bet_of_exactly_a_limit_is_taken(bankroll, bet):
    table = Table(bankroll=bankroll, min_bet=5, max_bet=50)
    assert table.deal(bet).seats[0].hands[0].bet == bet
