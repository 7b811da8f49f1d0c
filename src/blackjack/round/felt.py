"""The cards and stakes on the table, and what each card or action does to them.

Each step takes a `Felt` and returns a new one, with an event added for what the players saw. The
steps do not know whose turn it is: `flow.py` calls them in the right order.
"""

from decimal import Decimal
from typing import NamedTuple

import attrs

from blackjack.actions import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import POINTS
from blackjack.money import ZERO, add, subtract
from blackjack.round.deal import Deal
from blackjack.round.events import Event, shared_event
from blackjack.round.view import Hand, Seat
from blackjack.rules import Rules
from blackjack.rules.finished_hand import FinishedHand, finished
from blackjack.rules.payouts import stake_in_money
from blackjack.rules.player import Holding, holding_of, with_card
from blackjack.totals import EMPTY, Score, plus
from cards import Card, CardTuple

EMPTY_SEAT = Seat(hands=())
_NO_CARDS = holding_of(())


class Felt(NamedTuple):
    """What lies on the table at one moment, and the events that put it there.

    The steps that every round takes call the constructor, which is much faster than `_replace`.
    """

    deal: Deal
    #: The index in `deal.cards` of the next card to be dealt.
    next_card: int
    #: The dealer's cards, starting with the upcard. They include the hole card.
    dealer: tuple[Card, ...]
    dealer_score: Score
    #: Every seat at the table. A seat that sits out has no hands.
    seats: tuple[Seat, ...]
    events: tuple[Event, ...]


# The deal and the dealer's steps.


def first_cards(deal: Deal) -> Felt:
    """Take the bets and deal the first cards.

    Each seat that has bet gets a card, then the dealer gets the upcard, and then each seat gets a
    second card. The hole card comes last, if the game has one.
    """
    betting = [(seat, bet) for seat, bet in enumerate(deal.bets) if bet]
    count = len(betting)
    cards = deal.cards_at(deal.start, 2 * count + (2 if deal.rules.hole_card else 1))

    seats = [EMPTY_SEAT] * len(deal.bets)
    bet_events, first_events, second_events = [], [], []
    for order, (seat, bet) in enumerate(betting):
        first, second = cards[order], cards[count + 1 + order]
        score = plus(plus(EMPTY, POINTS[first]), POINTS[second])
        hand = Hand(CardTuple((first, second)), score, bet)
        seats[seat] = Seat((hand,), ZERO, deal.sides[seat] if deal.sides else ())
        bet_events.append(shared_event("bet", seat, 0, amount=bet))
        first_events.append(shared_event("card", seat, 0, first))
        second_events.append(shared_event("card", seat, 0, second))
    for seat, stakes in enumerate(deal.sides):
        for stake in stakes:
            kind = stake.side_bet.kind
            bet_events.append(shared_event("bet", seat, amount=stake.bet, side_bet=kind))

    upcard = cards[count]
    dealer, score = [upcard], plus(EMPTY, POINTS[upcard])
    events = [*bet_events, *first_events, shared_event("card", card=upcard), *second_events]
    if deal.rules.hole_card:
        dealer.append(cards[-1])
        score = plus(score, POINTS[cards[-1]])
        events.append(shared_event("card"))  # It is dealt face down, so the event has no card.
    return Felt(deal, deal.start + len(cards), tuple(dealer), score, tuple(seats), tuple(events))


def draw_for_dealer(felt: Felt) -> Felt:
    """Give the dealer the next card, face up."""
    [card] = felt.deal.cards_at(felt.next_card, 1)
    dealer, score = (*felt.dealer, card), plus(felt.dealer_score, POINTS[card])
    events = (*felt.events, shared_event("card", card=card))
    return Felt(felt.deal, felt.next_card + 1, dealer, score, felt.seats, events)


def announce(felt: Felt, *new_events: Event) -> Felt:
    """Record events that move no card or stake, such as the dealer's peek."""
    events = felt.events + new_events
    return Felt(felt.deal, felt.next_card, felt.dealer, felt.dealer_score, felt.seats, events)


# The players' steps. `seat` is the index of a seat, and `index` is that of one of its hands.


