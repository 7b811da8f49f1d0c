"""A round in words: where it stands, or who won what and why."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from blackjack.actions import DECLINE, INSURE, SURRENDER
from blackjack.money import ZERO, spoken, subtract
from blackjack.rules.numbers import write_odds
from blackjack.rules.player import counts_as_natural, is_charlie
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
        return f"{verb(name, 'win')} {spoken(net)}"
    if net < 0:
        return f"{verb(name, 'lose')} {spoken(subtract(ZERO, net))}"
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
        if seat.insurance and insurance_is_lost(view):
            lost = f"{verb(name, 'lose')} {spoken(seat.insurance)}"
            yield f"{name} {lost} on insurance, since the dealer has no blackjack."
        elif seat.insurance:
            yield f"{name} {verb(name, 'have')} {spoken(seat.insurance)} on insurance."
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
    dealer_natural = dealer_has_blackjack(view)
    if dealer_natural:
        yield "The dealer has blackjack."
    elif pushes_on_22(view):
        yield "The dealer has 22, which is a push and not a bust."
    else:
        yield f"The dealer {'busts with' if bust(dealer) else 'has'} {best(dealer)}."

    for name, seat, result in zip(names, view.seats, view.results, strict=True):
        sentences = []
        for index, (hand, settled) in enumerate(zip(seat.hands, result.hands, strict=True)):
            what = _hand_result(view, name, hand, settled, len(seat.hands), dealer_natural)
            sentence = f"{name} {what}{_on_hand(index, len(seat.hands))}."
            why = _house_rule(view, name, hand, settled, len(seat.hands), dealer_natural)
            sentences.append(f"{why} {sentence}" if why else sentence)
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
    if settled.outcome is Outcome.WIN and is_charlie(view.rules, len(hand.cards)):
        odds = view.rules.charlie_pays
        at_odds = "" if odds == 1 else f" at {write_odds(odds, ' to ')}"
        return f"{verb(name, 'have')} a {len(hand.cards)}-card Charlie and {paid}{at_odds}"
    if hand.doubled:
        return f"{verb(name, 'double')} to {total} and {paid}"
    return paid if bust(view.dealer_score) and not pushes_on_22(view) else f"{paid} with {total}"


def _house_rule(
    view: "View", name: str, hand: "Hand", settled: "HandResult", hands: int, dealer_natural: bool
) -> str:
    """Return a sentence on the rule that settled a tie or a 21, or "" if none was needed."""
    rules, total = view.rules, best(hand.score)
    natural = counts_as_natural(rules, hand.score, len(hand.cards), hands)
    is_level = not (hand.surrendered or bust(hand.score) or natural != dealer_natural)
    if not is_level or is_charlie(rules, len(hand.cards)) or settled.outcome is Outcome.PUSH:
        return ""
    if rules.twenty_one_wins and total == 21:
        return "A player's blackjack always wins." if natural else "A player's 21 always wins."
    if total != best(view.dealer_score):
        return ""
    winner = "The dealer" if settled.outcome is Outcome.LOSE else name
    level = "between blackjacks" if natural else f"at {total}"
    return f"{winner} {verb(winner, 'win')} the tie {level}."


def insurance_is_lost(view: "View") -> bool:
    """Whether a round in progress has gone on after the dealer's peek."""
    return not view.over and any(event.kind == "peek" for event in view.events)


def dealer_has_blackjack(view: "View") -> bool:
    return counts_as_natural(view.rules, view.dealer_score, len(view.dealer))


def pushes_on_22(view: "View") -> bool:
    """Whether the dealer has ended on a 22 that the rules make a push."""
    return view.rules.push_22 and best(view.dealer_score) == 22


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
