"""Every public name of the two packages."""

import importlib

PACKAGES = ["cards", "cards.checks", "cards.poker", "cards.render", "cards.saving", "blackjack"] + [
    f"blackjack.{name}" for name in ("strategy", "analysis", "simulation", "plots", "env", "render")
]


def exports():
    for package in map(importlib.import_module, PACKAGES):
        for name in sorted(package.__all__):
            yield f"{package.__name__}.{name}", getattr(package, name)
