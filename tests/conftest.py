import pytest
from hypothesis import HealthCheck, settings

# A failed assertion in these support modules then shows its values, as one in a test does.
pytest.register_assert_rewrite("tests.blackjack.simulation.kernel_check", "tests.cards.deck.deals")

settings.register_profile(
    "ci",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("ci"), derandomize=False, max_examples=1000
)
settings.load_profile("ci")
