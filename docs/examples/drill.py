"""A trainer. It deals the hands that cost most to get wrong, and asks for the running count.

Run python drill.py [SEED] [RULES]. It needs the [analysis] extra.
"""

import random
import sys
from collections import deque
from itertools import combinations_with_replacement

from blackjack import Round, Rules, View
from blackjack.analysis import action_values, basic_strategy
from blackjack.strategy import Counting
from cards import Pack

RANKS = "A23456789T"


def questions(rules: Rules, rng: random.Random) -> list[View]:
    """Return every two-card decision, starting with those that cost most to get wrong.

    A decision's cost is how often it comes up, times what the second-best play loses.
    """
    costs = {}
    for first, second in combinations_with_replacement(RANKS, 2):
        for up in RANKS:
            suits = rng.sample("cdhs", 3)
            cards = [rank + suit for rank, suit in zip((first, up, second), suits, strict=True)]
            dealt = Round.deal(rules, [*cards, *Pack.of("789", "cdhs")])
            while "decline" in dealt.legal_actions:
                dealt = dealt.play("decline")
            if not dealt.over:
                best, next_best, *_ = sorted(action_values(dealt.view()).values(), reverse=True)
                ways = len({first, second}) * 4 ** (first + second + up).count("T")
                # Nobody hits 20, so a play that is wrong by a mile counts for nothing.
                costs[dealt.view()] = ways * (best - next_best) * (best - next_best < 0.15)
    return sorted(costs, key=costs.__getitem__, reverse=True)


def drill(rules: Rules, seed: str, hands: int = 20) -> None:
    rng, chart, tags = random.Random(seed), basic_strategy(rules), Counting("hi-lo").tags
    waiting = deque(rng.sample(questions(rules, rng)[: 3 * hands], hands))
    running = asked = missed = 0
    while waiting:
        view, asked = waiting.popleft(), asked + 1
        running += sum(int(tags.get(card.code[0], tags["T"])) for card in view.hand + view.dealer)
        shown, right = " ".join(map(str, view.hand)), chart(view)
        answer = input(f"{shown} against {view.dealer[0]}: {', '.join(view.legal_actions)}? ")
        if answer.strip().lower() != right:
            print(f"No: {right}. This one will come back.")
            waiting.insert(3, view)
            missed += 1
        if asked % 5 == 0:
            is_right = input("The Hi-Lo running count? ").strip().lstrip("+") == str(running)
            print("Yes." if is_right else f"No: it is {running:+}.")
    print(f"Done: {asked - missed} right of {asked}.")


if __name__ == "__main__":
    try:
        drill(Rules.parse(" ".join(sys.argv[2:])), "".join(sys.argv[1:2]) or str(random.random()))
    except (EOFError, KeyboardInterrupt):
        print()
