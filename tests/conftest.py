import random
import secrets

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


@pytest.fixture(autouse=True)
def repeatable_seeds(request):
    """Give a deck, a table or a run that has no seed the same one each time that a test runs."""
    with pytest.MonkeyPatch.context() as patch:
        if settings.default.derandomize:  # The profile "thorough" takes new seeds.
            patch.setattr(secrets, "randbits", random.Random(request.node.nodeid).getrandbits)
        yield
