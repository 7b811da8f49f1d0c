"""Rounds that several tests play."""

from blackjack import Round
from tests.strategies import DATA

RECORDED = [
    line for path in sorted(DATA.glob("*rounds.jsonl")) for line in path.read_text().splitlines()
]


def played(cards, actions="", rules="6D"):
    """One seat betting 10. The cards run player, upcard, player, hole card, then the draws."""
    round_ = Round.deal(rules, cards, [10])
    for action in actions.split():
        round_ = round_.play(action)
    return round_
