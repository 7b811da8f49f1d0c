"""Gin rummy for two, played to 100 points. Each player is given only their own view.

Watch two bots with python gin_rummy.py 7, or play one with python gin_rummy.py 7 play.
"""

import sys
from collections.abc import Callable, Sequence

from cards import EVERYONE, Card, CardsError, Deck, DeckView, Melds, Order, Points, render

MELDS, POINTS = Melds(Order.ACE_LOW), Points.PIPS
KNOCK, GIN_BONUS, UNDERCUT_BONUS, GAME = 10, 25, 25, 100


def deadwood(hand: Sequence[Card]) -> int:
    return POINTS.total(MELDS.best(hand, POINTS)[1])


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    return [other for other in hand if other != card]


def deadwood_after_laying_off(hand: Sequence[Card], melds: Sequence[Sequence[Card]]) -> int:
    """Return the least that a hand can be left with, if it may add cards to these melds."""
    results = [deadwood(hand)]
    for place, meld in enumerate(melds):
        for card in hand:
            if MELDS.is_meld([*meld, card]):
                longer = [*melds[:place], [*meld, card], *melds[place + 1 :]]
                results.append(deadwood_after_laying_off(without(hand, card), longer))
    return min(results)


def score(knocker: Sequence[Card], defender: Sequence[Card]) -> int:
    """Return the knocker's points, or the defender's as a negative number after an undercut."""
    melds, loose = MELDS.best(knocker, POINTS)
    if not loose:  # Nothing may be laid off against gin.
        return GIN_BONUS + deadwood(defender)
    lead = deadwood_after_laying_off(defender, melds) - POINTS.total(loose)
    return lead if lead > 0 else lead - UNDERCUT_BONUS


class Bot:
    """It takes a discard only to meld it, keeps the least deadwood, and knocks when it can."""

    def __init__(self, name: str) -> None:
        self.name = name

    def takes_discard(self, view: DeckView) -> bool:
        hand, top = view.cards(self.name), view.cards("discards")[-1]
        kept = min((without([*hand, top], card) for card in hand), key=deadwood)
        return deadwood(kept) < deadwood(hand) and top not in MELDS.best(kept, POINTS)[1]

    def discard(self, view: DeckView, allowed: Sequence[Card]) -> Card:
        return min(allowed, key=lambda card: deadwood(without(view.cards(self.name), card)))

    def knocks(self, view: DeckView) -> bool:
        return True


class Person(Bot):
    def takes_discard(self, view: DeckView) -> bool:
        self.show(view)
        return input(f"Take the {view['discards'][-1]}? (y/n) ").strip().lower().startswith("y")

    def discard(self, view: DeckView, allowed: Sequence[Card]) -> Card:
        self.show(view)
        while True:
            try:
                if (card := Card.parse(input("Discard which card? "))) in allowed:
                    return card
                print("Choose one of", *allowed)
            except CardsError as error:
                print(error)

    def knocks(self, view: DeckView) -> bool:
        return input("Knock? (y/n) ").strip().lower().startswith("y")

    def show(self, view: DeckView) -> None:
        melds, loose = MELDS.best(view.cards(self.name), POINTS)
        cards = [card for meld in melds for card in meld] + sorted(loose, key=Order.ACE_LOW)
        print(render.text(cards, per_row=11, fan=True, color=sys.stdout.isatty()))


class GinRummy:
    def __init__(
        self, seed: int | str | None, players: Sequence[Bot], say: Callable[[str], None] = print
    ) -> None:
        self.players, self.say = players, say
        self.deck = Deck(seed=seed, discards_seen_by=EVERYONE)
        self.hands = [self.deck.add_pile(player.name, seen_by=player.name) for player in players]
        self.scores = [0, 0]

    def play(self) -> int:
        """Play deals until someone has enough points, and return the winner's seat."""
        first = 0
        while max(self.scores) < GAME:
            self.play_deal(first)
            first = 1 - first
        winner = self.scores.index(max(self.scores))
        self.say(f"{self.players[winner].name} wins.")
        return winner

    def play_deal(self, first: int) -> None:
        self.deck.reset()
        self.deck.stock.deal(self.hands, each=10)
        self.deck.stock.move(1, to="discards")
        # Each player in turn may take the first upcard. If both pass, the first draws blind.
        willing = (seat for seat in (first, 1 - first) if self.wants_discard(seat))
        taker = next(willing, None)
        seat, takes = (first, False) if taker is None else (taker, True)
        while not self.take_turn(seat, takes):
            if len(self.deck.stock) == 2:
                self.say("Only two cards are left, so the deal is a draw.")
                return
            seat = 1 - seat
            takes = self.wants_discard(seat)
        points = score(self.hands[seat], self.hands[1 - seat])
        self.scores[seat if points > 0 else 1 - seat] += abs(points)
        for hand, total in zip(self.hands, self.scores, strict=True):
            melds, loose = MELDS.best(hand, POINTS)
            shown = " | ".join(" ".join(map(str, cards)) for cards in (*melds, loose) if cards)
            self.say(f"{hand.name} shows {shown}, and has {total} points.")

    def wants_discard(self, seat: int) -> bool:
        return self.players[seat].takes_discard(self.deck.view(self.players[seat].name))

    def take_turn(self, seat: int, takes_discard: bool) -> bool:
        """Draw and discard. Return whether the player knocks."""
        player, hand = self.players[seat], self.hands[seat]
        source = self.deck.discard_pile if takes_discard else self.deck.stock
        [drawn] = source.move(1, to=hand, shown=takes_discard)
        allowed = without(hand, drawn) if takes_discard else list(hand)
        card = player.discard(self.deck.view(player.name), allowed)
        if card not in allowed:
            raise ValueError(f"{player.name} may not discard {card}")
        hand.move(card, to="discards")
        knocks = deadwood(hand) <= KNOCK and player.knocks(self.deck.view(player.name))
        took, ends = f"takes {drawn}" if takes_discard else "draws", " and knocks" if knocks else ""
        self.say(f"{player.name} {took}, discards {card}{ends}.")
        return knocks


if __name__ == "__main__":
    first = Person("Player") if sys.argv[2:] == ["play"] else Bot("North")
    try:
        GinRummy(sys.argv[1] if len(sys.argv) > 1 else None, [first, Bot("South")]).play()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
