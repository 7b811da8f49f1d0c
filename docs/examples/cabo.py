"""Cabo for three bots. Each has four cards face down, and the lowest total wins.

A turn takes the top discard or draws a card, and swaps it into the grid. A drawn card may be
discarded instead for its power: 7 and 8 peek at your own card, 9 and 10 spy on another's, and a
jack or a queen swaps two cards blind. A player who calls "Cabo" gives each other one last turn.

Run it with a seed: python cabo.py 7
"""

import sys
from collections.abc import Callable
from itertools import cycle
from statistics import mean

from cards import EVERYONE, NOBODY, Card, Deck, DeckView, Order, Points, Rank, render

NAMES = ["ann", "bob", "cy"]
PLACES = range(4)
WORTH = Points({rank: place + 1 for place, rank in enumerate(Order.ACE_LOW.ranks)})


class Bot:
    """One player's thinking at one moment. It has only a view, and redeals that fit that view."""

    def __init__(self, name: str, view: DeckView, worlds: list[Deck]) -> None:
        self.name, self.view, self.worlds = name, view, worlds
        self.others = [other for other in NAMES if other != name]

    def guess(self, name: str, place: int) -> float:
        """Return what a card is worth on average, which is exact if this player knows it."""
        return mean(WORTH(world.piles[name][place]) for world in self.worlds)

    def worst_place(self) -> int:
        return max(PLACES, key=lambda place: self.guess(self.name, place))

    def wants(self, card: Card, margin: int = 0) -> bool:
        return WORTH(card) + margin < self.guess(self.name, self.worst_place())

    def unknown(self, names: list[str]) -> list[tuple[str, int]]:
        return [(name, at) for name in names for at in PLACES if self.view[name][at] is None]

    def best_of_the_others(self) -> tuple[str, int]:
        spots = [(name, place) for name in self.others for place in PLACES]
        return min(spots, key=lambda spot: self.guess(*spot))

    def calls_cabo(self) -> bool:
        def wins(world: Deck) -> bool:
            return min(NAMES, key=lambda name: WORTH.total(world.piles[name])) == self.name

        return mean(map(wins, self.worlds)) > 0.9


def bot_for(deck: Deck, name: str) -> Bot:
    return Bot(name, deck.view(name), [deck.redeal(name, seed=seed) for seed in range(20)])


def lay_out(seed: int | str | None) -> Deck:
    deck = Deck(seed=seed, discards_seen_by=EVERYONE)
    grids = [deck.add_pile(name, seen_by=NOBODY) for name in NAMES]  # Not even its owner sees one.
    deck.stock.deal(grids, each=4)
    for grid in grids:
        grid.show(place=[2, 3], to=grid.name)
    deck.stock.move(1, to=deck.discard_pile)
    return deck


def take_turn(deck: Deck, bot: Bot, say: Callable[[str], None]) -> None:
    name, grid, discards = bot.name, deck.piles[bot.name], deck.discard_pile
    if bot.wants(discards[-1], margin=4):
        say(f"{name} takes {discards[-1]} from the discards")
        grid.swap(bot.worst_place(), discards)
        return
    deck.stock.show(1, to=name)  # To draw, look at the top card.
    bot = bot_for(deck, name)
    if keeps := bot.wants(bot.view.cards("stock")[-1]):
        grid.swap(bot.worst_place(), deck.stock)  # The old card now lies on the stock.
    [card] = deck.stock.move(1, to=discards)
    say(f"{name} draws, and {'swaps out' if keeps else 'discards'} {card}")
    if not keeps:
        use_power(deck, bot, card.rank, say)


def use_power(deck: Deck, bot: Bot, rank: Rank, say: Callable[[str], None]) -> None:
    if rank in (Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN):
        whose = [bot.name] if rank in (Rank.SEVEN, Rank.EIGHT) else bot.others
        for owner, place in bot.unknown(whose)[:1]:
            deck.piles[owner].show(place=place, to=bot.name)
            say(f"{bot.name} peeks at {owner}'s card {place + 1}")
    elif rank in (Rank.JACK, Rank.QUEEN):
        mine, (owner, theirs) = bot.worst_place(), bot.best_of_the_others()
        if bot.guess(owner, theirs) < bot.guess(bot.name, mine):
            deck.piles[bot.name].swap(mine, owner, theirs)
            say(f"{bot.name} swaps card {mine + 1} blind with {owner}'s card {theirs + 1}")


def play(deck: Deck, say: Callable[[str], None] = print) -> str:
    """Play until the call of Cabo comes round or the stock runs out, and return the winner."""
    caller = None
    for name in cycle(NAMES):
        if name == caller or not deck.stock:
            break
        bot = bot_for(deck, name)
        if caller is None and bot.calls_cabo():
            caller = name
            say(f"{name} calls Cabo")
        else:
            take_turn(deck, bot, say)
    for name in NAMES:
        deck.piles[name].show()
    say(render.text(deck.view(), rows=[NAMES], grids=dict.fromkeys(NAMES, 2)))
    winner = min(NAMES, key=lambda name: WORTH.total(deck.piles[name]))
    say(f"{winner} wins with {WORTH.total(deck.piles[winner])}.")
    return winner


if __name__ == "__main__":
    play(lay_out(sys.argv[1] if len(sys.argv) > 1 else None))
