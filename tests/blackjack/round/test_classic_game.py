import pytest

from blackjack import IllegalActionError, NotEnoughCardsError, Round, Table, best_total
from cards import parse_cards


def test_after_a_bust_the_dealer_draws_nothing_and_wins():
    round_ = Round.deal("classic", "Ts Td 6h 6c Kh Ks", [1]).play("hit")
    assert round_.view().dealer == parse_cards("Td 6c")
    assert (round_.cards_used, round_.results[0].hands[0].outcome) == (5, "lose")


def test_the_dealer_stands_on_king_ace():
    round_ = Round.deal("classic", "Ts Kd 9h Ac 5s", [1]).play("stand")
    assert (round_.cards_used, round_.results[0].net) == (4, -1)


def test_a_hand_stands_by_itself_at_21_and_no_natural_is_paid():
    round_ = Round.deal("classic", "As 7d Kh 7c 7s", [1])
    assert (round_.over, round_.seat, round_.legal_actions) == (True, None, ())
    assert round_.results[0].hands[0].outcome == "push"


def test_a_round_is_a_value_that_play_leaves_alone():
    dealt = Round.deal("classic", "5s Td 5h 7c 2d", [1])
    assert dealt.play("hit") == dealt.play("hit") != dealt
    assert len({dealt, Round.deal("classic", "5s Td 5h 7c 2d", [1])}) == 1
    assert (dealt.cards_used, dealt.results, dealt.view().hand) == (4, (), parse_cards("5s 5h"))


@pytest.mark.parametrize("action", ["double", "split", "surrender", "insure", "decline", "fold"])
def test_the_plain_game_has_hit_and_stand_alone(action):
    with pytest.raises(IllegalActionError, match=f"'{action}'.*stand"):
        Round.deal("classic", "5s Ad 5h 7c", [1]).play(action)


def test_a_round_cannot_outrun_its_cards():
    with pytest.raises(NotEnoughCardsError):
        Round.deal("classic", "5s Td 5h", [1])
    with pytest.raises(NotEnoughCardsError):
        Round.deal("classic", "5s Td 5h 2c", [1]).play("stand")


@pytest.mark.slow
def test_ten_thousand_games_never_run_out_or_show_a_card_twice():
    table = Table("classic", seed=1)
    for _ in range(10_000):
        view = table.deal(1)
        while not view.over:
            view = table.play("hit" if best_total(view.hand) < 18 else "stand")
        shown = view.dealer + view.results[0].hands[0].cards
        assert len(set(shown)) == len(shown)
    tally = table.tally
    assert tally.rounds == tally.wins + tally.losses + tally.pushes == 10_000
    assert table.balances == (tally.wins - tally.losses,)
