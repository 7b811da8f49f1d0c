import gymnasium

from tests.benchmarks.measuring import Figure, best_times


def stepping(name, **options):
    """Hit below 17 for 3,000 steps, with the resets that they need."""
    env = gymnasium.make(name, **options)
    env.reset(seed=1)

    def run():
        over = True
        for _ in range(3000):
            if over:
                observation, _ = env.reset()
            observation, _, over, _, _ = env.step(int(observation[0] < 17))

    return run


def figures():
    ours = "blackjack.env:CasinoBlackjack-v0"
    peer, plain, counted = best_times(
        stepping("Blackjack-v1"), stepping(ours), stepping(ours, counts=True), repeat=20
    )
    yield Figure("steps of the environment", peer / plain, "x Blackjack-v1's speed", 0.8)
    yield Figure("with counts in the observation", peer / counted, "x Blackjack-v1's speed")
