"""What a bot does thousands of times: copy a deal, and play it out at random."""

import random

import pyspiel

from cards import Deck, Order, Tricks
from tests.benchmarks.measuring import Figure, best_times

SEATS = ["north", "east", "south", "west"]
TRICKS = Tricks(Order.ACE_HIGH)
STRENGTH = {rank: place for place, rank in enumerate(Order.ACE_HIGH.ranks)}


def with_piles(deck, choose):
    world = deck.copy()
    hands, trick = [world.piles[seat] for seat in SEATS], world.piles["trick"]
    discards, leader = world.discard_pile, 0
    for _ in range(13):
        for turn in range(4):
            hand = hands[(leader + turn) % 4]
            hand.move(choose(TRICKS.playable(hand, trick)), to=trick)
        leader = (leader + TRICKS.winner(trick)) % 4
        trick.move(to=discards)
    return discards


def with_lists(dealt, choose):
    hands, discards, leader = [hand.copy() for hand in dealt], [], 0
    for _ in range(13):
        trick = []
        for turn in range(4):
            hand = hands[(leader + turn) % 4]
            following = trick and [card for card in hand if card.suit == trick[0].suit]
            card = choose(following or hand)
            hand.remove(card)
            trick.append(card)
        strengths = [STRENGTH[card.rank] if card.suit == trick[0].suit else -1 for card in trick]
        leader = (leader + strengths.index(max(strengths))) % 4
        discards += trick
    return discards


def with_open_spiel(state, choose):
    state = state.clone()
    while not state.is_terminal():
        state.apply_action(choose(state.legal_actions()))


def figures():
    deck, choose = Deck(seed=1), random.Random(1).choice
    deck.stock.deal([deck.add_pile(seat, seen_by=seat) for seat in SEATS])
    deck.add_pile("trick")
    lists = [list(deck.piles[seat]) for seat in SEATS]
    same_game = list(with_piles(deck, random.Random(2).choice))
    assert same_game == with_lists(lists, random.Random(2).choice)
    hearts = pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state()
    while hearts.is_chance_node():
        hearts.apply_action(choose(hearts.legal_actions()))

    ours, bare, peer = best_times(
        lambda: [with_piles(deck, choose) for _ in range(10)],
        lambda: [with_lists(lists, choose) for _ in range(10)],
        lambda: [with_open_spiel(hearts, choose) for _ in range(10)],
        repeat=200,
    )
    yield Figure("copy a deal and play 13 tricks", ours / bare, "x bare lists' time", at_most=5)
    yield Figure("the same in OpenSpiel's Hearts", peer / bare, "x bare lists' time")

    def copy_decks():
        for _ in range(1000):
            deck.copy()

    def copy_lists():
        for _ in range(1000):
            [hand.copy() for hand in lists]

    ours, bare = best_times(copy_decks, copy_lists, repeat=100)
    yield Figure("copy a deck", ours / bare, "x copying four lists", at_most=3)
