import pytest

from cards.plumbing.terminal import columns, styled


@pytest.mark.parametrize(
    ("text", "width"),
    [
        ("10♥", 3),
        ("⚔️", 2),
        ("👍🏽", 2),
        ("👩\u200d🚀", 2),
        ("👨\u200d👩\u200d👧 x", 4),
        ("🇫🇷", 2),
        ("山田", 4),
        ("\u1112\u1161\u11ab\u1100\u116e\u11a8", 4),
        ("Zoe\u0308", 3),
        ("\u0301", 0),
    ],
)
def test_text_is_as_wide_as_a_terminal_draws_it(text, width):
    assert columns(text) == columns(styled(text, "bold red")) == width
