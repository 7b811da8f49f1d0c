import re

from blackjack import Table
from docs.examples import drill


def test_the_count_is_of_the_cards_shown_since_the_shuffle(monkeypatch, capsys):
    shown, answers = "", []

    def player(prompt):
        nonlocal shown
        shown += capsys.readouterr().out
        ranks = re.findall(r"(\w+)[♠♥♦♣]", shown.rpartition("shuffled")[2])
        answers.append(sum((rank in "23456") - (rank not in "23456789") for rank in ranks))
        return "no idea" if len(answers) == 2 else str(answers[-1])

    monkeypatch.setattr("builtins.input", player)
    drill.drill(Table("1D", seed=7))
    assert shown.count("shuffled") > 2
    assert f"No: it is {answers[1]:+}." in shown
    assert "9 right of 10" in capsys.readouterr().out
