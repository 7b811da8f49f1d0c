import subprocess
import sys

import pytest

from blackjack import Table
from docs.examples import chat_bot


def stack(folder, cards, bankroll=100):
    """Give Ann a table that has the bot's own chip and deals these cards first."""
    chat_bot.reply(folder, "Ann", "show")
    [saved] = folder.iterdir()
    chip = Table.from_json(saved.read_text()).chip
    saved.write_text(Table("6D", bankroll=bankroll, chip=chip, cards=cards).to_json())
    return saved


def test_each_player_keeps_a_table_across_a_restart(tmp_path):
    def converse(*lines):
        command = [sys.executable, "-X", "utf8", chat_bot.__file__, tmp_path]
        return subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")

    stack(tmp_path, "Ts 9d Kh 8c")
    dealt = converse("Ann deal 10")
    assert all(part in dealt for part in ["Ann", "9♦", "10♠ K♥", "20", "90 chips"])
    assert "8♣" not in dealt
    refused, won, other = converse("Ann deal 5", "Ann STAND", "../bob show").splitlines()
    assert refused.startswith("Sorry")
    assert "Ann wins 10" in won
    assert ("110 chips" in won, "100 chips" in other) == (True, True)
    assert len(list(tmp_path.iterdir())) == 2


def test_a_natural_on_an_odd_bet_pays_whole_chips(tmp_path):
    stack(tmp_path, "As 9d Kh 8c")
    answer = chat_bot.reply(tmp_path, "Ann", "deal 5")
    assert "Ann has blackjack and wins 7. You have 107 chips." in answer


@pytest.mark.parametrize("message", ["deal 2.5", "deal 101", "deal lots", "hit", "dance"])
def test_a_refused_message_changes_nothing(tmp_path, message):
    saved = stack(tmp_path, "Ts 9d Kh 8c")
    before = saved.read_text()
    assert chat_bot.reply(tmp_path, "Ann", message).startswith("Sorry")
    assert saved.read_text() == before


@pytest.mark.parametrize("message", ["help", "HELP", "", "how do I play?"])
def test_help_names_every_command(tmp_path, message):
    answer = chat_bot.reply(tmp_path, "Ann", message)
    commands = ["deal", "hit", "stand", "double", "split", "insure", "decline", "show"]
    assert all(f"'{command}'" in answer for command in commands)


def test_a_player_who_runs_low_gets_more_chips(tmp_path):
    stack(tmp_path, "Ts 9d Kh 8c", bankroll=3)
    assert "93 chips" in chat_bot.reply(tmp_path, "Ann", "deal")
