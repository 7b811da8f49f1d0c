import ast
import itertools
import json
import re
import runpy
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cards
from cards import Deck, Pack, parse_cards
from docs.examples import cabo, crazy_eights, euchre, gin_rummy, hearts, klondike, poker, uno
from tests.strategies import seeds

whole_games = settings(max_examples=settings().max_examples // 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "end"),
    [
        (euchre, "win."),
        (crazy_eights, "wins."),
        (poker, "pot"),
        (uno, "wins."),
        (gin_rummy, "wins."),
        pytest.param(hearts, "points", marks=pytest.mark.slow),
        (klondike, "Goodbye"),
    ],
)
def test_a_game_runs_from_a_seed_on_public_names_alone(game, end):
    command = [sys.executable, "-X", "utf8", game.__file__, "7"]
    first, again = (subprocess.check_output(command, input="d", encoding="utf-8") for _ in range(2))
    assert first == again
    assert end in first.splitlines()[-1]
    nodes = ast.walk(ast.parse(Path(game.__file__).read_text("utf-8")))
    [ours] = [n for n in nodes if isinstance(n, ast.ImportFrom) and n.module.startswith("cards")]
    assert ours.module == "cards"
    assert {alias.name for alias in ours.names} <= set(cards.__all__)


@pytest.mark.parametrize(
    ("defender", "points"),
    [
        ("2c 3c 4c 9h 9s 9c Jh Qd 2h 2d", 24 - 5),
        ("2c 3c 4c 9h 9s 9c 4s 5s Kd Qd", 10 - 5),  # Two cards go on the run, and one on the set.
        ("2c 3c 4c 9h 9s 9c 4s 5s Kd 5d", -25),  # A tie is an undercut.
    ],
)
def test_a_knock_at_gin_rummy_is_scored_after_laying_off(defender, points):
    knocker = parse_cards("As 2s 3s Kc Ks Kh 7d 7c 7h 5h")
    assert gin_rummy.score(knocker, parse_cards(defender)) == points


def test_nothing_is_laid_off_against_gin():
    gin = parse_cards("As 2s 3s Kc Ks Kh 7d 7c 7h 7s")
    assert gin_rummy.score(gin, parse_cards("2c 3c 4c 9h 9s 9c 4s 5s Kd Ad")) == 25 + 20


@pytest.mark.parametrize("seed", range(3))
def test_a_game_of_gin_rummy_loses_no_card_and_shows_a_bot_only_what_it_may_see(seed):
    class Checked(gin_rummy.Bot):
        def discard(self, view, allowed):
            assert_whole(game.deck, Pack.STANDARD)
            other = "b" if self.name == "a" else "a"
            assert (len(view[self.name]), len(view[other]), view.cards("stock")) == (11, 10, ())
            assert all(f"{other} takes {card}," in " ".join(said) for card in view.cards(other))
            return super().discard(view, allowed)

    said = []
    game = gin_rummy.GinRummy(seed, [Checked("a"), Checked("b")], say=said.append)
    winner = game.play()
    assert game.scores[winner] >= 100 > game.scores[1 - winner]


def assert_whole(deck, pack):
    assert Counter(itertools.chain(*deck.piles.values())) == Counter(pack)


def test_one_game_of_euchre_loses_no_card_and_always_follows_suit():
    check_a_game_of_euchre(1, Random(1))


@pytest.mark.slow
@whole_games
@given(seeds, st.randoms(use_true_random=True))
def test_euchre_loses_no_card_and_always_follows_suit(seed, random):
    check_a_game_of_euchre(seed, random)


def check_a_game_of_euchre(seed, random):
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
            assert list(legal) == (following or list(hand))
            assert_whole(game.deck, Pack.EUCHRE)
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
            assert game.pile[-1].code == pile[-1]
            assert card.code[0] in ("8", pile[-1][0]) or card.code[1] == suits[-1]
            assert_whole(game.deck, Pack.STANDARD)
            pile.append(card.code)
            suits.append(card.code[1])
            return card

        def name_suit(self, hand):
            suit = random.choice(Pack.STANDARD.suits)
            suits.append(suit.code)
            return suit

    game = crazy_eights.CrazyEights(seed, [Anything()] * players, say=lambda line: None)
    pile, suits = [game.pile[-1].code], [game.pile[-1].code[1]]
    assert not game.hands[game.play()]
    assert_whole(game.deck, Pack.STANDARD)


