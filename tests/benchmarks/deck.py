import treys

from cards import Deck
from tests.benchmarks.measuring import Figure, best_times


def figures():
    deck, peer = Deck(seed=1), treys.Deck(seed=1)

    def ours():
        for _ in range(5000):
            deck.reset()
            deck.deal(4, 13)

    def theirs():
        for _ in range(5000):
            peer.shuffle()
            for _ in range(4):
                peer.draw(13)

    our_time, their_time = best_times(ours, theirs)
    yield Figure("shuffle and deal four hands of 13", their_time / our_time, "x treys' speed", 1)
