"""What users rely on from one release to the next. The stored samples never change."""

import json

import pytest

from blackjack import Chart, Round, Rules, SideBet, Table, Tally
from cards import EVERYONE, NOBODY, Card, Deck, Pack, PileError, Rank, Suit, parse_cards
from tests.cards.deck.documented_shuffle import codes, documented_shuffle
from tests.cards.own_cards import STRONG, WEAK, points
from tests.strategies import DATA, PACKS

STORED = DATA / "stored"


def pack(ranks, suits="cdhs"):
    return [rank + suit for suit in suits for rank in ranks]


@pytest.mark.parametrize(
    ("seed", "first", "second"),
    [
        (0, "3c 5h Ts Jc As Td 9h Kd", "6h Jd Qd Jc 2d 7c 3h 3d"),
        (7, "Kh Jc 7h 6s 8c 8h As 3s", "Qd 5d Kd 3s 5c 8c 2d 6h"),
        ("héllo", "Kc Th 6s 6c 8d Ks Ts Jd", "4h 9s 2d 9h 7c 7s 9d 7h"),
    ],
)
def test_a_seed_deals_these_cards_for_ever(seed, first, second):
    deck = Deck(seed=seed)
    assert deck.draw(8) == parse_cards(first)
    deck.reset()
    assert deck.draw(8) == parse_cards(second)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("WITH_JOKERS", [*pack("A23456789TJQK"), "Xr", "Xk"]),
        ("EUCHRE", pack("A9TJQK")),
        ("PIQUET", pack("A789TJQK")),
        ("PINOCHLE", pack("A9TJQK") * 2),
        ("SPANISH", pack("A234567JCK", "ouwb")),
    ],
)
def test_every_pack_keeps_the_order_that_its_deals_start_from(name, order):
    assert codes(PACKS[name]) == order


def test_a_table_deals_the_documented_cards_through_refills_and_shuffles():
    table, whole = Table("1D 100% BURN2", seats=7, seed=7), pack("A23456789TJQK")
    shuffles = iter(range(1000))
    stock, discards, refills = [], [], 0
    for _ in range(30):
        if not stock or table.view().shuffle_due:
            stock = documented_shuffle(whole, 7, next(shuffles))
            stock, discards = stock[2:], stock[:2]
        view = table.deal(1)
        while not view.over:
            view = table.play("decline" if "decline" in view.legal_actions else "stand")
        first, second = zip(*(seat.hands[0].cards for seat in view.seats), strict=True)
        dealt = codes([*first, view.dealer[0], *second, *view.dealer[1:]])
        if len(dealt) > len(stock):
            stock, refills = stock + documented_shuffle(discards, 7, next(shuffles)), refills + 1
        assert dealt == stock[: len(dealt)]
        stock, discards = stock[len(dealt) :], discards + dealt
    assert refills > 3


def test_a_deck_of_format_1_opens_whole():
    deck = Deck.from_json((STORED / "deck-1.json").read_text())
    wizard = Card(Rank("Zauberer", "Z", "🧙"), Suit("étoiles", "x", "✶", "blue"))
    assert (len(deck), deck.seed) == (46, "sample")
    assert (deck.in_play, deck.discards) == (parse_cards("As 9h"), (Card.parse("Kd"), wizard))
    deck.reset()
    assert codes(deck.draw(50)) == documented_shuffle([*pack("A9TJQK"), "Zx"] * 2, "sample", 1)


def test_a_deck_of_format_2_opens_whole():
    deck = Deck.from_json((STORED / "deck-2.json").read_text())
    assert (deck.seed, deck.in_play) == (7, parse_cards("As"))
    assert [(name, pile.seen_by, codes(pile)) for name, pile in deck.piles.items()] == [
        ("stock", (), ["3c", "2c"]),
        ("discards", EVERYONE, ["Kd"]),
        ("Zoë", ("Zoë", "bob"), ["9h", "9h"]),
        ("kitty", (), ["Qs"]),
        ("trick", EVERYONE, []),
    ]


def test_a_deck_of_format_3_opens_whole():
    deck = Deck.from_json((STORED / "deck-3.json").read_text())
    assert (deck.seed, deck.in_play) == (7, parse_cards("As"))
    assert [(name, pile.seen_by, codes(pile)) for name, pile in deck.piles.items()] == [
        ("stock", (), ["4c", "3c", "2c"]),
        ("discards", EVERYONE, ["Kd"]),
        ("Zoë", ("Zoë",), ["9h", "9h"]),
        ("kitty", (), ["Qs"]),
    ]
    public = {"stock": [None, None, "2c"], "discards": ["Kd"], "Zoë": [None, None], "kitty": [None]}
    assert deck.view().to_dict() == public
    assert deck.view("bob").to_dict() == public | {"Zoë": [None, "9h"], "kitty": ["Qs"]}
    assert deck.view("Zoë").to_dict() == public | {"Zoë": ["9h", "9h"], "kitty": ["Qs"]}


def test_a_deck_of_format_4_opens_whole():
    deck = Deck.from_json((STORED / "deck-4.json").read_text())
    assert deck.piles["ann"][:] == (Card(Rank("copper"), Suit.NONE),)
    assert (deck.seed, codes(deck.stock)) == (7, ["As", "copper"])