def test_crazy_eights_rebuilds_its_stock_under_the_top_card():
    game = crazy_eights.CrazyEights(1, [crazy_eights.Player()] * 2, say=lambda line: None)
    game.deck.discard(game.deck.draw(len(game.deck)))
    game.hands[0].move(to=game.pile, bottom=True)
    top = game.pile[-1]
    game.take_turn(0)
    assert game.deck.discards[:-1] == (top,)


@pytest.mark.slow
def test_in_hearts_playing_out_redeals_beats_random_play():
    results = hearts.match(1, 24)
    assert {sum(result.values()) for result in results} <= {26, 78}
    leads = [(sum(result.values()) - result["north"]) / 3 - result["north"] for result in results]
    assert statistics.mean(leads) > 3 * statistics.stdev(leads) / len(leads) ** 0.5


@whole_games
@given(seeds, st.integers(0, 3))
def test_in_hearts_a_player_sees_only_cards_that_they_held_and_must_follow_suit(seed, passes):
    class Checker(hearts.Player):
        def answer(self, message):
            told = json.loads(message)
            view = told["view"]
            you = told["you"]
            for other in set(hearts.SEATS) - {you}:
                still_held = {card.code for card in deck.piles[other]} & passed[you]
                assert set(view[other]) - {None} == still_held
                assert not any(view[f"{other}'s pass"])
            following = [
                c for c in view[told["you"]] for led in view["trick"][:1] if c[1] == led[1]
            ]
            assert set(told["legal"]) <= set(following or view[told["you"]])
            code = super().answer(message)
            if told["passing"]:
                passed[you].add(code)
            return code

    passed = {seat: set() for seat in hearts.SEATS}
    deck = hearts.lay_out(Deck(seed=seed))
    hearts.play_deal(deck, dict.fromkeys(hearts.SEATS, Checker(seed)), passes)
    assert sum(len(deck.piles[f"{seat}'s tricks"]) for seat in hearts.SEATS) == 52


def test_the_hearts_bot_imagines_only_deals_that_fit_the_voids_and_its_pass():
    passed, voids, wrong = set(), set(), Counter()

    class Watched(hearts.Player):
        def answer(self, message):
            told = json.loads(message)
            you, trick = told["you"], told["view"]["trick"]
            if you == "north" and not told["passing"]:
                for world in hearts.Searcher(1).imagine(told):
                    hands = {seat: {c.code for c in world.piles[seat]} for seat in hearts.SEATS}
                    wrong["voids"] += any(c[1] == s for seat, s in voids for c in hands[seat])
                    wrong["passed"] += bool(passed & (hands["south"] | hands["west"]))
            code = super().answer(message)
            if you == "north" and told["passing"]:
                passed.add(code)
            if trick and code[1] != trick[0][1]:
                voids.add((you, trick[0][1]))
            return code

    hearts.play_deal(hearts.lay_out(Deck(seed=1)), dict.fromkeys(hearts.SEATS, Watched(1)), 1)
    assert wrong == {"voids": 0, "passed": 0}


def test_klondike_deals_seven_columns_with_only_the_top_card_face_up():
    deck = klondike.new_game(Deck(seed=1))
    for size, name in enumerate("1234567", start=1):
        assert deck.view()[name] == (None,) * (size - 1) + (deck.piles[name][-1],)


def test_klondike_never_moves_a_card_that_is_face_down():
    deck = klondike.new_game(Deck(seed=1))
    deck.reset()
    deck.stock.move("9s", to="1", shown=True)
    deck.stock.move("8h", to="2")
    deck.stock.move("7c", to="2", shown=True)
    assert not klondike.move(deck, "2", "1")


def test_klondike_draws_by_threes_and_turns_the_waste():
    deck = klondike.new_game(Deck(seed=1))
    stock = deck.peek(24)
    klondike.draw(deck)
    assert deck.discards == stock[:3]
    for _ in range(8):
        klondike.draw(deck)
    assert deck.peek(24) == stock


