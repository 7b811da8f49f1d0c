"""Events, and replaying a round from them."""

import json
from collections import Counter, defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import ReplayError, Round, Table
from cards import Card
from tests import strategies
from tests.blackjack.round.rounds import RECORDED, played
from tests.damage import each_change

KINDS = ["21+3", "perfect pairs"]


class Client:
    """Knows nothing but the events."""

    def __init__(self, events):
        self.dealer, self.hands, self.stakes = [], defaultdict(lambda: [[]]), defaultdict(list)
        self.insurance, self.sides, self.nets = Counter(), Counter(), Counter()
        for event in events:
            getattr(self, event.kind)(event)

    def bet(self, event):
        self.stakes[event.seat] += [] if event.side_bet else [event.amount]
        self.sides[event.seat] += event.amount if event.side_bet else 0

    def card(self, event):
        hand = self.dealer if event.seat is None else self.hands[event.seat][event.hand]
        hand.append(event.card)

    def action(self, event):
        hands, stakes = self.hands[event.seat], self.stakes[event.seat]
        if event.action == "split":
            hands.insert(event.hand + 1, [hands[event.hand].pop()])
            stakes.insert(event.hand + 1, event.amount)
        elif event.action == "insure":
            self.insurance[event.seat] = event.amount
        elif event.amount is not None:
            stakes[event.hand] += event.amount

    def peek(self, event):
        assert self.dealer[1] is None

    def reveal(self, event):
        self.dealer[self.dealer.index(None)] = event.card

    def settle(self, event):
        self.nets[event.seat] += event.amount


tables = given(
    strategies.rules(),
    st.lists(st.sampled_from([25, 1000, 60]), min_size=1, max_size=7),
    st.randoms(use_true_random=True),
)


@tables
def test_the_events_alone_tell_a_round_which_then_replays(rules, bankroll, random):
    check_rounds(1, rules, bankroll, random)


@pytest.mark.slow
@tables
def test_the_events_alone_tell_each_of_several_rounds(rules, bankroll, random):
    check_rounds(8, rules, bankroll, random)


def check_rounds(rounds, rules, bankroll, random):
    table = Table(
        rules, seats=len(bankroll), bankroll=bankroll, seed=random.random().hex(), side_bets=KINDS
    )
    for _ in range(rounds):
        bets = [random.choice([10, 10, 2.5, None]) if has >= 12 else None for has in table.balances]
        if not any(bets):
            continue
        sides = {kind: [bet and random.choice([None, 1]) for bet in bets] for kind in KINDS}
        view, before = table.deal(bets, side_bets=sides), ()
        while True:
            assert view.events[: len(before)] == before
            assert Table.from_json(table.to_json()).view().events == view.events
            client = Client(before := view.events)
            assert [card for card in client.dealer if card] == list(view.dealer)
            for number, seat in enumerate(view.seats):
                assert client.stakes[number] == [hand.bet for hand in seat.hands]
                assert client.hands.get(number, []) == [list(hand) for hand in seat.hands]
                assert client.insurance[number] == seat.insurance
                assert client.sides[number] == sum(side.bet for side in seat.side_bets)
            if view.over:
                break
            assert not client.nets
            assert len([card for card in client.dealer if card]) == 1
            view = table.play(random.choice(view.legal_actions + view.legal_actions[-1:]))
        if not view.void:
            assert [client.nets[n] for n in range(len(bets))] == [r.net for r in view.results]
            again = Round.replay(json.loads(json.dumps(view.to_dict())))
            assert (again.results, again.view().events) == (view.results, view.events)


def test_a_round_is_told_in_sentences():
    events = played("8s Ad 8h 6c 3s Ks 9s", "insure split double stand").view().events
    assert list(map(str, events)) == [
        "Seat 1 bets 10.",
        "Seat 1 gets 8♠.",
        "The dealer gets A♦.",
        "Seat 1 gets 8♥.",
        "The dealer gets a card face down.",
        "Seat 1 insures for 5.",
        "The dealer has no blackjack.",
        "Seat 1 splits for 10.",
        "Seat 1 gets 3♠.",
        "Seat 1 doubles for 10.",
        "Seat 1 gets K♠.",
        "Seat 1 gets 9♠ on hand 2.",
        "Seat 1 stands on hand 2.",
        "The dealer turns over 6♣.",
        "Seat 1 loses 5 on insurance.",
        "Seat 1 wins 20.",
        "Seat 1 pushes on hand 2.",
    ]


