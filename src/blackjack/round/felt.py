"""The cards and stakes on the table, and what each action does to them."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from blackjack.actions import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.card_values import POINTS
from blackjack.errors import NotEnoughCardsError
from blackjack.money import ZERO, add, subtract, times
from blackjack.round.bets import Bets, Sides
from blackjack.round.events import Event
from blackjack.round.view import Hand, HandResult, Seat, SeatResult, SideBetResult
from blackjack.rules import Rules
from blackjack.rules.dealer import Ending
from blackjack.rules.payouts import further_stake, insurance_winnings, winnings
from blackjack.rules.player import Holding, holding_of, with_card
from blackjack.rules.side_bets import side_winnings
from blackjack.totals import EMPTY, Outcome, plus
from cards import Card

_event = lru_cache(maxsize=8192)(Event)  # The same few happen again and again.

NO_HANDS = Seat(())
_SAT_OUT = SeatResult(ZERO, ZERO, ())


class Deal(NamedTuple):
    """All that decides a round, apart from the players' choices."""

    rules: Rules
    cards: tuple[Card, ...]
    bets: Bets
    funds: tuple[Decimal, ...] | None = None  # What each seat may stake in all, if it is limited.
    start: int = 0  # The place in `cards` of the round's first.
    sides: Sides = ()


class Box:
    """The hands of one seat that has bet, each beside what the rules ask about it."""

    __slots__ = ("bet", "dealt", "hands", "holdings", "insurance", "lasts", "seat")

    def __init__(self, seat: int, bet: Decimal, hand: Hand, holding: Holding) -> None:
        self.seat, self.bet, self.insurance = seat, bet, ZERO
        self.dealt, self.hands, self.holdings = hand.cards, [hand], [holding]
        self.lasts = [STAND]  # The action with which each hand ends, if it takes no other.

    def stake_for(self, action: Action) -> Decimal:
        return times(self.bet, further_stake(action))