def test_klondike_moves_a_run_and_turns_up_the_card_under_it():
    deck = klondike.new_game(Deck(seed=1))
    deck.reset()
    deck.stock.move("Kd Ac", to="2")
    for name, held in [("1", "9s"), ("2", "8h 7c"), ("3", "9h")]:
        deck.stock.move(held, to=name, shown=True)
    moves = [klondike.move(deck, *move) for move in ("23", "2f", "14", "21", "2f", "24")]
    assert moves == [False, False, False, True, True, True]
    assert [" ".join(map(str, deck.view()[name])) for name in ("1", "2", "4", "clubs")] == [
        "9♠ 8♥ 7♣",
        "",
        "K♦",
        "A♣",
    ]


@pytest.mark.slow
def test_klondike_undoes_resumes_and_can_be_won(tmp_path):
    path = tmp_path / "game.json"

    def play(typed):
        command = [sys.executable, "-X", "utf8", klondike.__file__, "7", path]
        return subprocess.check_output(command, input=typed, encoding="utf-8")

    assert "Stock: 21" in play("d\nd\nu\n").split("\n\n")[-1]
    assert "Stock: 18" in play("d\n")
    deck = Deck.from_json(path.read_text())
    deck.reset()
    for card in Pack.STANDARD:
        deck.stock.move(card, to="1" if card.code == "Ks" else card.suit.name, shown=True)
    path.write_text(deck.to_json())
    assert play("1 f\n").endswith("You win.\n")


def played(name, seed, monkeypatch):
    monkeypatch.setattr("sys.argv", [name, str(seed)])
    return runpy.run_path(Path(uno.__file__).with_name(name), run_name="__main__")


@pytest.mark.parametrize("seed", range(10))
def test_war_ends_when_a_player_has_no_card_left(seed, monkeypatch, capsys):
    game = played("war.py", seed, monkeypatch)
    held = [len(stack) + len(won) for stack, won in zip(game["stacks"], game["won"], strict=True)]
    assert sorted(held) == [0, 52 - len(game["pot"])]
    assert capsys.readouterr().out.endswith("Ann wins.\n" if held[0] else "Bob wins.\n")


@pytest.mark.parametrize("seed", range(10))
def test_go_fish_ends_with_every_card_in_a_book(seed, monkeypatch):
    books = played("go_fish.py", seed, monkeypatch)["deck"].discards
    assert [len({card.rank for card in books[n : n + 4]}) for n in range(0, 52, 4)] == [1] * 13


@pytest.mark.parametrize("seed", range(10))
def test_in_uno_each_card_matches_the_last_and_one_hand_ends_empty(seed, capsys):
    deck = Deck(uno.UNO, seed=seed)
    uno.play(deck)
    assert (len(uno.UNO), sorted(map(len, list(deck.piles.values())[2:]))[0]) == (108, 0)
    plays = re.findall(
        r"plays the (.+?)(?: of (\w+))?, and the colour is (\w+)", capsys.readouterr().out
    )
    assert plays
    for (last_rank, _, color), (rank, suit, _) in itertools.pairwise(plays):
        assert suit in (color, "") or rank == last_rank


@pytest.mark.parametrize("seed", range(5))
def test_each_bot_of_cabo_sees_just_the_cards_that_it_has_ever_seen(seed):
    """Every swap is watched, so a player can follow each card of the grids that they have seen."""
    deck, said = cabo.lay_out(seed), []
    known = {name: {*deck.piles[name][2:], *deck.discards} for name in cabo.NAMES}
    top = [deck.stock[-1]]

    def check(line):
        said.append(line)
        if " draws" in line:
            known[line.split()[0]].add(top[0])
        if peek := re.fullmatch(r"(\w+) peeks at (\w+)'s card (\d)", line):
            known[peek[1]].add(deck.piles[peek[2]][int(peek[3]) - 1])
        top[:] = deck.peek(min(1, len(deck)))
        for name in cabo.NAMES if "\n" not in "".join(said) else ():
            known[name].update(deck.discards)
            view = deck.view(name)
            for grid in cabo.NAMES:
                expected = [card if card in known[name] else None for card in deck.piles[grid]]
                assert list(view[grid]) == expected

    winner = cabo.play(deck, check)
    values = {rank: value for value, rank in enumerate(Pack.STANDARD.ranks, start=1)}
    totals = {name: sum(values[card.rank] for card in deck.piles[name]) for name in cabo.NAMES}
    assert totals[winner] == min(totals.values())
    assert [len(deck.piles[name]) for name in cabo.NAMES] == [4, 4, 4]
    assert len(said) > 5
