"""Finding particular cards among others, when some of them may be equal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import indexOf

from cards.card import Card
from cards.checks import quote


def find_first(wanted: Sequence[Card], among: Iterable[Card]) -> tuple[list[int], list[Card]]:
    """Return the places of the wanted cards in rising order, and the cards that were not found.

    Where there are more copies of a card than are wanted, the first ones are chosen.
    """
    if len(wanted) == 1:  # This is the usual case, and Python's own search is much faster.
        try:
            return [indexOf(among, wanted[0])], []
        except ValueError:
            return [], [wanted[0]]
    places: list[int] = []
    still_wanted = Counter(wanted)
    for place, card in enumerate(among):
        if len(places) == len(wanted):
            break
        if still_wanted.get(card):
            still_wanted[card] -= 1
            places.append(place)
    return places, list(still_wanted.elements())


def find_last(wanted: Sequence[Card], among: Sequence[Card]) -> tuple[list[int], list[Card]]:
    """Do as `find_first` does, but choose the last copies, which in a pile are the topmost."""
    last = len(among) - 1
    places, missing = find_first(wanted, reversed(among))
    return [last - from_the_end for from_the_end in reversed(places)], missing


def quote_cards(cards: Iterable[Card]) -> str:
    """Name each of the cards once, for an error message."""
    return quote(" ".join(map(str, dict.fromkeys(cards))))
