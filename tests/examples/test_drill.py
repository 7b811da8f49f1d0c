import re

import pytest

from blackjack import Rules
from docs.examples import drill
from tests.strategies import PUBLISHED_CHART

RULES = Rules.parse("6D H17 LS")


@pytest.mark.slow
def test_a_missed_hand_comes_back_and_the_count_is_of_the_cards_shown(monkeypatch, capsys):
    asked = []

    def player(prompt):
        if "count" in prompt:
            ranks = re.findall(r"(\w+)[♠♥♦♣]", "".join(asked))
            return str(sum((rank in "23456") - (rank in ("10", "A")) for rank in ranks))
        asked.append(prompt)
        hand, upcard = prompt.partition(":")[0].split(" against ")
        return "no idea" if len(asked) == 2 else PUBLISHED_CHART.action(hand, upcard)

    monkeypatch.setattr("builtins.input", player)
    drill.drill(RULES, "7")
    output = capsys.readouterr().out
    assert asked[5] == asked[1]
    assert (output.count("Yes."), output.count("No:")) == (4, 1)
    assert "20 right of 21" in output
