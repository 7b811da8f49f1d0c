"""Reading long runs of one character must take time in step with their length."""

from contextlib import suppress
from functools import partial

from blackjack import best_total
from cards import parse_cards
from tests.benchmarks.measuring import Figure, best_times

RUNS = {"digits": "2", "letters": "a", "spaces": " ", "brackets": "[]"}
READERS = {"cards": (parse_cards, 20_000_000), "a hand": (best_total, 200_000)}


def attempt(read, text):
    with suppress(ValueError):
        read(text)


def figures():
    for what, (read, limit) in READERS.items():
        for name, run in RUNS.items():
            texts = ["As " + run * ((size - 4) // len(run)) + "?" for size in (limit // 10, limit)]
            short, long = best_times(*(partial(attempt, read, text) for text in texts), repeat=2)
            yield Figure(
                f"{what}: {name} to the limit", long / short, "x a tenth of it", at_most=20
            )
