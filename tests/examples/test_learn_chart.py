import statistics
from collections import Counter

import gymnasium
import pytest

from blackjack.analysis import expected_values, house_edge
from blackjack.env import CasinoBlackjack
from docs.examples import learn_chart
from docs.examples.learn_chart import DOUBLE, HIT, NAMES, RULES, SPLIT, STAND, UPCARDS

# The standard deviation of one result is about this much at most.
SPREADS = {STAND: 1, HIT: 1, DOUBLE: 2, SPLIT: 3}


class Watched(CasinoBlackjack):
    """Counts the choices made before any split, and can start every round with the same cards."""

    def __init__(self, cards):
        super().__init__(RULES)
        self.cards, self.tries = cards, Counter()

    def reset(self, *, seed=None):
        self.observation, info = super().reset(seed=seed, options={"cards": self.cards})
        self.has_split = False
        return self.observation, info

    def step(self, action):
        cell, legal = learn_chart.read(self.observation)
        if len(legal) > 1 and not self.has_split:
            self.tries[cell, action] += 1
        self.has_split |= action == SPLIT
        self.observation, *rest = super().step(action)
        return self.observation, *rest


def learn(monkeypatch, rounds, cards=None):
    """Run the example, and return its values and the number of tries behind each."""
    env = Watched(cards)
    monkeypatch.setattr(gymnasium, "make", lambda name, rules: env)
    return learn_chart.learn(rounds), env.tries


def errors_of(values, tries, row, upcard):
    """Return how far each learnt value in a cell is from the exact one, in standard errors."""
    hand = row.replace("pair", row.split()[1]) if row.startswith("pair") else row
    exact, cell = expected_values(hand, upcard, RULES), (row, upcard)
    return {
        action: (values[cell][action] - exact[name]) * tries[cell, action] ** 0.5 / SPREADS[action]
        for action, name in NAMES.items()
        if name in exact
    }


def test_a_dealers_natural_is_not_charged_to_standing(monkeypatch):
    values, tries = learn(monkeypatch, 500, "As Ad 9h")
    assert tries[("soft 20", 1), STAND] > 100
    assert max(map(abs, errors_of(values, tries, "soft 20", 1).values())) < 3


@pytest.mark.slow
def test_exploring_after_a_hit_does_not_make_the_hit_look_worse(monkeypatch):
    values, tries = learn(monkeypatch, 5000, "Ts 8d 3h")
    assert tries[("hard 13", 8), HIT] > 1000
    assert abs(errors_of(values, tries, "hard 13", 8)[HIT]) < 3


@pytest.mark.slow
def test_a_long_run_learns_the_exact_values_within_its_sampling_error(monkeypatch):
    values, tries = learn(monkeypatch, 500_000)
    soft_20 = ("soft 20", 1)
    assert values[soft_20][STAND] == pytest.approx(0.61, abs=3 / tries[soft_20, STAND] ** 0.5)

    # Tens are left out, since their exact value is for a player who splits them again and again.
    rows = [f"hard {total}" for total in range(5, 20)]
    rows += [f"soft {total}" for total in range(13, 21)]
    rows += [f"pair {rank}" for rank in "23456789A"]
    cells = [errors_of(values, tries, row, upcard) for row in rows for upcard in UPCARDS]
    for action in NAMES:
        errors = [cell[action] for cell in cells if action in cell]
        assert max(map(abs, errors)) < 4
        # A bias too small to show in any one cell would show in their mean.
        assert abs(statistics.fmean(errors)) < 3 / len(errors) ** 0.5

    chart = learn_chart.chart_of(values)
    assert chart.action("As 9h", "A") == "stand"
    assert house_edge(RULES, strategy=chart) < house_edge(RULES) + 0.005


@pytest.mark.slow
def test_a_short_run_already_beats_always_standing():
    def edge(rounds):
        chart = learn_chart.chart_of(learn_chart.learn(rounds))
        return house_edge(learn_chart.RULES, strategy=chart)

    assert edge(20_000) < edge(0) / 2


@pytest.mark.slow
def test_the_exact_edge_of_the_policy_is_what_the_agent_loses_by_it():
    values = learn_chart.learn(3000)
    env, rewards = CasinoBlackjack(f"{RULES} 0%"), []
    env.reset(seed=2)
    for _ in range(40_000):
        observation, over = env.reset()[0], False
        while not over:
            action = learn_chart.best_action(values, *learn_chart.read(observation))
            observation, reward, over, _, _ = env.step(action)
        rewards.append(reward)
    exact = house_edge(RULES, strategy=learn_chart.policy_of(values))
    error = statistics.stdev(rewards) / len(rewards) ** 0.5
    assert -statistics.fmean(rewards) == pytest.approx(exact, abs=4 * error)
