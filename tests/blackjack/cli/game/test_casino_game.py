import subprocess
import sys

import pytest

from blackjack import Table
from tests.blackjack.cli.runner import COMMAND, assert_refused, run, tally


def words(output):
    """The output with single spaces and no suits, as any terminal would show it."""
    return [" ".join(line.translate(dict.fromkeys(map(ord, "♠♥♦♣"))).split()) for line in output]


def test_split_hands_turns_bets_and_payouts_are_shown(monkeypatch):
    monkeypatch.setattr("blackjack.cli.game.screen.legible", str)
    cards = "8s 7d 8h Tc 3s Ks 9h"
    output = run("--rules", "6D", "--bankroll", 100, "--cards", cards, typed="10\np\nd\ns\n").stdout
    lines = words(output.splitlines())
    assert "> You, hand 2: 8 9 (17) bet 10" in lines
    assert "You, hand 1: 8 3 K (21) bet 20 (doubled)" in lines
    assert "You win 20 in all.\nYour balance is 120." in output
    assert output.endswith(tally(1, 1, 0, 0))


def test_a_bad_bet_asks_again_and_enter_repeats_the_last():
    cards = "Ts 7d Th Tc Js 7c Jh Jc"
    output = run("--bankroll", 20, "--cards", cards, typed="\nx\n21\n2.5\ns\n\ns\n").stdout
    assert output.count("Sorry") == 3
    assert "You have 25." in output


def test_the_game_ends_when_the_money_does_and_no_more_is_wanted():
    output = run("--bankroll", 5, "--cards", "Ts Td 7h Tc", typed="5\ns\n\n5\n5\ns\n").stdout
    assert "not enough money" in output
    assert output.endswith(tally(1, 0, 1, 0))


@pytest.mark.parametrize(("answer", "balance"), [("y", 5), ("x\n-1\n20", 20)])
def test_a_player_with_no_money_may_buy_in_again(answer, balance, tmp_path):
    args = ("--bankroll", 5, "--cards", "Ts Td 7h Tc", "--save", tmp_path / "game")
    assert f"You have {balance}." in run(*args, typed=f"5\ns\n{answer}\n").stdout
    assert Table.from_json((tmp_path / "game").read_text()).balances == (balance,)


def test_with_several_seats_the_tally_adds_up():
    output = run("--seats", 3, "--cards", "Ts Js Qs 9d Th 9h 8h Tc", typed="s\ns\ns\n").stdout
    assert output.endswith(tally(3, 1, 1, 1))


@pytest.mark.parametrize("call", ["?", "help"])
def test_every_prompt_explains_its_choices(call):
    typed = f"{call}\n5\n{call}\nn\n{call}\ns\n{call}\n"
    output = run("--rules", "6D", "--bankroll", 8, "--cards", "Ts Ad 7h 9c", typed=typed).stdout
    typed = f"s\n{call}\n"
    output += run("--cards", "Ts Td 7h Tc", typed=typed).stdout
    output += run("--bankroll", 0, typed=f"{call}\n").stdout
    for told in ["stake it", "side bet", "another card", "another round", "more chips"]:
        assert told in output
    assert not {"Sorry,", "choices."} & set(output.split())


@pytest.mark.parametrize(
    ("rules", "cards", "told"),
    [("6D", "9s Td 7h 9c", 1), ("6D", "9s 9d 7h 9c", 0), ("ENHC", "9s Td 7h 9c", 0)],
)
def test_a_peek_is_told_once_and_only_if_there_was_one(rules, cards, told):
    assert run("--rules", rules, "--cards", cards, typed="s\n").stdout.count("no blackjack") == told


def test_a_seat_may_sit_out():
    args = ("--seats", 2, "--bankroll", 9, "--cards", "Ts 7d Th Tc")
    output = run(*args, typed="0\n3\ns\n").stdout
    assert "Seat 2 wins 3 with 20.\nSeat 2's balance is 12." in output
    assert "Seat 1:" not in output


def test_a_saved_game_resumes_mid_round_as_if_never_stopped(tmp_path):
    flags = ("--rules", "2D H17", "--seed", 3, "--seats", 2, "--save")
    moves = ["n\n", "h\n", "s\n", "\n"] * 8
    run(*flags, tmp_path / "whole", typed="".join(moves))
    run(*flags, tmp_path / "parts", typed="".join(moves[:1]))
    assert not Table.from_json((tmp_path / "parts").read_text()).view().over
    run("--save", tmp_path / "parts", typed="".join(moves[1:]))
    assert (tmp_path / "parts").read_text() == (tmp_path / "whole").read_text()
    assert run(*flags, tmp_path / "parts").returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["parts", "whole"]


