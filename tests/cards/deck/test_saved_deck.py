import contextlib
import json

import pytest

from cards import Deck, Pack, PileError, SavedDeckError, saving
from tests.cards.own_cards import STRONG, WEAK
from tests.damage import MALFORMED, each_change, resealed


@pytest.fixture
def saved():
    deck = Deck.stacked("As Kd Kd 7h 2c", seed="x")
    deck.discard(deck.draw(2)[:1])
    deck.add_pile("hand", seen_by="ann").add("Kd")
    deck.stock.show(1)
    deck.piles["hand"].show(to=["bob", "cy"])
    return deck.to_json()


def test_any_one_changed_value_is_refused(saved):
    for text in each_change(saved):
        with pytest.raises(SavedDeckError):
            Deck.from_json(text)


def test_a_matching_checksum_does_not_excuse_a_duplicated_card(saved):
    fields = json.loads(saved)
    fields["stock"][0] = fields["stock"][1]
    with pytest.raises(SavedDeckError, match="do not add up"):
        Deck.from_json(resealed(json.dumps(fields), "deck"))


@pytest.mark.parametrize("text", MALFORMED, ids=range(len(MALFORMED)))
def test_other_text_is_refused(text):
    with pytest.raises(SavedDeckError, match="not a saved deck"):
        Deck.from_json(text)


def test_a_later_format_asks_for_an_upgrade(saved):
    with pytest.raises(SavedDeckError, match=r"format 7.*upgrade"):
        Deck.from_json(json.dumps(json.loads(saved) | {"format": 7}))


def test_layout_and_encoding_do_not_matter(saved):
    pretty = json.dumps(json.loads(saved), indent=2, sort_keys=True, ensure_ascii=False)
    for text in (pretty, "\ufeff" + pretty, pretty.encode("utf-16")):
        assert Deck.from_json(text).to_json() == saved


@pytest.mark.parametrize("change", [{"name": "stock"}, {"name": "\x1b"}, {"seen_by": [7]}])
def test_a_matching_checksum_does_not_excuse_a_bad_pile(change):
    deck = Deck()
    deck.add_pile("hand")
    fields = json.loads(deck.to_json())
    fields["piles"][0] |= change
    with pytest.raises(SavedDeckError, match="name"):
        Deck.from_json(resealed(json.dumps(fields), "deck"))


@pytest.mark.slow
def test_a_change_under_a_matching_checksum_is_refused_or_gives_a_sound_deck(saved):
    for text in each_change(saved):
        try:
            deck = Deck.from_json(resealed(text, "deck"))
        except SavedDeckError:
            continue
        with contextlib.suppress(PileError):  # The change may have renamed a player.
            for player in (None, "ann", "bob"):
                assert deck.redeal(player, seed=1).view(player) == deck.view(player)
        assert Deck.from_json(deck.to_json()).to_json() == deck.to_json()


@pytest.mark.parametrize(
    "change",
    [
        {"pile": "hand"},
        {"places": [52]},
        {"places": [-1]},
        {"places": [0.5]},
        {"places": [True]},
        {"to": [7]},
        {"to": ["\x1b"]},
    ],
)
def test_a_matching_checksum_does_not_excuse_a_bad_shown_card(change):
    deck = Deck()
    deck.stock.show(1, to="ann")
    fields = json.loads(deck.to_json())
    fields["shown"][0] |= change
    with pytest.raises(SavedDeckError):
        Deck.from_json(resealed(json.dumps(fields), "deck"))


def test_fields_to_seal_that_are_not_a_dict_are_refused_by_name():
    with pytest.raises(TypeError, match="the fields to save must be a dict, not list"):
        saving.seal("score", 1, [26])


def test_a_matching_checksum_does_not_excuse_a_duplicated_object():
    pack = Pack([WEAK, STRONG])
    fields = json.loads(Deck(pack).to_json())
    fields["objects"]["places"][-1] = fields["objects"]["places"][-2]
    with pytest.raises(SavedDeckError, match="objects"):
        Deck.from_json(resealed(json.dumps(fields), "deck"), pack=pack)


def test_a_new_deck_is_saved_in_the_newest_format():
    assert json.loads(Deck().to_json())["format"] == 6


def test_the_name_of_a_file_is_told_from_its_text(tmp_path):
    path = tmp_path / "save.json"
    path.write_text(Deck.stacked("As Kd", seed="a.json").to_json())
    with pytest.raises(SavedDeckError, match=r"name of a file.*read_text\(\)"):
        Deck.from_json(str(path))
    assert Deck.from_json(path.read_text()).draw().code == "As"
    with pytest.raises(SavedDeckError, match="cut off"):
        Deck.from_json(path.read_text().partition("a.json")[0] + "a.json")
