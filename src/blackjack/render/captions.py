"""What every picture of a table shows: the cards, and the names, stakes and results beside them."""

from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from blackjack.money import ZERO, spoken
from blackjack.round import View
from blackjack.round.narration import dealer_has_blackjack, insurance_is_lost, pushes_on_22
from blackjack.scoring import best_total, is_bust, is_soft, score
from blackjack.totals import Outcome
from cards import Card

Style: TypeAlias = Literal["plain", "bold", "red", "green", "yellow"]


class Note(NamedTuple):
    """A few words that belong together, such as "bet 10"."""

    text: str
    style: Style = "plain"


class CaptionedHand(NamedTuple):
    """One of a seat's hands, with the words that go beside it."""

    name: str
    cards: tuple[Card, ...]
    total: str
    #: The hand's stake and its result.
    notes: list[Note]
    in_turn: bool


class ExtraBet(NamedTuple):
    """A seat's insurance, or one of its side bets."""

    kind: str
    stake: Decimal
    #: The amount won, or None while that is not known.
    net: Decimal | None

    def in_brief(self) -> Note:
        if self.net is None:
            return Note(f"{self.kind} {spoken(self.stake)}")
        text, style = self._verdict(self.net)
        return Note(f"{self.kind}: {text}", style)

    def in_full(self) -> list[Note]:
        stake = Note(f"{spoken(self.stake)} on {self.kind}")
        return [stake] if self.net is None else [stake, self._verdict(self.net)]

    def _verdict(self, net: Decimal) -> Note:
        outcome = Outcome.WIN if net > 0 else Outcome.LOSE if net < 0 else Outcome.PUSH
        return _with_amount(outcome, net)


class CaptionedSeat(NamedTuple):
    name: str
    #: This is empty if the seat sits out.
    hands: list[CaptionedHand]
    extra_bets: list[ExtraBet]


_VERDICTS = {
    Outcome.WIN: Note("win", "green"),
    Outcome.BLACKJACK: Note("blackjack!", "green"),
    Outcome.PUSH: Note("push", "yellow"),
    Outcome.LOSE: Note("lose", "red"),
    Outcome.SURRENDER: Note("surrendered", "red"),
}


def captioned_seats(
    view: View, names: list[str], *, money: bool, results: bool = True
) -> list[CaptionedSeat]:
    """Put every seat into words. `money` and `results` mean what they do in `render.text`."""
    seats = []
    for seat, name in enumerate(names):
        hands = view.seats[seat].hands
        captioned = [
            CaptionedHand(
                name=f"{name}, hand {index + 1}" if len(hands) > 1 else name,
                cards=hand.cards,
                total=total(hand.cards, final=bool(view.results)),
                notes=_hand_notes(view, seat, index, money, results),
                in_turn=(seat, index) == (view.seat, view.hand_index),
            )
            for index, hand in enumerate(hands)
        ]
        seats.append(CaptionedSeat(name, captioned, _extra_bets(view, seat, results)))
    return seats


def dealer_cards(view: View) -> list[Card | None]:
    """Return the dealer's cards, with None for the hole card while it lies face down."""
    if view.rules.hole_card and len(view.dealer) == 1:
        return [*view.dealer, None]
    return list(view.dealer)


def dealer_title(view: View) -> str:
    return f"Dealer {dealer_total(view)}" if len(view.dealer) > 1 else "Dealer"


def dealer_total(view: View) -> str:
    if dealer_has_blackjack(view):
        return "(blackjack)"
    return "(22, push)" if pushes_on_22(view) else total(view.dealer, final=True)


def notice(view: View) -> str:
    """Return a sentence on what the cards cannot show, or "" if there is nothing to say."""
    if view.void:
        return "The cards ran out, so the round is void and every stake goes back."
    if not view.dealer:
        return "No cards have been dealt."
    return ""


def total(cards: tuple[Card, ...], *, final: bool) -> str:
    """Write a hand's total. A soft hand shows both of its totals until it is `final`."""
    best = best_total(cards)
    if is_bust(cards):
        return f"({best}, bust)"
    if is_soft(cards) and best < 21 and not final:
        return f"({score(cards).low} or {best})"
    return f"({best})"


def _hand_notes(view: View, seat: int, index: int, money: bool, results: bool) -> list[Note]:
    hand = view.seats[seat].hands[index]
    notes = []
    if money:
        notes.append(Note(f"bet {spoken(hand.bet)}" + (" (doubled)" if hand.doubled else "")))
    if view.results and results:
        result = view.results[seat].hands[index]
        notes.append(_with_amount(result.outcome, result.net if money else ZERO))
    elif hand.surrendered:
        notes.append(Note("surrendered"))
    return notes


def _extra_bets(view: View, seat: int, results: bool) -> list[ExtraBet]:
    result = view.results[seat] if view.results and results else None
    extras = []
    if stake := view.seats[seat].insurance:
        net = result.insurance if result else None
        extras.append(
            ExtraBet("insurance", stake, stake.copy_negate() if insurance_is_lost(view) else net)
        )
    for place, side in enumerate(view.seats[seat].side_bets):
        net = result.side_bets[place].net if result else None
        extras.append(ExtraBet(side.side_bet.kind, side.bet, net))
    return extras


def _with_amount(outcome: Outcome, net: Decimal) -> Note:
    """Give a verdict with any money that it moves, as in "lose 10" or "blackjack! win 7.50"."""
    verdict, style = _VERDICTS[outcome]
    if not net:
        return Note(verdict, style)
    paid = f"{'win' if net > 0 else 'lose'} {spoken(net.copy_abs())}"
    if outcome is Outcome.BLACKJACK:
        return Note(f"{verdict} {paid}", style)
    return Note(f"{verdict}, {paid}" if outcome is Outcome.SURRENDER else paid, style)