class Felt:
    """One round as it is played. Only `flow` changes it."""

    __slots__ = ("boxes", "deal", "dealer", "dealer_score", "end", "events", "seats")

    def __init__(self, deal: Deal) -> None:
        """Deal a card to each seat, the upcard, and a second to each seat."""
        self.deal, self.end = deal, deal.start
        betting = [(seat, bet) for seat, bet in enumerate(deal.bets) if bet]
        self.events = [_event("bet", seat, 0, None, None, bet) for seat, bet in betting]
        for seat, stakes in enumerate(deal.sides):
            self.events += [_side_event("bet", seat, s.side_bet.kind, s.bet) for s in stakes]
        firsts = [(seat, bet, self._draw(seat, 0)) for seat, bet in betting]
        self.dealer: tuple[Card, ...] = ()
        self.dealer_score = EMPTY
        self.draw_for_dealer()
        self.boxes: list[Box] = []
        self.seats = [NO_HANDS] * len(deal.bets)
        for seat, bet, first in firsts:
            self.seats[seat], hand, holding = _dealt(first, self._draw(seat, 0), bet)
            self.boxes.append(Box(seat, bet, hand, holding))
            if deal.sides:
                self._show(self.boxes[-1])

    def _draw(self, seat: int | None, hand: int | None, face_up: bool = True) -> Card:
        try:
            card = self.deal.cards[self.end]
        except IndexError:
            raise NotEnoughCardsError(
                f"the round needs more than the {self.end} cards given"
            ) from None
        self.end += 1
        self.events.append(_event("card", seat, hand, card if face_up else None))
        return card

    def draw_for_dealer(self, face_up: bool = True) -> None:
        card = self._draw(None, None, face_up)
        self.dealer += (card,)
        self.dealer_score = plus(self.dealer_score, POINTS[card])

    def pass_peek(self) -> None:
        self.events.append(_event("peek"))

    def reveal(self) -> None:
        self.events.append(_event("reveal", None, None, self.dealer[1]))

    def affordable(self, box: Box, actions: tuple[Action, ...]) -> tuple[Action, ...]:
        if self.deal.funds is None:
            return actions
        spare = max(ZERO, subtract(self.deal.funds[box.seat], staked(self.seats[box.seat])))
        return tuple([action for action in actions if box.stake_for(action) <= spare])

    def take(self, action: Action, box: Box, index: int) -> None:
        """Carry out a player's choice for one hand."""
        hand = box.hands[index]
        self.events.append(_chosen(box.seat, index, action, box.bet))
        if action is HIT:
            self.draw_for(box, index, hand.bet)
        elif action is DOUBLE:
            box.lasts[index] = action
            self.draw_for(box, index, add(hand.bet, box.stake_for(action)))
        elif action is SPLIT:
            one = holding_of((POINTS[hand.cards[0]],), len(box.hands) + 1)
            box.hands[index : index + 1] = [Hand((c,), one.score, hand.bet) for c in hand.cards]
            box.holdings[index : index + 1] = one, one
            box.holdings = [
                holding._replace(hands=one.hands, later=place > 0)
                for place, holding in enumerate(box.holdings)
            ]
            box.lasts.append(STAND)
            self._show(box)
        elif action is SURRENDER:
            box.lasts[index] = action
            box.hands[index] = Hand(hand.cards, hand.score, hand.bet, surrendered=True)
            self._show(box)
        elif action is INSURE:
            box.insurance = box.stake_for(action)
            self._show(box)

    def draw_for(self, box: Box, index: int, bet: Decimal) -> None:
        card = self._draw(box.seat, index)
        holding = box.holdings[index] = with_card(box.holdings[index], POINTS[card])
        cards = (*box.hands[index].cards, card)
        box.hands[index] = Hand(cards, holding.score, bet, box.lasts[index] is DOUBLE)
        self._show(box)

    def _show(self, box: Box) -> None:
        sides = self.deal.sides[box.seat] if self.deal.sides else ()
        self.seats[box.seat] = Seat(tuple(box.hands), box.insurance, sides)

    def settle(self, dealer: Ending) -> tuple[SeatResult, ...]:
        rules, results = self.deal.rules, [_SAT_OUT] * len(self.seats)
        for box in self.boxes:
            net = insurance = box.insurance and times(box.bet, insurance_winnings(dealer))
            if box.insurance:
                self.events.append(_event("settle", box.seat, None, None, INSURE, insurance))
            paid = []
            for index, hand in enumerate(box.hands):
                outcome, won = _won(rules, box.holdings[index], box.lasts[index], dealer, box.bet)
                paid.append(HandResult(hand.cards, hand.bet, outcome, won))
                self.events.append(_event("settle", box.seat, index, None, None, won))
                net = add(net, won)
            sides = tuple(self._settle_sides(box)) if self.deal.sides else ()
            for side in sides:
                net = add(net, side.net)
            results[box.seat] = SeatResult(net, insurance, tuple(paid), sides)
        return tuple(results)

    def _settle_sides(self, box: Box) -> Iterator[SideBetResult]:
        for stake in self.deal.sides[box.seat]:
            hand, ratio = side_winnings(stake.side_bet, (*box.dealt, self.dealer[0]))
            result = SideBetResult(stake.side_bet.kind, stake.bet, hand, times(stake.bet, ratio))
            self.events.append(_side_event("settle", box.seat, result.kind, result.net))
            yield result


def _side_event(kind: Literal["bet", "settle"], seat: int, side_bet: str, amount: Decimal) -> Event:
    return Event(kind, seat, amount=amount, side_bet=side_bet)


@lru_cache(maxsize=8192)
def _dealt(first: Card, second: Card, bet: Decimal) -> tuple[Seat, Hand, Holding]:
    holding = holding_of((POINTS[first], POINTS[second]))
    hand = Hand((first, second), holding.score, bet)
    return Seat((hand,)), hand, holding


@lru_cache(maxsize=8192)
def _chosen(seat: int, index: int, action: Action, bet: Decimal) -> Event:
    return Event("action", seat, index, None, action, times(bet, further_stake(action)) or None)


@lru_cache(maxsize=8192)
def _won(
    rules: Rules, holding: Holding, last: Action, dealer: Ending, bet: Decimal
) -> tuple[Outcome, Decimal]:
    outcome, ratio = winnings(rules, holding, last, dealer)
    return outcome, times(bet, ratio)


def staked(seat: Seat) -> Decimal:
    """All the money that a seat has on the table."""
    total = seat.insurance
    for hand in seat.hands:
        total = add(total, hand.bet)
    for side in seat.side_bets:
        total = add(total, side.bet)
    return total
