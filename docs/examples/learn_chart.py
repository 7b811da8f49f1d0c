"""Learn a chart by Q-learning, and see exactly how far it is from basic strategy.

Run it with a number of rounds: python learn_chart.py 2000000
"""

import random
import sys
from collections import Counter, defaultdict

import gymnasium

from blackjack import Chart
from blackjack.analysis import basic_strategy, house_edge
from blackjack.env import Observation

RULES = "6D H17 NOINS"
STAND, HIT, DOUBLE, SPLIT = range(4)
LETTERS = {STAND: "S", HIT: "H", DOUBLE: "D", SPLIT: "P"}
UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]
EXPLORE = 0.7  # The share of choices that are made at random.

Cell = tuple[str, int]  # A row of the chart and an upcard.
Values = defaultdict[Cell, dict[int, float]]  # What each action is worth in each cell.


def read(observation: Observation) -> tuple[Cell, list[int]]:
    """Return the cell of the chart that an observation falls in, and the legal actions."""
    total, soft, pair, upcard, *mask = observation.tolist()
    legal = [action for action in LETTERS if mask[action]]
    if SPLIT in legal:
        return (f"pair {'A' if pair == 1 else pair}", upcard), legal
    return (f"{'soft' if soft else 'hard'} {total}", upcard), legal


def best_action(values: Values, cell: Cell, legal: list[int]) -> int:
    return max(legal, key=lambda action: values[cell][action])


def learn(rounds: int, seed: int = 1) -> Values:
    env = gymnasium.make("blackjack.env:CasinoBlackjack-v0", rules=RULES)
    env.reset(seed=seed)
    chance = random.Random(seed)
    values: Values = defaultdict(lambda: defaultdict(float))
    visits: Counter[tuple[Cell, int]] = Counter()
    for _ in range(rounds):
        cell, legal = read(env.reset()[0])
        if len(legal) == 1:
            # A natural on either side has decided the round, so it says nothing about standing.
            env.step(STAND)
            continue
        over = False
        while not over:
            explores = chance.random() < EXPLORE
            action = chance.choice(legal) if explores else best_action(values, cell, legal)
            observation, reward, over, _, _ = env.step(action)
            # The hands of a split share one reward, so it is credited to the split alone.
            while action == SPLIT and not over:
                observation, reward, over, _, _ = env.step(best_action(values, *read(observation)))
            next_cell, legal = read(observation)
            # A hit that goes on is worth the best play after it, even if we then explore.
            worth = reward if over else values[next_cell][best_action(values, next_cell, legal)]
            visits[cell, action] += 1
            values[cell][action] += (worth - values[cell][action]) / visits[cell, action]
            cell = next_cell
    return values


def chart_of(values: Values) -> Chart:
    def code(cell: Cell) -> str:
        best = best_action(values, cell, list(values[cell]) or [STAND])
        if best == DOUBLE:  # The second letter is the play for a hand that may not double.
            return "D" + LETTERS[best_action(values, cell, [STAND, HIT])]
        return LETTERS[best]

    return Chart({row: [code((row, upcard)) for upcard in UPCARDS] for row in Chart.ROWS})


if __name__ == "__main__":
    chart = chart_of(learn(int(sys.argv[1]) if len(sys.argv) > 1 else 500_000))
    print(f"learned chart:  house edge {house_edge(RULES, strategy=chart):.2%}")
    print(f"basic strategy: house edge {house_edge(RULES, strategy=basic_strategy(RULES)):.2%}")
