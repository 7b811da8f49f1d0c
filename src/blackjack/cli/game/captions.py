"""The words beside the cards: names, totals, stakes and results."""

from collections.abc import Iterator
from decimal import Decimal

from blackjack import Outcome, View, best_total, is_bust, is_soft, score
from cards import Card, Cards

_VERDICTS = {
    Outcome.WIN: ("win", "green"),
    Outcome.BLACKJACK: ("blackjack!", "green"),
    Outcome.PUSH: ("draw", "yellow"),
    Outcome.LOSE: ("lose", "red"),
    Outcome.SURRENDER: ("surrendered", "red"),
}


def signed(amount: Decimal) -> str:
    return f"{amount:+f}" if amount else "0"


def seat_name(view: View, seat: int) -> str:
    return f"Seat {seat + 1}" if len(view.seats) > 1 else "You"


def hand_name(view: View, seat: int, index: int) -> str:
    is_split = len(view.seats[seat].hands) > 1
    return seat_name(view, seat) + (f", hand {index + 1}" if is_split else "")


def total(hand: Cards, *, final: bool) -> str:
    """Write a hand's total. A soft hand shows both of its totals until it is `final`."""
    best = best_total(hand)
    if is_bust(hand):
        return f"({best}, bust)"
    open_ended = is_soft(hand) and best < 21 and not final
    return f"({score(hand).low} or {best})" if open_ended else f"({best})"


def hand_notes(view: View, seat: int, index: int, money: bool) -> Iterator[tuple[str, str]]:
    """Yield each note that goes beside a hand, as its text and its style."""
    hand = view.seats[seat].hands[index]
    if money:
        yield f"bet {hand.bet:f}" + (" (doubled)" if hand.doubled else ""), ""
    if view.results:
        result = view.results[seat].hands[index]
        verdict, color = _VERDICTS[result.outcome]
        yield f"{verdict} {signed(result.net)}" if money else verdict, color
    elif hand.surrendered:
        yield "surrendered", ""


def seat_notes(view: View, seat: int) -> Iterator[str]:
    """Yield a note on the seat's insurance, and one on each of its side bets."""
    if stake := view.seats[seat].insurance:
        net = f"  {signed(view.results[seat].insurance)}" if view.results else ""
        yield f"insurance {stake:f}{net}"
    for place, side in enumerate(view.seats[seat].side_bets):
        net = f"  {signed(view.results[seat].side_bets[place].net)}" if view.results else ""
        yield f"{side.side_bet.kind} {side.bet:f}{net}"


def dealer_cards(view: View) -> list[Card | None]:
    """Work out the dealer's cards from the view's events. A face-down card is None."""
    cards: list[Card | None] = []
    for event in view.events:
        if event.kind == "reveal":
            cards[cards.index(None)] = event.card
        elif event.kind == "card" and event.seat is None:
            cards.append(event.card)
    return cards
