"""The game's questions. Each asks again until it has an answer that it can use."""

from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal

from blackjack import Action, AmountError, Table, View
from blackjack.cli.screen import seat_name
from blackjack.cli.terminal import ask, harmless
from blackjack.money import written
from blackjack.table.table import last_bets

_KEYS = {
    Action.HIT: ("1", "h"),
    Action.STAND: ("2", "s"),
    Action.DOUBLE: ("3", "d"),
    Action.SPLIT: ("4", "p"),
    Action.SURRENDER: ("5", "r"),
    Action.INSURE: ("6", "i"),
    Action.DECLINE: ("7", "n"),
}


def ask_action(view: View, advise: Callable[[View], None] | None) -> Action:
    offered = {action: keys for action, keys in _KEYS.items() if action in view.legal_actions}
    answers = {word: action for action, keys in offered.items() for word in (*keys, action.value)}
    menu = ", ".join(f"{action} ({'/'.join(keys)})" for action, keys in offered.items())
    if Action.DECLINE in offered:
        yes, no = offered
        answers |= {"y": yes, "yes": yes, "no": no}
    who = f"{seat_name(view, view.seat or 0)}: " if len(view.seats) > 1 else ""
    prompt = f"{who}{menu}{', odds (?)' if advise else ''} or quit (q)?"
    while (answer := ask(prompt[0].upper() + prompt[1:])) not in answers:
        if advise and answer == "?":
            advise(view)
        else:
            print("That is not one of the choices.")
    return answers[answer]


def ask_to_deal() -> None:
    while ask("Enter to deal again, or q to quit:"):
        print("That is not one of the choices.")


def allows(table: Table, seat: int, bet: Decimal) -> bool:
    with suppress(AmountError):
        return bool(table.check_bet(bet, seat))
    return False


def ask_bet(table: Table, seat: int) -> Decimal | None:
    """One seat's bet, or None if it sits out."""
    view, last = table.view(), last_bets(table)[seat]
    several = len(view.seats) > 1
    sat_out = several and view.dealer and not last
    last = last if last and allows(table, seat, last) else None
    hints = [f"Enter for {written(last)}"] if last else []
    hints += ["Enter to sit out" if sat_out else "0 to sit out"] * several + ["q to quit"]
    owner = f"{seat_name(view, seat)} has" if several else "You have"
    while True:
        answer = ask(f"{owner} {written(table.balances[seat])}. Bet ({', '.join(hints)})?")
        if (several and answer == "0") or (sat_out and not answer):
            return None
        try:
            return table.check_bet(answer or last or "", seat)
        except AmountError as error:
            refuse(error)


def refuse(error: ValueError) -> None:
    print(f"Sorry, {harmless(str(error))}.")
