"""A view as lines of text."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from blackjack import Hand, HandResult, Outcome, Score, View, score
from blackjack.cli.terminal import shown, styled
from blackjack.money import written
from blackjack.totals import best, bust, soft
from cards import Card

_VERDICTS = {
    Outcome.WIN: ("win", "green"),
    Outcome.BLACKJACK: ("blackjack!", "green"),
    Outcome.PUSH: ("draw", "yellow"),
    Outcome.LOSE: ("lose", "red"),
    Outcome.SURRENDER: ("surrendered", "red"),
}


def signed(amount: Decimal) -> str:
    return f"+{written(amount)}" if amount > 0 else written(amount)


def seat_name(view: View, seat: int) -> str:
    return f"Seat {seat + 1}" if len(view.seats) > 1 else "You"


def _total(held: Score, final: bool) -> str:
    if bust(held):
        return f"({held.low}, bust)"
    open_ended = soft(held) and held.high < 21 and not final
    return f"({held.low} or {held.high})" if open_ended else f"({best(held)})"


def _hand_notes(hand: Hand, result: HandResult | None, money: bool) -> Iterator[str]:
    if money:
        yield f"bet {written(hand.bet)}" + (" (doubled)" if hand.doubled else "")
    if result:
        verdict, color = _VERDICTS[result.outcome]
        yield styled(f"{verdict} {signed(result.net)}" if money else verdict, color)
    elif hand.surrendered:
        yield "surrendered"


def _rows(view: View, money: bool) -> Iterator[tuple[bool, str, tuple[Card, ...], str, str]]:
    """For each line: whether it is in turn, whose it is, its cards, their total, and notes."""
    settled = bool(view.results)
    hidden = "??" if view.rules.hole_card else ""
    yield False, "Dealer", view.dealer, _total(score(view.dealer), True) if settled else hidden, ""
    for number, seat in enumerate(view.seats):
        name = seat_name(view, number)
        for index, hand in enumerate(seat.hands):
            result = view.results[number].hands[index] if settled else None
            yield (
                (number, index) == (view.seat, view.hand_index),
                f"{name}, hand {index + 1}" if len(seat.hands) > 1 else name,
                hand.cards,
                _total(hand.score, settled),
                "  ".join(_hand_notes(hand, result, money)),
            )
        if seat.insurance:
            net = f"  {signed(view.results[number].insurance)}" if settled else ""
            yield False, "", (), "", f"insurance {written(seat.insurance)}{net}"


def _width(cards: Iterable[Card], total: str) -> int:
    return sum(len(str(card)) + 1 for card in cards) + len(total)


def table_lines(view: View, money: bool) -> Iterator[str]:
    """The dealer and every hand in columns, with a mark on the hand in turn."""
    rows = list(_rows(view, money))
    names = max(len(name) for _, name, *_ in rows) + 1
    widest = max(_width(cards, total) for _, _, cards, total, _ in rows)
    for in_turn, name, cards, total, notes in rows:
        label = f"{name}:".ljust(names) if name else " " * names
        start = styled(f"> {label}", "bold") if in_turn else f"  {label}"
        padding = " " * (widest - _width(cards, total))
        yield f"{start} {' '.join([*map(shown, cards), total])}{padding}  {notes}".rstrip()
