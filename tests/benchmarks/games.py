"""Poker hands against treys, and melds against RLCard."""

import random

import treys
from rlcard.games.gin_rummy.utils import melding, utils

from cards import Melds, Order, Pack, Points, Rank, poker
from tests.benchmarks.measuring import Figure, best_times


def gin_hand(rng, ranks):
    """Ten cards. With fewer ranks, a hand has more melds, as it does late in play."""
    low = rng.randrange(14 - ranks)
    return rng.sample(list(Pack.of(Pack.STANDARD.ranks[low : low + ranks], "cdhs")), 10)


def figures():
    rng = random.Random(1)
    hands = [rng.sample(list(Pack.STANDARD), 7) for _ in range(20_000)]
    theirs = [[treys.Card.new(card.code) for card in hand] for hand in hands]
    evaluate = treys.Evaluator().evaluate
    ours, peer = best_times(
        lambda: [poker.rank(hand) for hand in hands], lambda: [evaluate(h, []) for h in theirs]
    )
    yield Figure("poker.rank on seven cards", peer / ours, "x treys's speed", 3)

    gin = Melds(Order.ACE_LOW)
    for what, ranks in [("as dealt", 13), ("of six ranks", 6)]:
        hands = [gin_hand(rng, ranks) for _ in range(2000)]
        theirs = [[utils.card_from_text(card.code.upper()) for card in hand] for hand in hands]
        ours, peer = best_times(
            lambda hands=hands: [gin.best(hand, Points.PIPS) for hand in hands],
            lambda theirs=theirs: [melding.get_best_meld_clusters(hand) for hand in theirs],
        )
        yield Figure(f"Melds.best on gin hands {what}", peer / ours, "x RLCard's speed", 1)

    wild = Melds([Order.ACE_LOW, Order.ACE_HIGH], wild=[Rank.JOKER, Rank.TWO], repeats=True)
    hands = [rng.sample([*Pack.WITH_JOKERS] * 3, 21) for _ in range(300)]
    times = [best_times(lambda h=h: wild.best(h, Points.PIPS), repeat=1)[0] for h in hands]
    yield Figure("the slowest of 300 hands of 21, with wild cards", 1000 * max(times), "ms")