def test_a_deck_of_format_5_opens_whole():
    pack = Pack([WEAK, STRONG, "Kd", "2c"])
    deck = Deck.from_json((STORED / "deck-5.json").read_text(), pack=pack)
    assert (deck.seed, codes(deck.in_play), codes(deck.stock)) == (7, ["2c"], ["Kd"])
    assert (points(deck.piles["ann"]), points(deck.piles["war"])) == ([9], [1])
    assert (deck.piles["ann"].seen_by, deck.piles["war"].seen_by) == (("ann",), ...)
    deck.reset()
    assert codes(deck.draw(4)) == documented_shuffle(["As", "As", "Kd", "2c"], 7, 1)


def test_a_deck_of_format_6_opens_whole():
    deck = Deck.from_json(
        (STORED / "deck-6.json").read_text(), pack=Pack([WEAK, STRONG, "Kd", "2c"])
    )
    assert (deck.seed, deck.discard_pile.seen_by, codes(deck.discards)) == (7, NOBODY, ["Kd"])
    assert deck.view("bob").to_dict() == {"stock": [None, None], "discards": [None], "ann": ["2c"]}
    assert (points(deck.peek(2)), points(deck.unseen("gone")[-2:])) == ([9, 1], [1, 9])
    assert len(deck.redeal("ann").unseen("added")) == 4
    with pytest.raises(PileError):
        deck.redeal("ann").unseen("gone")
    deck.reset()
    assert codes(deck.draw(4)) == documented_shuffle(["Kd", "2c", "As", "As"], 7, 0)


def test_an_older_deck_has_its_discards_face_up_and_knows_who_was_shown_a_card():
    for number in range(1, 6):
        pack = Pack([WEAK, STRONG, "Kd", "2c"]) if number == 5 else None
        deck = Deck.from_json((STORED / f"deck-{number}.json").read_text(), pack=pack)
        assert deck.discard_pile.seen_by is EVERYONE
    deck = Deck.from_json((STORED / "deck-3.json").read_text())
    deck.reset()
    assert len(deck.unseen("bob")) == 8


def test_a_table_is_still_saved_as_its_format_5_was():
    for name in ("table-5.json", "table-5-funds.json"):
        text = (STORED / name).read_text()
        assert json.loads(Table.from_json(text).to_json()) == json.loads(text)


@pytest.mark.parametrize("path", sorted(STORED.glob("*-[1-4].json")), ids=lambda path: path.stem)
def test_an_older_save_is_written_again_in_the_newest_format_and_loses_nothing(path):
    kind = Deck if path.stem.startswith("deck") else Table
    opened = kind.from_json(path.read_text())
    assert json.loads(opened.to_json())["format"] == (6 if kind is Deck else 5)
    again = kind.from_json(opened.to_json())
    assert (again.view(), again.to_json()) == (opened.view(), opened.to_json())


def test_a_table_of_format_1_goes_on_from_the_middle_of_a_split():
    table = Table.from_json((STORED / "table-1.json").read_text())
    assert table.rules == Rules.parse("2D H17 6:5 BURN1")
    assert (table.bankroll, table.min_bet, table.max_bet) == (100, 1, 50)
    assert (table.balances, table.tally) == ((112 - 25, 105 - 4, 97.5), Tally(1, 1, 1, 0))
    assert (table.view().hand, table.view().step) == (parse_cards("8s 3s"), 7)
    for action in ("double", "stand", "stand"):
        table.play(action)
    assert table.balances == (112 - 5 + 20, 101, 97.5)


def test_a_table_of_format_2_goes_on_with_its_side_bets():
    table = Table.from_json((STORED / "table-2.json").read_text())
    assert (table.rules, table.bankroll) == (Rules.parse("2D H17 OBO CHARLIE6 DAN"), (100, 0))
    assert table.side_bets == (SideBet("21+3", [9] * 5), SideBet("perfect pairs"))
    assert (table.balances, table.view().hand) == ((100 - 23, 0), parse_cards("8h 3s"))
    table.play("double")
    table.play("stand")
    assert table.balances == (100 - 10 + 18 + 25, 0)


def test_a_table_of_format_3_goes_on_in_whole_chips():
    table = Table.from_json((STORED / "table-3.json").read_text())
    assert (table.rules, table.chip, table.bankroll) == (Rules.parse("2D LS"), 5, (100, 50))
    assert (table.balances, table.view().seats[0].insurance) == ((100 - 25 - 10, 50 - 15), 10)
    table.play("decline")
    table.play("surrender")
    assert table.balances == (100 + 35 - 10, 50 - 10)


def test_a_table_of_format_4_goes_on_under_its_house_rules():
    table = Table.from_json((STORED / "table-4.json").read_text())
    assert table.rules == Rules.parse("2D S16 TIELOSE19 PUSH22 WIN21 CHARLIE5=2:1")
    assert (table.chip, table.view().hand) == (1, parse_cards("2s 2h 2c 3d"))
    table.play("hit")
    table.play("stand")
    assert table.balances == (100 + 20, 100 + 5)


def test_a_table_of_format_5_goes_on_from_the_middle_of_a_round():
    table = Table.from_json((STORED / "table-5.json").read_text())
    assert (table.rules, table.chip, table.side_bets) == (Rules.parse("6D H17"), None, ())
    assert (table.balances, table.view().hand) == ((100 - 10,), parse_cards("6s 5h"))
    table.play("double")
    assert table.balances == (100 + 20,)


def test_a_stored_round_replays():
    assert Round.replay((STORED / "round.json").read_text()).results[0].net == -10 + 18 + 25


def test_a_stored_chart_opens_whole():
    text = (STORED / "chart.csv").read_text()
    chart = Chart.read(STORED / "chart.csv")
    assert [",".join([label, *cells]) for label, cells in chart.rows.items()] == text.splitlines()[
        1:
    ]
    assert chart.notes == ()
