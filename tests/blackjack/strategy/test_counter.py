import copy
import pickle

import pytest

from blackjack import Chart, CountingError, Table
from blackjack.strategy import CardCounter, Counting, Deviation
from cards import parse_cards
from tests.strategies import PUBLISHED_CHART


def action_at(count, cards, rules="6D H17", deviations="i18", chart=PUBLISHED_CHART):
    """What a counter does with a hand (player, upcard, player, draws) at a Hi-Lo true count."""

    class Fixed(CardCounter):
        pass

    Fixed.count = count
    player, upcard, second, *draws = parse_cards(cards)
    table = Table(rules, cards=[player, upcard, second, "7c", *draws])
    view = table.deal(1)
    for _ in draws:
        view = table.play("hit")
    return Fixed(Counting("hi-lo", deviations=deviations), chart)(view)


@pytest.mark.parametrize(
    ("cards", "rules", "index", "below", "at"),
    [
        ("Ts As 9h", "6D", 3, "decline", "insure"),
        ("Ts Td 6h", "6D", 0, "hit", "stand"),
        ("Ts Td 2h 4d", "6D LS", 0, "hit", "stand"),
        ("Ts Td 5h", "6D", 4, "hit", "stand"),
        ("Ts 9d 6h", "6D", 5, "hit", "stand"),
        ("Ts 2d 2h", "6D", 3, "hit", "stand"),
        ("Ts 3d 2h", "6D", 2, "hit", "stand"),
        ("Ts 4d 2h", "6D", 0, "hit", "stand"),
        ("Ts 5d 2h", "6D", -2, "hit", "stand"),
        ("Ts 6d 2h", "6D", -1, "hit", "stand"),
        ("Ts 2d 3h", "6D", -1, "hit", "stand"),
        ("Ts 3d 3h", "6D", -2, "hit", "stand"),
        ("5s Td 5h", "6D", 4, "hit", "double"),
        ("6s Ad 4h", "NOINS", 4, "hit", "double"),
        ("6s Ad 5h", "NOINS", 1, "hit", "double"),
        ("5s 2d 4h", "6D", 1, "hit", "double"),
        ("5s 7d 4h", "6D", 3, "hit", "double"),
        ("Ks 5d Th", "6D", 5, "stand", "split"),
        ("Ks 6d Th", "6D", 4, "stand", "split"),
        ("Ts Td 4h", "LS", 3, "hit", "surrender"),
        ("Ts Td 5h", "LS", 0, "hit", "surrender"),
        ("Ts 9d 5h", "LS", 2, "hit", "surrender"),
        ("Ts Ad 5h", "LS NOINS", 1, "hit", "surrender"),
        ("Ts Ad 5h", "H17 LS NOINS", -1, "hit", "surrender"),
        ("6s Ad 4h", "H17 NOINS", 3, "hit", "double"),
        ("Ts 6d 2h", "H17", -3, "hit", "stand"),
        ("5s Td 5h", "OBO", 4, "hit", "double"),
        ("8s Td 8h", "SP1", 0, "hit", "stand"),
    ],
)
def test_an_index_play_turns_at_its_index(cards, rules, index, below, at):
    assert [action_at(count, cards, rules) for count in (index - 1, index)] == [below, at]


@pytest.mark.parametrize(
    ("cards", "rules", "action"),
    [
        ("Ts Td 6h", "LS", "surrender"),
        ("8s Td 8h", "LS", "split"),
        ("6s 2d 6h", "6D", "split"),
        ("As Td 5h", "6D", "hit"),
        ("Ks 6d Th", "SP1", "stand"),
        ("Ts 9d 5h", "ES", "hit"),
        ("5s 2d 4h", "D10", "hit"),
        ("6s Ad 5h", "H17 NOINS", "double"),
        ("5s Td 5h", "ENHC", "hit"),
        ("6s Ad 4h", "ENHC NOINS", "hit"),
    ],
)
def test_what_no_count_changes(cards, rules, action):
    assert {action_at(count, cards, rules) for count in range(-9, 10)} == {action}


