"""Real rounds in which the cards have chosen values, so that a function can be shown their views.

All that a strategy may not go by is varied from one round to the next: the suits, which card stands
for a ten, the bet, and the depth in the shoe.
"""

from decimal import Decimal
from typing import NamedTuple

from blackjack.actions import STAND, Action
from blackjack.analysis.composition import Composition, without
from blackjack.card_values import INDEX, POINTS, TEN, VALUES
from blackjack.round import flow
from blackjack.round.deal import Deal
from blackjack.round.position import Position
from blackjack.rules import Rules
from blackjack.rules.payouts import free_of_charge
from cards import Card, Pack, parse_cards

# The cards of each value are taken in turn, so a round repeats a card only after it has had all
# the others. Half of the tens have the same rank as the next one.
_CARDS = {value: [card for card in Pack.STANDARD if POINTS[card] == value] for value in VALUES}
_CARDS[TEN] = list(parse_cards("Tc Td Jh Js Qc Qd Kh Ks Jc Jd Th Ts Kc Kd Qh Qs"))
_UNSEEN = Card.parse("7c")  # It fills the shoe, and as the hole card it makes no natural.
_BETS = [Decimal(1), Decimal(10), Decimal(25)]
_FEWEST_CARDS, _MOST_CARDS = 40, 416


class Staged(NamedTuple):
    """A round with one seat, and the values that the shoe could still give it."""

    position: Position
    left: Composition
    offsets: bytes  # [value's index]: where this round starts among the cards of that value.

    def after(self, action: Action, *values: int) -> "Staged":
        """Play an action, with cards of these values next in the shoe."""
        cards, left = _taken(self.left, self.offsets, values)
        felt = self.position.felt
        shoe, place = felt.deal.cards, felt.next_card
        deal = felt.deal._replace(cards=shoe[:place] + cards + shoe[place + len(cards) :])
        position = Position(felt._replace(deal=deal), self.position.turn)
        return Staged(flow.play(position, action), left, self.offsets)

    def short_of_money(self) -> "Staged | None":
        """Return this turn as a seat with no money to spare has it, if that is another choice."""
        felt, turn, _ = self.position
        assert turn
        free = free_of_charge(turn.legal_actions)
        if free in (turn.legal_actions, (STAND,)):
            return None
        return self._replace(position=Position(felt, turn._replace(legal_actions=free)))

    def past_first_hand(self) -> "Staged":
        """Stand on the first hand of a split, unless it has stood by itself."""
        turn = self.position.turn
        return self.after(STAND) if turn and turn.hand_index == 0 else self


def dealt(
    rules: Rules, shoe: Composition, upcard: int, hand: tuple[int, ...], offsets: bytes
) -> Staged:
    """Deal two cards against an upcard. `offsets` has ten bytes, which choose all the rest."""
    (up, first, second), left = _taken(shoe, offsets, (upcard, *hand))
    most = min(52 * rules.decks - rules.burn, _MOST_CARDS)
    size = _FEWEST_CARDS + max(0, most - _FEWEST_CARDS) * (97 * offsets[0] % 256) // 255
    cards = (first, up, second) + (_UNSEEN,) * (size - 3)
    deal = Deal(rules, cards, bets=(_BETS[offsets[1] % len(_BETS)],))
    return Staged(flow.start(deal), left, offsets)


def _taken(
    left: Composition, offsets: bytes, values: tuple[int, ...]
) -> tuple[tuple[Card, ...], Composition]:
    """Take a card of each of these values. Return the cards, and what is then left."""
    cards = []
    for value in values:
        index, choices = INDEX[value], _CARDS[value]
        cards.append(choices[(offsets[index] + int(left[index])) % len(choices)])
        left = without(left, [value])
    return tuple(cards), left