@pytest.mark.parametrize(
    ("rules", "actions", "kinds"),
    [
        ("6D", "", "bet card card card card reveal settle"),
        ("ENHC", "stand", "bet card card card action card settle"),
    ],
)
def test_a_dealers_natural_has_no_peek_event(rules, actions, kinds):
    view = played("9s Kd 9h Ac", actions, rules).view()
    assert [event.kind for event in view.events] == kinds.split()
    assert view.to_dict()["dealer_score"] == [11, 21]


def test_a_format_1_table_has_its_events():
    view = Table.from_json((strategies.DATA / "stored/table-1.json").read_text()).view()
    assert Client(view.events).hands[0] == [list(hand) for hand in view.seats[0].hands]
    assert view.events[-1].card == Card.parse("3s")


def test_recorded_rounds_replay_to_equal_rounds():
    for record in map(json.loads, RECORDED):
        round_ = Round.deal(record["rules"], record["cards"], record["bets"])
        for *_, action in record["steps"]:
            round_ = round_.play(action)
        assert Round.replay(round_.view()) == round_


def test_aces_that_a_seat_could_not_pay_to_split_again_replay():
    table = Table("6D RSA", seats=2, bankroll=[20, 99], cards="As Ac 9d Ah Ad 9c As 5h Ah 6h")
    table.deal(10)
    for action in ["split", "split", "stand"]:
        view = table.play(action)
    assert Round.replay(view).view().events == view.events


@pytest.fixture
def record():
    return played("8s Ad 8h 6c 3s Ks 9s", "insure split double stand").view().to_dict()


@pytest.mark.slow
def test_any_one_change_to_the_round_is_refused(record):
    def meaning(text):
        fields = json.loads(text.replace("BURN00", "BURN0"), object_hook=without_nulls)
        return fields | dict.fromkeys(["step", "cards_left", "shuffled", "shuffle_due"])

    def without_nulls(fields):
        return {name: value for name, value in fields.items() if value is not None}

    texts = list(each_change(json.dumps(record)))
    assert len(texts) > 300
    for text in texts:
        if meaning(text) != meaning(json.dumps(record)):
            with pytest.raises(ReplayError):
                Round.replay(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"net": "15"', '"net": "25"', r"results\[0\]\['net'\] is '25', where the rules give '15'"),
        ('"8h"', '"9h"', "cannot 'split'"),
        ('"Ks"', '"2s"', r"events\[15\]\['amount'\]"),
        ('"action": "stand"', '"action": "hit"', "needs a card"),
        ("S17", "H17", "needs a card"),
        ('"over": true', '"over": false', "not of a finished round"),
        ('"void": false', '"void": true', "void"),
        ('"events"', '"eve"', "lacks 'events'"),
        ("{", "", "not JSON"),
        ("{", "{" + " " * 10**6, "limited to 1,000,000"),
    ],
    ids=range(10),
)
def test_a_refusal_names_the_cause(record, old, new, cause):
    with pytest.raises(ReplayError, match=cause):
        Round.replay(json.dumps(record).replace(old, new))


def test_a_card_may_not_come_more_often_than_the_shoe_holds_it():
    with pytest.raises(ReplayError, match="Ks is dealt 2 times"):
        Round.replay(played("Ks 9d Ks 9c", "stand", "1D").view())


def test_a_round_may_not_use_more_cards_than_the_burn_leaves():
    assert Round.replay(played("Ts 9d Kh 8c", "stand", "1D BURN48").view()).cards_used == 4
    for burn in (49, 51):
        with pytest.raises(ReplayError, match=f"only {52 - burn} after burning {burn}"):
            Round.replay(played("Ts 9d Kh 8c", "stand", f"1D BURN{burn}").view())
    record = Table("1D", cards="As 9d Kh 8c").deal(1).to_dict()
    with pytest.raises(ReplayError, match="after burning 51"):
        Round.replay(record | {"rules": record["rules"].replace("BURN0", "BURN51")})


@pytest.mark.parametrize("burn", [45, 48, 51])
def test_a_round_replays_if_its_table_ran_out_and_shuffled_the_burnt_cards_in(burn):
    table = Table(f"1D 100% BURN{burn}", seats=3, seed=1)
    for _ in range(5):
        view = table.deal(1)
        while not view.over:
            view = table.play(view.legal_actions[0])
        assert Round.replay(view).results == view.results


@pytest.mark.parametrize("rules", ["", " ", ",", "6D", "6D S17 3:2 PEEK DOA DAS SP4"])
def test_a_record_may_not_leave_its_rules_to_the_defaults(record, rules):
    with pytest.raises(ReplayError, match="rules are incomplete"):
        Round.replay(record | {"rules": rules})
