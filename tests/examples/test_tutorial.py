import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import cards
from blackjack import best_total, score
from docs.examples import first_game


class Unshuffled(cards.Deck):
    def reset(self):
        pass


@pytest.mark.parametrize(
    ("deal", "answers", "result"),
    [
        ("Ts 6h 9d 8c 4s", ["hit", "stand"], "win"),
        ("Ts 6h 9d 2c Ks", ["H"], "lose"),
        ("As Kh 9d 2c Ks", [], "blackjack"),
        ("Ts 8h 9d 2c 7s", ["s"], "push"),
    ],
)
def test_the_first_game_plays_by_the_rules(deal, answers, result, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: answers.pop(0))
    deck = Unshuffled.stacked(deal)
    assert first_game.play_round(deck) == result
    assert (answers, len(deck)) == ([], 0)


def test_the_purse_follows_every_outcome(monkeypatch, capsys):
    rounds = "As Kh 9d 8c  Ts 9h 9d 8c  Ts 8h 9d 9c  Ts 7h 9d Kc"
    answers = ["y", "stand", "y", "stand", "y", "stand", "n"]
    monkeypatch.setattr("builtins.input", lambda _: answers.pop(0))
    monkeypatch.setattr(cards, "Deck", lambda: Unshuffled.stacked(rounds))
    runpy.run_path(first_game.__file__, run_name="__main__")
    assert re.findall(r"Result: (\w+)\. You have (\d+)", capsys.readouterr().out) == [
        ("blackjack", "115"),
        ("win", "125"),
        ("push", "125"),
        ("lose", "115"),
    ]


def test_the_first_game_runs_as_a_program():
    command = [sys.executable, "-X", "utf8", first_game.__file__]
    assert subprocess.check_output(command, input=b"no\nno\n").count(b"Result:") == 1


def test_every_line_that_the_tutorial_says_to_write_works():
    page = (Path(first_game.__file__).parents[1] / "tutorial.rst").read_text("utf-8")
    lines = re.findall(r"(?m)^``.+?``  +``(.+?)``", page.partition("If you expected")[2])
    ace, king = cards.parse_cards("As Kd")
    names = vars(cards) | {"best_total": best_total, "score": score, "json": json}
    names |= {"card": ace, "hand": [ace, king], "deck": cards.Deck.stacked([ace, king])}
    value, is_ace, in_order, stock, ranks, shoe, text, is_21 = (eval(line, names) for line in lines)
    assert (value, is_ace, in_order, stock) == (11, True, [king, ace], (ace, king))
    assert (len(ranks), len(shoe), text, is_21) == (13, 312, '"As"', True)
