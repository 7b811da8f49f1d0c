"""Rules and charts mean what they meant to every release that read them."""

import pytest

from tests.blackjack.readings import entries, reading

RELEASES = ["2700c2a", "4c2252b", "a1a48f2"]


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.get("name", entry["text"]))
def test_text_keeps_its_meaning_unless_it_could_mean_two_games(entry):
    assert list(entry["read_as"]) == RELEASES
    misread_by = entry.get("misread_by")
    released = {read for name, read in entry["read_as"].items() if read and name != misread_by}
    if "now_refused" in entry:
        assert released
        assert reading(entry) is None
    else:
        assert {reading(entry)} == released
