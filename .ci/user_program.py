"""A user's program. It must run on the base install, and pass mypy strict against the wheel."""

from decimal import Decimal
from fractions import Fraction

import cards
from blackjack import Action, Chart, Outcome, Round, Rules, Table, View, best_total, judge, score
from blackjack.strategy import CardCounter, Counting
from cards import Card, Deck, Order, Pack, Pile, Suit, Tricks


def timid(view: View) -> Action:
    if Action.DECLINE in view.legal_actions:
        return Action.DECLINE
    return Action.HIT if best_total(view.hand) < 12 else Action.STAND


deck = Deck(Pack.EUCHRE, seed=7)
north, east, south, west = deck.deal(hands=4, each=5, packet=3)
top: Card = deck.draw()
tricks = Tricks(Order.ACE_HIGH, trump=Suit.HEARTS, top_trumps="Jh Jd")
playable: list[Card] = sorted(tricks.playable(north, [top]), key=Order.ACE_HIGH)
picture: str = cards.render.svg([*playable, None])


def play_what_was_found(hand: Pile, found: Card | None) -> None:
    # Strict mypy fails on an ignore that is not needed, so this checks that None is refused.
    hand.move(found, to="trick")  # type: ignore[arg-type]


low, high = score("As 7d")
outcome: Outcome = judge(north, "T 9")
rules = Rules(decks=2, dealer="h17", blackjack_pays=Fraction(6, 5), penetration=0.5)
table = Table(rules, seats=2, bankroll="100.50", seed=7)
counter = CardCounter(Counting("ko", ramp={1: 2}), Chart(dict.fromkeys(Chart.ROWS, "S " * 10)))
view = table.deal([counter.bet(table.view()), None])
while not view.over:
    view = table.play(timid(view), seat=view.seat, step=view.step)
net: Decimal = view.results[0].net
assert Table.from_json(table.to_json()).balances[0] == Decimal("100.5") + net
assert Round.deal("6D", "Ts 9d Kh 8c", bets=[10]).play("stand").results[0].net == 10
