"""The order of play in a round: deal, early surrender, insurance, peek, the seats, the dealer."""

from decimal import Decimal
from typing import TypeAlias

import attrs

from blackjack.errors import IllegalActionError
from blackjack.money import add, times
from blackjack.points import POINTS
from blackjack.round import choices
from blackjack.round.choices import INSURANCE_QUESTION, SURRENDER_QUESTION
from blackjack.round.payouts import INSURANCE_COST
from blackjack.round.settling import any_hand_waits, settle, staked
from blackjack.round.view import Hand, Seat, SeatResult, View
from blackjack.rules import Rules
from blackjack.scoring import EMPTY, Score, best, plus
from blackjack.terms import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from cards import Card, NotEnoughCardsError

Bets: TypeAlias = tuple[Decimal | None, ...]
Funds: TypeAlias = tuple[Decimal, ...] | None

_EARLY_SURRENDER, _INSURANCE, _TURNS = range(3)


@attrs.define
class Flow:
    """A round as it is being played. `Round` copies one before each move, and so never changes."""

    rules: Rules
    cards: tuple[Card, ...]
    bets: Bets
    funds: Funds  # What each seat may stake in all, if there is a limit.
    seats: list[Seat]
    dealer: tuple[Card, ...] = ()
    dealer_score: Score = EMPTY
    upcard: int = 0
    used: int = 0
    stage: int = _EARLY_SURRENDER
    seat: int = 0
    hand: int = 0
    played: tuple[Action, ...] = ()
    legal: tuple[Action, ...] = ()  # Empty once the round is over.
    results: tuple[SeatResult, ...] = ()

    @classmethod
    def deal(cls, rules: Rules, cards: tuple[Card, ...], bets: Bets, funds: Funds) -> "Flow":
        """Deal a card to each seat, the upcard, a second to each seat, and any hole card."""
        flow = cls(rules, cards, bets, funds, [])
        firsts = [flow._draw() if bet else None for bet in bets]
        flow._draw_for_dealer()
        flow.upcard = flow.dealer_score.low
        for bet, first in zip(bets, firsts, strict=True):
            if bet and first:
                second = flow._draw()
                score = plus(plus(EMPTY, POINTS[first]), POINTS[second])
                flow.seats.append(Seat((Hand((first, second), score, bet),)))
            else:
                flow.seats.append(Seat(()))
        if rules.hole_card:
            flow._draw_for_dealer()
        flow._advance()
        return flow

    def after(self, action: Action) -> "Flow":
        """A new flow in which the action has been played."""
        if action not in self.legal:
            options = f"choose {' or '.join(self.legal)}" if self.legal else "the round is over"
            raise IllegalActionError(f"cannot {action.value!r} now: {options}")
        flow = Flow(
            self.rules, self.cards, self.bets, self.funds, self.seats.copy(),
            self.dealer, self.dealer_score, self.upcard, self.used,
            self.stage, self.seat, self.hand, (*self.played, action),
        )  # fmt: skip
        flow._apply(action)
        flow._advance()
        return flow

    def _apply(self, action: Action) -> None:
        seat = self.seats[self.seat]
        hand = seat.hands[self.hand]
        if action is HIT:
            self._replace(self._with_card(hand))
        elif action is DOUBLE:
            self._replace(attrs.evolve(self._with_card(hand), bet=times(hand.bet, 2), doubled=True))
        elif action is SPLIT:
            self._replace(*(Hand((c,), plus(EMPTY, POINTS[c]), hand.bet) for c in hand.cards))
        elif action is SURRENDER:
            self._replace(attrs.evolve(hand, surrendered=True))
        elif action is INSURE:
            self.seats[self.seat] = Seat(seat.hands, times(hand.bet, INSURANCE_COST))

        if self.stage != _TURNS:
            self.seat += 1
        elif action is not HIT and action is not SPLIT:
            self.hand += 1

    def _advance(self) -> None:
        """Go on to the next decision, or to the end."""
        while self.stage != _TURNS:
            if self._ask_question():
                return
            self.stage, self.seat = self.stage + 1, 0
            if self.stage == _TURNS and self._peek_ends_round():
                self.seat = len(self.seats)
        if not self._ask_for_move():
            self._finish()

    def _peek_ends_round(self) -> bool:
        natural = choices.counts_as_natural(self.rules, self.dealer_score, len(self.dealer))
        return choices.peek_ends_round(self.rules, natural)

    def _ask_question(self) -> bool:
        """Find the next seat that is asked this stage's question."""
        while self.seat < len(self.seats):
            for hand in self.seats[self.seat].hands:
                if self.stage == _EARLY_SURRENDER:
                    if choices.asks_surrender(self.rules, hand.score, self.upcard):
                        self.legal = SURRENDER_QUESTION
                elif choices.asks_insurance(self.rules, self.upcard) and not hand.surrendered:
                    can_pay = self._can_stake(times(hand.bet, INSURANCE_COST))
                    self.legal = INSURANCE_QUESTION if can_pay else (DECLINE,)
            if self.legal:
                return True
            self.seat += 1
        return False

    def _ask_for_move(self) -> bool:
        """Find the next hand that has a choice, and give split hands their cards on the way."""
        while self.seat < len(self.seats):
            hands = self.seats[self.seat].hands
            if self.hand == len(hands):
                self.seat, self.hand = self.seat + 1, 0
                continue
            hand = hands[self.hand]
            if len(hand.cards) == 1:
                self._replace(hand := self._with_card(hand))
            if not hand.surrendered and (legal := self._moves(hand, len(hands))) != (STAND,):
                self.legal = legal
                return True
            self.hand += 1
        return False

    def _moves(self, hand: Hand, hands: int) -> tuple[Action, ...]:
        holding = choices.holding_of([POINTS[card] for card in hand.cards], hands)
        legal = choices.legal_actions(self.rules, holding, self.upcard)
        if self._can_stake(hand.bet):
            return legal
        return tuple(action for action in legal if action not in (DOUBLE, SPLIT))

    def _can_stake(self, more: Decimal) -> bool:
        funds = self.funds
        return funds is None or add(staked(self.seats[self.seat]), more) <= funds[self.seat]

    def _finish(self) -> None:
        """Play the dealer's hand and pay the seats."""
        rules = self.rules
        if len(self.dealer) == 1:
            self._draw_for_dealer()
        if any_hand_waits(rules, self.seats):
            while choices.dealer_draws(rules, self.dealer_score, len(self.dealer)):
                self._draw_for_dealer()
        total = best(self.dealer_score)
        natural = choices.counts_as_natural(rules, self.dealer_score, len(self.dealer))
        self.results = tuple([settle(rules, seat, total, natural) for seat in self.seats])

    def _draw(self) -> Card:
        if self.used == len(self.cards):
            raise NotEnoughCardsError(f"the round needs more than the {self.used} cards given")
        self.used += 1
        return self.cards[self.used - 1]

    def _draw_for_dealer(self) -> None:
        card = self._draw()
        self.dealer += (card,)
        self.dealer_score = plus(self.dealer_score, POINTS[card])

    def _with_card(self, hand: Hand) -> Hand:
        card = self._draw()
        return Hand((*hand.cards, card), plus(hand.score, POINTS[card]), hand.bet)

    def _replace(self, *new: Hand) -> None:
        """Put these hands in the place of the one in turn."""
        seat = self.seats[self.seat]
        hands = seat.hands[: self.hand] + new + seat.hands[self.hand + 1 :]
        self.seats[self.seat] = Seat(hands, seat.insurance)

    def view(self, step: int, shuffled: bool = False, shuffle_due: bool = False) -> View:
        """What the players can see."""
        over = not self.legal
        return View(
            rules=self.rules,
            dealer=self.dealer if over else self.dealer[:1],
            seats=tuple(self.seats),
            seat=None if over else self.seat,
            hand_index=None if over else self.hand,
            hand=() if over else self.seats[self.seat].hands[self.hand].cards,
            legal_actions=self.legal,
            over=over,
            results=self.results,
            step=step,
            cards_left=len(self.cards) - self.used,
            shuffled=shuffled,
            shuffle_due=shuffle_due,
        )