@pytest.mark.parametrize(
    "flag", [("--rules", "6D"), ("--seed", 2), ("--seats", 2), ("--bankroll", 9), ("--cards", "As")]
)
def test_a_flag_that_contradicts_the_saved_game_is_an_error(tmp_path, flag):
    path = tmp_path / "game.json"
    run("--seed", 1, "--save", path)
    saved = path.read_bytes()
    assert_refused(run(*flag, "--save", path, typed="s\n"), flag[0])
    assert path.read_bytes() == saved


@pytest.mark.parametrize("content", [b"", b"my notes", b"\xff\xd8", b'{"kind":"table","format":1}'])
def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path, content):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    assert_refused(run("--save", path, typed="s\n"), "cannot resume")
    assert path.read_bytes() == content


def test_a_place_that_cannot_hold_the_game_is_refused_before_play(tmp_path):
    for path in (tmp_path, tmp_path / "missing" / "game.json", ""):
        result = run("--save", path)
        assert_refused(result, "cannot")
        assert result.stdout == ""


@pytest.mark.parametrize(
    ("killed_at", "step"), [("os.fsync", 1), ("os.replace", 1), ("screen.draw", 2)]
)
@pytest.mark.slow
def test_a_game_killed_while_saving_leaves_the_old_file_or_the_new(tmp_path, killed_at, step):
    path = tmp_path / "game.json"
    run("--cards", "Ts 7d Th Tc", "--save", path)
    program = f"""
import os, sys
from blackjack.cli import main
from blackjack.cli.game import prompts, screen
def stand(*_):
    {killed_at} = lambda *args, **keywords: os._exit(9)
    return "stand"
prompts.ask_action = stand
main(sys.argv[1:])
"""
    command = [sys.executable, "-c", program, "--save", path]
    assert subprocess.run(command, input=b"", capture_output=True).returncode == 9
    assert Table.from_json(path.read_text()).view().step == step


def test_ctrl_c_during_a_save_still_saves_the_round_that_it_counts(tmp_path, monkeypatch):
    syncs = iter([None, None, KeyboardInterrupt, None])

    def sync(_):
        if interruption := next(syncs):
            raise interruption

    monkeypatch.setattr("os.fsync", sync)
    result = run("--cards", "Ts 7d Th Tc", "--save", tmp_path / "game", typed="s\n")
    assert result.stdout.endswith(tally(1, 1, 0, 0))
    assert Table.from_json((tmp_path / "game").read_text()).tally.rounds == 1


def test_a_bet_is_refused_at_its_own_prompt_and_never_offered_again():
    args = ("--seats", 2, "--bankroll", 100, "--cards", "Ts Js Td 8h Jh Kc")
    output = run(*args, typed="500\n10²\n60\n1\ns\ns\n").stdout
    assert output.index("balance of 100") < output.index("'10²'") < output.index("Seat 2 has")
    assert "Seat 1 has 40. Bet (0 to sit out" in output


def test_with_no_hole_card_none_is_drawn():
    assert "??" not in run("--rules", "ENHC", "--cards", "Ts 9d 8h").stdout


def test_a_read_only_file_is_left_alone(tmp_path):
    game, chart = tmp_path / "game.json", tmp_path / "chart.csv"
    run("--cards", "Ts 7d Th Tc", "--save", game)
    chart.write_text("mine")
    for path, args in [(game, ["--save"]), (chart, ["chart", "--output"])]:
        path.chmod(0o444)
        content = path.read_bytes()
        assert_refused(run(*args, path, typed="s\n"), "read-only")
        assert path.read_bytes() == content


def test_of_two_games_on_one_file_the_second_to_move_stops_and_overwrites_nothing(tmp_path):
    path = tmp_path / "game.json"
    command = [*COMMAND, "--cards", "Ts 7d Th Tc", "--save", path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as first:
        while b"You:" not in (line := first.stdout.readline()):
            assert line
        assert run("--save", path, typed="s\n").returncode == 0
        saved = path.read_bytes()
        assert b"changed by another program" in first.communicate(b"h\n")[1]
    assert (first.returncode, path.read_bytes()) == (2, saved)


@pytest.mark.parametrize("name", ["é" * 120, "x" * 255])
def test_any_name_that_the_system_allows_can_hold_a_game(tmp_path, name):
    assert run("--save", tmp_path / name).returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_saved_table_with_chips_and_no_bankroll_bets_one_chip(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(Table("6D", chip=5, cards="Ts 7d Th Tc").to_json())
    assert "Your balance is 5." in run("--save", path, typed="s\n").stdout
