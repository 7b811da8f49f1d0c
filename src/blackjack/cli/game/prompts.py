"""The game's questions. Each asks again until it has an answer that it can use."""

import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import NamedTuple

from blackjack import Action, AmountError, IllegalActionError, Table, View
from blackjack.cli.game.accounts import Accounts, seat_names, written
from blackjack.cli.game.keyboard import fits, read_answer
from blackjack.cli.terminal import harmless, say


class _Choice(NamedTuple):
    number: str
    letter: str
    meaning: str


_CHOICES = {
    Action.HIT: _Choice("1", "h", "take another card"),
    Action.STAND: _Choice("2", "s", "keep your cards as they are"),
    Action.DOUBLE: _Choice("3", "d", "double your bet, take one more card and stand"),
    Action.SPLIT: _Choice("4", "p", "play the pair as two hands, with a bet on each"),
    Action.SURRENDER: _Choice("5", "r", "give up the hand, and lose only half your bet"),
    Action.INSURE: _Choice("6", "i", "make a side bet that the dealer has a blackjack, at 2 to 1"),
    Action.DECLINE: _Choice("7", "n", "say no, and play on"),
}
_ACTION_BY_ANSWER = {
    answer: action
    for action, choice in _CHOICES.items()
    for answer in (choice.number, choice.letter, action.value)
} | {"stay": Action.STAND, "double down": Action.DOUBLE}
_ALL = ("all", "all in", "max")


def _ask(prompt: str, explanation: Iterable[str], advise: Callable[[], None] | None = None) -> str:
    """Ask until the answer is not a call for help, and return that answer."""
    while (answer := read_answer(prompt)) in ("?", "help"):
        if advise and answer == "?":
            advise()
        else:
            for line in [*explanation, "q: quit, and see how you did"]:
                say(f"  {line}")
    return answer


def ask_action(
    view: View, advise: Callable[[View], None] | None = None, table: Table | None = None
) -> Action:
    """Ask for one of a view's legal actions. Its table, if given, says why another is not."""
    offered = {action: _CHOICES[action] for action in _CHOICES if action in view.legal_actions}
    answers = {answer: action for answer, action in _ACTION_BY_ANSWER.items() if action in offered}
    explanation = [f"{keys.letter}: {action}: {keys.meaning}" for action, keys in offered.items()]
    if Action.DECLINE in offered:
        yes, no = offered
        answers |= {"y": yes, "yes": yes, "no": no}
    prompt = _prompt(view, offered, has_odds=advise is not None)
    odds = (lambda: advise(view)) if advise else None
    while (answer := _ask(prompt, explanation, odds)) not in answers:
        if answer in _ACTION_BY_ANSWER:
            say(
                f"That is not one of the choices. You {_refusal(_ACTION_BY_ANSWER[answer], table)}."
            )
        else:
            say("That is not one of the choices. Type help for them.")
    return answers[answer]


def _prompt(view: View, offered: dict[Action, _Choice], has_odds: bool) -> str:
    """List the choices in the fullest form that fits on one line, if any does."""
    keys = {str(action): choice.letter for action, choice in offered.items()}
    numbered = {str(action): f"{each.number}/{each.letter}" for action, each in offered.items()}
    last = {"odds": "?", "quit": "q"} if has_odds else {"quit": "q"}
    menus = [
        [f"{word} ({key})" for word, key in (numbered | last).items()],
        [f"{word} ({key})" for word, key in (keys | last).items()],
        [_marked(word, key) for word, key in (keys | last).items()],
    ]
    who = f"{seat_names(view)[view.seat or 0]}: " if len(view.seats) > 1 else ""
    prompts = []
    for *choices, quit_choice in menus:
        menu = f"{', '.join(choices)} or {quit_choice}?"
        if Action.INSURE in offered:
            menu = f"insurance costs {written(view.cost(Action.INSURE))}. {_capitalized(menu)}"
        prompts.append(_capitalized(who + menu))
    return next(filter(fits, prompts), prompts[0])


def _marked(word: str, key: str) -> str:
    """Mark a choice's key within its word, as in "s[p]lit"."""
    return word.replace(key, f"[{key}]", 1) if key in word else f"{word} [{key}]"