def test_a_users_own_deviations():
    mine = [Deviation("double", "Soft 19", 5, index=1), Deviation("split", "pair 4", "5", index=0)]
    assert [action_at(n, "As 5d 8h", deviations=mine) for n in (0, 1)] == ["stand", "double"]
    assert [action_at(n, "4s 5d 4h", deviations=mine) for n in (-1, 0)] == ["hit", "split"]


def test_a_backward_index_and_one_that_overrides_the_illustrious_18():
    mine = [Deviation("split", "pair 8", "T", index=9, below=True), "i18"]
    assert [action_at(n, "8s Td 8h", deviations=mine) for n in (8, 9)] == ["split", "stand"]
    mine = ["i18", Deviation("insure", index=5)]
    assert [action_at(n, "8s Ad 9h", deviations=mine) for n in (4, 5)] == ["decline", "insure"]


def with_row(label, code):
    return Chart(PUBLISHED_CHART.rows | {label: [code] * 10})


@pytest.mark.parametrize(
    ("code", "rules", "actions"),
    [
        ("Rs", "LS", ["surrender", "surrender"]),
        ("Rh", "ES", ["surrender", "surrender"]),
        ("Rs", "NS", ["stand", "stand"]),
        ("S", "LS", ["stand", "stand"]),
        ("S", "ES", ["decline", "decline"]),
        ("H", "LS", ["hit", "surrender"]),  # This is how the chart plays any other 14.
        ("Rs", "LS SP1", ["hit", "surrender"]),  # With no splitting, the pair's row is not used.
    ],
)
def test_an_index_for_a_total_leaves_alone_a_pair_with_its_own_play(code, rules, actions):
    mine = [Deviation("surrender", 14, "T", index=3), Deviation("stand", 14, "T", index=3)]
    chart = with_row("pair 7", code)
    assert [action_at(n, "7s Td 7h", rules, mine, chart) for n in (2, 3)] == actions


@pytest.mark.parametrize(
    ("action", "pair", "upcard", "rules", "below"),
    [
        ("surrender", "8", "T", "LS", "split"),
        ("surrender", "8", "A", "LS NOINS", "split"),
        ("surrender", "8", "T", "ES", "decline"),
        ("surrender", "7", "T", "LS", "hit"),
        ("stand", "8", "T", "6D", "split"),
        ("stand", "7", "T", "6D", "hit"),
        ("stand", "7", "T", "SP1", "hit"),
        ("stand", "6", "4", "SP1", "hit"),
        ("double", "4", "6", "DAS", "split"),
        ("double", "5", "9", "6D", "hit"),
        ("double", "T", "6", "6D", "stand"),
    ],
)
def test_a_deviation_may_stand_double_or_surrender_on_a_pair(action, pair, upcard, rules, below):
    mine, cards = [Deviation(action, f"pair {pair}", upcard, index=2)], f"{pair}s {upcard}d {pair}h"
    assert [action_at(n, cards, rules, mine) for n in (1, 2)] == [below, action]


def test_an_index_for_a_pair_replaces_that_for_its_total_and_touches_no_other_hand():
    mine = ["i18", Deviation("surrender", "pair 7", "T", index=5)]
    assert [action_at(n, "7s Td 7h", "LS", mine) for n in (4, 5)] == ["hit", "surrender"]
    assert [action_at(n, "9s Td 5h", "LS", mine) for n in (2, 3)] == ["hit", "surrender"]


def test_a_pairs_indices_are_tried_in_the_order_surrender_split_double_and_stand():
    order = ["stand", "double", "split", "surrender"]
    mine = [Deviation(action, "pair 7", "T", index=n) for n, action in enumerate(order, start=1)]
    assert [action_at(n, "7s Td 7h", "LS", mine) for n in range(5)] == ["hit", *order]


