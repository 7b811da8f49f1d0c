"""Learn a chart by Monte Carlo control, and see exactly how far it is from basic strategy.

Run it with a number of rounds: python learn_chart.py 2000000
"""

import random
import sys
from collections import Counter, defaultdict

import gymnasium

from blackjack import Action, Chart
from blackjack.analysis import basic_strategy, house_edge

RULES = "6D H17 NOINS"
STAND, HIT, DOUBLE, SPLIT = range(4)
LETTERS = {STAND: "S", HIT: "H", DOUBLE: "D", SPLIT: "P"}
UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]

Values = defaultdict[tuple[str, int], Counter[int]]  # By chart row and upcard, then by action.


def learn(rounds: int, seed: int = 1) -> Values:
    env = gymnasium.make("blackjack.env:CasinoBlackjack-v0", rules=RULES)
    env.reset(seed=seed)
    chance = random.Random(seed)
    values: Values = defaultdict(Counter)
    visits: Values = defaultdict(Counter)
    for played in range(rounds):
        (observation, info), over, steps = env.reset(), False, []
        while not over:
            total, soft, pair, upcard = observation[:4].tolist()
            legal = [action for action in range(len(Action)) if info["action_mask"][action]]
            row = f"{'soft' if soft else 'hard'} {total}"
            cell = (f"pair {'A' if pair == 1 else pair}" if SPLIT in legal else row), upcard
            action = max(legal, key=values[cell].__getitem__)
            if chance.random() < 1 - 0.8 * played / rounds:
                # The reward would now say little of the earlier steps under the best play known.
                best, action = action, chance.choice(legal)
                steps = steps if action == best else []
            steps.append((cell, action))
            observation, reward, over, _, info = env.step(action)
        for cell, action in steps:
            visits[cell][action] += 1
            values[cell][action] += (reward - values[cell][action]) / visits[cell][action]
    return values


def chart_of(values: Values) -> Chart:
    def code(row: str, upcard: int) -> str:
        learned = values[row, upcard]
        plain = LETTERS[max([STAND, HIT], key=learned.__getitem__)]
        best = LETTERS[max(learned, key=learned.__getitem__, default=STAND)]
        return best + plain if best == "D" else best

    return Chart({row: [code(row, upcard) for upcard in UPCARDS] for row in Chart.ROWS})


if __name__ == "__main__":
    chart = chart_of(learn(int(sys.argv[1]) if len(sys.argv) > 1 else 500_000))
    print(f"learned chart:  house edge {house_edge(RULES, strategy=chart):.2%}")
    print(f"basic strategy: house edge {house_edge(RULES, strategy=basic_strategy(RULES)):.2%}")
