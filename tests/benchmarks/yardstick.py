"""The baseline for analysis and simulation: NumPy shuffling 100,000 six-deck shoes."""

import numpy as np

SHOES = 100_000
ROUNDS = SHOES * 43.3  # What one seat would play from them at 75% penetration.


def shuffle_shoes():
    generator = np.random.default_rng(0)
    batch = np.tile(np.arange(312, dtype=np.int64), (200, 1))
    for _ in range(SHOES // len(batch)):
        generator.permuted(batch, axis=1, out=batch)
