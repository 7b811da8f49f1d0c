import ast
import itertools
import math
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cards
from cards import Pack, parse_cards
from docs.examples import crazy_eights, euchre, poker
from tests.strategies import seeds

POKER_COUNTS = {
    "straight flush": 40,
    "four of a kind": 624,
    "full house": 3_744,
    "flush": 5_108,
    "straight": 10_200,
    "three of a kind": 54_912,
    "two pair": 123_552,
    "pair": 1_098_240,
    "high card": 1_302_540,
}
whole_games = settings(max_examples=settings().max_examples // 3)


@pytest.mark.parametrize(
    ("game", "end"), [(euchre, "win."), (crazy_eights, "wins."), (poker, "pot")]
)
def test_a_game_runs_from_a_seed_on_public_names_alone(game, end):
    command = [sys.executable, "-X", "utf8", game.__file__, "7"]
    first, again = (subprocess.check_output(command, encoding="utf-8") for _ in range(2))
    assert first == again
    assert end in first.splitlines()[-1]
    nodes = ast.walk(ast.parse(Path(game.__file__).read_text("utf-8")))
    [ours] = [n for n in nodes if isinstance(n, ast.ImportFrom) and n.module.startswith("cards")]
    assert ours.module == "cards"
    assert {alias.name for alias in ours.names} <= set(cards.__all__)


def test_poker_hands_come_in_their_known_numbers():
    counts, values = Counter(), set()
    for ranks in itertools.combinations_with_replacement("23456789TJQKA", 5):
        ways = math.prod(math.comb(4, n) for n in Counter(ranks).values())
        flushes = 4 * (len(set(ranks)) == 5)
        for suits, number in [("cdhsc", ways - flushes), ("sssss", flushes)]:
            if number:
                value = poker.evaluate(parse_cards("".join(map(str.__add__, ranks, suits))))
                counts[value.category] += number
                values.add(value)
    assert counts == POKER_COUNTS
    assert len(values) == 7_462  # The number of distinct poker hands.


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("As 2d 3c 4h 5s", "2s 3d 4c 5h 6s", [1]),
        ("As 2d 3c 4h 5s", "Ad Ac Ah Ks Qd", [0]),
        ("Qs Kd Ac 2h 3s", "2s 2d 3c 4h 5d", [1]),
        ("3s 3d 3c 2h 2s", "2c 2d 2h As Ad", [0]),
        ("Ks Kd 9c 9h 3s", "Kh Kc 9s 9d 4s", [1]),
        ("As Kd 9c 7h 3s", "Ah Kc 9s 7d 3d", [0, 1]),
    ],
)
def test_poker_showdowns(first, second, winners):
    assert poker.winners([parse_cards(first), parse_cards(second)]) == winners


def assert_whole(deck, hands, pack):
    assert Counter(card for hand in hands for card in hand) == Counter(deck.in_play)
    assert Counter(deck.peek(len(deck)) + deck.in_play + deck.discards) == Counter(pack)


@whole_games
@given(seeds, st.randoms(use_true_random=True))
def test_euchre_loses_no_card_and_always_follows_suit(seed, random):
    class Anything(euchre.Player):
        def __init__(self, seat):
            self.seat = seat

        def name_trump(self, hand, suits, must):
            return random.choice(suits) if must or random.random() < 0.2 else None

        def goes_alone(self, hand, tricks):
            return random.random() < 0.3

        def play(self, legal, trick, tricks):
            trump = tricks.trump.code
            left_bower = "J" + {"c": "s", "s": "c", "d": "h", "h": "d"}[trump]
            suits = {c: trump if c.code == left_bower else c.code[1] for c in Pack.EUCHRE}
            hand = game.hands[self.seat]
            following = [card for card in hand if trick and suits[card] == suits[trick[0]]]
            assert list(legal) == (following or hand)
            assert_whole(game.deck, game.hands.values(), Pack.EUCHRE)
            return random.choice(legal)

    game = euchre.Euchre(seed, [Anything(seat) for seat in range(4)], say=lambda line: None)
    game.play()
    assert min(game.scores) < 10 <= max(game.scores) <= 13


@whole_games
@given(seeds, st.integers(2, 7), st.randoms(use_true_random=True))
def test_crazy_eights_loses_no_card_and_every_card_matches(seed, players, random):
    class Anything(crazy_eights.Player):
        def play(self, legal):
            card = random.choice(legal)
            assert game.top.code == pile[-1]
            assert card.code[0] in ("8", pile[-1][0]) or card.code[1] == suits[-1]
            assert_whole(game.deck, game.hands, Pack.STANDARD)
            pile.append(card.code)
            suits.append(card.code[1])
            return card

        def name_suit(self, hand):
            suit = random.choice(Pack.STANDARD.suits)
            suits.append(suit.code)
            return suit

    game = crazy_eights.CrazyEights(seed, [Anything()] * players, say=lambda line: None)
    pile, suits = [game.top.code], [game.top.code[1]]
    assert game.hands[game.play()] == []
    assert_whole(game.deck, game.hands, Pack.STANDARD)


def test_crazy_eights_rebuilds_its_stock_under_the_top_card():
    game = crazy_eights.CrazyEights(1, [crazy_eights.Player()] * 2, say=lambda line: None)
    game.deck.discard(game.deck.draw(len(game.deck)))
    top, game.hands[0] = game.top, []
    game.take_turn(0)
    assert game.deck.discards[:-1] == (top,)
