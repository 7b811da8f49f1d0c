"""Playing out every round that a small shoe can deal."""

from collections import Counter

from blackjack import NotEnoughCardsError, Round
from cards import parse_cards

CARDS = parse_cards("As 2s 3s 4s 5s 6s 7s 8s 9s Ts")


def every_round(rules, shoe, strategy, start=""):
    """Yield the chance and the last view of each round that starts with these cards."""

    def extend(cards, left, chance):
        try:
            round_ = Round.deal(rules, cards, [1])
            while not round_.over:
                round_ = round_.play(strategy(round_.view()))
        except NotEnoughCardsError:
            for card, count in (+left).items():
                yield from extend(
                    (*cards, card), left - Counter([card]), chance * count / left.total()
                )
        else:
            yield chance, round_.view()

    first = parse_cards(start)
    return extend(first, Counter(dict(zip(CARDS, shoe, strict=True))) - Counter(first), 1.0)
