"""The order of play: the deal, early surrender, insurance, the peek, the hands and the dealer.

Each stage is a function, and they are written below in that order. A stage that needs a player's
choice stops and returns a `Position` with that turn. Otherwise it calls the next stage. `play`
carries out the choice, and goes back into the stage that asked.
"""

from collections.abc import Iterable

from blackjack.actions import DECLINE, HIT, INSURE, SPLIT, STAND, Action
from blackjack.card_values import POINTS
from blackjack.errors import IllegalActionError
from blackjack.round.deal import Deal
from blackjack.round.events import shared_event
from blackjack.round.felt import (
    Felt,
    affordable,
    announce,
    draw_for_dealer,
    draw_for_hand,
    finished_at,
    first_cards,
    holding_at,
    stake_for,
    take_action,
)
from blackjack.round.position import Position, Turn
from blackjack.round.settling import settle
from blackjack.rules.dealer import dealer_draws, ending_of, peeks, waits_on_dealer
from blackjack.rules.player import (
    INSURANCE_QUESTION,
    SURRENDER_QUESTION,
    asks_insurance,
    asks_surrender,
    legal_actions,
)


def start(deal: Deal) -> Position:
    """Deal a round, and go on until a player must choose or the round is over."""
    return _offer_early_surrender(first_cards(deal), from_seat=0)


def play(position: Position, action: Action) -> Position:
    """Carry out a choice, and go on until a player must choose again or the round is over."""
    turn = position.turn
    if turn is None:
        raise IllegalActionError(f"cannot {action.value!r} now: the round is over")
    if action not in turn.legal_actions:
        raise _refusal(position.felt, turn, action)

    felt = take_action(position.felt, turn.seat, turn.hand_index, action)
    if turn.stage == "early surrender":
        return _offer_early_surrender(felt, from_seat=turn.seat + 1)
    if turn.stage == "insurance":
        return _offer_insurance(felt, from_seat=turn.seat + 1)
    if action in (HIT, SPLIT):  # The same hand plays on. After a split it is the first of the two.
        return _play_hands(felt, turn.seat, turn.hand_index)
    return _play_hands(felt, turn.seat, turn.hand_index + 1)


def position_after(deal: Deal, actions: Iterable[Action]) -> Position:
    """Deal a round and play these actions in order."""
    position = start(deal)
    for action in actions:
        position = play(position, action)
    return position


def _refusal(felt: Felt, turn: Turn, action: Action) -> IllegalActionError:
    """Make the error for an action that is not legal. It says so if money is the only reason."""
    reason = ""
    if turn.stage == "insurance" and action == INSURE and not stake_for(felt, turn.seat, INSURE):
        reason = ", because half the bet is less than one chip"
    elif action in _allowed_by_the_rules(felt, turn):
        reason = ", because the seat does not have enough money"
    *others, last = turn.legal_actions
    choices = f"{', '.join(others)} or {last}" if others else last
    return IllegalActionError(f"cannot {action.value!r} now{reason}: choose {choices}")


def _allowed_by_the_rules(felt: Felt, turn: Turn) -> tuple[Action, ...]:
    """Return the actions that the seat in turn could play if it had money enough."""
    if turn.stage == "early surrender":
        return SURRENDER_QUESTION
    if turn.stage == "insurance":
        return INSURANCE_QUESTION
    holding = holding_at(felt.seats[turn.seat].hands, turn.hand_index)
    return legal_actions(felt.deal.rules, holding, _upcard_points(felt))


def _offer_early_surrender(felt: Felt, from_seat: int) -> Position:
    for seat in range(from_seat, len(felt.seats)):
        hands = felt.seats[seat].hands
        if hands and asks_surrender(felt.deal.rules, hands[0].score, _upcard_points(felt)):
            return Position(felt, Turn("early surrender", seat, 0, SURRENDER_QUESTION))
    return _offer_insurance(felt, from_seat=0)


def _offer_insurance(felt: Felt, from_seat: int) -> Position:
    if asks_insurance(felt.deal.rules, _upcard_points(felt)):
        for seat in range(from_seat, len(felt.seats)):
            hands = felt.seats[seat].hands
            if hands and not hands[0].surrendered:
                # A seat that cannot pay is still asked, and may only decline. Saved rounds and
                # records hold that answer.
                choices = affordable(felt, seat, INSURANCE_QUESTION)
                if not stake_for(felt, seat, INSURE):  # The stake rounds down to no chips.
                    choices = (DECLINE,)
                return Position(felt, Turn("insurance", seat, 0, choices))
    return _peek(felt)


def _peek(felt: Felt) -> Position:
    rules = felt.deal.rules
    if peeks(rules, _upcard_points(felt)):
        if ending_of(rules, felt.dealer_score, len(felt.dealer)).natural:
            return settle(_show_second_card(felt))
        felt = announce(felt, shared_event("peek"))
    return _play_hands(felt, seat=0, index=0)


def _play_hands(felt: Felt, seat: int, index: int) -> Position:
    """Stop at the first hand, from this one on, that has a choice to make."""
    while seat < len(felt.seats):
        while index < len(felt.seats[seat].hands):
            hand = felt.seats[seat].hands[index]
            if len(hand.cards) == 1:  # The hand comes from a split.
                felt = draw_for_hand(felt, seat, index)
            if not hand.surrendered:
                holding = holding_at(felt.seats[seat].hands, index)
                allowed = legal_actions(felt.deal.rules, holding, _upcard_points(felt))
                choices = affordable(felt, seat, allowed)
                if choices != (STAND,):  # A hand that can only stand is not asked.
                    return Position(felt, Turn("hands", seat, index, choices))
            index += 1
        seat, index = seat + 1, 0
    return _play_dealer(felt)


def _play_dealer(felt: Felt) -> Position:
    rules = felt.deal.rules
    felt = _show_second_card(felt)
    while dealer_draws(rules, felt.dealer_score, len(felt.dealer)) and _some_hand_waits(felt):
        felt = draw_for_dealer(felt)
    return settle(felt)


def _show_second_card(felt: Felt) -> Felt:
    """Turn over the hole card, or deal the dealer's second card in a game that has none."""
    if felt.deal.rules.hole_card:
        return announce(felt, shared_event("reveal", card=felt.dealer[1]))
    return draw_for_dealer(felt)


def _some_hand_waits(felt: Felt) -> bool:
    """Whether the result of any hand still depends on the dealer's cards."""
    rules = felt.deal.rules
    for seat in felt.seats:
        for index in range(len(seat.hands)):
            if waits_on_dealer(rules, finished_at(rules, seat.hands, index)):
                return True
    return False


def _upcard_points(felt: Felt) -> int:
    return POINTS[felt.dealer[0]]
