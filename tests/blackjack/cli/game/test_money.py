"""What the game says about money, and the ways to name a bet."""

import re

import pytest

from blackjack import Table
from blackjack.cli.game import prompts
from tests.blackjack.cli.runner import run, tally

WIN, LOSS = "Ts 7d Th Tc", "Ts Td 7h Tc"


def saved(tmp_path, *args, **keywords):
    (tmp_path / "game").write_text(Table(*args, **keywords).to_json())
    return "--save", tmp_path / "game"


@pytest.mark.parametrize(
    ("answer", "won"),
    [("$10", "10"), ("£ 2.50", "2.50"), ("10€", "10"), ("＄５", "5"), ("ALL", "100")],
)
def test_ways_to_bet(answer, won):
    output = run("--bankroll", 100, "--cards", WIN, typed=f"{answer}\nstay\nexit\n").stdout
    assert f"The dealer has 17. You win {won} with 20." in output
    assert "Sorry" not in output
    assert output.endswith(f"a gain of {won}.\n" + tally(1, 1, 0, 0))


def test_a_currency_sign_alone_does_not_repeat_the_last_bet():
    assert "Round 2" not in run("--bankroll", 9, "--cards", WIN, typed="1\ns\n$\n").stdout


def test_all_keeps_to_the_tables_maximum_and_its_chips(tmp_path):
    args = saved(tmp_path, "classic", bankroll=100, max_bet=52, chip=5, cards=WIN)
    output = run(*args, typed="all\ns\n").stdout
    assert "takes at most 50" in output
    assert "You win 50 " in output


@pytest.mark.parametrize("answer", ["0", "-5", "1e20", "500", "x"])
@pytest.mark.parametrize(
    ("limits", "allowed"),
    [
        ({}, "more than 0 and at most 100."),
        ({"min_bet": 5, "max_bet": 50}, "from 5 to 50."),
        ({"min_bet": 7, "chip": 5}, "from 10 to 100, in steps of 5."),
        ({"min_bet": 100}, "exactly 100."),
    ],
)
def test_a_refused_bet_names_the_bets_that_the_seat_can_make(tmp_path, answer, limits, allowed):
    output = run(*saved(tmp_path, bankroll=100, **limits), typed=f"{answer}\n").stdout
    assert f"bet must be {allowed}" in output
    assert "10^15" not in output


@pytest.mark.parametrize(("chip", "cost"), [(None, "2.50"), (1, "2")])
def test_insurance_costs_what_its_prompt_says(tmp_path, chip, cost):
    args = saved(tmp_path, "6D", bankroll=100, chip=chip, cards="Ts Ad Th 7c")
    output = run(*args, typed="5\ny\ns\n").stdout
    assert f"Insurance costs {cost}. Insure (6/i)" in output
    assert f"You lose {cost} on insurance" in output


def test_the_gain_or_loss_counts_buy_ins():
    cards = f"{LOSS} Js 7c Jh Jc"
    output = run("--bankroll", 50, "--cards", cards, typed="all\ns\n$20\n5\ns\nq\n").stdout
    parting = "You leave with 25: a loss of 45, counting 20 in buy-ins.\n"
    assert output.endswith(parting + tally(2, 1, 1, 0))


def test_each_seat_is_told_what_it_leaves_with():
    args = ("--seats", 3, "--bankroll", 50, "--cards", "Ts Js 9d Th 8h Tc")
    assert (
        "Seat 1 leaves with 60: a gain of 10.\n"
        "Seat 2 leaves with 50: no gain or loss.\n"
        "Seat 3 leaves with 45: a loss of 5.\n"
    ) in run(*args, typed="10\n0\n5\ns\ns\n").stdout


def test_every_stake_on_an_unfinished_round_is_returned():
    args = ("--rules", "6D", "--bankroll", 100, "--cards", "8s Ad 8h 7c 2c")
    assert run(*args, typed="10\ni\np\nq\n").stdout.endswith(
        "You leave with 100: no gain or loss.\n"
        "The round is unfinished, so your stake of 25 is returned.\n" + tally(0, 0, 0, 0)
    )


def test_a_saved_stake_stays_in_play_and_is_settled_in_the_next_sitting(tmp_path):
    args = ("--bankroll", 100, "--cards", WIN, "--save", tmp_path / "game")
    first = run(*args, typed="10\nq\n").stdout
    assert "You leave with 90 and your stake: no gain or loss." in first
    assert "your stake of 10 stays in play" in first
    second = run(*args, typed="s\nq\n").stdout
    assert "You leave with 110: a gain of 10 since the game was resumed." in second


def test_without_a_bankroll_only_a_casino_game_reports_a_gain():
    assert "You leave with a gain of 1.50." in run("--rules", "6D", "--cards", "As 7d Kh Tc").stdout
    assert "leave" not in run("--cards", WIN, typed="s\n").stdout


def test_a_push_is_not_written_as_a_win_of_0():
    output = run("--bankroll", 100, "--cards", "Ts Td Th Tc", typed="10\ns\n").stdout
    assert "bet 10\nThe dealer has 20. You push with 20.\n" in output


@pytest.mark.slow
def test_the_coach_gives_the_unit_of_its_values():
    output = run("--coach", "--bankroll", 100, "--cards", WIN, typed="10\n?\n").stdout
    assert "in bets, where one bet is 10:\n  stand " in output


def test_a_table_with_chips_says_so_and_suggests_no_amount_that_it_would_refuse(tmp_path):
    args = saved(tmp_path, "classic", bankroll=30, chip=30, cards=LOSS)
    output = run(*args, typed="?\n30\ns\n?\n").stdout
    assert "Each chip is 30, and payouts are rounded down" in output
    assert output.count("an amount that is a multiple of 30") == 2
    assert "such as" not in output


def test_a_bet_of_one_chip_is_too_small_to_insure_however_rich_the_seat(tmp_path):
    args = saved(tmp_path, "6D", bankroll=100, chip=5, cards="Ts Ad Th 7c")
    output = run(*args, typed="5\ns\n").stdout
    assert "too small to insure" in output
    assert "not enough money" not in output


def test_money_is_written_as_people_write_it_and_each_result_is_given_once():
    typed = "5\ni\ns\nq\n"
    said = run("6D", "--bankroll", 100, "--cards", "Ts As 6h 9c", typed=typed).stdout
    last = said.rpartition("Dealer:")[2]
    assert (last.count("lose 5"), last.count("lose 2.50"), last.count("lose 7.50")) == (1, 1, 1)
    assert "You have 92.50." in last
    assert not re.search(r"-\d|\.5(?!0)", said)


def test_a_refusal_says_so_if_money_is_the_cause():
    said = run("6D", "--bankroll", 10, "--cards", "6s 9d 5h 8c", typed="10\nd\np\nq\n").stdout
    assert "You cannot double now, because the seat does not have enough money." in said
    assert "You cannot split now." in said


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("advise", [None, print])
def test_the_longest_prompt_fits_80_columns(monkeypatch, seats, advise):
    monkeypatch.setattr("blackjack.cli.terminal.is_terminal", lambda: True)
    monkeypatch.setattr("blackjack.cli.terminal.size", lambda: (80, 24))
    asked = []
    monkeypatch.setattr(prompts, "read_answer", lambda prompt: asked.append(prompt) or "5")
    view = Table("6D LS", seats=seats, cards="8s Td 8h 7c").deal([10, None][:seats])
    assert prompts.ask_action(view, advise) == "surrender"
    assert len(asked[0]) <= 76
