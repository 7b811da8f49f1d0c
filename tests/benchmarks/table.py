import sys
from decimal import Decimal

import gymnasium

from blackjack import Table, best_total
from tests.benchmarks.measuring import Figure, best_times


def play(table, rounds, bet=10):
    """Hit below 17, and yield each round's result."""
    for _ in range(rounds):
        view = table.deal(bet)
        while not view.over:
            if "decline" in view.legal_actions:
                view = table.play("decline")
            else:
                view = table.play("hit" if best_total(view.hand) < 17 else "stand")
        yield view.results[0]


def figures():
    table, peer = Table("6D H17", seed=1), gymnasium.make("Blackjack-v1")
    peer.reset(seed=1)

    def theirs():
        for _ in range(2000):
            (total, _, _), _ = peer.reset()
            over = False
            while not over:
                (total, _, _), _, over, _, _ = peer.step(int(total < 17))

    ours, their_time = best_times(lambda: list(play(table, 2000)), theirs, repeat=20)
    yield Figure("hit-below-17 rounds at a Table", their_time / ours, "x Blackjack-v1's speed", 1.2)

    table = Table("6D 6:5", seed=1)
    cents = {"win": 10, "blackjack": 12, "push": 0, "lose": -10}
    won, footprints = 0, []
    for rounds in (100_000, 900_000):
        won += sum(cents[result.hands[0].outcome] for result in play(table, rounds, 0.1))
        footprints.append((sys.getallocatedblocks(), len(table.to_json())))
    assert table.balances == (Decimal(won) / 100,), "a million bets of 0.1 must add up exactly"
    memory, saved = (late / early for early, late in zip(*footprints, strict=True))
    yield Figure("memory blocks after 1,000,000 rounds", memory, "x those at 100,000", at_most=1.05)
    yield Figure("saved size after 1,000,000 rounds", saved, "x that at 100,000", at_most=1.05)