@pytest.mark.parametrize(
    ("options", "high", "low"),
    [  # The running count is 3 or -3, with 101 cards unseen.
        ({}, 1, -2),
        ({"rounding": "round"}, 2, -2),
        ({"rounding": "truncate"}, 1, -1),
        ({"rounding": "round", "deck_step": 1}, 2, -1),
        ({"true_count": False}, 3, -3),
    ],
)
def test_the_ways_to_make_a_count_whole(options, high, low):
    for cards, count in [("2s 3s 4s 9s", high), ("Ts Js Qs 9s", low)]:
        counter = CardCounter(Counting(**options), PUBLISHED_CHART)
        counter.see(Table("2D", cards=cards).deal())
        assert counter.count == count


def test_the_count_covers_only_cards_seen_and_each_once():
    table = Table("1D BURN5", bankroll=10, cards="2s 3s 4s Ks 5s Ts")
    counter = CardCounter(Counting("hi-lo", ramp={1: 2, 2: 5}), PUBLISHED_CHART)
    assert counter.bet(table.view()) == 1
    counter.see(table.deal(1))
    counter.see(table.view())
    assert (counter.running_count, counter.count) == (3, 3)  # 3 over 49/52 of a deck.
    table.play("hit")
    counter.see(table.play("stand"))
    table.deposit(1)
    assert (counter.bet(table.view()), counter.running_count) == (5, 2)


def test_a_negative_true_count_is_floored():
    counter = CardCounter(Counting("hi-lo"), PUBLISHED_CHART)
    counter.see(Table("6D", cards="Ts 7d 8h 9c").deal(1))
    assert (counter.running_count, counter.count) == (-1, -1)


def test_ko_starts_below_zero_and_uses_its_running_count():
    counter = CardCounter(Counting("KO"), PUBLISHED_CHART)
    counter.see(Table("6D", cards="7s 7d 2h 9c").deal(1))
    assert counter.count == 4 - 4 * 6 + 3


def test_red_7_starts_where_it_is_told_to_after_every_shuffle():
    red_7 = Counting(Counting("hi-lo").tags | {"7": 0.5}, ramp={-12: 2, -10: 5}, start=-12)
    table, counter = Table("6D 0%", cards="7s 7d 2h Tc"), CardCounter(red_7, PUBLISHED_CHART)
    assert (counter.running_count, counter.bet(table.view())) == (-12, 2)
    counter.see(table.deal(1))
    assert counter.count == -10
    assert counter.bet(table.play("stand")) == 2


def test_a_true_count_divides_the_start_too():
    counter = CardCounter(Counting("hi-lo", start=12), PUBLISHED_CHART)
    counter.see(Table("6D").view())
    assert (counter.running_count, counter.count) == (12, 2)


def test_the_bet_before_a_shuffle_is_that_of_a_fresh_shoe():
    table = Table("1D 0%", cards="2s 3s 4s 5s 6s 6d")
    counter = CardCounter(Counting("hi-lo", ramp={-1000: 1, 1: 9}), PUBLISHED_CHART)
    first = table.deal(1)
    assert (counter.bet(table.play("stand")), counter.running_count) == (1, 6)
    with pytest.raises(CountingError, match="in order"):
        counter.see(first)


def test_a_counter_that_misses_the_end_of_a_round_says_so():
    table = Table("6D", cards="Ts 7d 9h Tc  2s 3s 4s 5s")
    counter = CardCounter(Counting(), PUBLISHED_CHART)
    table.play(counter(table.deal(1)))
    with pytest.raises(CountingError, match="missed"):
        counter(table.deal(1))


class NamedCounter(CardCounter):
    def __init__(self, name):
        super().__init__(Counting("hi-lo"), PUBLISHED_CHART)
        self.name = name


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_subclass_keeps_its_attributes_and_its_count_when_copied(clone):
    table, counter = Table("6D", cards="2s 3s 4s Ks 5s"), NamedCounter("ann")
    counter.see(table.deal(1))
    other = clone(counter)
    other.see(table.play("hit"))
    assert other.name == "ann"
    assert (counter.running_count, other.running_count) == (3, 4)
