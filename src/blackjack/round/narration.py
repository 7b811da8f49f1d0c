"""A round in words: where it stands, or who won what and why."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from blackjack.actions import DECLINE, INSURE, SURRENDER
from blackjack.card_values import POINTS
from blackjack.money import ZERO, subtract, written
from blackjack.rules.player import counts_as_natural, holding_of, is_charlie
from blackjack.totals import Outcome, best, bust, soft

if TYPE_CHECKING:
    from blackjack.round.view import Hand, HandResult, SideBetResult, View

_IRREGULAR = {"have": "has", "push": "pushes"}


def verb(name: str, plain_form: str) -> str:
    """Make a verb agree with a player's name, as in "Ann wins" and "You win"."""
    if name.lower() == "you":
        return plain_form
    return _IRREGULAR.get(plain_form, f"{plain_form}s")


def wins_or_loses(name: str, net: Decimal) -> str:
    if net > 0:
        return f"{verb(name, 'win')} {written(net)}"
    if net < 0:
        return f"{verb(name, 'lose')} {written(subtract(ZERO, net))}"
    return verb(name, "push")


def narrate(view: "View", names: Sequence[str]) -> str:
    if view.void:
        return "The cards ran out, so the round is void and every stake is returned."
    if view.results:
        return " ".join(_finished(view, names))
    if view.seat is not None:
        return " ".join(_in_progress(view, names, view.seat))
    return "No cards have been dealt, and the table is waiting for bets."


def _in_progress(view: "View", names: Sequence[str], in_turn: int) -> Iterator[str]:
    yield f"The dealer shows {view.dealer[0]}."
    for name, seat in zip(names, view.seats, strict=True):
        for index, hand in enumerate(seat.hands):
            cards = " ".join(map(str, hand.cards))
            has = f"{verb(name, 'have')} {cards} ({_standing(view, hand, len(seat.hands))})"
            yield f"{name} {has}{_on_hand(index, len(seat.hands))}."
        if seat.insurance:
            yield f"{name} {verb(name, 'have')} {written(seat.insurance)} on insurance."
    name, which = names[in_turn], _on_hand(view.hand_index or 0, len(view.seats[in_turn].hands))
    *others, last = view.legal_actions
    if view.legal_actions == (DECLINE,):  # The seat has too little money to insure.
        yield f"{name} cannot {INSURE}, and must {last}."
    elif not others:
        yield f"{name} must {last}{which}."
    elif view.legal_actions == (SURRENDER, DECLINE):
        yield f"{name} may surrender early, or decline."
    else:
        yield f"{name} may {', '.join(others)} or {last}{which}."


def _standing(view: "View", hand: "Hand", hands: int) -> str:
    if hand.surrendered:
        return "surrendered"
    if counts_as_natural(view.rules, hand.score, len(hand.cards), hands):
        return "blackjack"
    if bust(hand.score):
        return f"bust with {best(hand.score)}"
    return f"soft {best(hand.score)}" if soft(hand.score) else str(best(hand.score))


def _finished(view: "View", names: Sequence[str]) -> Iterator[str]:
    dealer = view.dealer_score
    dealer_natural = counts_as_natural(view.rules, dealer, len(view.dealer))
    if dealer_natural:
        yield "The dealer has blackjack."
    else:
        yield f"The dealer {'busts with' if bust(dealer) else 'has'} {best(dealer)}."

    for name, seat, result in zip(names, view.seats, view.results, strict=True):
        sentences = []
        for index, (hand, settled) in enumerate(zip(seat.hands, result.hands, strict=True)):
            what = _hand_result(view, name, hand, settled, len(seat.hands), dealer_natural)
            sentences.append(f"{name} {what}{_on_hand(index, len(seat.hands))}.")
        if seat.insurance:
            why = f"since the dealer has {'' if dealer_natural else 'no '}blackjack"
            sentences.append(f"{name} {wins_or_loses(name, result.insurance)} on insurance, {why}.")
        sentences += [f"{name} {_side_bet_result(name, side)}." for side in result.side_bets]
        yield from sentences
        if len(sentences) > 1:
            in_all = (
                wins_or_loses(name, result.net) if result.net else f"{verb(name, 'break')} even"
            )
            yield f"{name} {in_all} in all."


def _hand_result(
    view: "View", name: str, hand: "Hand", settled: "HandResult", hands: int, dealer_natural: bool
) -> str:
    """Say what a hand won and why, as a phrase that follows the player's name."""
    paid, total = wins_or_loses(name, settled.net), best(hand.score)
    if counts_as_natural(view.rules, hand.score, len(hand.cards), hands):
        return f"{verb(name, 'have')} blackjack{' too' if dealer_natural else ''} and {paid}"
    spared = hand.doubled or settled.outcome is Outcome.PUSH
    if view.rules.original_bets_only and dealer_natural and spared:
        lost = paid if settled.net else f"{verb(name, 'lose')} nothing"
        return f"{lost} (a blackjack takes only the first bet)"
    if hand.surrendered:
        return f"{verb(name, 'surrender')} and {paid}"
    if bust(hand.score):
        return f"{verb(name, 'bust')} with {total} and {paid}"
    holding = holding_of(POINTS[card] for card in hand.cards)
    if settled.outcome is Outcome.WIN and is_charlie(view.rules, holding):
        return f"{verb(name, 'have')} a {len(hand.cards)}-card Charlie and {paid}"
    if hand.doubled:
        return f"{verb(name, 'double')} to {total} and {paid}"
    return paid if bust(view.dealer_score) else f"{paid} with {total}"


def _side_bet_result(name: str, side: "SideBetResult") -> str:
    paid = f"{wins_or_loses(name, side.net)} on {side.kind}"
    if side.hand is None:
        return paid
    if side.kind == "perfect pairs":
        return f"{paid} with a {side.hand} pair"
    return (
        f"{paid} with {side.hand}" if side.hand.endswith("trips") else f"{paid} with a {side.hand}"
    )


def _on_hand(index: int, hands: int) -> str:
    return f" on hand {index + 1}" if hands > 1 else ""