def _refusal(action: Action, table: Table | None) -> str:
    """Say that an action is not legal, with any reason that the table gives, such as money."""
    try:
        if table:
            table.play(action)  # It refuses, and so changes nothing.
    except IllegalActionError as error:
        return str(error).partition(":")[0].replace("'", "")
    return f"cannot {action} now"


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def ask_to_deal() -> None:
    while _ask("Enter to deal again, or q to quit:", ["Enter: play another round"]):
        say("That is not one of the choices.")


def _an_amount(table: Table, example: str) -> str:
    """Say what kind of amount to type. A table with chips might refuse the example."""
    if table.chip:
        return f"an amount that is a multiple of {written(table.chip)}"
    return f"an amount, such as {example}"


def ask_bet(table: Table, seat: int) -> Decimal | None:
    """Ask for one seat's bet. Return None if the seat sits out, or has too little to bet."""
    if not (bets := table.bet_range(seat)):
        return None
    view, least, most = table.view(), bets[0], bets[1] or table.balances[seat]
    last = next((e.amount for e in view.events if e.kind == "bet" and e.seat == seat), None)
    several = len(view.seats) > 1
    sat_out = several and view.events and not last
    last = last if last and last <= most else None
    hints = [f"Enter for {written(last)}"] if last else []
    if several:
        hints.append("Enter to sit out" if sat_out else "0 to sit out")
    owner = f"{seat_names(view)[seat]} has" if several else "You have"
    prompt = f"{owner} {written(table.balances[seat])}. Bet ({', '.join([*hints, 'q to quit'])})?"
    explanation = [
        f"{_an_amount(table, '10 or 2.50')}: stake it on this round",
        f"all: bet the most that you can, which is {written(most)}",
        *hints,
    ]
    while True:
        answer = _ask_amount(prompt, explanation)
        if (several and answer == "0") or (sat_out and not answer):
            return None
        if answer in _ALL:
            if most < table.balances[seat]:
                say(f"The table takes at most {written(most)}, so that is the bet.")
            return most
        if not (answer or last):
            say("Sorry, there is no bet to repeat: type an amount.")
            continue
        try:
            return table.check_bet(answer or last or "", seat)
        except AmountError as error:
            if not _fits_no_table(answer):  # For such a number, the range says it all.
                say(f"Sorry, {harmless(str(error))}.")
            say(f"The bet must be {_range_in_words(table, least, most)}.")


def ask_to_buy_in(table: Table, seat: int, accounts: Accounts) -> None:
    """Offer more chips to a seat that has too few to bet, and deposit what it asks for."""
    view, bankroll = table.view(), table.bankroll
    several = len(view.seats) > 1
    usual = bankroll[seat] if isinstance(bankroll, tuple) else bankroll
    hints = [f"y for {written(usual)}"] if usual else []
    hints.append("Enter to sit out" if several else "Enter to stop")
    owner = f"{seat_names(view)[seat]}: there is" if several else "There is"
    prompt = f"{owner} not enough money left to bet. Buy in again (an amount, {', '.join(hints)})?"
    while not table.bet_range(seat):
        explanation = [f"{_an_amount(table, '100')}: get that many more chips", *hints]
        answer = _ask_amount(prompt, explanation)
        if answer in ("", "0", "n", "no"):
            return
        try:
            accounts.buy_in(usual if usual and answer in ("y", "yes") else answer, seat)
        except AmountError as error:
            say(f"Sorry, {harmless(str(error))}.")


def _ask_amount(prompt: str, explanation: Iterable[str]) -> str:
    """Ask for an amount, and turn "$10" or "10 €" into "10"."""
    answer = _ask(prompt, explanation)
    signs = "".join(char for char in answer if unicodedata.category(char) == "Sc")
    return answer.strip(signs[:1]).strip() or answer


def _range_in_words(table: Table, least: Decimal, most: Decimal) -> str:
    if least == most:
        return f"exactly {written(most)}"
    if not (table.chip or table.min_bet):
        return f"more than 0 and at most {written(most)}"
    steps = f", in steps of {written(table.chip)}" if table.chip else ""
    return f"from {written(least)} to {written(most)}{steps}"


def _fits_no_table(answer: str) -> bool:
    """Say whether the table's refusal would only quote the limits that every amount has."""
    try:
        return not 0 < Decimal(answer) <= 10**15
    except ArithmeticError:  # It is not a number.
        return False