def take_action(felt: Felt, seat: int, index: int, action: Action) -> Felt:
    """Carry out a player's choice for one hand."""
    stake = stake_for(felt, seat, action)
    felt = announce(felt, shared_event("action", seat, index, action=action, amount=stake or None))
    hand = felt.seats[seat].hands[index]
    if action is HIT:
        return draw_for_hand(felt, seat, index)
    if action is DOUBLE:
        doubled = attrs.evolve(hand, bet=add(hand.bet, stake), doubled=True)
        felt = felt._replace(seats=_with_hands(felt.seats, seat, index, doubled))
        return draw_for_hand(felt, seat, index)
    if action is SPLIT:
        # Each card starts a hand of its own, which gets a second card when its turn comes.
        left, right = (
            Hand(CardTuple((card,)), plus(EMPTY, POINTS[card]), hand.bet) for card in hand.cards
        )
        return felt._replace(seats=_with_hands(felt.seats, seat, index, left, right))
    if action is SURRENDER:
        surrendered = attrs.evolve(hand, surrendered=True)
        return felt._replace(seats=_with_hands(felt.seats, seat, index, surrendered))
    if action is INSURE:
        insured = attrs.evolve(felt.seats[seat], insurance=stake)
        return felt._replace(seats=_with_seat(felt.seats, seat, insured))
    return felt  # To stand or to decline moves nothing.


def draw_for_hand(felt: Felt, seat: int, index: int) -> Felt:
    """Give one hand the next card."""
    [card] = felt.deal.cards_at(felt.next_card, 1)
    hand = felt.seats[seat].hands[index]
    cards = CardTuple((*hand.cards, card))
    longer = Hand(cards, plus(hand.score, POINTS[card]), hand.bet, hand.doubled)
    seats = _with_hands(felt.seats, seat, index, longer)
    events = (*felt.events, shared_event("card", seat, index, card))
    return Felt(felt.deal, felt.next_card + 1, felt.dealer, felt.dealer_score, seats, events)


def _with_hands(seats: tuple[Seat, ...], seat: int, index: int, *new: Hand) -> tuple[Seat, ...]:
    """Put one hand, or the two hands of a split, in the place of a hand."""
    old = seats[seat]
    hands = old.hands[:index] + new + old.hands[index + 1 :]
    return _with_seat(seats, seat, Seat(hands, old.insurance, old.side_bets))


def _with_seat(seats: tuple[Seat, ...], seat: int, new: Seat) -> tuple[Seat, ...]:
    return (*seats[:seat], new, *seats[seat + 1 :])


# Questions about the table, which change nothing.


def holding_at(hands: tuple[Hand, ...], index: int) -> Holding:
    """Describe one of a seat's hands in the terms that the rules use."""
    holding = _NO_CARDS
    if len(hands) > 1:  # The rules need to know of a split.
        holding = holding_of(points=(), hands=len(hands))
    for card in hands[index].cards:
        holding = with_card(holding, POINTS[card])
    return holding


def finished_at(rules: Rules, hands: tuple[Hand, ...], index: int) -> FinishedHand:
    """Describe one of a seat's hands, once it is finished, in the terms that the payouts use."""
    hand = hands[index]
    last = SURRENDER if hand.surrendered else DOUBLE if hand.doubled else STAND
    return finished(rules, Holding(hand.score, len(hand.cards), hands=len(hands)), last)


def stake_for(felt: Felt, seat: int, action: Action) -> Decimal:
    """Return the further money that a seat must put up to take an action, which may be 0."""
    return stake_in_money(felt.deal.bets[seat] or ZERO, action, felt.deal.chip)


def affordable(felt: Felt, seat: int, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """Return those of the actions that the seat has the money for."""
    funds = None if felt.deal.funds is None else felt.deal.funds[seat]
    if funds is None:
        return actions
    spare = max(ZERO, subtract(funds, staked(felt.seats[seat])))
    return tuple(action for action in actions if stake_for(felt, seat, action) <= spare)


def staked(seat: Seat) -> Decimal:
    """Return all the money that a seat has on the table."""
    total = seat.insurance
    for hand in seat.hands:
        total = add(total, hand.bet)
    for side in seat.side_bets:
        total = add(total, side.bet)
    return total
